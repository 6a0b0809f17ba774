"""Facts as a list of hypotheses, where they fill a Bayes table. That reply names each one."""

from flint import fmpq

from engine.numbers import ZERO
from grammar import writing
from grammar.prose.meaning.facts import Event, Fact, Outcome
from grammar.prose.writing.names import Names


def as_table(
    facts: list[Fact], question: Fact, groups: list[list[Event]], names: Names
) -> str | None:
    """None unless the question is about one hypothesis after one clue, and no fact is left over."""
    if len(question.target) != 1 or len(question.given) != 1:
        return None
    (asked,), (clue,) = question.target, question.given
    hypotheses, clues = _alternatives(asked, groups), _alternatives(clue, groups)
    chances = _chances(facts, hypotheses, clues)
    if asked not in hypotheses or chances is None or not all(map(names.has, hypotheses)):
        return None
    named = clue if names.has(clue) else ~clue
    priors = [_chance(chances, hypothesis, (), hypotheses) for hypothesis in hypotheses]
    likelihoods = [_chance(chances, named, (hypothesis,), clues) for hypothesis in hypotheses]
    if any(value is None for value in priors + likelihoods):
        return None

    def listed(values: list[fmpq | None]) -> str:
        pairs = zip(hypotheses, values, strict=True)
        return ", ".join(
            f"{writing.name(names[h])} {writing.probability(v or ZERO)}" for h, v in pairs
        )

    seen = "not " * (named != clue) + writing.name(names[named])
    return (
        f"hypotheses: {listed(priors)}; {writing.label(names[named])} {listed(likelihoods)}; "
        f"saw {seen}; P({writing.name(names[asked])})?"
    )


_Chances = dict[tuple[Outcome, ...], dict[Outcome, fmpq]]
"""For each condition, the chance of each outcome."""


def _alternatives(outcome: Outcome, groups: list[list[Event]]) -> list[Outcome]:
    for group in groups:
        if outcome.event in group:
            return [Outcome(event) for event in group]
    return [Outcome(outcome.event), ~Outcome(outcome.event)]


def _chances(facts: list[Fact], hypotheses: list[Outcome], clues: list[Outcome]) -> _Chances | None:
    """None if a fact has no place in the table, or the facts disagree."""
    chances: _Chances = {given: {} for given in [(), *((h,) for h in hypotheses)]}
    for fact in facts:
        outcome, value = fact.target[0], fact.value or ZERO
        fits = outcome in (clues if fact.given else hypotheses) and len(fact.target) == 1
        if (
            not fits
            or fact.given not in chances
            or chances[fact.given].setdefault(outcome, value) != value
        ):
            return None
    for given, row in chances.items():
        total, is_full = sum(row.values(), ZERO), len(row) == len(clues if given else hypotheses)
        if total > 1 or (is_full and total != 1):
            return None
    return chances


def _chance(
    chances: _Chances, outcome: Outcome, given: tuple[Outcome, ...], alternatives: list[Outcome]
) -> fmpq | None:
    row = chances[given]
    rest = 1 - sum(row.values(), ZERO)
    is_left_over = outcome in alternatives and (rest == 0 or len(row) == len(alternatives) - 1)
    return row.get(outcome, rest if is_left_over else None)
