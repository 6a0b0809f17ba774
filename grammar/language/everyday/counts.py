"""What the words around a count say about it: `both`, `the first`, `if`."""

from engine.events import And, Event, atoms
from grammar.language.everyday import nearby
from grammar.language.message import Fact
from grammar.language.tallies import Asking, Count, Premise, Several
from grammar.problems import Unclear
from grammar.span import Span


def counted(count: Count, fact: Fact) -> Fact:
    _check_quantifier(count.event, fact.span)
    return fact


def several(parts: Several, fact: Fact) -> Fact:
    for part in parts.clauses:
        if isinstance(part, Count | Asking):
            _check_quantifier(part.event, fact.span)
    return fact


def asked(question: Asking, fact: Fact) -> Fact:
    _check_quantifier(question.event, fact.span)
    words = nearby.with_quantifier(fact.span)
    if question.given is None and nearby.is_premise(fact.span):
        text = f"given {words.text}"
        return Fact(Premise(question.event), Span(text, 0, len(text)))
    return fact._replace(span=words)


def _check_quantifier(event: Event, clause: Span) -> None:
    word, lead = nearby.quantifier(clause), nearby.words_before(clause)
    if lead[-1:] == ["equal"] and isinstance(event, And):
        raise Unclear(f"I can't compare the counts in {clause.quoted}. Give one as a number.")
    if word in ("first", "second") and "only" in lead:
        raise Unclear(
            f"I can't apply “only the {word}” to {clause.quoted}.",
            f"Give the count too, as in “P({word} {clause.text} and exactly 1 {clause.text})”.",
        )
    if word not in ("", "only") and not all(isinstance(atom, str) for atom in atoms(event)):
        raise Unclear(
            f"I can't apply “{word}” to {clause.quoted}.",
            "Give the chance in one try, and then count, as in “2 trials at 1/3, P(all)”.",
        )
