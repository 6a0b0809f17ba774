"""What is asked, and what was observed before it was asked."""

from dataclasses import dataclass, field, replace

from grammar.prose import words
from grammar.prose.meaning import scope
from grammar.prose.meaning.facts import Fact, Outcome, distinct
from grammar.prose.meaning.matcher import Matcher
from grammar.prose.meaning.matching import fact_of
from grammar.prose.meaning.outcomes import UNMATCHED, outcomes_in
from grammar.prose.syntax.claims import Claim, Story
from grammar.prose.syntax.clauses import parted
from grammar.prose.text.tokens import REPORTING, Token, Tokens, Unread, at, find, has, says

_MOST_SIGHTINGS = 20
_UNSURE = "I couldn't tell whether {} is something that was observed."


@dataclass
class _Heard:
    """What one remark says happened."""

    seen: list[Outcome] = field(default_factory=list)
    doubts: list[Unread] = field(default_factory=list)
    """These matter only if nothing else gives the question its condition."""


def question_of(claim: Claim, story: Story, matcher: Matcher, facts: list[Fact]) -> Fact:
    question = fact_of(claim, matcher, facts)
    early, late = _remarks_for(claim, story, facts)
    for tokens in (claim.tokens, *late):
        scope.check_single(tokens, matcher)
    scope.check_one_result(story)
    heard = {remark: _heard(remark, matcher) for remark in (*claim.asides, *late)}
    seen = [outcome for each in heard.values() for outcome in each.seen]
    if len(seen) > _MOST_SIGHTINGS:
        raise Unread(late[-1] if late else claim.span, _UNSURE)
    for remark, each in heard.items():
        if _ends_question(remark, claim) and (each.seen or each.doubts or has(remark, "AND", "OR")):
            raise Unread(remark, "I couldn't tell whether {} is asked about or given.")
        if each.seen:
            scope.check_observed(remark, story, matcher)
        elif not seen and not question.given:
            _check_nothing_observed(remark, each, matcher)
    if not seen and not question.given:
        seen = _observed_earlier(early, question, matcher, facts)
    if claim is not story.questions[0]:  # A later question may suppose something else.
        seen = [o for o in seen if o.event not in {own.event for own in question.given}]
    question = replace(question, given=distinct([*question.given, *seen]))
    return replace(question, passed_over=scope.new_words(question, story, matcher))


def _ends_question(remark: Tokens, question: Claim) -> bool:
    start = question.tokens[find(question.tokens, "ASK") or 0].span.start
    return remark in question.asides and remark[0].span.start > start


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


def _heard(remark: Tokens, matcher: Matcher) -> _Heard:
    heard = _Heard()
    subject: Tokens = ()
    is_unsure = is_hedged(remark, matcher.stated)
    for mention in [] if has(remark, "EQUAL") else matcher.mentions.of(remark):
        own, predicate = parted(mention.tokens)
        subject = own if own and predicate else subject
        try:
            found = outcomes_in(mention, matcher)
        except Unread as doubt:
            names_event = any(matcher.is_key(term.root) for term in mention.terms)
            if mention.marks or (names_event and not is_unsure):
                raise
            heard.doubts.append(doubt)
            continue
        if found and mention.denies_unnamed:
            raise Unread(remark, _UNSURE)
        if found and not is_unsure and not is_general(subject, at(predicate, 0)):
            heard.seen += found
        elif found or mention.denies_unnamed:
            heard.doubts.append(Unread(remark, _UNSURE))
    return heard


def is_hedged(remark: Tokens, stated: set[str]) -> bool:
    """Whether it only supposes, or gives a rule: "if a bolt is bent, it is scrapped"."""
    is_rule = has(remark[:1], "IF") and says(remark[1:2], "a", "an") and has(remark, "PRONOUN")
    is_rule &= not has(remark, "AND", "THAT")
    hedges = {word for word in words.HEDGES - stated if f"{word}s" not in stated}  # A "can".
    return is_rule or has(remark, "OR") or says(remark, *hedges)


def is_general(subject: Tokens, verb: Token) -> bool:
    """Whether the subject is things in general, and not one case."""
    start = subject[:3]
    is_many = any(token.is_plural and token.stem not in ("result", "they") for token in start)
    is_many &= verb.word not in ("is", "was", "has")  # "James is late."
    is_owned = has(start, "OF", "FOR") or says(start, "his", "her", "its", "my", "your")
    is_named = at(subject, 1).is_name or says(start[:1], "a", "an", "one")
    return (is_many and not is_owned and not is_named) or says(start[:1], "all", "every", "each")


def _check_nothing_observed(remark: Tokens, heard: _Heard, matcher: Matcher) -> None:
    """With no condition found, a new word just before the question may be one."""
    if heard.doubts:
        raise heard.doubts[0]
    terms = [] if has(remark, "EQUAL") else matcher.mentions.terms(parted(remark)[1])
    if not all(map(matcher.is_familiar, terms)):
        raise Unread(remark, UNMATCHED)


def _observed_earlier(
    remarks: list[Tokens], question: Fact, matcher: Matcher, facts: list[Fact]
) -> list[Outcome]:
    """What the story began with: "A witness says that the cab was blue"."""
    claim, asked = question.claim, {outcome.event for outcome in question.target}
    if says(claim.subject[:1], "a", "an") or says(claim.subject, "random", "randomly"):
        return []
    is_of_result = has(claim.event, "POSITIVE", "NEGATIVE", *REPORTING)
    has_prior = any(fact.is_prior and fact.events == asked for fact in facts)
    seen: list[Outcome] = []
    for remark in remarks:
        found = _only_outcome(remark, matcher)
        if found and (found.is_reported or found.event not in asked):
            if not (has_prior or (matcher.has_judge and not is_of_result)):
                raise Unread(remark, _UNSURE)
            seen.append(found)
    return seen


def _only_outcome(remark: Tokens, matcher: Matcher) -> Outcome | None:
    try:
        found = distinct(_heard(remark, matcher).seen)
    except Unread:
        return None
    return found[0] if len(found) == 1 and remark[0].kind != "IF" else None
