"""Doubt an overall chance. An unknown group, as in "5% of joggers cough", would pass for one."""

from functools import reduce
from operator import or_

from grammar.prose import words
from grammar.prose.doubts.crowds import crowd_in, crowd_words
from grammar.prose.matching.facts import Fact
from grammar.prose.matching.mentions import Mention, bits_of
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.scene import Scene
from grammar.prose.syntax.verbs import parted, starts_with_verb
from grammar.prose.text.tokens import NUMBERS, Unread, find, has, says

_WHO = "I couldn't tell whether {} means everyone or one group."


def check(problem: Problem) -> None:
    scene = problem.scene
    rated = {outcome.event for fact in problem.facts if fact.given for outcome in fact.target}
    overall = {fact.claim for fact in problem.facts if not fact.given and fact.events <= rated}
    overall |= {question.claim for question in problem.questions if question.is_prior}
    conditional = {fact.claim for fact in problem.facts if fact.given}
    for fact in scene.statements:
        is_rate = has(fact.claim.tokens, "DETECTS", "MISSES") and fact.claim in conditional
        if fact.claim.is_tentative and fact.is_prior and not is_rate:  # "It never misses a case."
            raise Unread(fact.claim.span, _WHO)
        if fact.claim in overall and not has(fact.claim.tokens, "OVERALL"):
            (_check_everyone if fact.claim.amount else _check_anyone)(fact, scene)


def _check_everyone(fact: Fact, scene: Scene) -> None:
    if not (fact.claim.is_overall or _reads_as_overall(fact, scene)):
        raise Unread(fact.claim.span, _WHO)
    if fact is not scene.facts[0]:
        _check_known(crowd_in(fact), crowd_words(scene.statements, but=fact))
        for mention in (use.mention for use in fact.uses if use.is_target):
            subject, predicate = parted(mention.tokens)
            for term in mention.terms if predicate else ():
                if term.token in subject and term.bit & mention.telling & ~scene.lexicon.repeated:
                    raise Unread([term.token], _WHO)


def _reads_as_overall(fact: Fact, scene: Scene) -> bool:
    claim = fact.claim
    rates = [f.claim for f in scene.facts if f.given and fact.events & {o.event for o in f.target}]
    is_late = any(rate.span.start < claim.span.start for rate in rates)
    is_reported = any(use.outcome and use.outcome.is_reported for use in fact.uses)
    is_beside_share = any(
        f.claim.shares and f.claim.sentence == claim.sentence for f in scene.facts
    )
    is_led = bool(claim.leads) and any(rate.sentence == claim.sentence for rate in rates)
    is_beside_rate = any(rate.sentence == claim.sentence for rate in rates)
    owners = (token for m in crowd_in(fact) for token in m.tokens if token.span.text.endswith("'s"))
    if is_beside_rate and any(owner.is_name for owner in owners):  # "4% of Ann's, and 6% of Bob's."
        return False
    if is_beside_rate and is_beside_share and starts_with_verb(claim.tokens):  # "…and spoils 2%."
        return False
    if is_reported or (is_late and (is_beside_share or is_led or _has_new_word(fact, scene))):
        return False
    if claim.is_count or has(claim.tokens[:2], "CHANCE") or _is_like_prior(fact, scene, is_late):
        return True
    return not is_beside_rate and bool(crowd_in(fact) or fact is scene.facts[0])


def _has_new_word(fact: Fact, scene: Scene) -> bool:
    """After a rate, even a word as small as "older" may set a group apart."""
    sense, start = scene.mentions.glossary.sense, fact.claim.span.start
    known = {sense(t)[0] for t in scene.story.tokens if t.stem and t.span.start < start}
    terms = (term for mention in crowd_in(fact) for term in mention.terms)
    said = {term.root for term in terms if term.token.stem not in words.EVERYONE}
    return has(fact.claim.tokens, "OTHER") or not said <= known


def _is_like_prior(fact: Fact, scene: Scene, is_late: bool) -> bool:
    """Whether it has a prior's words for everyone, or follows a prior in one sentence."""
    priors, crowd = [other for other in scene.facts if not other.given], crowd_in(fact)
    earlier = [other.claim for other in priors if other.claim.span.start < fact.claim.span.start]
    if not is_late and any(claim.sentence == fact.claim.sentence for claim in earlier):
        return True
    is_narrowed = any(has(mention.tokens, "THAT") for mention in crowd)
    return not is_narrowed and any(m.words & crowd_words(priors, but=fact) for m in crowd)


def _check_anyone(question: Fact, scene: Scene) -> None:
    """A question with no condition must not have one in words that were not matched."""
    glossary, tokens = scene.mentions.glossary, scene.story.tokens
    opening = {glossary.sense(t)[0] for t in tokens[: find(tokens, *NUMBERS)] if t.is_telling}
    known = glossary.bits(opening | words.BYSTANDERS) & ~scene.lexicon.weighty
    named = (use.mention.words for fact in scene.facts for use in fact.uses if use.outcome)
    known |= reduce(or_, named, 0) & scene.lexicon.idle  # The "drivers" of every kind of driver.
    crowd = []
    for mention in crowd_in(question):
        known |= bits_of(term for term in mention.terms[:1] if term.token.is_name)
        known |= bits_of(term for term in mention.terms if term.token.stem in words.HANDLING)
        if has(mention.tokens, "EITHER"):  # "At least one of these two kinds of book."
            continue
        if not says(mention.tokens, "random", "randomly") or has(mention.tokens, "THAT", "WITH"):
            crowd.append(mention)
    _check_known(crowd, known | crowd_words(scene.statements, but=question))


def _check_known(crowd: list[Mention], known: int) -> None:
    for mention in crowd:
        for term in mention.terms:
            if term.bit & mention.telling & ~known:
                raise Unread([term.token], _WHO)
        is_well = any(term.is_opposite and term.root in words.UNWANTED for term in mention.terms)
        if is_well or has(mention.tokens, "OTHER", "NOT"):
            raise Unread(mention.tokens, _WHO)
