"""A test's named measures are facts about two events, and some such facts are just one test."""

from engine.comparisons import mapped
from engine.diagnosis import Names
from engine.events import Event, Not, atoms, opposite
from grammar.kinds import is_question
from grammar.kinds.diagnosis import roles
from grammar.kinds.diagnosis.measures import basic
from grammar.kinds.facts.names import Events, mentioned
from grammar.language.bayes import Asked, Named, Observed, Stated
from grammar.language.message import Fact
from grammar.language.notation import Exclusive, Independent, Probability, Statement, Whether
from grammar.language.numbers import Amount
from grammar.problems import Unclear

_INPUTS = ["false_positive", "prior", "sensitivity"]
_NOT_ONE_TEST = (Stated, Independent, Exclusive, Whether)


def in_measures(facts: list[Fact]) -> list[Fact] | None:
    """The same facts by name, if they are a prior and two rates, and ask what a result means."""
    stated = [fact.clause for fact in facts if type(fact.clause) is Statement]
    plain = [statement.probability for statement in stated if statement.probability.given is None]
    if len(stated) != 3 or len(plain) != 1 or any(type(f.clause) in _NOT_ONE_TEST for f in facts):
        return None
    events = Events(facts)
    event = events.conditional(plain[0]).event
    hypothesis = event.event if isinstance(event, Not) else event
    if len(events.names) != 2 or not isinstance(hypothesis, str) or any(events.rival_values()):
        return None
    names = Names(hypothesis, next(name for name in events.names if name != hypothesis))
    named = [_as_measure(fact, events, names) for fact in facts]
    clauses = [fact.clause for fact in named]
    inputs = [basic(c.measure) for c in clauses if type(c) is Stated and type(c.value) is Amount]
    if sorted(inputs) != _INPUTS or any(type(clause) is Probability for clause in clauses):
        return None
    own = roles.names_in(facts)
    # After `hypothesis "spam"`, the H of `P(H)` is no name.
    namings = {"H": Named("hypothesis", names.hypothesis), "E": Named("evidence", names.evidence)}
    return [
        Fact(naming, facts[0].span)
        for letter, naming in namings.items()
        if not (getattr(own, naming.role) and roles.role_of(naming.name, own) == (letter, True))
    ] + named


def in_notation(facts: list[Fact]) -> list[Fact]:
    """Named measures as P(...) facts about the hypothesis and the evidence."""
    if not (measures := [fact for fact in facts if type(fact.clause) in (Stated, Asked)]):
        return [fact for fact in facts if type(fact.clause) is not Named]
    names = roles.names_in(facts)
    cast = _cast(facts, names, measures[0])
    results = [fact for fact in facts if type(fact.clause) is Observed]
    seen = None
    match [fact.clause for fact in results]:
        case [Observed(present, 1, None, False)]:
            seen, facts = cast["E", present], [fact for fact in facts if fact not in results]
            if not any(map(is_question, facts)):
                facts.append(results[0]._replace(clause=Asked("posterior")))
    rewritten = [_in_notation(fact, names, cast, seen) for fact in facts]
    return [fact for fact in rewritten if type(fact.clause) is not Named]


def _as_measure(fact: Fact, events: Events, names: Names) -> Fact:
    match fact.clause:
        case Statement(probability):
            statement = fact.clause._replace(
                probability=Probability(*events.conditional(probability))
            )
            return roles.as_measure(fact._replace(clause=statement), names)
        case Probability() as probability:
            match events.conditional(probability):
                case (names.hypothesis, names.evidence):
                    return fact._replace(clause=Asked("posterior"))
                case (names.hypothesis, Not(names.evidence)):
                    return fact._replace(clause=Observed(present=False))
                case (Not(names.hypothesis), Not(names.evidence)):
                    return fact._replace(clause=Asked("npv"))
    return fact


def _cast(facts: list[Fact], names: Names, measure: Fact) -> dict[roles.Role, Event]:
    """The event for each role, under the user's name if there is one."""
    played = {str(atom): roles.role_of(atom, names) for fact in facts for atom in mentioned(fact)}
    strangers = [name for name, role in played.items() if role is None]
    cast: dict[roles.Role, Event] = {}
    for letter, own, title in (("H", names[0], "hypothesis"), ("E", names[1], "evidence")):
        players = [(name, role[1]) for name, role in played.items() if role and role[0] == letter]
        if strangers and not (own or players):
            raise Unclear(
                f"Beside {measure.span.quoted}, I can't tell which event is the {title}.",
                f'Name it, as in “{title} "{strangers[0]}"”, or write every fact as P(...).',
            )
        name, holds = (own, True) if own else max(players or [(letter, True)], key=lambda p: p[1])
        cast[letter, holds], cast[letter, not holds] = name, Not(name)
    return cast


def _in_notation(
    fact: Fact, names: Names, cast: dict[roles.Role, Event], seen: Event | None
) -> Fact:
    def in_role(event: Event) -> Event:
        return cast[role] if (role := roles.role_of(event, names)) else event

    def recast(event: Event) -> Event:
        return mapped(event, in_role, opposite)

    def measured(measure: str) -> Probability:
        event, given = roles.NOTATION[measure]
        return Probability(cast[event], given and cast[given])

    clause = fact.clause
    match clause:
        case Stated(measure, value) if measure in roles.NOTATION:
            clause = Statement(measured(measure), value)
        case Asked("posterior" | "opposite" as measure):
            clause = Probability(cast["H", measure == "posterior"], seen or cast["E", True])
        case Asked(measure) if measure in roles.NOTATION:
            clause = measured(measure)
        case Statement(Probability(event, given)):
            clause = clause._replace(
                probability=Probability(recast(event), given and recast(given))
            )
        case Probability(event, given):
            # As `P(H)?` does, `P(not H)?` after a result asks what to believe now.
            is_belief = not given and set(atoms(recast(event))) == set(atoms(cast["H", True]))
            clause = Probability(recast(event), seen if is_belief else given and recast(given))
    return fact._replace(clause=clause)
