"""Dice: the sum of one roll, or how often something comes up, which is a matter of trials."""

import re
from itertools import groupby

from flint import fmpq

from engine.dice import Dice
from engine.distributions import DiceSum
from engine.events import Comparison, Event
from engine.stretches import Asked
from engine.trials import Trials, Unit
from grammar import limits, writing
from grammar.kinds import trials
from grammar.kinds.chance import events, words
from grammar.kinds.chance.scene import Scene
from grammar.language.chance import Roll
from grammar.language.everyday.nearby import quantifier
from grammar.language.message import Fact
from grammar.language.numbers import Amount
from grammar.language.tallies import Count, Premise, Tries
from grammar.problems import Incomplete, Invalid, Unclear
from grammar.span import Span, quoted

_PROPS = ("rolls", "die", "sum", "x", "occasions", "fair")
_TERM = re.compile(r"([-+]?)(?:([0-9]+)\*)?(?:([0-9]*)d([0-9]+)|([0-9]+)-sided|([0-9]+))(?=[-+]|$)")
_ONE_DIE, _TWO_DICE = DiceSum((6,)), DiceSum((6, 6))
_OF_TWO_DICE = {"double": "double", "double six": "double six", "snake eye": "snake eyes"}
_SUMS = ("sum", "total")


def resolve(scene: Scene) -> Dice | Trials:
    repeats = scene.tries(limits.TRIALS, "rolls", "trials", "occasions")
    for fact in scene.take_all(Count):
        scene.facts.append(_as_number(fact))
    is_known = scene.has(Premise) and not (scene.question or scene.has(Count))
    found, repeats = trials.question_in(scene, repeats)
    target = scene.take(Amount)
    if target and (found is None or is_known):
        found = (
            Asked(_wanted(scene, target[0], repeats), found[0].event if found else None),
            target[1],
        )
    elif target and found:
        found = _named(found[0], found[1].source[found[1].start :], *target), found[1]
    if found is None:
        raise Incomplete(
            "What do you want the chance of?",
            "Ask as in “P(sum >= 10)” or “P(at least one six)”.",
        )
    asked, clause = found
    names = {words.core(atom.subject) for atom in events.comparisons(asked)}
    if all(name in ("", "x", *_SUMS) or words.DICE.search(name) for name in names):
        question: Dice | Trials = _sum(scene, asked, clause, repeats, names)
    else:
        question = _count(scene, asked, clause, repeats)
    scene.finish("dice", _PROPS)
    return question


def reading(question: Dice) -> str:
    asked = events.notation(question.asked, events.in_symbols(writing.number))
    return f"{written(question.roll)}, {asked}"


def written(roll: DiceSum) -> str:
    """`2d6 + d4 - 1`."""
    terms = [(sides, f"{len(list(run))}d{abs(sides)}") for sides, run in groupby(roll.dice)]
    terms += [(roll.bonus, str(abs(roll.bonus)))] * bool(roll.bonus)
    text = " ".join([f"{'+' if sign > 0 else '-'} {term}" for sign, term in terms])
    return re.sub(r"\b1d", "d", text[2:])


def _as_number(fact: Fact) -> Fact:
    """The 6 of `a 6 in 4 rolls` is no count."""
    match fact.clause:
        case Count(Comparison("", "=", fmpq() as value)):
            return fact._replace(clause=Amount(value, "plain", fact.span))
    return fact


def _wanted(scene: Scene, number: Amount, repeats: int | None) -> Event:
    """A number alone: the sum of one roll, or what is to come up in one of several."""
    if word := quantifier(number.span):
        return f"{word} {number.value}"
    if (repeats or 1) > 1 and not ("sum" in scene.props and _is_single(scene)):
        return Comparison(str(number.value), ">=", fmpq(1))
    return Comparison("", "=", number.value)


def _is_single(scene: Scene) -> bool:
    return not scene.has(Roll) and not scene.has(Tries)


def _named(asked: Asked, counted: str, number: Amount, clause: Span) -> Asked:
    """In `a six at least once`, the number is what is counted."""
    is_repeated = re.search(r"(?i)once|twice|thrice|times|\ball\b|\bno", counted)
    if not is_repeated or any(atom.subject for atom in events.comparisons(asked)):
        raise Unclear(
            f"I can't tell what {clause.quoted} stands for.",
            suggestion=f"P(sum = {number.span.text})",
        )
    return events.rewritten(asked, lambda atom: atom._replace(subject=str(number.value)))


def _sum(scene: Scene, asked: Asked, clause: Span, repeats: int | None, names: set[str]) -> Dice:
    _check_is_sum(scene, asked)
    subjects = [atom.subject for atom in events.comparisons(asked)]
    in_question = [_parsed(name, clause) for name in subjects if words.DICE.search(name.lower())]
    rolls = {*in_question, _thrown(scene)} - {None}
    if len(rolls) > 1:
        raise Unclear(f"{clause.quoted} brings in other dice. Ask about one roll at a time.")
    roll = rolls.pop() if rolls else None
    if (repeats or 1) > 1 and (roll or not ("sum" in scene.props or names & set(_SUMS))):
        raise Unclear(
            f"What does {clause.quoted} count in {repeats:,} rolls?",
            "Ask as in “at least one 7 in 10 rolls of 2d6”, or for a sum as in “P(3d6 >= 10)”.",
        )
    if roll is None and repeats is None and not scene.props & {"rolls", "die"}:
        raise Incomplete("Which dice are rolled?", "Add them, as in “2d6”.")
    limits.DICE.check(1 if roll else repeats or 1)
    return Dice(roll or DiceSum((6,) * (repeats or 1)), events.about(asked, "sum", names, clause))


