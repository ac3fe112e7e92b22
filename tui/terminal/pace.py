"""Long work on the campaign, cut into slices so that the screen lives between them."""

import math
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from engine.journal.progress import Unfinished

SLICE_SECONDS = 0.03
BETWEEN_SLICES_SECONDS = 0.01
_Result = TypeVar("_Result")


class Pace(threading.local):
    """A job's thread has no slices, and so is never cut short."""

    def __init__(self) -> None:
        self.ahead: Unfinished | None = None  # work that all other slices must wait for
        self._until = math.inf

    def check(self, done: int, count: int) -> None:
        """The campaign's `on_progress`. Outside a slice, work runs to its end."""
        if time.monotonic() >= self._until:
            raise Unfinished(done, count)

    def slice_of(self, work: Callable[[], _Result]) -> _Result:
        """Raises Unfinished if the work needs another."""
        if self.ahead:
            raise Unfinished(self.ahead.percent, 100)
        self._until = time.monotonic() + SLICE_SECONDS
        try:
            return work()
        finally:
            self._until = math.inf
