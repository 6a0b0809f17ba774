"""Doubt a borrowed event. "And 3% of B's" can borrow one, but "3% of B's are rusty" has its own."""

from itertools import pairwise

from grammar.prose import reasons, words
from grammar.prose.matching.facts import Fact, Outcome, wordings
from grammar.prose.matching.joints import points_to_both
from grammar.prose.matching.lexicon import Lexicon
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.scene import Scene
from grammar.prose.syntax.verbs import has_verb, parted, verdict_in
from grammar.prose.text.tokens import (
    HELPERS,
    REPORTING,
    Token,
    Tokens,
    Unread,
    at,
    has,
    says,
    tells,
)

_CHANCES = ("probability", "chance", "likelihood", "chances")


def check(problem: Problem) -> None:
    facts = problem.scene.facts
    for fact in facts:
        if fact.parse.event and fact.parse.event[0].span.start >= fact.claim.span.end:
            _check_has_no_verb(fact)
            _check_not_turned(fact, fact.target[:1], problem.scene.lexicon)
            _check_subjects(fact, _said_elsewhere(fact, facts))
    for previous, fact in pairwise(facts):
        if fact.is_borrowed:
            known = {token.stem for token in previous.claim.tokens}
            is_missed = any(t.kind == "MISSES" and t.stem not in known for t in fact.claim.tokens)
            is_turned = is_missed or (fact.target[0].is_denied and _affirms(fact))
            if is_turned or _says_more(fact.parse.event, known):
                raise Unread(fact.parse.event or fact.claim.span, reasons.UNMATCHED)
            _check_subjects(fact, known | _said_elsewhere(fact, facts))
            if _borrows_prior(fact, previous):
                raise Unread(fact.claim.span, reasons.OF_WHAT)
            _check_not_turned(fact, fact.target[:1], problem.scene.lexicon)
            _check_asides(fact, problem.scene)
    for fact in problem.scene.statements:
        _check_shared_verb(fact, facts)
        if points_to_both(fact.parse.event):
            _check_verb_of_both(fact, facts)
        if fact.is_given_either or points_to_both(fact.parse.event):
            _check_not_turned(fact, (Outcome(0), Outcome(1)), problem.scene.lexicon)


def _affirms(fact: Fact) -> bool:
    """After "5% do not start", words such as "are able to" borrow the event but not its "not"."""
    event = fact.parse.event
    is_echo = has(event[-1:], *HELPERS)  # "For the others it is 9%", "9% of the others do."
    has_own = any(t.form or t.word == "one" or (t.kind in HELPERS and not is_echo) for t in event)
    ends_clause = any(_ends_clause(phrase) for _, phrase in fact.parse.givens)
    return ends_clause or (has_own and not has(event, "NOT"))


def _ends_clause(phrase: Tokens) -> bool:
    """ "A poor film gets one" is a clause, and "those who get one" only a group."""
    is_group = has(phrase, "THAT", "WITH", "IF") or not at(phrase, len(phrase) - 2).may_be_finite
    return says(phrase[-2:], "able") or (says(phrase[-1:], "one", "it") and not is_group)


def _check_shared_verb(fact: Fact, facts: list[Fact]) -> None:
    """After "Ann passes", the "Ann" of "Ann and Bob fail" does not say that she passes."""
    named = [(m.tokens, o) for m, o, is_target in fact.uses if is_target and o]
    if not named[1:]:
        return
    (first, _), (last, outcome) = named[0], named[-1]
    is_shared = not has_verb(first) and not has((*first, last[0]), "NOT")
    is_shared &= all(parted(last)) or (bool(last[1:]) and last[-1].form == "base")
    if is_shared and any(other.target == (~outcome,) and other.is_prior for other in facts):
        raise Unread(fact.parse.event, reasons.TANGLED)


def _check_verb_of_both(fact: Fact, facts: list[Fact]) -> None:
    """After "a pump works" and "a valve fails", "both work" is not both of those."""
    own = fact.parse.event[-1]
    stated = [mention.tokens[-1] for event in (0, 1) for mention in wordings(event, facts)[:1]]
    verbs = {token.stem for token in stated if token.form == "s"}
    if own.form and own.stem in verbs and len(verbs) > 1:
        raise Unread(fact.parse.event, reasons.TANGLED)


def _check_asides(fact: Fact, scene: Scene) -> None:
    """ "It is clear, as one would hope, in 70% of the others" has its event before its commas."""
    for aside in () if fact.parse.event else fact.claim.asides:
        is_clause = has(aside[:1], "PRONOUN") and has_verb(aside) and tells(aside)
        named = scene.named(aside)
        is_other = ~fact.target[0] in named or (is_clause and fact.target[0] not in named)
        if is_other and fact.claim.comes_first(aside[0]):
            raise Unread(aside, reasons.UNMATCHED)


