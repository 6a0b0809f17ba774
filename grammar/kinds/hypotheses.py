"""Many hypotheses: their priors, each clue's likelihoods, what was seen, and what is asked."""

from collections.abc import Iterable, Mapping

from flint import fmpq

from engine.comparisons import holds
from engine.diagnosis import Names
from engine.events import And, Event, Not, atoms
from engine.hypotheses import Hypotheses, Sighting
from grammar import limits, writing
from grammar.kinds import listings
from grammar.kinds.diagnosis.reading import population, sighting
from grammar.kinds.repeats import runs
from grammar.language.bayes import Again, Asked, Listing, Observed, Population, Then, Versus
from grammar.language.message import Fact, Name
from grammar.language.notation import Independent, Probability
from grammar.problems import Unclear
from grammar.span import Span
from grammar.spelling import find_name, known_name


def resolve(facts: list[Fact]) -> Hypotheses:
    weights = listings.priors(facts)
    question = Hypotheses(weights, listings.clues(facts, weights))
    seen: list[Sighting] = []
    for fact in facts:
        match fact.clause:
            case Listing() | Versus() | Then() | Asked("posterior") | Independent((), _):
                pass
            case Observed(present, times, Name() as clue, again):
                name = known_name(clue, "clue", question.clues)
                seen += [Sighting(name)] * (again and not seen) + [Sighting(name, present, times)]
            case Again() if earlier := seen or list(question.sightings()):
                seen = [*earlier, earlier[-1]._replace(times=1)]
            case Population(size, noun):
                question = question._replace(population=size, names=Names(members=noun or ""))
            case Probability(event, given):
                question = _asking(question, event, fact.span)
                conditions = [] if given is None else _sightings(question, given, fact.span)
            case _:
                raise fact.misfit("several hypotheses")
    if any(type(fact.clause) is Probability for fact in facts):
        # `saw heads 3 times; P(fair | heads)?` speaks of the same heads.
        seen += [new for new in conditions if all(new[:2] != old[:2] for old in seen)]
    limits.CLUES.check(len(seen))
    return question._replace(seen=runs(seen))


def reading(question: Hypotheses) -> str:
    weights = question.weights
    if all(weight == 1 for weight in weights.values()):
        clauses = ["hypotheses: " + ", ".join(map(writing.name, weights))]
    else:
        clauses = [f"hypotheses: {_entries(weights, sum(weights.values()) != 1)}"]
    for clue, likelihood in question.clues.items():
        clauses.append(f"{writing.label(clue)} {_entries(likelihood, as_weights=False)}")
    clauses += [sighting(*seen) for seen in question.seen]
    clauses += population(question.population, question.names)
    predicted = [f"{'not ' * (not s.present)}{writing.name(s.clue)}" for s in question.predicted]
    if asked := " and ".join(predicted) or " or ".join(map(writing.name, question.asked)):
        clauses.append(f"P({asked})?")
    return "; ".join(clauses)


def _entries(numbers: Mapping[str, fmpq], as_weights: bool) -> str:
    write = writing.number if as_weights else writing.probability
    return ", ".join(f"{writing.name(name)} {write(number)}" for name, number in numbers.items())


def _asking(question: Hypotheses, event: Event, clause: Span) -> Hypotheses:
    names = [str(atom) for atom in atoms(event)]
    if not all(find_name(name, question.weights) for name in names):
        return question._replace(predicted=tuple(_sightings(question, event, clause)))
    if not (asked := tuple(h for h in question.weights if _holds(event, h))):
        raise Unclear(f"{clause.quoted} fits none of the hypotheses, as only one can be true.")
    return question._replace(asked=asked)


def _holds(event: Event, hypothesis: str) -> bool:
    return holds(event, lambda name: bool(find_name(str(name), [hypothesis])))


def _sightings(question: Hypotheses, event: Event, clause: Span) -> Iterable[Sighting]:
    for part in event.events if isinstance(event, And) else [event]:
        clue = part.event if isinstance(part, Not) else part
        if not isinstance(clue, str) or find_name(clue, question.weights):
            raise Unclear(
                f"I can't answer {clause.quoted} from a list of hypotheses.",
                "Ask about hypotheses, as in “P(A or B)?”, or about clues, as in “P(red and not "
                "blue)?”. Only clues can follow the bar.",
            )
        at = clause.text.rfind(clue)
        span = Span(clause.source, clause.start + at, clause.start + at + len(clue))
        name = Name(clue, span if at >= 0 else clause)
        known = find_name(clue, question.clues)
        yield Sighting(
            known or known_name(name, "hypothesis or clue", [*question.weights, *question.clues]),
            present=not isinstance(part, Not),
        )
