"""The rules of frenzy, Rötschreck and degeneration."""

from typing import NamedTuple

from engine.journal.conditions import apply_condition, state_on
from engine.journal.events import Happening, Power, Weapon
from engine.journal.rolls import Check, Request, Term, checks_in, find, total
from engine.journal.state import Character, State
from engine.messages.language import Word
from engine.messages.text import fold
from engine.v20 import body, words
from engine.v20.kinds import Modifier, Option, Reason, Remark
from engine.v20.traits import BLOOD, BOOK, CLAN, HUMANITY, SELF_CONTROL, VIRTUE

NEED = 5
_HOT_BLOODED = ("brujah", "бруха", "бруджа")
_HOT_BLOOD_HARDER = 2


class Trial(NamedTuple):
    word: Word
    virtues: tuple[str, ...]  # the first that the sheet has is rolled
    difficulty: int = 0
    is_urge: bool = True  # resisted over several rolls, or it becomes a state

    def virtue_of(self, character: Character) -> str:
        for virtue in self.virtues:
            if virtue in character.traits:
                return virtue
        return self.virtues[0]


FRENZY = Trial(words.FRENZY, (SELF_CONTROL,))
ROTSCHRECK = Trial(words.ROTSCHRECK, ("Courage",))
DEGENERATION = Trial(words.DEGENERATION, ("Conscience", "Conviction"), 8, is_urge=False)
URGES = (FRENZY, ROTSCHRECK)
TRIALS = {trial.word.key: trial for trial in (*URGES, DEGENERATION)}


def trial_of(request: Request) -> Trial | None:
    if asked := request.option(Option.TRIAL):
        return TRIALS[asked.label]
    return None


def as_weapon(name: str) -> Weapon | None:
    """A trial is a named roll, so that the log calls it by its name."""
    for trial in TRIALS.values():
        if trial.word.matches(name):
            return Weapon(name, trial.virtues[:1], (), (), power=Power())
    return None


def tally(character: Character, trial: Trial) -> int:
    return character.track(_tally_track(trial))


def tally_remarks(character: Character, trial: Trial) -> list[Term]:
    secret = character.track(_secret_track(trial))
    remarks = [Term(Remark.TALLY, tally(character, trial) - secret)]
    if secret:
        remarks.append(Term(Remark.SECRET_TALLY, secret))
    return remarks


def last_difficulty(character: Character, trial: Trial) -> int:
    return character.track(_difficulty_track(trial))


def progress(check: Check) -> int:
    return total(check.setup.remarks, Remark.TALLY, Remark.SECRET_TALLY) + check.verdict.level


def obstacle(character: Character, request: Request) -> Term | None:
    trial = trial_of(request)
    if trial is DEGENERATION and HUMANITY not in character.traits:
        return Term(Reason.LACKS, label=HUMANITY)
    if trial is None or not trial.is_urge:
        return None
    if not body.is_vampire(character):
        return Term(Reason.MORTAL)
    if character.is_in(trial.word.key):
        return Term(Reason.OVERCOME)
    return None


def clan_terms(character: Character, request: Request) -> list[Term]:
    clan = character.facts.get(CLAN, "")
    if trial_of(request) is FRENZY and any(name in fold(clan) for name in _HOT_BLOODED):
        return [Term(Modifier.CLAN, _HOT_BLOOD_HARDER, clan)]
    return []


def cap_terms(character: Character, request: Request, dice: int) -> list[Term]:
    """No Virtue pool exceeds Humanity, nor one against frenzy the blood that is left."""
    caps = {}
    if set(map(BOOK.kind, request.traits)) == {VIRTUE} and HUMANITY in character.traits:
        caps[HUMANITY] = character.traits[HUMANITY]
    if trial_of(request) is FRENZY:
        caps[BLOOD] = body.points_left(character, BLOOD)
    terms = []
    for name, most in caps.items():
        if dice > most:
            terms.append(Term(Modifier.CAP, most - dice, name))
            dice = most
    return terms


def follow(state: State, event: Happening) -> None:
    for check in checks_in(event):
        trial = trial_of(check.request)
        if trial and trial.is_urge and check.actor and check.actor.id in state.characters:
            _count(state, state.characters[check.actor.id], trial, check)


def _count(state: State, character: Character, trial: Trial, check: Check) -> None:
    tracks = character.scene_tracks
    successes = tracks.pop(_tally_track(trial), 0) + check.verdict.level
    secret = tracks.pop(_secret_track(trial), 0)
    if check.request.secret:
        secret += check.verdict.level
    tracks.pop(_difficulty_track(trial), None)
    if not check.verdict.succeeded:
        apply_condition(state, state_on(character.who, trial.word.key))
    elif successes < NEED:
        tracks[_tally_track(trial)] = successes
        tracks[_secret_track(trial)] = secret
        if asked := find(check.setup.modifiers, Option.DIFFICULTY):
            tracks[_difficulty_track(trial)] = asked.value


def _tally_track(trial: Trial) -> str:
    return f"{trial.word.key} tally"


def _secret_track(trial: Trial) -> str:
    return f"{trial.word.key} secret tally"


def _difficulty_track(trial: Trial) -> str:
    return f"{trial.word.key} difficulty"