def _borrows_prior(fact: Fact, previous: Fact) -> bool:
    """A rate for one group seldom takes its event from a prior that is worded as a chance."""
    is_chance = has(previous.claim.tokens, "CHANCE") and not previous.claim.is_overall
    is_same = previous.is_prior and fact.target == previous.target
    return is_chance and is_same and not any(given.is_denied for given in fact.given[:1])


def _said_elsewhere(fact: Fact, facts: list[Fact]) -> set[str]:
    """The words that other facts use for its condition, or for everyone."""
    uses = (use for other in facts if other is not fact for use in other.uses)
    topics = {outcome.topic for outcome in fact.given}
    alike = (m for m, o, is_target in uses if (o.topic in topics if o else not is_target))
    return {term.token.stem for mention in alike for term in mention.terms}


def _check_not_turned(fact: Fact, unnamed: tuple[Outcome, ...], lexicon: Lexicon) -> None:
    """ "…is illegible on 10% of these, and legible on 70% of those", "…and 5% fail both"."""
    events = (o.event for o in unnamed if o.is_plain and o.event < len(lexicon.entries))
    pointer = fact.parse.event if points_to_both(fact.parse.event) else ()  # It reads its own verb.
    for entry in (lexicon.entries[event] for event in events):
        for mention in (m for m, outcome, is_target in fact.uses if not (outcome and is_target)):
            is_turned = (mention.opposite ^ entry.opposite) & mention.words & entry.telling
            if is_turned and mention.tokens[0] not in pointer:
                raise Unread(mention.tokens, reasons.UNMATCHED)


def _check_has_no_verb(fact: Fact) -> None:
    """ "Misses 25% of the sick and refers 6% of the well" are two events."""
    for role, phrase in fact.parse.givens:
        last = phrase[-1]
        is_verb = last.kind in REPORTING or (last.form == "s" and role == "subject")
        if is_verb and fact.claim.comes_first(last):
            raise Unread([last], reasons.UNMATCHED)


def _check_subjects(fact: Fact, known: set[str]) -> None:
    """ "The graduates with a car are 14% of all" has an event where its condition should be."""
    is_of_all = says(fact.claim.tokens, "all")
    if is_of_all and any(o and fact.claim.comes_first(m.tokens[0]) for m, o, _ in fact.uses):
        raise Unread(fact.claim.span, reasons.UNMATCHED)
    for role, phrase in fact.parse.givens:
        is_group = not fact.claim.comes_first(phrase[0])
        predicate = parted(phrase[has(phrase[:1], "OF") :], is_group)[1]
        is_noun = is_group and len(predicate) == 1 and predicate[0].may_be_noun
        is_topic = has(phrase[:1], "OF") and phrase[0].follows(*_CHANCES)
        if is_topic and any(t.is_telling and t.stem not in known for t in phrase):
            raise Unread(phrase, reasons.UNMATCHED)  # "The chance of an acquittal."
        is_noun |= (
            at(phrase, 1).form == "ed" and has(phrase[2:3], "AS") and has(phrase[:1], "THESE")
        )
        if role != "subject" or has(phrase[:1], "FOR") or is_noun:
            continue
        if verdict_in(phrase) is not None or _is_statement(phrase, predicate, known):
            raise Unread(predicate or phrase, reasons.UNMATCHED)


def _is_statement(phrase: Tokens, predicate: Tokens, known: set[str]) -> bool:
    if has(predicate[:1], "IS"):
        is_main = tells(predicate) and not has(phrase, "IF", "THAT")
        return is_main or has(predicate[1:2], "NOT") or _says_more(predicate, known)
    if at(predicate, 0).form in ("ed", "ing") and has(predicate[1:2], "FOR", "TO", "WITH"):
        return False  # "Of those made in Ohio."
    has_helper = has(predicate, "IS", "AUX") or (at(predicate, 0).is_light and len(predicate) == 2)
    return _says_more(predicate if has_helper else predicate[:1], known)


def _says_more(tokens: Tokens, known: set[str]) -> bool:
    """ "Can be used" does, but "was seen in" and "this happened" do not."""
    return any(
        token.is_telling or _is_deed(token)
        for token in tokens
        if token.kind in ("WORD", "MISSES") and token.stem not in known
    )


def _is_deed(verb: Token) -> bool:
    """Whether a light verb says that something happened, as in "it holds"."""
    is_present = verb.form == "s" and verb.stem not in words.HAVING | words.NOUNS | words.EVERYONE
    return (is_present or verb.form == "ed") and verb.stem not in words.SEEING
