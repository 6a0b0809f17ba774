"""A word that a problem uses only once may be an unlisted name for an event, or may change one.

Doubt a reading that passes over such a stranger, where it stands in the place of a name.
"""

from collections.abc import Iterator
from functools import reduce
from operator import and_, or_

from grammar.prose import reasons, words
from grammar.prose.doubts import parts
from grammar.prose.doubts.crowds import crowd_in
from grammar.prose.matching.facts import Fact, wordings
from grammar.prose.matching.mentions import Mention, Term, bits_of
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.scene import Scene
from grammar.prose.text.tokens import RESULTS, Token, Unread, at, has, says, says_any

_Terms = Iterator[Term]


def check(problem: Problem) -> None:
    if stranger := next(_misplaced(problem), None):
        raise Unread([stranger.token], reasons.STRANGE)


def _misplaced(problem: Problem) -> _Terms:
    scene = problem.scene
    for fact in scene.facts:
        for find in (_as_verdict, _as_event, _as_total, _as_group, _as_narrowing, _as_sought):
            yield from find(fact, scene)
    for question in scene.questions:
        yield from _in_total(question, scene)
        yield from _beside_background(question, scene)
        for mention, outcome, is_target in question.uses:
            models = wordings(outcome.event, scene.facts) if outcome else []
            if outcome and outcome.event in problem.listed:
                yield from _as_alternative(mention, models[:1], scene) if is_target else ()
            elif models:
                echoes = reduce(or_, (m.words for m, o, _ in question.uses if o == outcome))
                yield from _as_gist(mention, models, echoes, scene)
                if not is_target:
                    yield from _in_compound(mention, models, scene)
                    yield from _as_deed(mention, models, echoes, scene)
                    yield from _as_part(mention, models, scene)


def _as_verdict(fact: Fact, scene: Scene) -> _Terms:
    """After "a dot is read as a dash", "a dash is read as a blip" is no more of the same."""
    for mention, outcome, is_target in fact.uses:
        is_told = has(mention.tokens, "RIGHT", "WRONG", "DETECTS", "MISSES", *RESULTS)
        if mention.is_reported and is_target and not (outcome or is_told):
            yield from scene.strangers(mention)


def _as_event(fact: Fact, scene: Scene) -> _Terms:
    """After "it keeps 90% of the good ones", "it culls 5% of the bad" borrows no event."""
    for mention, _, _ in fact.uses if fact.is_borrowed else ():
        event = fact.target[0].event
        keys = scene.lexicon.entries[event].telling & scene.lexicon.owned if event >= 0 else 0
        for term in scene.strangers(mention):
            is_result = _neighbours(term, mention)[1].word == "result"
            is_beside_key = parts.pairs(mention, term.bit, keys)
            if is_result or is_beside_key or _may_be_verb(term, mention, fact):
                yield term


def _as_total(fact: Fact, scene: Scene) -> _Terms:
    """Beside the rates of buying a soap, "30% saw an advert for it" is not the overall rate."""
    rates = [other for other in scene.facts if other.given]
    is_share = fact.is_prior and not fact.claim.is_count
    for model in wordings(fact.target[0].event, rates)[:1] if is_share else ():
        pith = bits_of(term for term in model.terms if term.token.is_telling or term.token.form)
        for mention in wordings(fact.target[0].event, [fact]):
            if pith & ~(mention.words | scene.lexicon.idle):
                yield from scene.strangers(mention)


def _as_group(fact: Fact, scene: Scene) -> _Terms:
    """Beside the "unexposed workers", the "irradiated workers" are not all the workers."""
    if not fact.is_prior or fact.claim.run or fact.claim.is_overall or fact.claim.is_count:
        return
    others = [other for other in scene.facts if other is not fact and other.target]
    rates = (other for other in others if other.given)
    is_beside = any(r.claim.sentence == fact.claim.sentence or not r.given[0].holds for r in rates)
    for mention in crowd_in(fact) if is_beside and any(f.is_prior for f in others) else ():
        for term in scene.strangers(mention):
            _, after = _neighbours(term, mention)
            describes = after.is_plural and not term.token.span.text.endswith("'s")
            if describes or (has(mention.tokens, "THAT") and not after.kind):
                yield term


def _as_narrowing(fact: Fact, scene: Scene) -> _Terms:
    """After a figure for all athletes, one for "injured athletes" may not hold for them all."""
    for mention, _, is_target in fact.uses if fact is not scene.facts[0] else ():
        for term in () if is_target else scene.strangers(mention):
            token, (_, noun) = term.token, _neighbours(term, mention)
            is_plain = token.is_name or token.stem in words.NORMAL | words.EVERYONE
            earlier = (t for t in scene.story.tokens if t.span.start < fact.claim.span.start)
            is_known = noun.is_plural and says_any(earlier, {noun.stem})
            if is_known and token.follows("of") and not (is_plain or term.root in words.AFFLICTED):
                yield term


def _as_sought(fact: Fact, scene: Scene) -> _Terms:
    """A "specificity of 90% for gout" says nothing of flu."""
    for mention in crowd_in(fact) if has(fact.claim.tokens, "SENSITIVITY", "SPECIFICITY") else ():
        strangers = scene.strangers(mention)
        telling = [term for term in mention.terms if term.token.is_telling]
        if says(mention.tokens[:1], "for") and strangers == telling:
            yield from strangers


