"""Reasons to doubt a reading whose every phrase was understood."""

from dataclasses import replace
from itertools import takewhile

from grammar.prose import words
from grammar.prose.meaning.facts import Event, Fact, distinct
from grammar.prose.syntax.claims import Claim, Story
from grammar.prose.text.tokens import Unread, at, has, says


def check_story(story: Story) -> None:
    """Refuse what no fact can say: "twice as likely", a moved ball, two tests, another case."""
    tokens = story.tokens
    for question in story.questions:
        _check_same_case(question, story)
    has_urns = any(token.stem in words.CONTAINERS or token.kind == "EQUAL" for token in tokens)
    first = min((claim.span.start for claim in story.claims), default=0)
    drawing = words.DRAWING | ({"test"} if has(tokens, "POSITIVE", "NEGATIVE") else set())
    for index, token in enumerate(tokens):
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        is_name = (token.is_capital and before.kind not in ("STOP", "")) or after.word == "headed"
        is_moving = token.word in words.MOVING and (has_urns or token.span.start >= first)
        is_listed = is_moving or token.word in words.UNREADABLE
        is_listed &= not is_name
        if is_listed or f"{token.word} {after.word}" in words.UNREADABLE:
            raise Unread(tokens[index : index + 2], "I have no way to read {} in a word problem.")
        if token.kind == "FEW" and before.word not in ("the", "these"):
            for other in takewhile(
                lambda t: t.kind != "STOP", tokens[index - bool(before.form) : index + 5]
            ):
                if other.stem in drawing:
                    raise Unread([token, other], "I can read one test or one draw, but not {}.")


def _check_same_case(question: Claim, story: Story) -> None:
    """What was seen of Bob, or of this bolt, says nothing of Ann, or of the next one."""
    stated = {token.stem for claim in story.claims for token in claim.tokens}
    end = max((claim.span.end for claim in story.claims), default=0)
    told = [remark for remark in story.remarks if end <= remark[0].span.start]
    names = {r[0].stem for r in told if r[0].kind == "WORD" and at(r, 1).form in ("s", "ed")}
    for token in question.subject:
        is_other = token.is_name and token.is_telling and names - stated - {token.stem}
        is_next = token.word == "next" and told and not any(says(r, "next") for r in told)
        if token.stem not in stated and (is_other or is_next):
            raise Unread([token], "I couldn't tell whether {} is the case that was observed.")


def with_distinct_sides(fact: Fact) -> Fact:
    """A condition need not be repeated in its event, and must not be all of it."""
    given, target = distinct(fact.given), distinct(fact.target)
    if fact.joint == "and":
        target = tuple(outcome for outcome in target if outcome not in given)
    if not target or len(fact.events) < len(given + target):
        raise Unread(fact.claim.span, "I couldn't tell the event from its condition in {}.")
    return replace(fact, target=target, given=given)


def check_shape(facts: list[Fact], questions: list[Fact], groups: list[list[Event]]) -> None:
    """A problem is about two things. More usually means that two wordings were not matched."""
    most = 2 if groups or any(fact.given for fact in facts) else 3
    variables: set[Event] = set()
    for fact in facts + questions:
        variables |= fact.variables(groups)
        if len(variables) > most:
            raise Unread(fact.claim.span, "I couldn't match {} to the events before it.")
    if len(variables) < 2 and facts:
        raise Unread(facts[-1].claim.span, "I found no second event to go with {}.")


def check_question(question: Fact, facts: list[Fact]) -> None:
    """A question that the problem answers outright was probably misread."""
    for fact in facts:
        is_same = set(fact.target) == set(question.target) and fact.joint == question.joint
        is_opposite = fact.is_prior and question.is_prior and fact.events == question.events
        was_counted = fact.claim.is_count and bool(fact.given)
        if set(fact.given) == set(question.given) and (is_same or is_opposite) and not was_counted:
            raise Unread(question.claim.span, "As I read it, {} asks for what the problem states.")
