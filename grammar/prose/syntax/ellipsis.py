"""Fill in what a claim leaves to its neighbour: "and 5% for B", "as did 30% of the men"."""

from dataclasses import replace

from grammar.prose.syntax.claims import Claim
from grammar.prose.syntax.reach import in_reach_of
from grammar.prose.text.tokens import MEASURES, VERDICTS, Tokens, at, find, has, says, stems, tells


def completed(claim: Claim, previous: Claim) -> Claim:
    if previous.sentence == claim.sentence:
        claim = in_reach_of(claim, previous)
        if claim.form == "remnant" and not claim.is_count:
            return _remnant(claim, previous)
        if _goes_on_with_link(claim, previous):
            claim = replace(claim, predicate=claim.leads[0], leads=previous.leads)
            return _remnant(claim, previous)
    if says(claim.predicate, "same") and len(stems(claim.predicate)) < 2:  # "The same offence."
        conditions = claim.conditions or previous.conditions
        return replace(claim, predicate=previous.event, conditions=conditions)
    if not (_lacks_event(claim, previous) and _is_parallel(claim, previous)):
        return claim
    return (_for_subject if tells(claim.subject) else _for_group)(claim, previous)


def with_later_predicates(claims: list[Claim]) -> list[Claim]:
    """In "2% of A's bolts and 1% of B's are bent", the second claim completes the first."""
    done = claims[-1:]
    for claim in reversed(claims[:-1]):
        later = done[-1]
        if {claim.form, later.form} <= {"share", "remnant"} and claim.sentence == later.sentence:
            claim = replace(claim, predicate=claim.predicate or later.predicate)
        done.append(claim)
    return done[::-1]


def _goes_on_with_link(claim: Claim, previous: Claim) -> bool:
    """As "in wind 30% of the time" does, after "she shoots in rain 60% of the time"."""
    is_bare = len(claim.leads) == 1 and not (claim.subject or claim.predicate or claim.group)
    return is_bare and not previous.leads and says(previous.predicate[1:-1], claim.leads[0][0].word)


def _remnant(claim: Claim, previous: Claim) -> Claim:
    """ "And 5% for B" replaces the part of the previous claim that it resembles."""
    remnant, link = claim.predicate, claim.predicate[0]
    if _is_condition(remnant, previous):
        return replace(claim, predicate=previous.event, group=(), conditions=(remnant,))
    if link.kind == "FOR" and says(previous.predicate, link.word):
        place = max(i for i, token in enumerate(previous.predicate) if token.word == link.word)
        claim = replace(claim, predicate=previous.predicate[:place] + remnant)
    if previous.form == "supply":
        return replace(claim, group=previous.group)
    return replace(claim, subject=previous.subject if tells(previous.predicate) else ())


def _is_condition(remnant: Tokens, previous: Claim) -> bool:
    link = remnant[0]
    if link.kind not in ("FOR", "WITH") or says(previous.event, link.word):
        return link.word == "otherwise"
    is_like_group = says(previous.group, link.word) or stems(remnant) & stems(previous.group)
    return bool(previous.conditions or is_like_group) or link.word in ("for", "among")


def _lacks_event(claim: Claim, previous: Claim) -> bool:
    if tells(claim.predicate) or claim.is_pointer or "part" in (claim.form, previous.form):
        return False
    if (claim.is_count and claim.form != "share") or has(claim.subject, *VERDICTS, *MEASURES):
        return False
    # "Do not" and "have it" are about an event, which only its meaning can settle.
    is_contrast = has(previous.predicate, "NOT") and has(claim.predicate, "AUX")
    return not (
        is_contrast or has(claim.predicate, "NOT") or says(claim.predicate[1:], "it", "one")
    )


def _is_parallel(claim: Claim, previous: Claim) -> bool:
    """ "B 3%" and "B produces 3%" run parallel to "A produces 2% defectives"."""
    has_noun = any(token.kind == "WORD" and not token.form for token in claim.predicate)
    may_lean = (
        previous.sentence == claim.sentence or bool(claim.predicate) or claim.form == "chance"
    )
    return may_lean and not has_noun and _verb(claim) in ("", _verb(previous))


def _for_group(claim: Claim, previous: Claim) -> Claim:
    """The same event, under this claim's own condition."""
    verdict, model = find(claim.group, "AS"), find(previous.event, "AS")
    if verdict and model:  # "Marks 90% of spam as spam, and 5% of the rest as spam."
        predicate = previous.event[:model] + claim.group[verdict:]
        return replace(claim, predicate=predicate, group=claim.group[:verdict])
    return replace(claim, predicate=previous.event) if claim.givens else claim


def _for_subject(claim: Claim, previous: Claim) -> Claim:
    """The same predicate, said of this claim's subject."""
    is_near = previous.sentence == claim.sentence or _verb(claim)
    if not is_near or (claim.form == "supply" and previous.form != "supply"):
        return claim
    subject = tuple(t for t in claim.subject if t.stem != at(previous.predicate, 0).stem)
    claim = replace(claim, subject=subject or claim.subject)
    if previous.form == "supply":
        claim = replace(claim, group=claim.group or previous.group, form="supply")
    return replace(claim, predicate=previous.predicate)


def _verb(claim: Claim) -> str:
    return next(
        (token.stem for token in claim.predicate if token.form and token.kind == "WORD"), ""
    )