def _check_is_sum(scene: Scene, asked: Asked) -> None:
    """`a six with two dice` has two meanings."""
    dice = max([number.value for number, unit in scene.clauses(Tries) if unit == "die"], default=1)
    for subject, relation, value in events.comparisons(asked):
        could_be_face = not subject and relation == "=" and value in range(1, 7)
        if could_be_face and dice > 1 and "sum" not in scene.props:
            raise Unclear(
                f"Is {value} the sum of the dice, or what one of them shows?",
                f"For one of them, ask for “at least one {value}”.",
                suggestion=f"P({dice}d6 = {value})",
            )


def _count(scene: Scene, asked: Asked, clause: Span, repeats: int | None) -> Trials:
    name = next(a.subject for a in events.comparisons(asked) if words.core(a.subject))
    core, is_sum = words.core(name), "sum" in scene.props
    face = words.FACES.index(core) + 1 if core in words.FACES else None
    number = face or (int(core) if core.isascii() and core.isdigit() else None)
    is_parity = core in words.PARITIES and not is_sum
    is_of_each = (number or is_parity) and not (repeats or is_sum)
    loose = scene.tries(limits.TRIALS, "die") if is_of_each else None
    roll = None if loose else _thrown(scene)
    if core in _OF_TWO_DICE and roll in (None, _TWO_DICE):
        outcome = _OF_TWO_DICE[core]
        chance = trials.FAIR_CHANCES[outcome]
    elif is_parity and roll in (None, _ONE_DIE):
        if (loose or 1) > 1 and trials.asks_for_one(asked, clause):
            raise Unclear(f"Is it the sum that is {core}, or one of the dice, or all of them?")
        outcome, chance = core, trials.FAIR_CHANCES[core]
    elif number is None:
        raise Unclear(
            f"I can't count {quoted(name)} with these dice.",
            "I can find the chance of a sum, as in “P(2d6 >= 10)”, or count one face, as in "
            "“at least one six in 4 rolls”, but not both at once.",
        )
    else:
        if roll and len(roll.dice) > 1 and not is_sum and number <= max(roll.dice):
            roll, loose = _one_by_one(roll, repeats, clause)
        chance = (roll or _ONE_DIE).mass(number)
        outcome = core if roll in (None, _ONE_DIE) else f"{number} on {written(roll or _ONE_DIE)}"
        if chance == 0:
            raise Invalid(
                f"{clause.quoted} can't happen: {written(roll or _ONE_DIE)} has no {number}."
            )
    is_once = (roll or scene.props & {"rolls", "die"}) and trials.asks_for_one(asked, clause)
    if not (loose or repeats or is_once or (core in _OF_TWO_DICE and roll)):
        raise Incomplete("How many rolls are there?", "Add it, as in “4 rolls”.", wanted="n =")
    asked = events.rewritten(
        asked, lambda a: a._replace(subject=outcome) if words.core(a.subject) == core else a
    )
    counted = trials.counting(asked, outcome, clause)
    unit: Unit = "trial" if outcome not in trials.FAIR_CHANCES else "die" if loose else "roll"
    return Trials(loose or repeats or 1, chance, counted, outcome, unit, is_fair=True)


def _one_by_one(roll: DiceSum, repeats: int | None, clause: Span) -> tuple[DiceSum, int]:
    """Like dice in one roll, each as a trial of its own."""
    if repeats or roll.bonus or len(set(roll.dice)) > 1:
        raise Unclear(
            f"Does {clause.quoted} speak of single dice, or of their sum?",
            "For the sum, add the word “sum”. For single dice, give their number, as in “8 dice”.",
        )
    return DiceSum(roll.dice[:1]), len(roll.dice)


def _thrown(scene: Scene) -> DiceSum | None:
    if found := scene.take(Roll):
        return _parsed(found[0].text, found[1])
    count = scene.tries(limits.DICE, "die")
    return DiceSum((6,) * count) if count else None


def _parsed(text: str, clause: Span) -> DiceSum:
    text = re.sub(r"\b(?:the|a|sum|total|of|roll|rolling|is)\b| ", "", text.lower())
    terms = list(_TERM.finditer(text))
    if "".join([term[0] for term in terms]) != text or text[0] == "-":
        raise Unclear(f"I can't read the dice in {clause.quoted}.", "Write them as in “2d6 + 3”.")
    dice: list[int] = []
    bonus = 0
    for term in terms:
        limits.DIGITS.check(len(term[0]))
        sign, times, count, sides, spelt_sides, number = term.groups()
        direction = -1 if sign == "-" else 1
        if number:
            bonus += direction * int(number)
            continue
        count, sides = int(times or 1) * int(count or 1), int(sides or spelt_sides)
        if not (count and sides):
            raise Invalid(
                f"{clause.quoted} can't be right: it needs a die, with at least one side."
            )
        limits.DICE.check(len(dice) + count)
        limits.SIDES.check(sides)
        dice += [direction * sides] * count
    if len(set(map(abs, dice))) > 1:
        limits.MIXED_SIDES.check(sum(map(abs, dice)))
    return DiceSum(tuple(sorted(dice, reverse=True)), bonus)
