"""Repeated trials: how many there are, the chance of each, and the count that is asked about."""

import re
from collections.abc import Iterable

from flint import fmpq

from engine.events import Comparison
from engine.stretches import Asked
from engine.trials import Trials, Unit
from grammar import limits, values, writing
from grammar.kinds.chance import events, words
from grammar.kinds.chance.scene import Scene
from grammar.language.chance import EachChance
from grammar.language.numbers import Amount
from grammar.language.tallies import Run
from grammar.parser import VOCABULARY
from grammar.problems import Incomplete, Unclear
from grammar.span import Span, quoted

UNITS = ("trials", "occasions", "flips", "rolls", "die", "people", "children", "draws", "cards")
PROPS = (*UNITS, "x", "group", "replaced", "biased")
FAIR_CHANCES = {
    **dict.fromkeys([*words.EVEN_CHANCES, *words.PARITIES], fmpq(1, 2)),
    **dict.fromkeys([*words.FACES[:6], "double"], fmpq(1, 6)),
    **dict.fromkeys(["double six", "snake eyes"], fmpq(1, 36)),
}
_UNIT_OF: dict[str, Unit] = {"head": "flip", "tail": "flip", "boy": "birth", "girl": "birth"}
_PLACE = re.compile(r"(?i)(?:first|second|third|last|[0-9]+(?:st|nd|rd|th))\b")
_ANY_OUTCOME = ("", "x", "k")


def resolve(scene: Scene) -> Trials:
    found, count = question_in(scene, scene.tries(limits.TRIALS, *UNITS))
    names = [atom.subject for atom in events.comparisons(found[0])] if found else []
    if found and any(map(_PLACE.match, names)):
        raise Unclear(
            f"{found[1].quoted} depends on the order, and here I can only count.",
            "Independent tries multiply: any one order of 3 fair flips is 1/2 × 1/2 × 1/2.",
        )
    outcome, chance, is_fair = each_try(scene, names)
    scene.finish("repeated trials", (*PROPS, *["fair"] * (FAIR_CHANCES.get(outcome) == chance)))
    if not found:
        example = f"P(at least 1 {writing.name(outcome)})"
        raise Incomplete("What do you want the chance of?", f"Ask as in “{example}”.")
    asked, clause = found
    if count is None and "flips" in scene.props and asks_for_one(asked, clause):
        count = 1
    if count is None:
        raise Incomplete("How many trials are there?", "Add it, as in “10 trials”.", wanted="n =")
    unit = _UNIT_OF.get(outcome, "trial")
    return Trials(count, chance, counting(asked, outcome, clause), outcome, unit, is_fair)


def reading(question: Trials) -> str:
    each = stated_chance(question.chance, question.outcome, question.is_fair)
    if {question.outcome, *[atom.subject for atom in events.comparisons(question.asked)]} == {
        "success"
    }:
        each = f" at {writing.probability(question.chance)}"
    return f"{tries(question)}{each}, {events.notation(question.asked, events.as_typed_count)}"


def tries(question: Trials) -> str:
    """`10 flips`."""
    many = "dice" if question.unit == "die" else f"{question.unit}s"
    return f"{question.trials:,} {question.unit if question.trials == 1 else many}"


def stated_chance(chance: fmpq, outcome: str, is_fair: bool) -> str:
    """What a reading says of the chance in one try, where that does not go without saying."""
    if is_fair and FAIR_CHANCES.get(outcome) == chance:
        return ""
    name = outcome if outcome in ("success", "failure") else words.plural(outcome)
    if any(terminals == ["OUTCOME"] for _, terminals in VOCABULARY.phrases([name.lower()], 0)):
        return f", {name} {writing.probability(chance)}"
    return f", P({writing.name(name)}) = {writing.probability(chance)}"


def asks_for_one(asked: Asked, clause: Span) -> bool:
    """Whether it speaks of a single try, as "an ace or a king" does."""
    is_plain = all(map(events.is_just_one, events.comparisons(asked)))
    is_plain = is_plain or bool(re.match(r"(?i)not an? ", clause.text))
    return is_plain and not re.search(r"(?i)least|or more|[>≥]", clause.text)


def each_try(scene: Scene, names: Iterable[str]) -> tuple[str, fmpq, bool]:
    """The outcome that is counted, its chance, and whether that comes from a fair coin or die."""
    named = [words.outcome(name) for name in names if words.core(name) not in _ANY_OUTCOME]
    usual = "head" if "flips" in scene.props else "success"
    if not (found := scene.take(EachChance, Amount)):
        outcome = named[0] if named else usual
        if outcome not in FAIR_CHANCES or "biased" in scene.props:
            raise Incomplete(
                f"What is the chance of {words.singly(outcome)} in each trial?",
                "Add it, as in “p = 30%”.",
                wanted="p =",
            )
        return outcome, FAIR_CHANCES[outcome], True
    clause, span = found
    amount, outcome = clause if isinstance(clause, EachChance) else (clause, "")
    if span.text.lower() == "half":
        raise Unclear("Is “half” the chance in each try, or the count? Give it as a number.")
    chance = values.probability(amount, span)
    if outcome := words.outcome(outcome):
        return outcome, chance, False
    outcome = named[0] if named else usual
    if words.core(outcome) in words.SETBACKS or (outcome == "tail" and 2 * chance != 1):
        raise Unclear(
            f"Is {amount.span.quoted} the chance of {words.singly(outcome)}, or of the opposite?",
            suggestion=span.replaced(f"P({words.plural(outcome)}) = {amount.span.text}"),
        )
    return outcome, chance, False


def counting(asked: Asked, outcome: str, clause: Span) -> Asked:
    """The question, with each count as one of the outcome or of its opposite."""

    def counted(atom: Comparison) -> Comparison:
        events.check_count(atom, clause)
        return atom._replace(subject=side(atom.subject, outcome))

    return events.rewritten(asked, counted)


def side(name: str, outcome: str) -> str:
    """The outcome or its opposite: whichever the name stands for."""
    core, counted = words.core(name), words.core(outcome)
    if core in (counted, *_ANY_OUTCOME):
        return outcome
    if core == words.OPPOSITES.get(counted):
        return core
    raise Unclear(
        f"I am counting {quoted(words.plural(outcome))}, so I can't count {quoted(name)} too.",
        "Each trial has two outcomes. Ask about one of them.",
    )


def run_of(scene: Scene) -> tuple[str, int, Span] | None:
    """What came up in a row, and how often."""
    if not (found := scene.take(Run)):
        return None
    (event,), clause = found
    if not (isinstance(event, Comparison) and event.relation == "=" and event.value != "all"):
        raise Unclear(f"I can't read {clause.quoted}.", "Write it as in “5 heads in a row”.")
    length = Amount(fmpq(event.value), "plain", clause)
    return event.subject, values.count(length, clause, limits.TRIALS), clause


def question_in(scene: Scene, count: int | None) -> tuple[tuple[Asked, Span] | None, int | None]:
    """The question and the number of trials. A run is both: all of so many come out one way."""
    if not (run := run_of(scene)):
        return scene.asked(), count
    name, length, clause = run
    if count not in (None, length):
        raise Unclear(
            f"I can't find the chance of {clause.quoted} somewhere among {count:,} trials.",
            f"I can find the chance that {length:,} given trials all come out that way.",
            suggestion=clause.text,
        )
    return (Asked(f"all {name}"), clause), length
