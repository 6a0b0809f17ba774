"""Fit a story to a Bayes table: priors, one rate of a clue under each, and the clue observed."""

from contextlib import suppress
from dataclasses import replace

from grammar.prose.meaning.checks import check_story
from grammar.prose.meaning.facts import Event, Fact, Outcome
from grammar.prose.meaning.outcomes import NEGATIVE, POSITIVE
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.questions import is_general, is_hedged
from grammar.prose.meaning.wording import wording_of
from grammar.prose.overlap.bags import Bag
from grammar.prose.overlap.doubts import is_in_doubt
from grammar.prose.overlap.layout import Layout, possible_priors, shares
from grammar.prose.syntax.claims import Claim, Story
from grammar.prose.syntax.clauses import parted
from grammar.prose.text.tokens import Unread


def table_in(story: Story) -> Problem | None:
    """None unless the numbers fit in just one way."""
    claims = [claim for claim in story.claims + story.unparsed if not claim.is_tentative]
    claims.sort(key=lambda claim: claim.span.start)
    is_whole = len(story.questions) == 1 and len(story.doubts) == len(story.unparsed)
    found = []
    for priors in possible_priors(claims) if is_whole else []:
        with suppress(Unread):
            layout = Layout(story, claims, priors)
            if layout.models and all(layout.keys) and not is_in_doubt(layout):
                check_story(story)
                found.append(_problem(layout))
    return found[0] if len(found) == 1 else None


def _problem(layout: Layout) -> Problem:
    hypotheses, asked = _hypotheses(layout), _place(layout.asked, layout)
    places = [_place(bag, layout, claim) for claim, bag in layout.rates.items()]
    left = set(range(len(places))).difference(places)
    seen = {_result(bag, layout) for bag in layout.told if _is_observation(bag, layout)}
    if len(left) != places.count(None) or len(left) > 1 or len(seen) != 1 or asked is None:
        raise Unread(layout.question.span)
    priors = zip(layout.priors, hypotheses, shares(list(layout.priors)), strict=False)
    facts = [Fact(claim, (hypothesis,), (), share) for claim, hypothesis, share in priors]
    for (claim, bag), place in zip(layout.rates.items(), places, strict=True):
        hypothesis = hypotheses[min(left) if place is None else place]
        facts.append(Fact(claim, (_result(bag, layout),), (hypothesis,), claim.value))
    new = [t.token for b in (layout.asked, *layout.told) for t in b.of(b.roots - layout.stated)]
    question = Fact(layout.question, (hypotheses[asked],), tuple(seen), passed_over=tuple(new))
    return Problem(facts, [question], [[h.event for h in hypotheses]] * (len(hypotheses) > 2))


def _hypotheses(layout: Layout) -> list[Outcome]:
    pairs = zip(layout.priors.values(), layout.keys, strict=True)
    first, *rest = (_outcome(bag, set(dict(keys)), Event(dict(keys))) for bag, keys in pairs)
    if len(rest) == 1:
        rest = [replace(rest[0], event=first.event, holds=not first.holds)]
    elif rest and any(outcome.is_denied for outcome in (first, *rest)):
        raise Unread(layout.question.span)
    return [first, *(rest or [~first])]


def _outcome(bag: Bag, roots: set[str], event: Event) -> Outcome:
    name = wording_of(bag.of(roots), list(bag.terms.values()))
    return Outcome(event, not bag.denies(roots), False, name, bag.denies(roots))


def _place(bag: Bag, layout: Layout, rate: Claim | None = None) -> int | None:
    """Which hypothesis the words name. None is "the others", which elimination will find."""
    priors, senses = list(layout.priors), {term[:2] for term in bag.terms.values()}
    named = [place for place, keys in enumerate(layout.keys) if keys & senses]
    named = named if layout.is_list else [0] * bool(bag.roots & layout.causes)
    if not named and bag.is_other:
        return None
    if not named and rate and not layout.roots(*rate.givens) - layout.setting:
        # "A makes 60% of the bolts and spoils 2% of them", and "of these, 2% are bent".
        last = layout.claims[max(layout.claims.index(rate) - 1, 0)]
        is_tied = rate.pointed or (layout.is_list and last.sentence == rate.sentence)
        if is_tied and [prior for prior in priors if prior.sentence == last.sentence] == [last]:
            return priors.index(last)
    if len(named) != 1 or (bag.is_other and len(priors) < 3):
        raise Unread(bag.tokens)
    prior, roots = priors[named[0]], set(dict(layout.keys[named[0]]))
    known = layout.stated | bag.roots if layout.is_list else layout.roots(*prior.givens)
    if bag.agrees(layout.priors[prior], roots, known | layout.clue, is_whole=False):
        return named[0]
    if len(priors) > 2:
        raise Unread(bag.tokens)
    return 1 - named[0]


def _is_observation(bag: Bag, layout: Layout) -> bool:
    has_clue, (subject, predicate) = bool(bag.roots & layout.clue), parted(bag.tokens)
    is_unsure = is_hedged(bag.tokens, {t.word for rate in layout.rates for t in rate.tokens})
    is_unsure |= has_clue and bool(predicate) and is_general(subject, predicate[0])
    is_subject = bag.tokens == layout.question.subject
    if not is_subject and (bag.is_other or bag.roots & layout.causes or is_unsure):
        raise Unread(bag.tokens)
    return has_clue


def _result(bag: Bag, layout: Layout) -> Outcome:
    """The clue or its absence. If the words leave it to be understood, none may be in its place."""
    model, *others = layout.models
    clue = _outcome(model, layout.clue, layout.clue_event)
    for sign in model.of({"+"} & layout.clue):
        clue = POSITIVE if sign.is_opposite == clue.is_denied else NEGATIVE
    if bag.roots & layout.clue & model.roots:
        return clue if bag.agrees(model, layout.clue, layout.setting, is_whole=True) else ~clue
    new = bag.roots - layout.setting - model.roots - layout.scenery
    is_plain = not (new or bag.roots & layout.clue or clue.is_denied)
    if not is_plain or any(_result(other, layout) != clue for other in others):
        raise Unread(bag.tokens)
    return clue
