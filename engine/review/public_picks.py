"""What a public result was secretly spent on, such as a critical's effect in the GM's words."""

from collections import defaultdict

from msgspec.structs import replace

from engine.journal.events import Amend, Mark
from engine.journal.record import Record
from engine.journal.revising import standing, with_event
from engine.journal.rolls import Check, Each, Opposed, checks_in, with_checks

_Place = tuple[int, int]  # a part of the entry, and a side of its test


def without_secret_picks(record: Record) -> Record:
    if not record.revisions:
        return record
    for (part, side), hidden in _secret_picks(record).items():
        if part < len(record.parts):
            record = _without(record, part, side, hidden)
    return record


def _secret_picks(record: Record) -> dict[_Place, set[int]]:
    """Each amendment adds its picks after those of the one before."""
    taken: dict[_Place, int] = defaultdict(int)
    hidden: dict[_Place, set[int]] = defaultdict(set)
    for edit in standing(record.revisions):
        amend = edit.event
        if not isinstance(amend, Amend) or amend.side is None:
            continue
        place = (amend.part, amend.side)
        count = len(checks_in(amend.event)[amend.side].picks)
        if edit.secret and not _is_revealed_after(record, edit.number):
            hidden[place].update(range(taken[place], count))
        taken[place] = count
    return hidden


def _is_revealed_after(record: Record, number: int) -> bool:
    for edit in record.revisions:
        if edit.number > number and edit.event == Mark(record.number, "reveal"):
            return True
    return False


def _without(record: Record, part: int, side: int, hidden: set[int]) -> Record:
    test = record.parts[part].event
    checks = list(checks_in(test))
    if not isinstance(test, Check | Opposed | Each) or side >= len(checks):
        return record
    picks = [pick for place, pick in enumerate(checks[side].picks) if place not in hidden]
    checks[side] = replace(checks[side], picks=tuple(picks))
    return with_event(record, part, with_checks(test, checks))
