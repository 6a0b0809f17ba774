"""Shared birthdays: how many people there are, and whose birthdays are to match."""

from engine.birthdays import YEAR, Birthdays
from engine.events import Comparison
from engine.numbers import ONE
from grammar import limits, values
from grammar.kinds.chance import events, words
from grammar.kinds.chance.scene import Scene
from grammar.language.chance import Days
from grammar.language.numbers import Amount
from grammar.language.tallies import Count, Tries
from grammar.problems import Incomplete, Invalid, Unclear

_PROPS = ("birthday", "my_birthday", "no_birthday", "people", "children", "group")
_MINE = {"my", "mine", "me", "your", "you"}
_WORDING = (
    "birthday shared share sharing same match common in with as have has two people person "
    "someone somebody anyone pair different"
)
_WHAT_I_CAN = (
    "For one group, I can find the chance that at least two share a birthday, that none do, or "
    "that someone shares yours."
)
_KNOWN = {*_MINE, *words.core(_WORDING).split()}


def resolve(scene: Scene) -> Birthdays:
    spoken = scene.spoken()
    is_mine = "my_birthday" in scene.props or not spoken.isdisjoint(_MINE)
    is_negated = _is_negated(scene, is_mine) or "no_birthday" in scene.props
    days = (
        values.count(found[0].number, found[1], limits.DAYS)
        if (found := scene.take(Days))
        else YEAR
    )
    _drop_the_pair(scene)
    people = scene.tries(limits.PEOPLE, "people", "children", "trials")
    if people is None and (found := scene.take(Amount)):
        people = values.count(*found, limits.PEOPLE)
    scene.finish("birthdays", _PROPS)
    if people is None:
        raise Incomplete(
            "How many people are there?", "Add it, as in “23 people”.", wanted="group of"
        )
    if people == 1 and not is_mine:
        raise Invalid("It takes at least two people to share a birthday.")
    return Birthdays(people, days, is_mine, is_negated)


def reading(question: Birthdays) -> str:
    people, days, is_mine, is_negated = question
    year = f"{days:,} days, " * (days != YEAR)
    asked = f"{'no ' * is_negated}shared birthday{' with me' * is_mine}"
    return f"{people:,} people, {year}P({asked})?"


def _is_negated(scene: Scene, is_mine: bool) -> bool:
    strange = scene.spoken() - _KNOWN
    if not (found := scene.asked()):
        return False
    asked, clause = found
    match events.rewritten(asked, lambda same: same):
        case (Comparison(subject, relation, value), None) if not strange:
            if value == 0 or "different" in subject:
                return relation in ("=", ">=")
            is_pair = value == 2 and not is_mine and "exactly" not in clause.text.lower()
            if (relation, value) == (">=", ONE) or (is_pair and relation in ("=", ">=")):
                return False
    is_alone = clause.stands_apart and not scene.has(Count)
    raise Unclear(
        f"I can't answer {clause.quoted} about birthdays.",
        _WHAT_I_CAN,
        suggestion=clause.replaced("P(shared birthday)") if is_alone else None,
    )


def _drop_the_pair(scene: Scene) -> None:
    """In `two people in a group of 30`, the two are those who match."""
    sizes = [fact for fact in scene.facts if isinstance(fact.clause, Tries | Amount)]
    for fact in sizes if len(sizes) > 1 else ():
        number = fact.clause.number if isinstance(fact.clause, Tries) else fact.clause
        if isinstance(number, Amount) and number.value == 2:
            scene.facts.remove(fact)
            return
    if len(sizes) > 1:
        raise Unclear(
            f"I can't use both {sizes[0].span.quoted} and {sizes[1].span.quoted}.", _WHAT_I_CAN
        )
