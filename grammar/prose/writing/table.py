"""Facts that fill a Bayes table, as a test or as a list of hypotheses. Those replies say most."""

from typing import NamedTuple

from flint import fmpq

from engine.numbers import ZERO
from grammar import writing
from grammar.prose.matching.facts import RESULT, Event, Fact, Outcome
from grammar.prose.writing.names import Names

_Chances = dict[tuple[Outcome, ...], dict[Outcome, fmpq]]
"""For each condition, the chance of each outcome."""


class _Row(NamedTuple):
    hypothesis: Outcome
    prior: fmpq
    likelihood: fmpq


def as_table(
    facts: list[Fact], question: Fact, groups: list[list[Event]], names: Names, times: int
) -> str | None:
    """None unless the question is about one hypothesis after one clue, and no fact is left over."""
    if len(question.target) != 1 or len(question.given) != 1:
        return None
    (asked,), (seen,) = question.target, question.given
    hypotheses, positive = _alternatives(asked, groups), Outcome(RESULT)
    if seen.event == RESULT and names[positive] == "positive" and names.has(asked):
        rows = _rows(facts, hypotheses, positive, _alternatives(positive, groups)) or []
        rows.sort(key=lambda row: row.hypothesis != asked)
        if len(rows) == 2 and rows[0].likelihood > rows[1].likelihood:
            return _as_test(rows[0], rows[1], seen, names) + writing.times(times)
    clue = seen if names.has(seen) else ~seen
    rows = _rows(facts, hypotheses, clue, _alternatives(clue, groups)) or []
    if rows and asked in hypotheses and all(map(names.has, hypotheses)):
        sighting = "not " * (seen != clue) + writing.name(names[clue]) + writing.times(times)
        named = [(names[row.hypothesis], row.prior, row.likelihood) for row in rows]
        return f"{as_list(named, names[clue])}; saw {sighting}; P({writing.name(names[asked])})?"
    return None


def _as_test(sought: _Row, other: _Row, seen: Outcome, names: Names) -> str:
    prior, hit, alarm = map(
        writing.probability, (sought.prior, sought.likelihood, other.likelihood)
    )
    return (
        f'hypothesis "{names[sought.hypothesis]}", prior {prior}, sensitivity {hit}, '
        f"false positive {alarm}, {'positive' if seen.holds else 'negative'}"
    )


def as_list(rows: list[tuple[str, fmpq, fmpq]], clue: str) -> str:
    """Each row has a hypothesis, its prior and its likelihood."""

    def entry(name: str, value: fmpq) -> str:
        return f"{writing.name(name)} {writing.probability(value)}"

    priors = ", ".join(entry(name, prior) for name, prior, _ in rows)
    likelihoods = ", ".join(entry(name, likelihood) for name, _, likelihood in rows)
    return f"hypotheses: {priors}; {writing.label(clue)} {likelihoods}"


def _alternatives(outcome: Outcome, groups: list[list[Event]]) -> list[Outcome]:
    for group in groups:
        if outcome.event in group:
            return [Outcome(event) for event in group]
    return [Outcome(outcome.event), ~Outcome(outcome.event)]


def _rows(
    facts: list[Fact], hypotheses: list[Outcome], clue: Outcome, clues: list[Outcome]
) -> list[_Row] | None:
    chances = _chances(facts, hypotheses, clues)
    rows = []
    for hypothesis in hypotheses if chances else []:
        assert chances
        prior = _chance(chances[()], hypothesis, hypotheses)
        likelihood = _chance(chances[hypothesis,], clue, clues)
        if prior is None or likelihood is None:
            return None
        rows.append(_Row(hypothesis, prior, likelihood))
    return rows


def _chances(facts: list[Fact], hypotheses: list[Outcome], clues: list[Outcome]) -> _Chances | None:
    """None if a fact has no place in the table, or the facts disagree."""
    chances: _Chances = {given: {} for given in [(), *((h,) for h in hypotheses)]}
    for fact in facts:
        outcome, value = fact.target[0], fact.value or ZERO
        fits = outcome in (clues if fact.given else hypotheses) and len(fact.target) == 1
        fits &= fact.given in chances
        if not fits or chances[fact.given].setdefault(outcome, value) != value:
            return None
    for given, row in chances.items():
        total, is_full = sum(row.values(), ZERO), len(row) == len(clues if given else hypotheses)
        if total > 1 or (is_full and total != 1):
            return None
    return chances


def _chance(
    known: dict[Outcome, fmpq], outcome: Outcome, alternatives: list[Outcome]
) -> fmpq | None:
    """What was stated, or else what the other alternatives leave over."""
    rest = 1 - sum(known.values(), ZERO)
    is_left_over = outcome in alternatives and (rest == 0 or len(known) == len(alternatives) - 1)
    return known.get(outcome, rest if is_left_over else None)
