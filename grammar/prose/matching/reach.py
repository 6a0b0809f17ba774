"""A lead or a subject covers the rest of its sentence, until another takes over."""

from grammar.prose.matching.facts import Fact, Outcome
from grammar.prose.syntax.claims import Claim
from grammar.prose.syntax.verbs import starts_with_verb
from grammar.prose.text.tokens import MEASURES, NUMBERS, RESULTS, find, has, says
from grammar.prose.words import STRAIN

Ways = list[tuple[int, tuple[Outcome, ...]]]
"""The conditions that a fact may take over, each with its strain."""

_OWNERS = ("its", "their", "whose", "his", "her", "hers", "theirs")
_PRONOUNS = ("it", "they", "he", "she")


def carried(fact: Fact, previous: Fact, earlier: tuple[Fact, ...]) -> Ways:
    """For a fact that names no condition of its own."""
    claim = fact.claim
    if has(claim.tokens, "WRONG") and has(claim.tokens, *RESULTS) and has(claim.tokens, "CHANCE"):
        return [(0, ())]  # "…and its false positive rate is 5%."
    parts = [f for f in earlier if f.claim.is_lead and f.claim.sentence == claim.sentence]
    if parts and not claim.is_lead:  # "Of the 60 men, 12 smoke."
        return [(0, parts[-1].outcomes), (STRAIN["part_dropped"], ())]
    if _are_results_of(claim, previous.claim):
        return [(0, previous.outcomes), (STRAIN["part_dropped"], ())]
    subjects = [use.mention for use in fact.uses if not use.is_target]
    if claim.is_count and any(mention.labels for mention in subjects):
        return [(0, ())]  # "…and the second 2 blue."
    has_subject = any(mention.words for mention in subjects)
    is_near = previous.claim.sentence == claim.sentence
    if is_near and not claim.leads and _starts_with_given(previous):
        if not has_subject or previous.claim.leads:
            return [(0, previous.given), (STRAIN["lead_dropped"], ())]
        return [(0, ()), (STRAIN["subject_kept"], previous.given)]
    is_owned = not subjects[1:] and says(claim.tokens[:3], *_OWNERS)
    is_owned |= is_near and says(claim.tokens[:1], "where")
    is_owned &= not has(previous.claim.tokens, *MEASURES)
    is_pronoun = not has_subject and any(says(m.tokens[:1], *_PRONOUNS) for m in subjects)
    goes_on = starts_with_verb(claim.tokens) or (
        previous.claim.run and not (claim.run or has_subject)
    )
    if not (is_owned or is_pronoun or (is_near and goes_on)):
        return [(0, ())]
    if previous.given and is_owned:
        return [(0, previous.given), (STRAIN["owner_dropped"], ())]
    if previous.given:
        return [(0, ()), (STRAIN["pronoun_is_condition"], previous.given)]
    # "A makes 60% of the bolts, and spoils 2%", "60% come from A, whose rate is 2%".
    if _is_supply(previous) or says(claim.tokens[:1], "whose", "where"):
        return [(0, previous.target), (STRAIN["supplier_dropped"], ())]
    return [(0, ())]


def _are_results_of(claim: Claim, group: Claim) -> bool:
    """ "It was tried on 200 people with gout, and 174 tested positive"."""
    is_next = claim.sentence == group.sentence and has(claim.tokens[:1], "COUNT")
    is_result = has(claim.tokens, *RESULTS) and not has(group.tokens, *RESULTS)
    is_tested = group.is_count and group.amount is not None and group.amount.follows("on", "to")
    return is_next and is_result and is_tested


def _starts_with_given(fact: Fact) -> bool:
    """As "80% of smokers cough" does, and "the risk is 5% for smokers" does not."""
    if not fact.given or has(fact.claim.tokens, *MEASURES):
        return False
    event = fact.parse.event or fact.claim.tokens[(find(fact.claim.tokens, *NUMBERS) or 0) :]
    named = (use.mention for use in fact.uses if use.outcome and not use.is_target)
    return all(mention.start < event[0].span.start for mention in named)


def _is_supply(fact: Fact) -> bool:
    """Whether its event is the subject of its sentence, or else the last thing named."""
    event, tokens = fact.parse.event, fact.claim.tokens
    is_named = bool(event) and not starts_with_verb(event) and not has(tokens, "TIME", "CHANCE")
    is_first = is_named and event[0] in tokens[: (find(tokens, *NUMBERS) or 0) + 1]
    return is_first or has(tokens[-1:], "LABEL") or tokens[-1].is_name
