"""Rolls whose outcome takes effect, and totals that build on earlier entries."""

import pytest

from tests.support.tables import Table, has

CASTS = {
    "ep2": (
        "pc Ada: SOM 15, WIL 15, DUR 30, Guns 50, c-rep 50",
        "npc Thug x2: Fray 40, Threat 3, DUR 30",
        "weapon ada smg: guns, 2d10, SA/BF",
    ),
    "v20": (
        "pc Ada: Str 3, Dex 4, Sta 3, Brawl 2, Athletics 2, Conscience 3, Self-Control 3, "
        "Courage 3, Humanity 7, Generation 11",
        "npc Thug: default 4",
        "weapon ada fist: dex+brawl, str bashing",
    ),
}


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        ("v20", ["degeneration ada =0s"]),
        ("v20", ["degeneration party =0s"]),
        ("v20", ["frenzy ada =2s"]),
        ("v20", ["rotschreck ada =0s", "condition ada rotschreck off"]),
        ("ep2", ["hit ada 7", "resist =90"]),
        ("ep2", ["stress ada 1d10/1 test =90 =5"]),
    ],
)
def test_a_roll_that_has_taken_effect_is_not_retried(game, lines):
    table = Table(game, *CASTS[game], *lines)
    assert "has taken effect" in table.refusal("retry").message
    assert "has taken effect" in table.refusal("retry ada").message


def test_no_defender_pays_again_for_a_retried_attack():
    table = Table("ep2", *CASTS["ep2"], "ada smg burst =98 vs thug1,thug2 fray boost", "retry")
    assert table("show thug1")["pools"] == table("show thug2")["pools"] == {"Threat": 2}


@pytest.mark.parametrize(
    ("game", "struck", "later", "is_flagged"),
    [
        ("v20", "frenzy ada =2s", "frenzy ada =2s", True),
        ("v20", "secret rotschreck ada =2s", "rotschreck ada =3s", True),
        ("v20", "frenzy ada =2s", "rotschreck ada =2s", False),
        ("v20", "set ada: Dex 4 (Swift)", "ada dex+brawl spec =10,10,2,2,2,2", True),
        ("v20", "buff ada str 2", "ada fist =2s vs thug", True),
        ("v20", "hit ada 5 lethal", "hit ada 3 lethal", True),
        ("v20", "hit thug 5 lethal", "hit ada 3 lethal", False),
        ("ep2", "hit ada 4", "hit ada 5", True),
        ("ep2", "stress ada 4", "stress ada 5", True),
        ("ep2", "stress ada 4", "hit ada 5", False),
        ("ep2", "ada c-rep minor favor =12", "ada c-rep minor favor =12", True),
    ],
)
def test_a_total_that_a_struck_entry_went_into_is_flagged(game, struck, later, is_flagged):
    table = Table(game, *CASTS[game])
    first = table(struck)["entry"]
    second = table(later)["entry"]
    table(f"undo {first}")
    assert table.log()[second].get("flagged", False) is is_flagged
    table("undo")
    assert "flagged" not in table.log()[second]


def test_striking_one_degeneration_gives_back_its_own_dot():
    table = Table("v20", *CASTS["v20"])
    first = table("degeneration ada =0s")["entry"]
    table.play("degeneration ada =0s", f"undo {first}")
    assert table("show ada")["traits"]["Humanity"] == 6


def test_a_soak_that_is_told_as_a_botch_fails_and_uses_no_forgiveness():
    has(Table("v20", *CASTS["v20"])("ada soak =botch"), outcome="failure", forgiven=False)
