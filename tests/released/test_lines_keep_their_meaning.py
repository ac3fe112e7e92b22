"""Whatever the release accepts means the same today, however it collides with newer words."""

import json
import random
import re

import pytest

from engine.console.catalog import commands_of
from engine.games import GAME_IDS, load_game
from tests.support.release import accepted_by_release, unpack_release
from tests.support.seeds import with_seeds
from tests.support.tables import Table

WORDING = {"text", "error", "time", "recap", "next"}
SHEETS = {
    "ep2": "COG 15, INT 15, REF 15, SOM 15, WIL 15, Guns 50 (Automatics), Fray 40, Perceive 45, "
    "Infosec 30 (Covert), Aiming 35, Resistance 20, Vigor 9, DUR 9000",
    "v20": "Str 3, Dex 4 (Headlong), Sta 2, Per 3, Wits 2, Brawl 2, Animal Ken 1, Blockades 2, "
    "Feeding 3, Willpower 9, Generation 8",
}
WEAPONS = {"ep2": "guns, 2d10", "v20": "dex+brawl, 3 bashing"}
TESTS = {
    "ep2": "guns|gu|perc|perceive 23|infosec cov|guns auto|aim|resist|wil|fray/2|smg|guns -10|60",
    "v20": "dex+brawl|dex head|ani|per+ani 7|block|feed|blood 2|willpower-1|5d|smg|str+ath|3",
}
LINES = """
WHO TEST|WHO TEST|WHO TEST|TEST|WHO TEST vs WHO TEST|WHO smg vs WHO|WHO smg vs WHO TEST|WHO
WHO TEST with WHO|each WHO TEST|WHO,WHO TEST|secret WHO TEST|secret WORD WHO|WORD|WORD WHO|retry
call party TEST|call rest|init WHO 5, WHO 7|init end|show WHO|scene WORD|note WORD WHO|5d10
session end|macro WORD: WHO TEST|WORD TEST|odds WHO TEST|WHO WORD|WHO TEST WORD|spend WHO WORD
"""


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return unpack_release(tmp_path_factory.mktemp("release"))


def newer_words(game_id):
    """Every spelling of a verb that the release may not know, and the usual filler."""
    words = ["all", "everyone", "new", "rating", "and", "check", "rolls", "shoots", "все", "на"]
    for command in commands_of(load_game(game_id)):
        words += command.verb.others
        if command.verb.yields:
            words += command.verb.spellings
    return [word for word in words if word.isalpha()]


def colliding_lines(game_id, seed):
    chance = random.Random(seed)
    words = chance.sample(newer_words(game_id), 12)
    names = ["all", *words[:6]]
    lines = []
    for name in dict.fromkeys(names):
        lines += [
            f"pc {name.title()}son: {SHEETS[game_id]}",
            f"weapon {name}son smg: {WEAPONS[game_id]}",
        ]
    slots = {"WHO": names, "WORD": words, "TEST": TESTS[game_id].split("|")}
    templates = re.split(r"[|\n]", LINES.strip())
    for _ in range(400):
        template = chance.choice(templates)
        lines.append(re.sub(r"\b[A-Z]+\b", lambda slot: chance.choice(slots[slot[0]]), template))
    return lines


def holds(released, today):
    if isinstance(released, dict):
        kept = {key: value for key, value in released.items() if key not in WORDING}
        return all(key in today and holds(value, today[key]) for key, value in kept.items())
    if isinstance(released, list):
        return len(released) == len(today) and all(map(holds, released, today))
    return released == today


@with_seeds(6)
@pytest.mark.parametrize("game", GAME_IDS)
def test_a_line_that_the_release_accepts_keeps_its_meaning(release, game, seed):
    accepted = accepted_by_release(release, game, colliding_lines(game, seed))
    assert len(accepted) > 100
    table = Table(game)
    for number, line, released in accepted:
        table.dice.seed(number)
        today = json.loads(json.dumps(table(line)))
        assert holds(released, today), (line, released, today)
