"""The event that a claim is about: one outcome, or several joined by "and" or "or"."""

from grammar.prose.meaning.facts import Fact, Joint, Outcome, distinct
from grammar.prose.meaning.matcher import Matcher
from grammar.prose.meaning.mentions import Mention
from grammar.prose.meaning.outcomes import AFFLICTED, UNMATCHED, leans, outcomes_in
from grammar.prose.syntax.claims import Claim, says_has_it
from grammar.prose.text.tokens import Tokens, Unread, has, says, tells

Target = tuple[tuple[Outcome, ...], Joint]
_TANGLED = "I couldn't tell how the events in {} combine."


def target_of(claim: Claim, matcher: Matcher, earlier: list[Fact]) -> Target:
    phrase = claim.event
    parts = matcher.mentions.of(phrase)
    if claim.is_pointer:
        return _the_two(phrase, parts[0], matcher)
    is_implied = leans(phrase) or says_has_it(phrase) or has(phrase[-1:], "AUX", "NOT", "IS")
    if parts and is_implied and not tells(phrase) and not has(phrase, "SAYS"):
        return (_implied(claim, parts[0], matcher, earlier),), "and"
    named = [outcomes_in(mention, matcher) for mention in parts]
    outcomes = distinct(outcome for found in named for outcome in found)
    if not claim.is_count or claim.form == "share":
        for mention, found in zip(parts, named, strict=True):
            is_unmatched = (mention.terms and not found) or mention.denies_unnamed
            if is_unmatched or matcher.leaves_out(mention.terms, found):
                raise Unread(mention.tokens, UNMATCHED)
        if not outcomes:
            raise Unread(claim.span, "I couldn't tell what {} is the probability of.")
    drops_it = says_has_it(phrase[:2]) and tells(phrase[2:]) and len(outcomes) < 2
    if drops_it or has(phrase, "OTHER") or any(map(_is_run_on, parts, named)):
        raise Unread(phrase, _TANGLED)
    if _is_exclusive(claim):
        return _alone(phrase, outcomes, matcher), "and"
    return outcomes, _joint(phrase, outcomes, is_nested=any(len(found) > 1 for found in named))


def _joint(phrase: Tokens, outcomes: tuple[Outcome, ...], is_nested: bool) -> Joint:
    denials = {outcome.is_denied for outcome in outcomes}
    if has(phrase, "JUST_ONE") and denials == {False} and len(outcomes) == 2:
        return "one of"
    if has(phrase, "JUST_ONE") or (has(phrase, "BOTH") and has(phrase, "NOT")):
        raise Unread(phrase, _TANGLED)
    if not has(phrase, "OR", "EITHER") or len(outcomes) < 2:
        return "and"
    if is_nested or len(denials) > 1 or (has(phrase, "AND") and not has(phrase, "EITHER")):
        raise Unread(phrase, _TANGLED)
    is_neither = denials == {True} and sum(token.kind == "NOT" for token in phrase) == 1
    return "and" if is_neither else "or"


def _is_run_on(mention: Mention, outcomes: list[Outcome]) -> bool:
    """Two events with no "and" are one noun phrase, like "unemployed women", or a misreading."""
    events = [
        outcome.event for outcome in outcomes if outcome.event.core and not outcome.is_reported
    ]
    if len(events) < 2:
        return False
    places = [
        mention.tokens.index(t.token)
        for t in mention.terms
        if any(t.root in e.seen for e in events)
    ]
    between = mention.tokens[min(places) + 1 : max(places) + 1]
    has_second_verb = any(token.form in ("base", "s", "ed") for token in between) and not has(
        between, "THAT"
    )
    start = mention.tokens[0]
    has_second_verb |= start.is_telling and start.form in ("base", "s")  # "Rejects a bad part."
    return has_second_verb or not (
        start.kind in ("IS", "AUX", "DETERMINER")
        or start.form
        or len(mention.tokens) == len(places)
    )


def _is_exclusive(claim: Claim) -> bool:
    """ "Likes only tea" is. In "only passes 60% of the time", it is the number that is small."""
    is_frequency = has(claim.tokens, "TIME") or (claim.amount and claim.form == "chance")
    return says(claim.event[1:] if is_frequency else claim.event, "only")


def _alone(phrase: Tokens, outcomes: tuple[Outcome, ...], matcher: Matcher) -> tuple[Outcome, ...]:
    others = [~Outcome(e) for e in matcher.events if all(e is not o.event for o in outcomes)]
    if len(outcomes) != 1 or len(others) != 1 or not outcomes[0].holds or matcher.has_judge:
        raise Unread(phrase, _TANGLED)
    return (*outcomes, *others)


def _the_two(phrase: Tokens, mention: Mention, matcher: Matcher) -> Target:
    """What "both" and "neither" mean, when they name nothing."""
    is_neither = says(phrase, "neither") or (has(phrase, "NOT") and says(phrase, "either"))
    is_strange = any(term.is_opposite and not matcher.knows(term.root) for term in mention.terms)
    is_denied = has(phrase, "NOT") and not is_neither
    if len(matcher.events) != 2 or is_strange or is_denied or mention.marks:
        raise Unread(phrase, "I couldn't tell which two events {} means.")
    outcomes = []
    for event in matcher.events:
        # "Passed both", where the events are failures.
        flips = (event.seen.get(t.root, t.is_opposite) != t.is_opposite for t in mention.terms)
        outcomes.append(Outcome(event, any(flips) == is_neither))
    if has(phrase, "JUST_ONE"):
        return tuple(outcomes), "one of"
    return tuple(outcomes), "or" if has(phrase, "EITHER") and not is_neither else "and"


def _implied(claim: Claim, mention: Mention, matcher: Matcher, earlier: list[Fact]) -> Outcome:
    """The event of "… that she has it", and of "… and 10% do not"."""
    told = (part for phrase in claim.givens + claim.asides for part in matcher.mentions.of(phrase))
    reports = [report for part in told for report in matcher.outcomes(part.reported)]
    if matcher.has_judge and (says_has_it(mention.tokens) or says(mention.tokens, "present")):
        outcome = AFFLICTED
    elif reports:  # "If it says that she is ill, what is the chance that she is?"
        outcome = reports[0].affirmed
    elif claim.amount and earlier and len(earlier[-1].target) == 1:
        outcome = earlier[-1].target[0].affirmed
    else:
        raise Unread(mention.tokens, "I couldn't tell what {} refers to.")
    return ~outcome if mention.denies_unnamed else outcome
