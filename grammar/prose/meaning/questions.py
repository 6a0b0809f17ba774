"""What is asked, and what was observed before it was asked."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from grammar.prose import words
from grammar.prose.meaning import scope
from grammar.prose.meaning.facts import Fact, Outcome, distinct
from grammar.prose.meaning.matcher import Matcher
from grammar.prose.meaning.matching import fact_of
from grammar.prose.meaning.outcomes import UNMATCHED, outcomes_in
from grammar.prose.syntax.claims import Claim, Story
from grammar.prose.syntax.clauses import parted
from grammar.prose.text.tokens import REPORTING, Tokens, Unread, at, has, says

_UNSURE = "I couldn't tell whether {} is something that was observed."


def question_of(claim: Claim, story: Story, matcher: Matcher, facts: list[Fact]) -> Fact:
    question = fact_of(claim, matcher, facts)
    early, late = _remarks_for(claim, story, facts)
    for tokens in (claim.tokens, *late):
        scope.check_single(tokens, matcher)
    scope.check_words(question, story, matcher)
    seen: list[Outcome] = []
    for remark in (*claim.asides, *late):
        if found := list(_observed(remark, matcher, question)):
            scope.check_observed(remark, story, matcher)
        seen += found
    if not seen and not question.given:
        _check_nothing_observed([*claim.asides, *late], matcher)
        seen = _observed_earlier(early, question, matcher, facts)
    if claim is not story.questions[0]:  # A later question may suppose something else.
        seen = [o for o in seen if o.event not in {own.event for own in question.given}]
    return replace(question, given=distinct([*question.given, *seen]))


def _remarks_for(
    question: Claim, story: Story, facts: list[Fact]
) -> tuple[list[Tokens], list[Tokens]]:
    """The remarks before the facts end, and those from there up to the question."""
    stated = [fact.claim.span for fact in facts if fact.target and fact.claim.sentence > 0]
    end = max((span.end for span in stated), default=0)
    limit = len(question.span.source) if question is story.questions[-1] else question.span.end
    starts = {span.start for span in stated}
    remarks = [remark for remark in story.remarks if remark[0].span.start not in starts]
    early = [remark for remark in remarks if remark[0].span.start < end]
    return early, [remark for remark in remarks if end <= remark[0].span.start < limit]


def _observed(remark: Tokens, matcher: Matcher, question: Fact) -> Iterator[Outcome]:
    subject: Tokens = ()
    hedges = words.HEDGES - matcher.stated
    is_hedged = says(remark, *hedges) or has(remark, "OR")
    for mention in [] if has(remark, "EQUAL") else matcher.mentions.of(remark):
        own, predicate = parted(mention.tokens)
        subject = own if own and predicate else subject
        try:
            found = outcomes_in(mention, matcher)
        except Unread:
            if question.given and not mention.marks:
                continue
            raise
        if found and not (is_hedged or _is_general(subject) or mention.denies_unnamed):
            yield from found
        elif (found or mention.denies_unnamed) and not question.given:
            raise Unread(remark, _UNSURE)


def _is_general(subject: Tokens) -> bool:
    """Whether the subject is things in general, and not one case."""
    start = subject[:3]
    is_many = any(token.is_plural and token.stem not in ("result", "they") for token in start)
    is_owned = has(start, "OF", "FOR") or says(start, "his", "her", "my", "your")
    return (is_many and not is_owned) or says(start[:1], "all", "every", "each")


def _check_nothing_observed(remarks: list[Tokens], matcher: Matcher) -> None:
    """With no condition found, a new word just before the question may be one."""
    for remark in remarks:
        if not all(map(matcher.is_familiar, matcher.mentions.terms(parted(remark)[1]))):
            raise Unread(remark, UNMATCHED)


def _observed_earlier(
    remarks: list[Tokens], question: Fact, matcher: Matcher, facts: list[Fact]
) -> list[Outcome]:
    """What the story began with: "A witness says that the cab was blue"."""
    claim, asked = question.claim, {outcome.event for outcome in question.target}
    is_anyone = says(claim.subject[:1], "a", "an") or says(claim.subject, "random", "randomly")
    if is_anyone or (has(claim.event, "POSITIVE", "NEGATIVE", *REPORTING) and not claim.subject):
        return []
    needs_evidence = any(fact.is_prior and fact.events == asked for fact in facts) or (
        matcher.has_judge and not has(claim.event, "POSITIVE", "NEGATIVE", *REPORTING)
    )
    seen: list[Outcome] = []
    for remark in remarks:
        found: tuple[Outcome, ...] = ()
        with suppress(Unread):
            found = distinct(_observed(remark, matcher, question))
        is_new = len(found) == 1 and (found[0].is_reported or found[0].event not in asked)
        if is_new and at(remark, 0).kind != "IF":
            if not needs_evidence:
                raise Unread(remark, _UNSURE)
            seen += found
    return seen
