"""P(...) notation beside named measures: which event is the hypothesis, and which the evidence."""

from engine.diagnosis import Names
from engine.events import Event, Not
from grammar.language.bayes import Asked, Named, Stated
from grammar.language.message import Fact, same_name
from grammar.language.notation import Probability, Statement
from grammar.polarity import polarity

Role = tuple[str, bool]
"""H or E, and whether it holds."""

_USUAL: dict[str, Role] = {
    name: role
    for role, names in {
        ("H", True): "h d d+ hypothesis disease diseased condition sick ill guilty source",
        ("H", False): "d- healthy well innocent",
        ("E", True): "e t t+ evidence positive pos testpositive positivetest positiveresult match",
        ("E", False): "t- negative neg testnegative negativetest negativeresult",
    }.items()
    for name in names.split()
}

# Each measure as P(event | given).
NOTATION: dict[str, tuple[Role, Role | None]] = {
    "prior": (("H", True), None),
    "evidence": (("E", True), None),
    "no_evidence": (("E", False), None),
    "sensitivity": (("E", True), ("H", True)),
    "false_negative": (("E", False), ("H", True)),
    "false_positive": (("E", True), ("H", False)),
    "specificity": (("E", False), ("H", False)),
    "ppv": (("H", True), ("E", True)),
    "npv": (("H", False), ("E", False)),
    "false_discovery": (("H", False), ("E", True)),
    "false_omission": (("H", True), ("E", False)),
    "no_prior": (("H", False), None),
}
_NOW = {"prior": "posterior", "no_prior": "opposite"}
_MEASURES = {roles: measure for measure, roles in NOTATION.items()}


def names_in(facts: list[Fact]) -> Names:
    named = {fact.clause.role: fact.clause.name for fact in facts if type(fact.clause) is Named}
    return Names(named.get("hypothesis", ""), named.get("evidence", ""))


def role_of(event: Event, names: Names) -> Role | None:
    if isinstance(event, Not):
        role = role_of(event.event, names)
        return role and (role[0], not role[1])
    if not isinstance(event, str):
        return None
    stem, holds = polarity(event)
    for letter, name in (("H", names.hypothesis), ("E", names.evidence)):
        if name and (own := polarity(name))[0] == stem:
            return letter, own[1] == holds
    role, is_guess = _USUAL.get(same_name(event)), len(event) > 2
    # Under a name of the user's own, "sick" could as well be its opposite.
    return None if role and role[0] == "H" and names.hypothesis and is_guess else role


def as_measure(fact: Fact, names: Names) -> Fact:
    """`P(E | H) = 80%` as `sensitivity 80%`. Any other fact comes back as it was."""
    match fact.clause:
        case Statement(probability, value) if measure := _measure(probability, names):
            return fact._replace(clause=Stated(measure, value))
        case Probability() as probability if measure := _measure(probability, names):
            # With evidence in the message, `P(H)?` asks what to believe now.
            return fact._replace(clause=Asked(_NOW.get(measure, measure)))
    return fact


def asks_prior(facts: list[Fact], names: Names) -> bool:
    """Where what a result means is stated and the prior is not, `P(H)?` asks for the prior."""
    asked = {_measure(f.clause, names) for f in facts if type(f.clause) is Probability}
    clauses = [as_measure(fact, names).clause for fact in facts]
    stated = {clause.measure for clause in clauses if type(clause) is Stated}
    is_result_known = not stated.isdisjoint({"ppv", "npv", "false_discovery", "false_omission"})
    return is_result_known and not asked.isdisjoint(_NOW) and stated.isdisjoint(_NOW)


def _measure(probability: Probability, names: Names) -> str | None:
    event = role_of(probability.event, names)
    given = None if probability.given is None else role_of(probability.given, names)
    if event is None or (given is None and probability.given is not None):
        return None
    return _MEASURES.get((event, given))
