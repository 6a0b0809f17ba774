"""Doubt that the question asks for the probability that it was taken to ask for."""

import re
from collections import defaultdict
from itertools import pairwise

from grammar.prose import reasons, words
from grammar.prose.doubts.crowds import crowd_in, crowd_words
from grammar.prose.matching.facts import RESULT, Fact
from grammar.prose.matching.mentions import Mention, Term
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.scene import Scene
from grammar.prose.syntax.verbs import parted
from grammar.prose.text.tokens import REPORTING, RESULTS, Token, Unread, find, has, says

_TURNING = ("against", "before")
_CLUE_ASIDE = re.compile(
    r"(?i)\b(?:(?:unconditional|marginal|a priori) prob|(?:ignor|disregard|forgett)ing th)"
)


def check(problem: Problem) -> None:
    scene = problem.scene
    for question in scene.questions:
        span, tokens = question.claim.span, question.claim.tokens
        turning = [word for word in _TURNING if words.stem(word) not in scene.stated]
        is_open = any(_moves_bound(token, scene) for token in tokens)
        is_prior = says((t for t in tokens if t.kind == "CHANCE"), "prior", "prior probability")
        if says(tokens, *turning) or is_open or is_prior or _sets_clue_aside(question):
            raise Unread(span, reasons.WHICH)
        if not question.given and "how many" in span.text.lower():
            raise Unread(span, "I can give a probability, but {} asks for a count.")
        _check_verdict(question, scene)
        _check_asked_once(question, scene)
        _check_named(question, scene)
        _check_not_rate(question, problem)
        _check_nothing_dropped(question, scene)
        _check_not_passive(question, scene)
        _check_no_second_event(question, scene)
        _check_not_setting(question, scene)


def _sets_clue_aside(question: Fact) -> bool:
    return bool(question.given and _CLUE_ASIDE.search(question.claim.span.text))


def _moves_bound(token: Token, scene: Scene) -> bool:
    """ "45 or over" is the opposite of "under 45", but it is not "over 45"."""
    if token.word not in words.OPEN_ENDS or token.stem in scene.stated:
        return False
    side = words.ABOVE if token.word in words.ABOVE else words.BELOW
    bounds = {t.word for f in scene.facts for t in f.claim.tokens} & (words.ABOVE | words.BELOW)
    return not bounds or bool(bounds & side)


def _check_nothing_dropped(question: Fact, scene: Scene) -> None:
    """In a question about two events, a word for just one of them cannot be passed over."""
    if not (question.target[1:] or question.is_given_either):
        return
    named: dict[int | None, int] = defaultdict(int)
    for mention, outcome, _ in (use for fact in scene.facts for use in fact.uses):
        named[outcome.event if outcome else None] |= mention.telling
    own = (named[0] ^ named[1]) & ~named[None]
    for mention in crowd_in(question):
        tokens = mention.tokens
        is_clause = question.target[1:] and not has(tokens[:1], "OF")
        subject = parted(tokens)[0] if is_clause else tokens
        lost = (term.token for term in mention.terms if term.bit & own)
        if any(token in subject and not (token.form or token.is_plural) for token in lost):
            raise Unread(tokens, reasons.TANGLED)


def _check_named(question: Fact, scene: Scene) -> None:
    """After "Ann locks up on 60% of days and Bo on 40%", "Cy locked up" is not about Ann."""
    shares = [fact for fact in scene.facts if fact.claim.shares and fact.is_prior]
    if not any(share.target == question.target for share in shares):
        return
    asked = _names_in(question)
    if all(own and own.isdisjoint(asked) for own in map(_names_in, shares)):
        for first in (token for mention in crowd_in(question) for token in mention.tokens[:1]):
            if first.is_name and first.is_telling and first.stem not in scene.stated:
                raise Unread([first], reasons.STRANGE)


def _names_in(fact: Fact) -> set[str]:
    return {t.stem for t in fact.claim.tokens if t.is_name and t.is_telling and not t.is_plural}


def _check_asked_once(question: Fact, scene: Scene) -> None:
    """ "A rejected part was rightly rejected" is not about how many parts are rejected."""
    span = question.claim.span
    asked = (use.mention for use in question.uses if use.is_target)
    is_mistake = "by mistake" in span.source[span.start : span.end + 12]
    if is_mistake or any(_says_twice(mention, scene.lexicon.owned) for mention in asked):
        raise Unread(span, reasons.WHICH)


