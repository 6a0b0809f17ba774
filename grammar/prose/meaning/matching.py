"""A claim to a fact: each of its phrases becomes the outcomes that it names."""

from grammar.prose import words
from grammar.prose.meaning.facts import Fact, Outcome, distinct
from grammar.prose.meaning.matcher import Matcher
from grammar.prose.meaning.mentions import Mention
from grammar.prose.meaning.outcomes import (
    AFFLICTED,
    NEGATIVE,
    POSITIVE,
    UNMATCHED,
    denies_unnamed,
    leans,
    outcomes_in,
    referent,
)
from grammar.prose.meaning.targets import target_of
from grammar.prose.syntax.claims import Claim, is_pointer
from grammar.prose.syntax.clauses import parted
from grammar.prose.text.tokens import Tokens, Unread, at, has, says, tells

_MEASURES = {
    "SENSITIVITY": (POSITIVE, AFFLICTED),
    "SPECIFICITY": (NEGATIVE, ~AFFLICTED),
    "PPV": (AFFLICTED, POSITIVE),
    "NPV": (~AFFLICTED, NEGATIVE),
}


def fact_of(claim: Claim, matcher: Matcher, earlier: list[Fact]) -> Fact:
    claim = _with_whole_event(claim, matcher)
    given = [outcome for phrase in claim.givens for outcome in _given(phrase, matcher, earlier)]
    for kind, (target, condition) in _MEASURES.items():
        if has(claim.event, kind):
            return Fact(claim, (target,), distinct([*given, condition]), claim.value)
    outcomes, joint = target_of(claim, matcher, earlier)
    fact = Fact(claim, outcomes, distinct(given), claim.value, joint)
    if claim.amount:
        _check_asides(fact, matcher)
    return fact


def _with_whole_event(claim: Claim, matcher: Matcher) -> Claim:
    """In "Ann cooked it", where everyone cooks, the event needs its subject."""
    parts = matcher.mentions.of(claim.predicate)
    if not (parts and parts[0].terms and tells(claim.subject)) or outcomes_in(parts[0], matcher):
        return claim
    whole = claim.as_whole_event()
    found = outcomes_in(matcher.mentions.of(whole.event)[0], matcher)
    fits = len(found) == 1 and any(term.root in found[0].event.seen for term in parts[0].terms)
    return whole if fits else claim


def _given(phrase: Tokens, matcher: Matcher, earlier: list[Fact]) -> list[Outcome]:
    found = []
    for mention in [] if has(phrase, "EQUAL") else matcher.mentions.of(phrase):
        outcomes = outcomes_in(mention, matcher)
        if denies_unnamed(mention, matcher) or (not outcomes and leans(mention.tokens)):
            outcomes.append(referent(mention, matcher, earlier))
        elif not outcomes and phrase[0].kind == "IF" and not _only_sets_scene(mention, matcher):
            raise Unread(mention.tokens, UNMATCHED)
        found += outcomes
    has_choice = (
        has(phrase, "OR", "EITHER") and len(found) > 1 and not all(o.is_denied for o in found)
    )
    is_narrowed = found and says(phrase[:-1], "only") and not matcher.has_judge
    if has_choice or is_narrowed or is_pointer(phrase):
        raise Unread(phrase, "I can't read {} as a condition.")
    return found


def _only_sets_scene(mention: Mention, matcher: Matcher) -> bool:
    """As "if a student is chosen at random" does."""
    subject, predicate = parted(mention.tokens)
    verb = at(predicate, 1 + (at(predicate, 1).word == "randomly"))
    is_handled = at(predicate, 0).kind == "IS" and verb.form == "ed" and verb.is_light
    if says(mention.tokens, "these") and not says(mention.tokens[:2], "these"):
        return True
    if is_handled and (verb.stem in words.DRAWING or says(predicate, "random", "randomly")):
        return not any(matcher.is_key(term.root) or term.is_denied for term in mention.terms)
    return not has(mention.tokens, "SAYS") and all(
        matcher.is_familiar(term) and not matcher.knows(term.root) and not term.is_denied
        for term in mention.terms
        if not is_handled or term.token in subject
    )


def _check_asides(fact: Fact, matcher: Matcher) -> None:
    """Words between commas may describe, but must bring no new condition."""
    for aside in fact.claim.asides:
        found = [o for o in matcher.outcomes(matcher.mentions.terms(aside)) if o.event.core]
        is_gloss = aside[0].kind == "NOT" and aside[0].span.start > fact.claim.span.start
        if has(aside, "OTHER") or not (is_gloss or set(found) <= set(fact.outcomes)):
            raise Unread(aside, "I couldn't tell how {} bears on its sentence.")
