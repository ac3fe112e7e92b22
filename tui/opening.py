"""Opening a campaign on a plain terminal, which is told how far long work has come."""

import sys
import time
from pathlib import Path

from saves.campaign import Campaign
from tui import messages

_FIRST_AFTER_SECONDS = 0.5
_EVERY_SECONDS = 1


class ProgressLines:
    """An `on_progress`. It gives no counts, from which a player could tell the secrets."""

    def __init__(self) -> None:
        self._quiet_until: float | None = None

    def __call__(self, done: int, count: int) -> None:
        now = time.monotonic()
        if self._quiet_until is None:
            self._quiet_until = now + _FIRST_AFTER_SECONDS
        if now >= self._quiet_until and sys.stderr.isatty():
            self._quiet_until = now + _EVERY_SECONDS
            print(messages.READING_LOG(percent=100 * done // count), file=sys.stderr, flush=True)


def open_campaign(folder: Path, seed: int | None = None) -> Campaign:
    return Campaign(folder, seed, on_progress=ProgressLines())
