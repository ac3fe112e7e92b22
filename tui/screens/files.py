"""Importing characters and exporting the log from inside the app."""

import asyncio
import os
from pathlib import Path
from typing import NamedTuple

from engine.console import keywords
from engine.messages.refusal import Refusal
from saves.adventures.signs import holds_an_adventure
from saves.campaign import Campaign
from saves.exports.formats import LOG_FORMATS, write_file
from saves.exports.streaming import stream
from saves.imports.files import read_paste, read_path
from saves.imports.plan import plan_import
from saves.imports.reading import Reading
from saves.messages import SIDE
from tui import import_messages, messages
from tui.screens.dialogs import Viewer
from tui.screens.form import Field, Form
from tui.screens.table import TableScreen
from tui.widgets.drawing import Row, text_rows


def typed_path(typed: str) -> Path:
    return Path(os.path.expanduser(typed.strip("'\""))).absolute()  # noqa: PTH111


def _one_of(label: str, choices: list[str], hint: str) -> Field:
    return Field(label, choices[0], choices, hint)


def _chosen(field: Field) -> str:
    if field.text not in field.choices:
        raise Refusal(f"{field.label}: {' / '.join(field.choices)}")
    return field.text


class ImportChoices(NamedTuple):
    """What `gmscreen import` takes as flags."""

    side: str = ""
    bench: bool = False
    encoding: str = ""


_AS_WRITTEN = ImportChoices()


def import_preview(
    table: TableScreen, source: Path | str, choices: ImportChoices = _AS_WRITTEN
) -> Viewer:
    """Of a file, or of pasted text. Nothing is saved until the GM says yes."""
    if isinstance(source, Path) and holds_an_adventure(source):
        from tui.screens.adventures import adventure_preview  # its parser is slow to import

        return adventure_preview(table, source, choices.encoding)
    campaign = table.campaign
    reading = Reading(campaign.game, encoding=choices.encoding, bench=choices.bench)
    if isinstance(source, Path):
        read_path(reading, source)
    else:
        read_paste(reading, source)
    if choices.side:
        reading.set_side(choices.side)
    report = plan_import(campaign.history, reading).report

    async def confirm() -> None:
        await table.attempt(
            lambda: campaign.commit(lambda: plan_import(campaign.history, reading).result())
        )

    return Viewer(report.title, report.rows, confirm)


class ImportForm(Form):
    """It waits under the preview, so that Esc there comes back to other choices."""

    def __init__(self, table: TableScreen) -> None:
        self._table = table
        sides = [import_messages.AS_WRITTEN(), str(keywords.PC), str(keywords.NPC)]
        answers = [import_messages.NO(), import_messages.YES()]
        encodings = [import_messages.AUTOMATIC(), "utf-8", "cp1251", "cp1252"]
        self._file = Field(messages.FILE(), hint=messages.IMPORT_HINT())
        self._side = _one_of(SIDE(), sides, import_messages.SIDE_HINT())
        self._bench = _one_of(import_messages.BENCH(), answers, import_messages.BENCH_HINT())
        self._encoding = _one_of(
            import_messages.ENCODING(), encodings, import_messages.ENCODING_HINT()
        )
        super().__init__(
            messages.IMPORT_FORM(), [self._file, self._side, self._bench, self._encoding]
        )

    def on_screen_suspend(self) -> None:
        """Its edges, and the keys named there, would show round a short preview."""
        self.query("#dialog").set(visible=False)

    def on_screen_resume(self) -> None:
        self.query("#dialog").set(visible=True)
        self.set_focus(self.line, scroll_visible=False)

    async def submit(self) -> None:
        if not self._file.text:
            raise Refusal(messages.IMPORT_HINT())
        await self._preview(typed_path(self._file.text))

    async def take_paste(self, text: str) -> None:
        if "\n" not in text.strip() and "\r" not in text.strip() and ":" not in text:
            await super().take_paste(text)
            return
        try:
            await self._preview(text)
        except Refusal as refusal:
            self.refuse(refusal)

    async def _preview(self, source: Path | str) -> None:
        viewer = import_preview(self._table, source, self._choices())
        viewer.opened_by = self
        await self.app.push_screen(viewer)

    def _choices(self) -> ImportChoices:
        side = _chosen(self._side)
        if side == import_messages.AS_WRITTEN():
            side = ""
        encoding = self._encoding.text
        if encoding == import_messages.AUTOMATIC():
            encoding = ""
        return ImportChoices(side, _chosen(self._bench) == import_messages.YES(), encoding)


class ExportForm(Form):
    def __init__(self, table: TableScreen, query: str) -> None:
        self._table = table
        self._progress = ""
        readers = [messages.FOR_GM(), messages.FOR_PLAYERS()]
        self._format = Field(messages.FORMAT(), "html", list(LOG_FORMATS))
        self._readers = Field(messages.READERS(), readers[0], readers)
        self._query = Field(messages.QUERY(), query, hint=messages.FILTER_HINT())
        self._file = Field(messages.FILE(), table.campaign.title)
        super().__init__(
            messages.EXPORT_FORM(), [self._format, self._readers, self._query, self._file]
        )

    def summary(self, width: int) -> list[Row]:
        return text_rows(self._progress or f"→ {self._path()}", width, most=2)

    async def submit(self) -> None:
        write = LOG_FORMATS[_chosen(self._format)]
        for_players = _chosen(self._readers) == messages.FOR_PLAYERS()
        path = self._path()
        campaign = self._table.campaign
        if os.path.lexists(path):
            raise Refusal(messages.FILE_EXISTS(path=path))
        # Its own reading of the files, since the screen's goes on changing meanwhile.
        history = Campaign(campaign.folder).history
        selection = stream(history, campaign.title, self._query.text, players=for_players)
        loop = asyncio.get_running_loop()
        selection.progress = lambda *counts: loop.call_soon_threadsafe(self._advance, *counts)
        try:
            await asyncio.to_thread(write_file, path, write(selection))
        finally:
            self._progress = ""
        await self.close()
        self._table.report(messages.EXPORTED(path=path))

    def _advance(self, done: int, count: int) -> None:
        self._progress = messages.EXPORTING(done=done, count=count)
        self.outcome.redraw()

    def _path(self) -> Path:
        suffix = f".{self._format.text}"
        name = self._file.text or self._table.campaign.title
        return typed_path(name.removesuffix(suffix) + suffix)
