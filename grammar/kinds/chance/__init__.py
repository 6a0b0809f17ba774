"""What the kinds of chance share. Which of them a message asks for shows in its scene."""

from importlib import import_module

from grammar.kinds.chance import words
from grammar.kinds.chance.scene import Scene
from grammar.language.bayes import Listing
from grammar.language.chance import BetaPrior, Days, EachChance, Roll
from grammar.language.message import Fact
from grammar.language.numbers import Amount
from grammar.language.tallies import Count, Run

_DRAWING = {"draw", "draws", "deck", "cards", "bag", "replaced", "not_replaced"}
_BIRTHDAYS = {"birthday", "my_birthday", "no_birthday"}


def resolve(facts: list[Fact]) -> object:
    scene = Scene(facts)
    return import_module(f"grammar.kinds.{_kind(scene)}").resolve(scene)


def _kind(scene: Scene) -> str:
    props, spoken = scene.props, scene.spoken()
    has_chance = scene.has(EachChance) or any(0 < a.value < 1 for a in scene.clauses(Amount))
    if props & _BIRTHDAYS or "birthday" in spoken or scene.has(Days):
        return "birthdays"
    if scene.has(BetaPrior) or "estimate" in props or spoken & words.RATES:
        return "rate"
    if scene.has(Run) and (scene.question or "next" in props):
        return "streak"
    is_drawn = props & _DRAWING or spoken & words.CARDS or len(spoken & words.COLOURS) > 1
    if scene.has(Listing) or (is_drawn and not has_chance):
        return "draws"
    if "next" in props | spoken or (scene.has(Count) and scene.question and not has_chance):
        return "streak" if has_chance or "fair" in props else "rate"
    is_rolled = props & {"rolls", "die"} or any(map(words.DICE.search, spoken))
    if scene.has(Roll) or (not has_chance and (is_rolled or spoken & words.ROLLED)):
        return "dice"
    is_fair = props & {"flips", "children"} or spoken & words.EVEN_CHANCES
    return "rate" if scene.has(Count) and not (has_chance or is_fair) else "trials"
