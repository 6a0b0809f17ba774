"""Refuse a question that reaches beyond the facts: two draws, or something never mentioned."""

from itertools import pairwise

from grammar.prose import words
from grammar.prose.meaning.facts import Fact
from grammar.prose.meaning.matcher import Matcher
from grammar.prose.meaning.mentions import Term
from grammar.prose.syntax.claims import Story
from grammar.prose.syntax.clauses import has_verb
from grammar.prose.text.tokens import Tokens, Unread, at, has, says, span_of
from grammar.span import Span

_BEYOND = "I read one event in one case, and {} points to more than that."
_NEW = "I found {} here, but nowhere in the facts."


def check_single(tokens: Tokens, matcher: Matcher) -> None:
    """Refuse "both tests" and "two are drawn"."""
    for index, token in enumerate(tokens):
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        is_number = token.kind == "FEW" and (
            before.word not in ("the", "these") or after.stem == "test"
        )
        is_pair = token.kind in ("BOTH", "EITHER", "JUST_ONE") and not has(tokens, "AND", "OR")
        is_pair &= matcher.has_judge or (
            token.kind == "BOTH" and after.is_plural and not before.form
        )
        if is_number or is_pair or _repeats(tokens, index, matcher):
            raise Unread(tokens[index : index + 2], _BEYOND)


def check_words(question: Fact, story: Story, matcher: Matcher) -> None:
    """A word that the problem never used could make the question about something else."""
    claim = question.claim
    senses = _senses_outside(claim.span, story, matcher)
    for phrase in (claim.event, *claim.givens):
        for term in _new_terms(phrase, senses, matcher):
            is_noun = term.root in matcher.crowd and bool(question.given)
            is_harmless = is_noun or term.token.is_name or term.root in words.BYSTANDERS
            is_harmless &= term.token.stem not in words.RELATIVES
            if not is_harmless or _is_someone_else(term, phrase, story, matcher):
                raise Unread([term.token], _NEW)


def check_observed(remark: Tokens, story: Story, matcher: Matcher) -> None:
    """An observation may add colour, but no second case and no other kind of case."""
    senses = _senses_outside(span_of(remark), story, matcher)
    parts = matcher.mentions.of(remark)
    for term in _new_terms(remark, senses, matcher):
        if _is_someone_else(term, remark, story, matcher):
            raise Unread([term.token], _NEW)
    for part in parts if len(parts) > 1 else []:
        own = tuple(token for token in part.tokens if token.span.start >= part.start)
        is_lead = part is parts[0] and (
            has(own, "FOR", "OF", "PRONOUN", "IF") or not has(remark, "AND")
        )
        for term in [] if has_verb(own) or is_lead else part.terms:
            is_name = term.token.is_name and not has(remark, "AND")
            is_plain = (
                matcher.is_familiar(term)
                or matcher.knows(term.root)
                or term.root in words.BYSTANDERS
            )
            if not (is_name or is_plain or term.root.isdigit()):
                raise Unread(own, _BEYOND)


def _senses_outside(span: Span, story: Story, matcher: Matcher) -> set[tuple[str, bool]]:
    tokens = (token for token in story.tokens if not span.start <= token.span.start < span.end)
    return {matcher.mentions.glossary.sense(token) for token in tokens if token.is_telling}


def _new_terms(phrase: Tokens, senses: set[tuple[str, bool]], matcher: Matcher) -> list[Term]:
    return [
        term
        for term in matcher.mentions.terms(phrase)
        if not matcher.knows(term.root) and (term.root, term.is_opposite) not in senses
        if not (term.root in words.AFFLICTED and (matcher.has_judge or term.token.word == "user"))
    ]


def _is_someone_else(term: Term, phrase: Tokens, story: Story, matcher: Matcher) -> bool:
    """ "A man", among women; "the train", after "the bus"; "in July", after April."""
    before = at(phrase, phrase.index(term.token) - 1) if term.token in phrase else term.token
    phrases = [phrase for claim in story.claims for phrase in claim.givens]
    others = [t for t in matcher.mentions.terms(*phrases) if not matcher.knows(t.root)]
    if before.word == "the":
        subjects = [claim.subject for claim in story.claims if says(claim.subject[:1], "the")]
        if term.root in matcher.crowd and any(t.token in s for t in others for s in subjects):
            return True
    places = [b for p in phrases for a, b in pairwise(p) if a.kind == "FOR" and b.is_name]
    if before.kind == "FOR" and term.token.is_name and any(t.token in places for t in others):
        return True
    return any(other.root == term.root for other in others)


def _repeats(tokens: Tokens, index: int, matcher: Matcher) -> bool:
    token, before = tokens[index], at(tokens, index - 1)
    if (
        token.stem not in words.REPEATING
        or token.word == "time"
        or token.kind in ("EITHER", "JUST_ONE")
    ):
        return False
    is_of_all = token.word in ("all", "each", "every") and (
        not index or (token.word == "all" and before.kind in ("OF", "FOR"))
    )
    is_bound = any(other.word[-1:].isdigit() for other in tokens[index + 1 : index + 3])
    is_bound &= token.word in words.BOUNDS | words.COMPARATIVES
    is_event = token.kind == "WORD" and token.word in matcher.stated
    is_event |= matcher.knows(matcher.mentions.glossary.sense(token)[0])
    return not (is_of_all or is_bound or is_event)
