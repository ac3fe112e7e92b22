"""Planned scenes, the bench, clues, passages, clocks and random tables."""

import pytest

from tests.support.tables import has, seen_by_players

PLAN = (
    "plan Docks: npc Raider x2; condition dark -20; clock Alarm 3; "
    "clue The crate is empty; read Fog"
)


def texts(table):
    return [entry["text"] for entry in seen_by_players(table)]


def test_a_planned_scene_begins_and_is_undone_as_one_entry(ep2):
    ep2.play(PLAN, "vera guns")
    before = ep2.snapshot()
    assert ep2("clues")["open"] == []
    has(ep2("begin docks"), kind="scene", title="Docks", scene=2)
    assert ep2("raider4 guns =01")["target"] == 20
    assert ep2("clues")["open"] == ["The crate is empty"]
    ep2.play("undo", "undo")
    assert ep2.snapshot() == before


def test_the_first_scene_of_an_unplayed_session_keeps_its_number(ep2):
    has(ep2.play(PLAN, "begin"), title="Docks", scene=1)
    assert "No planned scene is left" in ep2.refusal("begin").message


@pytest.mark.parametrize("line", ["condition dark -25", "scene Other", "begin docks", "undo"])
def test_a_mistake_is_named_when_the_scene_is_planned(ep2, line):
    assert ep2.refusal(f"plan Docks: npc Guard; {line}").message.startswith(line)


def test_a_scene_cannot_begin_itself_through_a_macro(ep2):
    ep2.play("macro again: note Fine", "plan Docks: again", "macro again: begin docks")
    ep2.refusal("begin docks")


def test_a_later_scene_may_name_whom_an_earlier_one_brings(ep2):
    ep2.play("plan One: npc Guard: Guns 40", "plan Two: condition guard prone")
    assert ep2("plan")["to_come"] == ["One", "Two"]
    assert "condition guard prone" in ep2.refusal("begin two").message


def test_players_get_a_clue_or_a_passage_only_when_it_is_shown(ep2):
    ep2.play(PLAN, "clue A loose end", "begin docks", "scene Later")
    assert not any(word in " ".join(texts(ep2)) for word in ("crate", "loose", "Fog"))
    ep2.play("reveal clue crate", "read docks")
    clue, passage = seen_by_players(ep2)[-2:]
    has(clue, clue="The crate is empty", scene=2)
    assert (passage["text"], ep2("clues")["open"]) == ("Fog", ["A loose end"])


def test_revealing_the_entry_of_a_clue_reveals_the_clue_and_a_plan_cannot_be(ep2):
    ep2.play("clue The lock was oiled", "reveal")
    assert (texts(ep2), ep2("clues")["open"]) == (["Clue: The lock was oiled"], [])
    ep2(PLAN)
    ep2.refusal("reveal")


def test_two_clues_that_fit_are_both_named(ep2):
    ep2.play("clue The red door", "clue The red key")
    assert "The red door, The red key" in ep2.refusal("reveal clue red").message
    has(ep2("reveal clue 2"), clue="The red key")


def test_the_bench_is_out_of_play_but_keeps_and_lends_its_sheets(ep2):
    ep2.play("npc Reaper: Guns 70, DUR 60", "init vera 9, reaper 5", "bench reaper")
    ep2.refusal("reaper guns")
    ep2.refusal("npc Reaper")
    assert len(ep2.history.state.fight.order) == 1
    ep2.play("set reaper: Guns 80", "npc reaper x2")
    assert ep2("reaper2 guns")["target"] == 80
    ep2("enter reaper")
    has(ep2('show "Reaper"'), benched=False, name="Reaper")
    ep2.refusal("bench vera")


def test_a_clock_counts_again_after_a_strike_and_says_when_it_is_full(ep2):
    first = ep2.play("clock Alarm 3", "tick")["entry"]
    assert "full" in ep2("tick alarm 5")["text"]
    ep2.refusal("tick alarm")
    ep2(f"undo {first}")
    has(ep2("clock alarm"), value=2, size=3)


def test_nothing_of_a_secret_clock_reaches_players(ep2):
    ep2.play("clock Doom 4 secret", "tick doom", "clock Doom 6", "clock doom off")
    assert texts(ep2) == []


def test_a_table_rolls_its_dice_and_other_tables_in_secret(ep2):
    ep2.play(
        "table rivals: divers | agents, armed", "table trouble: 1d4+1 [[Rivals]], [[No table]]"
    )
    has(ep2("table trouble =1 =3 =2"), roll=1, result="4 agents, armed", secret=True)
    has(ep2("table trouble =2"), result="No table")
    assert texts(ep2) == []
    ep2("reveal")
    assert texts(ep2) == ["trouble (2): No table"]


def test_tables_that_call_tables_are_held_to_their_limits(ep2):
    ep2("table a: [[b]], x")
    assert "calls itself" in ep2.refusal("table b: [[a]], y").message
    ep2.play("table b: [[c]]", "table c: [[d]]", "table d: [[e]]", "table e: [[f]]")
    assert "5 levels deep" in ep2.refusal("table f: end").message
    ep2("table p: " + "1d6 " * 20)
    assert "100 throws" in ep2.refusal("table q: " + "[[p]] " * 6).message


@pytest.mark.parametrize("moves", [[], ["bench ganger"], ["bench ganger", "enter ganger"]])
def test_a_lone_npc_lends_its_sheet_to_copies_wherever_it_is(ep2, moves):
    ep2.play("npc Ganger: Guns 45, DUR 30", "hit ganger 7", *moves)
    has(ep2("npc Ganger x2"), names=["Ganger 1", "Ganger 2"])
    has(ep2("ganger2 guns"), target=45)


def test_a_player_character_is_not_copied(ep2):
    assert "is taken" in ep2.refusal("npc Bram x2").message