def _says_twice(mention: Mention, owned: int) -> bool:
    keys = [term for term in mention.terms if term.bit & mention.telling & owned]
    roots = [term.root for term in keys[:1]]
    roots += [b.root for a, b in pairwise(keys) if not _is_one_name(a, b)]
    verdicts = [token.stem for token in mention.tokens if token.kind == "JUDGES"]
    verdicts += ["result" for token in mention.tokens if token.kind in RESULTS]
    return len(set(roots)) < len(roots) or len(set(verdicts)) < len(verdicts)


def _is_one_name(first: Term, second: Term) -> bool:
    """Synonyms side by side, such as "faulty defect", name the event once."""
    return first.root == second.root and second.token.span.start - first.token.span.end == 1


def _check_not_rate(question: Fact, problem: Problem) -> None:
    """A question about verdicts is seldom one of the stated rates, turned into its opposite."""
    is_plain = all(outcome.event == RESULT or outcome.is_plain for outcome in question.outcomes)
    if not is_plain and len(problem.questions) == 1 and problem.asks_for_stated_rate:
        raise Unread(question.claim.span, reasons.WHICH)


def _check_not_passive(question: Fact, scene: Scene) -> None:
    """ "Cake is bought by a customer who buys no tea" is about such customers, not the cake."""
    everyone = crowd_words(scene.facts, but=question) | scene.mentions.glossary.bits(words.EVERYONE)
    everyone = (everyone | scene.lexicon.idle) & ~scene.lexicon.owned
    for mention, outcome, is_target in question.uses:
        has_agent = says(mention.tokens, "by") and says(mention.tokens, "who")
        has_agent &= any(t.bit & everyone and t.token.follows("a", "an") for t in mention.terms)
        is_odd = has_agent and question.given if is_target else says(mention.tokens, "whether")
        if outcome and is_odd:
            raise Unread(question.claim.span, reasons.WHICH)


def _check_no_second_event(question: Fact, scene: Scene) -> None:
    """ "A woman who was ticketed" is not just a woman, if the facts tell of being ticketed."""
    stated = [use for fact in scene.facts for use in fact.uses if use.outcome]
    for mention, outcome, is_target in question.uses:
        if is_target and outcome and has(mention.tokens, "THAT"):
            own = {t.root for m, o, _ in stated if o and o.event == outcome.event for t in m.terms}
            others = {t.root for use in stated if use.is_target for t in use.mention.terms} - own
            verbs = (t for t in mention.terms if t.token.form or t.token.word.endswith("ed"))
            if any(term.root in others and term.token.is_telling for term in verbs):
                raise Unread(mention.tokens, reasons.TANGLED)


def _check_not_setting(question: Fact, scene: Scene) -> None:
    """ "On a day on which it rains" and "one who is tall is…" give conditions, not the event."""
    for mention, outcome, is_target in question.uses:
        if is_target and outcome and says(mention.tokens, "such") and not mention.telling:
            raise Unread(question.claim.span, reasons.WHICH)
        tokens, that = mention.tokens, find(mention.tokens, "THAT")
        if is_target and outcome and that:
            end = len(tokens) if tokens[that - 1].kind == "FOR" else len(parted(tokens)[0])
            keys = (t.token for t in mention.terms if t.bit & scene.lexicon.owned & mention.telling)
            is_setting = tokens[that - 1].kind == "FOR" or end < len(tokens)
            if is_setting and all(that < tokens.index(key) < end for key in keys):
                raise Unread(question.claim.span, reasons.WHICH)


def _check_verdict(question: Fact, scene: Scene) -> None:
    """ "A flagged parcel is stolen" does not ask whether it is flagged, as stolen or at all."""
    for mention, outcome, is_target in question.uses:
        is_relative = mention.marks and has(mention.tokens, "THAT") and not mention.report
        if is_target and is_relative and not outcome and mention.telling & scene.lexicon.weighty:
            raise Unread(question.claim.span, reasons.WHICH)
        verb = find(mention.tokens, *REPORTING)
        if is_target and mention.report and has(mention.tokens[:verb], *RESULTS):
            raise Unread(question.claim.span, reasons.WHICH)  # "A positive test indicates flu."
        if is_target and outcome and outcome.is_reported and verb is not None:
            said = mention.tokens[verb:]
            if said[0].form == "ed" and has(said, "IS", "AUX") and not has(said[:3], "TO"):
                raise Unread(question.claim.span, reasons.WHICH)
