"""Long work says how far it has come, and whoever listens may cut it short."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

Progress = Callable[[int, int], object]
"""Told how many entries have been gone through, and how many there are.

It may raise `Unfinished`. Nothing is then left half changed, and what was done is kept.
"""

_Result = TypeVar("_Result")


class Unfinished(Exception):
    """The same call, made again, goes on with the work; or `resume` does, if it is given."""

    def __init__(self, done: int, count: int) -> None:
        self.percent = 100 * done // count
        self.resume: Callable[[], Any] | None = None


def unheard(done: int, count: int) -> None:
    """The work runs to its end in silence."""


def resumable(rest: Callable[[], _Result]) -> _Result:
    """For what follows a save: only this is taken up again, or the line would be saved twice."""
    try:
        return rest()
    except Unfinished as pause:
        pause.resume = partial(resumable, rest)
        raise
