"""Fill in what a claim leaves to its neighbour: "and 5% for B", "as did 30% of the men"."""

from dataclasses import replace

from grammar.prose.syntax.claims import Claim
from grammar.prose.text.tokens import MEASURES, VERDICTS, Token, Tokens, at, find, has, says, tells


def completed(claim: Claim, previous: Claim) -> Claim:
    if previous.sentence == claim.sentence:
        claim = _with_scope(claim, previous)
        if claim.form == "remnant" and not claim.is_count:
            return _remnant(claim, previous)
        if _goes_on_with_link(claim, previous):
            return _remnant(replace(claim, predicate=claim.leads[0], leads=previous.leads), previous)
    return _with_event(claim, previous) if _lacks_event(claim, previous) else claim


def with_later_predicates(claims: list[Claim]) -> list[Claim]:
    """In "2% of A's bolts and 1% of B's are bent", the second claim completes the first."""
    done = claims[-1:]
    for claim in reversed(claims[:-1]):
        later = done[-1]
        if {claim.form, later.form} <= {"share", "remnant"} and claim.sentence == later.sentence:
            claim = replace(claim, predicate=claim.predicate or later.predicate)
        done.append(claim)
    return done[::-1]


def _with_scope(claim: Claim, previous: Claim) -> Claim:
    """A lead, a group or a subject covers the rest of its sentence, until another takes over."""
    if previous.form == "part" and claim.form != "part":
        if previous.is_count and not tells(claim.group):
            claim = _out_of(claim, previous, is_part=True)
        leads = (previous.group + previous.predicate, *previous.leads, *claim.leads)
        return replace(claim, leads=leads, pointed=previous.pointed)
    has_own_scope = claim.leads or claim.conditions or claim.pointed or has(claim.tokens, "OVERALL")
    has_own_group = claim.group and _stems(claim.group) != _stems(previous.group)
    if has_own_scope or claim.form == "part" or (has_own_group and claim.form != "supply"):
        return claim
    if tells(claim.subject) and claim.subject != previous.subject:
        return claim
    claim = replace(_out_of(claim, previous), leads=previous.leads)
    if (
        claim.form in ("share", "remnant")
        and previous.form in ("share", "remnant")
        and not previous.subject
    ):
        return replace(claim, group=claim.group or previous.group, pointed=previous.pointed)
    starts_with_number = claim.tokens[0].kind in ("AMOUNT", "COUNT", "REST")
    if not claim.subject and (
        (claim.form == "remnant" and claim.is_count) or not starts_with_number
    ):
        return replace(claim, subject=previous.subject)
    return claim


def _goes_on_with_link(claim: Claim, previous: Claim) -> bool:
    """As "in wind 30% of the time" does, after "she shoots in rain 60% of the time"."""
    is_bare = len(claim.leads) == 1 and not (claim.subject or claim.predicate or claim.group)
    return is_bare and not previous.leads and says(previous.predicate[1:-1], claim.leads[0][0].word)


def _out_of(claim: Claim, previous: Claim, is_part: bool = False) -> Claim:
    """A count is out of the same whole as its neighbour."""
    if not (claim.amount and previous.amount and claim.is_count and previous.is_count):
        return claim
    whole = previous.amount.value if is_part else previous.amount.whole
    return replace(claim, amount=claim.amount._replace(whole=whole))


def _remnant(claim: Claim, previous: Claim) -> Claim:
    """ "And 5% for B" replaces the part of the previous claim that it resembles."""
    first = claim.predicate[0]
    if first.word == "otherwise":
        return replace(claim, predicate=previous.event, conditions=(claim.predicate,))

    def has_same_link(phrase: Tokens) -> bool:
        return any(token.word == first.word for token in phrase)

    is_condition = first.kind in ("FOR", "WITH") and not has_same_link(previous.event)
    is_like_group = has_same_link(previous.group) or bool(
        _stems(claim.predicate) & _stems(previous.group)
    )
    if is_condition and (previous.conditions or is_like_group or first.word in ("for", "among")):
        return replace(claim, predicate=previous.event, group=(), conditions=(claim.predicate,))
    if first.kind == "FOR" and has_same_link(previous.predicate):
        place = max(i for i, token in enumerate(previous.predicate) if token.word == first.word)
        claim = replace(claim, predicate=previous.predicate[:place] + claim.predicate)
    if previous.form == "supply":
        return replace(claim, group=previous.group)
    return replace(claim, subject=previous.subject if tells(previous.predicate) else ())