def _in_total(question: Fact, scene: Scene) -> _Terms:
    """ "A returned phone was a used one" does not ask how many are returned."""
    for mention, _, is_target in question.uses if question.is_prior else ():
        if is_target and not has(mention.tokens, "RIGHT", "WRONG"):
            yield from (t for t in scene.strangers(mention) if not t.token.word.endswith("ly"))


def _beside_background(question: Fact, scene: Scene) -> _Terms:
    """ "Obesity is common" is not what was seen, if the question is about "a portly adult"."""
    clues = [mention for mention, outcome, is_target in question.uses if outcome and not is_target]
    if clues and all(clue.start < scene.end < question.claim.span.start for clue in clues):
        for mention in crowd_in(question):
            yield from (term for term in scene.strangers(mention) if not term.token.is_name)


def _as_alternative(mention: Mention, models: list[Mention], scene: Scene) -> _Terms:
    """ "The graveyard shift" is not "the morning shift", though both are shifts."""
    if not mention.labels and any(map(scene.strangers, models)):
        own = (term for term in scene.strangers(mention) if term.token.form != "ed")
        yield from (term for term in own if not any(term.bit & m.words for m in models))


def _as_gist(mention: Mention, models: list[Mention], echoes: int, scene: Scene) -> _Terms:
    """After "the dollar firms", "the dollar slid" shares a word, but not the one that tells."""
    shared = reduce(and_, (m.telling & parts.heads(m) for m in models), scene.lexicon.owned)
    gist = [term for term in models[0].terms if term.bit & shared]
    verbs = [t for t in gist if t.token.form in ("s", "base") and not t.token.may_be_noun]
    if bits_of(verbs[:1] + gist[-1:]) & ~echoes:
        for term in scene.strangers(mention):
            is_said = any(t.bit & shared for t in mention.terms[: mention.terms.index(term)])
            is_noun = term.token.is_name or _neighbours(term, mention)[0].kind == "DETERMINER"
            if term.bit & parts.heads(mention) and is_said and not is_noun:
                yield term


def _as_deed(mention: Mention, models: list[Mention], echoes: int, scene: Scene) -> _Terms:
    """ "Left his umbrella" and "went wide of the goal" have an event's object, but not its verb."""
    terms = [term for model in models for term in model.terms]
    if any(term.token.may_be_finite and term.bit & echoes for term in terms):
        return
    objects = bits_of(t for t in terms if t.token.follows("a", "an", "the")) & scene.lexicon.owned
    for term in scene.strangers(mention):
        token, (before, after) = term.token, _neighbours(term, mention)
        is_verb = token.may_be_finite or token.word.endswith("ed")
        governs = (is_verb and after.kind == "DETERMINER") or (before.form and after.kind == "OF")
        following = mention.terms[mention.terms.index(term) + 1 :][:1]
        if governs and bits_of(following) & objects and token.stem not in words.FRAMING:
            yield term


def _as_part(mention: Mention, models: list[Mention], scene: Scene) -> _Terms:
    """After "cars break down", "a car's radio breaks down" is about something else."""
    verbs = bits_of(t for model in models for t in model.terms if t.token.may_be_finite)
    for owner, part, verb in zip(mention.terms, mention.terms[1:], mention.terms[2:], strict=False):
        is_owned = owner.token.span.text.endswith("'s") and owner.token.stem in scene.stated
        if is_owned and verb.bit & verbs and part in scene.strangers(mention):
            yield part


def _in_compound(mention: Mention, models: list[Mention], scene: Scene) -> _Terms:
    """ "Hay fever" is no fever, and "a cat calendar" no cat."""
    nouns = bits_of(term for model in models for term in _object(model)) & scene.lexicon.owned
    strangers = (term for term in scene.strangers(mention) if not term.token.form)
    return (term for term in strangers if parts.pairs(mention, term.bit, nouns))


def _may_be_verb(term: Term, mention: Mention, fact: Fact) -> bool:
    """By its place: before the number and after at most a pronoun, or between it and an "it"."""
    token, (before, after) = term.token, _neighbours(term, mention)
    if not fact.claim.comes_first(token):
        return token.span.source.startswith(" it", token.span.end) and not before.kind
    is_placed = before.kind in ("", "PRONOUN", "LABEL") and after.kind in ("", "DETERMINER", "FOR")
    return is_placed and not (token.is_capital or token.word.endswith("ly"))


def _neighbours(term: Term, mention: Mention) -> tuple[Token, Token]:
    index = mention.tokens.index(term.token)
    return at(mention.tokens, index - 1), at(mention.tokens, index + 1)


def _object(mention: Mention) -> list[Term]:
    """The noun that it ends in, if that has no other word before it: "owns a cat", "has flu"."""
    last, before = mention.tokens[-1], at(mention.tokens, len(mention.tokens) - 2)
    is_bare = before.word in ("a", "an") or before.kind == "AUX"
    return [term for term in mention.terms[-1:] if term.token is last and is_bare and not last.form]
