"""What more would turn a range into one answer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice
from random import Random

from flint import fmpq, fmpz, fmpz_mat

from engine.events import And, Event, Not, atoms
from engine.facts.outcomes import Share
from engine.facts.premises import Conditional, Exclusion, Independence, Premise, Statement
from engine.facts.question import Facts

_MOST_CANDIDATES, _MOST_WANTED = 150, 3


def wanted(question: Facts) -> list[Conditional]:
    """One further probability that would fix the answer; failing that a few; failing that none."""
    outcomes, solutions = question.model.outcomes, question.model.solutions
    # Whatever values they turn out to have, so try them at a solution that is in no way special.
    random = Random(0)
    mixture = [random.getrandbits(64) for _ in range(solutions.dimension)]

    def equation(share: Share) -> list[fmpz]:
        parts, wholes = solutions.vector(share.part), solutions.vector(share.whole)
        top, bottom = (sum(map(fmpz.__mul__, vector, mixture)) for vector in (parts, wholes))
        return [part * bottom - whole * top for part, whole in zip(parts, wholes, strict=True)]

    def settle(chosen: Sequence[Conditional]) -> bool:
        rows = [equations[probability] for probability in chosen]
        return bool(rows) and fmpz_mat([*rows, goal]).rank() == fmpz_mat(rows).rank()

    goal, trivial = equation(question.share), (question.share, question.share.rest)
    shares = {p: outcomes.share(p) for p in islice(_candidates(question), _MOST_CANDIDATES)}
    equations = {
        probability: row
        for probability, share in shares.items()
        if share not in trivial and any(row := equation(share))
    }
    if single := next((p for p in equations if settle([p])), None):
        return [single]
    chosen = list(equations)[: _MOST_CANDIDATES // 5]
    if not settle(chosen):
        return []
    for probability in reversed(chosen):
        if settle(rest := [other for other in chosen if other != probability]):
            chosen = rest
    return chosen if len(chosen) <= _MOST_WANTED else []


def unspoken(question: Facts) -> tuple[Premise, fmpq] | None:
    """What people most often leave unsaid, if saying it would fix the answer without a clash."""
    for premise in _assumptions(question):
        completed = replace(question, premises=(*question.premises, premise))
        if completed.plain_answer is not None and completed.model.idle == question.model.idle:
            return premise, completed.plain_answer
    return None


def _candidates(question: Facts) -> Iterator[Conditional]:
    """The simplest first, and among them those that match what was already said."""
    stated = [premise for premise in question.premises if isinstance(premise, Statement)]
    yield from (statement.probability for statement in stated if statement.relation != "=")
    conditionals = [statement.probability for statement in stated if statement.probability.given]
    yield from (Conditional(name) for _, given in conditionals if given for name in atoms(given))
    for event, given in conditionals:
        yield from (Conditional(event, other) for other in _rivals(given))
    yield from map(Conditional, question.events)
    pairs = list(combinations(question.events, 2))
    yield from (Conditional(And(pair)) for pair in pairs)
    for first, second in pairs:
        yield from (Conditional(second, first), Conditional(second, Not(first)))
    yield Conditional(And(question.events))
    if given := question.asked.given:
        yield from (Conditional(given), Conditional(And((question.asked.event, given))))


def _rivals(given: Event | None) -> list[Event]:
    """The conditions that differ from this one in one event."""
    match given:
        case str():
            return [Not(given)]
        case Not(inner):
            return [inner]
        case And(parts):
            return [
                And((*parts[:place], rival, *parts[place + 1 :]))
                for place, part in enumerate(parts)
                for rival in _rivals(part)
            ]
    return []


def _assumptions(question: Facts) -> Iterator[Premise]:
    stated = [p.probability for p in question.premises if isinstance(p, Statement)]
    conditions = list({str(n): None for _, given in stated if given for n in atoms(given)})
    others = tuple([event for event in question.events if event not in conditions])
    if conditions[1:]:
        yield Exclusion(tuple(conditions), is_exhaustive=True)
        yield Independence(tuple(conditions))
    if len(conditions) == 1 and others[1:]:
        yield Independence(others, (conditions[0], Not(conditions[0])))
    if not conditions and others[1:]:
        yield Independence(others)