def _lacks_event(claim: Claim, previous: Claim) -> bool:
    if any(token.word == "same" for token in claim.predicate):
        return len([token for token in claim.predicate if token.is_telling]) < 2
    if tells(claim.predicate) or claim.is_pointer or "part" in (claim.form, previous.form):
        return False
    if (claim.is_count and claim.form != "share") or has(claim.subject, *VERDICTS, *MEASURES):
        return False
    # "Do not" and "have it" are about an event, which only its meaning can settle.
    is_pointed = any(token.word in ("it", "one") for token in claim.predicate[1:])
    return not (
        is_pointed
        or has(claim.predicate, "NOT")
        or (has(previous.predicate, "NOT") and has(claim.predicate, "AUX"))
    )


def _with_event(claim: Claim, previous: Claim) -> Claim:
    """ "B 3%" and "B produces 3%" run parallel to "A produces 2% defectives"."""
    verb, model = _verb(claim.predicate), _verb(previous.predicate)
    is_same_sentence = previous.sentence == claim.sentence
    is_parallel = verb is None or (model is not None and verb.stem == model.stem)
    if tells(claim.predicate):  # "The same offence."
        return replace(
            claim, predicate=previous.event, conditions=claim.conditions or previous.conditions
        )
    has_noun = any(token.kind == "WORD" and not token.form for token in claim.predicate)
    if (
        not is_parallel
        or has_noun
        or not (is_same_sentence or claim.predicate or claim.form == "chance")
    ):
        return claim
    if not tells(claim.subject):
        if has(previous.event, "AS"):  # "Marks 90% of spam as spam, and 5% of the rest as spam."
            end = find(claim.group, "AS")
            verb_end = find(previous.event, "AS") if end else None
            tail = claim.group[end:] if end else ()
            return replace(claim, predicate=previous.event[:verb_end] + tail, group=claim.group[:end])
        return replace(claim, predicate=previous.event) if claim.givens else claim
    if (claim.form == "supply" and previous.form != "supply") or not (is_same_sentence or verb):
        return claim
    verbs = {token.stem for token in previous.predicate[:1]}
    claim = replace(
        claim, subject=tuple(t for t in claim.subject if t.stem not in verbs) or claim.subject
    )
    if _is_object(claim, previous):
        claim = replace(claim, subject=previous.subject, group=claim.group or previous.group)
        return replace(
            claim, predicate=previous.predicate[:1] + _own_words(claim.tokens), form=previous.form
        )
    if previous.form != "supply":
        return replace(claim, predicate=previous.predicate)
    return replace(
        claim, predicate=previous.predicate, group=claim.group or previous.group, form="supply"
    )


def _is_object(claim: Claim, previous: Claim) -> bool:
    """Whether "the train", after "she takes the bus 20% of the time", stands in for "the bus"."""
    own, model = claim.subject, previous.subject
    is_like_subject = _stems(own) & _stems(model) or (has(own, "LABEL") and has(model, "LABEL"))
    is_like_subject = (
        is_like_subject or any(t.is_plural for t in model) or (own[0].is_name and tells(model))
    )
    is_like_object = at(own, 0).kind == at(previous.predicate, 1).kind or len(own) == 1
    return (
        not claim.predicate
        and not is_like_subject
        and is_like_object
        and tells(previous.predicate[1:])
    )


def _own_words(tokens: Tokens) -> Tokens:
    return tokens[: find(tokens, "AMOUNT", "REST", "CHANCE")]


def _verb(predicate: Tokens) -> Token | None:
    return next((token for token in predicate if token.form and token.kind == "WORD"), None)


def _stems(tokens: Tokens) -> set[str]:
    return {token.stem for token in tokens if token.is_telling or token.kind in ("NOT", "OTHER")}
