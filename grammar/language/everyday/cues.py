"""No cue is passed over: a rule reads it, or it cannot matter where it stands, or the bot asks."""

import re
from bisect import bisect_right
from collections.abc import Callable
from typing import Any

from grammar.language.bayes import (
    Again,
    Asked,
    BothRates,
    Listing,
    Observed,
    Stated,
    Then,
    Versus,
    is_evidence,
)
from grammar.language.chance import EachChance, Prop
from grammar.language.everyday import counts, mentions, results
from grammar.language.message import Cued, Fact
from grammar.language.notation import Exclusive, Independent
from grammar.language.numbers import Amount, Range
from grammar.language.tallies import Asking, Count, Several, Tries
from grammar.problems import Doubt
from grammar.span import Span

_READERS: dict[type, Callable[[Any, Fact], Fact]] = {
    Observed: results.seen,
    Again: results.repeated,
    Asked: results.asked,
    Count: counts.counted,
    Several: counts.several,
    Asking: counts.asked,
}
_BREAK = re.compile(r"(?i)[,;.?!\n]|\b(?:and|but)\b")
_IF_BEFORE = re.compile(r"(?i)\b(?:if|given|assuming) \w+ (?:ha\w+ the )?$")
_LONGEST_IF = 30
_NEAR = 20
"""How many clauses to either side can bear on a cue."""
_HOW_MANY = "Give each test or clue its own numbers, as in “LR 5, LR 5” or “positive twice”."
_NEW_VALUE = "Give the new value itself, as in “prior 10%”."
_ADVICE = {
    "BOTH_CUE": _HOW_MANY,
    "EACH_CUE": _HOW_MANY,
    "PLACE_CUE": "Send the whole question, with each part in its place.",
    "INSTEAD_CUE": "Send the question again, with only what holds.",
    "SHIFT_CUE": _NEW_VALUE,
    "FROM_CUE": _NEW_VALUE,
    "TO_CUE": _NEW_VALUE,
    "NEED_CUE": "Say “exactly” or “at least”.",
    "STATE_CUE": "Put it last, as in “chance of a positive if I have it?”.",
    "THEY_CUE": "Ask about one person's results at a time.",
}


def heeded(facts: list[Fact], cues: list[Span]) -> list[Fact]:
    """The facts, as the words around them are meant. Raises `Doubt` if that is in doubt."""
    if cues and facts:
        facts = _handed_out(facts, cues)
        _check_cues(facts)
    elif not any(type(fact.clause) in _READERS or is_evidence(fact) for fact in facts):
        return facts
    return mentions.counted_once(
        [
            read(fact.clause, fact) if (read := _READERS.get(type(fact.clause))) else fact
            for fact in facts
        ]
    )


def _handed_out(facts: list[Fact], cues: list[Span]) -> list[Fact]:
    """A cue goes with the clause that follows it, unless punctuation ties it to the one before."""
    starts = [fact.span.start for fact in facts]
    spans = [Cued(*fact.span) for fact in facts]
    for cue in cues:
        place = bisect_right(starts, cue.start) - 1
        if place < 0 or (place + 1 < len(facts) and _leads(cue, spans[place], starts[place + 1])):
            place += 1
        spans[place].cues += (cue,)
    return [fact._replace(span=span) for fact, span in zip(facts, spans, strict=True)]


def _check_cues(facts: list[Fact]) -> None:
    for place, fact in enumerate(facts):
        before, after = facts[max(place - _NEAR, 0) : place], facts[place + 1 : place + _NEAR]
        for cue in fact.cues:
            if not _is_accounted_for(cue, fact, before, after):
                raise _doubt(cue, fact)


def _leads(cue: Span, last: Span, next_start: int) -> bool:
    return cue.start >= last.end and bool(
        _BREAK.search(cue.source, last.end, cue.start)
        or not _BREAK.search(cue.source, cue.end, next_start)
    )


def _is_accounted_for(cue: Span, fact: Fact, before: list[Fact], after: list[Fact]) -> bool:
    leads = cue.end <= fact.span.start
    match cue.type.removesuffix("_CUE"), fact.clause:
        case "SUPPOSE", Stated() | Versus() if not fact.section:
            return not _piles_on(fact, before)
        case "SUPPOSE" | "LATER" | "NOW" | "ONLY", _:
            return True  # They tell a follow-up whether to add or to replace.
        case "BOTH" | "EACH" | "PLACE", Observed(clue=None):
            return leads
        case "BOTH" | "EACH" | "PLACE", Count() | Asking() | Several() | Amount():
            return True
        case "BOTH" | "EACH", BothRates() | Independent() | Exclusive():
            return not results.names_tests(cue)
        case "BOTH" | "EACH" | "PLACE", Prop() if leads and after:
            return type(after[0].clause) in (Asking, Amount, Prop)  # `both rolls are 6`
        case "EACH", EachChance() | Prop() | Tries() | Listing():
            return True
        case "PLACE", Stated() | BothRates() | Versus():
            return any(type(other.clause) is Then for other in after)
        case "IF", Stated() | BothRates() | Versus() | Observed() | Again():
            return leads
        case "INSTEAD", _:
            return not _piles_on(fact, before)
        case "SHIFT", Stated():
            return fact.says("TO") or " to " in fact.span.text
        case "FROM", Stated(_, value):
            return type(value) is Range or leads
        case "TO", Stated(_, value):
            return leads or cue.end <= value.span.start
        case "TO", Asked():
            return not before or type(before[-1].clause) is not Asked
        case "NEED", Count() | Amount():
            return False
        case "NEED", Several(clauses):
            return Count not in map(type, clauses)
        case "THEY", Observed():
            return len({results.whose(other) for other in (*before, fact, *after)} - {""}) < 2
        case "STATE", Asked("evidence" | "no_evidence"):
            return not leads
        case "STATE", _:
            return not _IF_BEFORE.search(cue.source, max(cue.start - _LONGEST_IF, 0), cue.start)
        case "IF" | "FROM" | "TO" | "NEED" | "THEY", _:
            return True
    return False


def _piles_on(fact: Fact, before: list[Fact]) -> bool:
    """A second clue would count on top of the first, where a second prior would clash with it."""
    kind = type(fact.clause)
    return is_evidence(fact) and any(is_evidence(f) and type(f.clause) is kind for f in before)


def _doubt(cue: Span, fact: Fact) -> Doubt:
    words = min(cue, fact.span).through(max(cue, fact.span, key=lambda span: span.end))
    return Doubt(
        f"I can't tell what {cue.quoted} does in {words.quoted}.",
        _ADVICE.get(cue.type, "If it makes no difference to the question, leave it out."),
    )
