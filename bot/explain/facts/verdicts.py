"""Yes or no: are two events independent, or mutually exclusive?"""

from flint import fmpq

from bot.document import Headline, Node, Paragraph, Reply
from bot.explain.facts import exact
from bot.explain.facts.steps import numeral
from bot.explain.wording import listed
from engine.events import And
from engine.facts import Bounds, Conditional
from engine.facts.verdict import Verdict, Whether
from grammar.kinds.facts.notation import notation
from grammar.problems import Incomplete


def explain(question: Whether, verdict: Verdict) -> Reply:
    events, relation = listed([exact.in_words(e) for e in question.events]), question.relation
    if verdict.holds is None:
        needed = [notation(Conditional(And(question.events)))]
        if relation == "independent":
            known = [facts.asked.event for facts, _ in verdict.factors]
            needed = needed * isinstance(verdict.actual[1], Bounds)
            needed[:0] = [notation(Conditional(e)) for e in question.events if e not in known]
        raise Incomplete(
            f"I can't tell from these facts whether {events} are {relation}.",
            f"{listed(needed)} would settle it.",
        )
    answer = f"Yes: {events} are" if verdict.holds else f"No: {events} are not"
    nodes: list[Node] = [Headline(f"{answer} {relation}"), Paragraph(_test(question, verdict))]
    return Reply("answered", nodes, in_a_word="yes" if verdict.holds else "no")


def working(question: Whether, verdict: Verdict) -> list[Node]:
    found = [
        (f, value) for f, value in (*verdict.factors, verdict.actual) if isinstance(value, fmpq)
    ]
    lines = [Paragraph(exact.derivation(facts, value)) for facts, value in found]
    return [*lines, Paragraph(_test(question, verdict))]


def _test(question: Whether, verdict: Verdict) -> str:
    facts, actual = verdict.actual
    asked = notation(facts.asked)
    wanted = " × ".join([notation(factor.asked) for factor, _ in verdict.factors]) or "0"
    lines = [f"They are {question.relation} exactly when {asked} = {wanted}."]
    if isinstance(actual, Bounds):
        strictly = "strictly " * (verdict.expected in actual.unreached)
        lines.append(
            f"{asked} lies {strictly}between {_shown(actual.low)} and {_shown(actual.high)}"
        )
    else:
        lines.append(f"{asked} = {_shown(actual)}")
    if verdict.factors and verdict.expected is not None:
        numbers = " × ".join([_shown(value) for _, value in verdict.factors])
        product = f" = {_shown(verdict.expected)}" * (len(verdict.factors) > 1)
        lines.append(f"{wanted} = {numbers}{product}")
    return "\n".join(lines)


def _shown(value: fmpq) -> str:
    """Equality is the point here, so two different values must not round to the same."""
    text, is_exact = numeral(value)
    return text if is_exact else str(value) if value.height_bits() < 128 else f"about {text}"
