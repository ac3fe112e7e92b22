"""The common powers of the Disciplines."""

from typing import NamedTuple

from engine.journal.events import Power, Weapon
from engine.journal.rolls import Term
from engine.journal.state import Character
from engine.messages.language import Word
from engine.messages.refusal import Refusal
from engine.messages.text import fold
from engine.rules.judge import Situation
from engine.rules.traits import DEFAULT
from engine.v20 import body, messages
from engine.v20.kinds import Damage, Option, Reason
from engine.v20.traits import (
    ABILITY_KINDS,
    AGGRAVATED,
    BLOOD,
    BOOK,
    GENERATION,
    STRENGTH,
    WILLPOWER,
)


class CommonPower(NamedTuple):
    name: Word
    discipline: str
    dots: int
    pool: str
    difficulty: int | str = 0  # a number, or the target's traits; with 0 the GM gives it
    blood: int = 0
    willpower_on_a_vampire: int = 0
    blood_for_the_scene: int = 0
    damage: tuple[Term, ...] = ()

    def as_weapon(self) -> Weapon:
        options: tuple[Term, ...] = ()
        from_target: tuple[str, ...] = ()
        if isinstance(self.difficulty, str):
            from_target = tuple(self.difficulty.split("+"))
        elif self.difficulty:
            options = (Term(Option.DIFFICULTY, self.difficulty),)
        power = Power(difficulty=from_target, pool=BLOOD, cost=self.blood)
        return Weapon(self.pool, tuple(self.pool.split("+")), options, self.damage, power=power)


_CLAWS = (
    Term(Damage.TRAIT, label=STRENGTH),
    Term(Damage.DICE, 1),
    Term(Damage.NATURE, label=AGGRAVATED),
)

# fmt: off
POWERS = (
    CommonPower(Word("feral whispers|whispers", "язык животных|шёпот зверя|дикий шёпот"),
                "Animalism", 1, "Manipulation+Animal Ken", 6),
    CommonPower(Word("beckoning", "зов|приманивание"),
                "Animalism", 2, "Charisma+Survival", 6),
    CommonPower(Word("quell the beast|quell", "усмирение зверя|усмирение"),
                "Animalism", 3, "Manipulation+Intimidation", 7),
    CommonPower(Word("aura perception|aura", "чтение ауры|восприятие ауры|аура"),
                "Auspex", 2, "Perception+Empathy", 8),
    CommonPower(Word("spirit's touch|spirits touch|touch", "психометрия|прикосновение духа"),
                "Auspex", 3, "Perception+Empathy"),
    CommonPower(Word("telepathy", "телепатия"),
                "Auspex", 4, "Intelligence+Subterfuge", WILLPOWER, willpower_on_a_vampire=1),
    CommonPower(Word("command|commands", "приказ|приказывает"),
                "Dominate", 1, "Manipulation+Intimidation", WILLPOWER),
    CommonPower(Word("mesmerize|mesmerise", "внушение|внушает|гипноз"),
                "Dominate", 2, "Manipulation+Leadership", WILLPOWER),
    CommonPower(Word("forgetful mind|forgetful|forget", "забвение|забывчивый разум"),
                "Dominate", 3, "Wits+Subterfuge", WILLPOWER),
    CommonPower(Word("mask", "тысяча лиц|маска тысячи лиц|маска"),
                "Obfuscate", 3, "Manipulation+Performance", 7),
    CommonPower(Word("vanish", "исчезновение"),
                "Obfuscate", 4, "Charisma+Stealth", "Wits+Alertness"),
    CommonPower(Word("awe", "благоговение|трепет"),
                "Presence", 1, "Charisma+Performance", 7, blood=1),
    CommonPower(Word("dread gaze|gaze", "устрашающий взор|ужасающий взгляд|взор"),
                "Presence", 2, "Charisma+Intimidation", "Wits+Courage"),
    CommonPower(Word("entrancement|entrance", "очарование|восторг"),
                "Presence", 3, "Appearance+Empathy", WILLPOWER, blood=1),
    CommonPower(Word("summon", "призыв|приглашение"),
                "Presence", 4, "Charisma+Subterfuge", 5, blood=1),
    CommonPower(Word("feral claws|claws", "когти зверя|звериные когти|когти"),
                "Protean", 2, "Dexterity+Brawl", blood_for_the_scene=1, damage=_CLAWS),
)
# fmt: on

BY_SPELLING: dict[str, CommonPower] = {}
for _power in POWERS:
    BY_SPELLING |= dict.fromkeys(_power.name.spellings, _power)


def common_power(character: Character, name: str) -> CommonPower | None:
    """Unless the sheet has its own under that name."""
    if name in character.weapons:
        return None
    return BY_SPELLING.get(fold(name))


def weapon_named(character: Character | None, name: str) -> Weapon | None:
    if character is None or not name:
        return None
    if power := common_power(character, name):
        return power.as_weapon()
    return character.weapons.get(name)


def within_reach(character: Character) -> list[CommonPower]:
    return [power for power in POWERS if body.dots(character, power.discipline) >= power.dots]


def obstacle(situation: Situation) -> Term | None:
    character = situation.character
    if character is None:
        return None
    power = common_power(character, situation.request.weapon)
    if power is None:
        return None
    if body.dots(character, power.discipline) < power.dots:
        return Term(Reason.FEW_DOTS, power.dots, power.discipline)
    if power.discipline == "Dominate" and _is_elder(situation.target, character):
        return Term(Reason.ELDER, label=power.discipline)
    return None


def difficulty_from_target(situation: Situation) -> Term | None:
    """Its label names the target's traits."""
    weapon = weapon_named(situation.character, situation.request.weapon)
    if weapon is None or weapon.power is None or not weapon.power.difficulty:
        return None
    traits = weapon.power.difficulty
    if situation.target is None:
        raise Refusal(messages.WHOSE_DIFFICULTY(traits="+".join(map(BOOK.label, traits))))
    return Term(Option.DIFFICULTY, _rating(situation.target, traits), "+".join(traits))


def _is_elder(target: Character | None, user: Character) -> bool:
    """A mortal with the Discipline, such as a ghoul, is below every vampire."""
    if target is None or not body.is_vampire(target):
        return False
    return not body.is_vampire(user) or target.traits[GENERATION] < user.traits[GENERATION]


def _rating(target: Character, traits: tuple[str, ...]) -> int:
    rating = 0
    for name in traits:
        is_ability = BOOK.kind(name) in ABILITY_KINDS
        if name in body.pool_sizes(target):
            rating += body.points_left(target, name)
        elif name in target.traits:
            rating += body.dots(target, name)
        elif DEFAULT in target.traits or not is_ability:
            return body.stand_in_for(target, name)
    return rating
