"""The preview of an adventure, from a file or a paste."""

from pathlib import Path

from engine.messages.refusal import Refusal
from engine.results.card import Card
from saves.adventures.messages import NOT_TAKEN
from saves.adventures.plan import Mistakes, prepare
from saves.adventures.reading import Adventure
from saves.messages import PASTED
from tui.screens.dialogs import Viewer
from tui.screens.table import TableScreen


def adventure_preview(table: TableScreen, source: Path | str, encoding: str = "") -> Viewer:
    """Or what is wrong with it. Nothing is saved until the GM says yes."""
    campaign = table.campaign
    adventure = Adventure(campaign.game, encoding)
    try:
        if isinstance(source, Path):
            adventure.read_path(source)
        else:
            adventure.read_text(source, PASTED())
        events, report = prepare(campaign.history, adventure)
    except Mistakes as refusal:
        return Viewer(NOT_TAKEN(), list(map(Card, refusal.mistakes)))
    except Refusal as refusal:
        return Viewer(NOT_TAKEN(), [Card(refusal.message)])
    if not events:
        return Viewer(report.title, report.rows)

    async def confirm() -> None:
        await table.attempt(
            lambda: campaign.commit(lambda: prepare(campaign.history, adventure).result())
        )

    return Viewer(report.title, report.rows, confirm)
