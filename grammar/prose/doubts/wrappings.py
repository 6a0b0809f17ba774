"""Doubt an event's word where a new word has charge of it, as in "was kept from sprouting".

English has endless ways to say that something did not happen, so it is the harmless words that
are listed.
"""

from functools import reduce
from itertools import pairwise
from operator import or_

from grammar.prose import reasons, words
from grammar.prose.matching.facts import RESULT, Event, Fact, Use, wordings
from grammar.prose.matching.joints import points_to_both
from grammar.prose.matching.mentions import Mention, bits_of
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.scene import Scene
from grammar.prose.syntax.verbs import modifies_verb, parted
from grammar.prose.text.tokens import (
    HELPERS,
    RESULTS,
    Token,
    Tokens,
    Unread,
    at,
    find,
    has,
    says,
    says_any,
)

_New = set[Token]
"""The words of a phrase that no other wording of its event has."""


def check(problem: Problem) -> None:
    for fact in problem.scene.statements:
        if _averts_both(fact, problem.scene):
            raise Unread(fact.claim.span, reasons.TANGLED)
        for use in fact.uses:
            is_cut_off = not fact.claim.amount and _is_cut_off(use.mention, problem.scene)
            if is_cut_off or _is_wrapped(use, fact, problem):
                raise Unread(use.mention.tokens, reasons.REWORDED)


def _is_wrapped(use: Use, fact: Fact, problem: Problem) -> bool:
    mention, tokens, scene = use.mention, use.mention.tokens, problem.scene
    event = use.outcome.event if use.outcome else RESULT
    others = [m for m in _wordings(event, scene) if m is not mention]
    keys = _keys(mention, event, others, scene)
    if not (keys and others):
        return False
    known = {token.stem or token.word for other in others for token in other.tokens}
    once = {term.token for term in mention.terms if scene.is_used_once(term)}
    new = once | {t for t in tokens if t.kind != "WORD" and (t.stem or t.word) not in known}
    lead = _lead(tokens, keys[0])
    if _averts(lead, new) or _leaves_undone(lead, tokens[keys[0]], once):
        return True
    if not fact.claim.amount and not use.is_target and _acts_on_group(tokens, keys[0], once):
        return True
    if event in problem.listed:
        return False
    is_swapped = event != RESULT and _swaps_predicate(mention, others[0], once, scene)
    return is_swapped or _has_strange_verb(lead, once) or _befalls(tokens, keys[-1], once)


def _is_cut_off(mention: Mention, scene: Scene) -> bool:
    """As "she forbore to" is, where "complain" was taken for a phrase of its own."""
    if not says(mention.tokens[-1:], "to"):
        return False
    heads = (t.token for t in scene.strangers(mention) if t.token in mention.tokens[-2:])
    return any(head.stem not in words.IMPLYING for head in heads)


def _averts_both(fact: Fact, scene: Scene) -> bool:
    """After "choose dental cover", "decline both" and "pass on both" are not "choose both"."""
    if not points_to_both(fact.parse.event):
        return False
    tokens = fact.claim.tokens
    lead = tokens[: find(tokens, "BOTH", "EITHER", "JUST_ONE") or 0]
    verb = at(lead, len(lead) - 1 - (has(lead[-1:], "FOR") or says(lead[-1:], *words.PARTICLES)))
    is_new = any(term.token == verb for use in fact.uses for term in scene.strangers(use.mention))
    is_new |= verb.word == "missing" and verb.stem not in scene.stated
    is_harmless = verb.stem in words.AFFIRMING or verb.word == "doing"
    return is_new and not is_harmless


def _wordings(event: Event, scene: Scene) -> list[Mention]:
    if event == RESULT:
        return [use.mention for use in scene.uses if use.mention.marks]
    return wordings(event, scene.statements)


def _keys(mention: Mention, event: Event, others: list[Mention], scene: Scene) -> list[int]:
    """The places of the words that tie it to its event."""
    if event == RESULT:
        return [i for i, token in enumerate(mention.tokens) if token.kind in RESULTS]
    shared = reduce(or_, (other.words for other in others), 0) & scene.lexicon.owned
    telling = shared & mention.telling
    return [mention.tokens.index(term.token) for term in mention.terms if term.bit & telling]


def _lead(tokens: Tokens, key: int) -> Tokens:
    """The words from the verb of the key's own clause up to the key."""
    start = max((i + 1 for i in range(key) if _opens_clause(tokens[i])), default=0)
    subject = parted(tokens[start:])[0]
    is_bare = start and (at(tokens, start).may_be_finite or tokens[start - 1].word == "who")
    return tokens[start if is_bare or says(subject, "nothing") else start + len(subject) : key]


def _opens_clause(token: Token) -> bool:
    return token.kind in ("THAT", "IF") or token.word in ("suppose", "assume")


def _averts(lead: Tokens, new: _New) -> bool:
    """ "Ran past the deadline", "gave up meat", "untouched by rust", but not "ended up late"."""
    return says((t for t in lead if t in new), *words.AVERTING) or any(
        (after in new and after.word in words.PARTICLES and verb.stem not in words.PHRASAL)
        or (verb in new and verb.word.startswith("un") and after.word == "by")
        for verb, after in pairwise(lead)
    )


def _leaves_undone(lead: Tokens, key: Token, new: _New) -> bool:
    """ "Too dry to sprout", "has trouble sprouting", but not "starts to sprout"."""
    heads = [index for index, token in enumerate(lead) if token in new and token.is_telling]
    if not heads:
        return False
    head, *between = lead[heads[-1] :]
    if key.form == "ing" and says(between[-1:], "from"):
        return head.stem not in words.HAVING
    is_deed = key.form == "base" and says(between[-1:], "to")
    is_deed |= key.form == "ing" and not (key.may_be_noun or has(between, *HELPERS, "DETERMINER"))
    return is_deed and not says_any((head, *between[-2:-1]), words.IMPLYING)


def _acts_on_group(tokens: Tokens, key: int, new: _New) -> bool:
    """ "After removing those who smoke", "if those who smoke leave"."""
    that = find(tokens[:key], "THAT") or 0
    is_group = at(tokens, that - 1).is_plural or at(tokens, that - 1).word == "everyone"
    if not is_group or has(tokens[that + 1 : that + 2], "DETERMINER", "PRONOUN"):
        return False
    verbs = [t for t in tokens[: that - 1] if t.form and not t.follows("a", "the", "one")]
    verbs = verbs[-1:] or [t for t in tokens[key + 1 :] if t.may_be_finite and not t.may_be_noun]
    return any(verb in new and verb.stem not in words.CHOOSING for verb in verbs)


def _has_strange_verb(lead: Tokens, new: _New) -> bool:
    """ "Sidesteps a penalty", "lets the insurance lapse"."""
    if says(lead, "without"):  # Whoever "leaves without a drink" has none.
        return False
    verbs = [t for i, t in enumerate(lead) if t in new and t.is_telling and _is_verb(lead, i)]
    return any(verb.stem not in words.AFFIRMING for verb in verbs[-1:])


def _is_verb(lead: Tokens, index: int) -> bool:
    before, token, after = (at(lead, index + step) for step in (-1, 0, 1))
    if modifies_verb(token):
        return False
    if before.kind == "IS":
        return after.word in ("from", "by", "to") or (token.form == "ing" and after.word == "for")
    is_placed = before.word in ("to", "not", "never") or after.kind in ("DETERMINER", "THEIR")
    return is_placed or not index


def _swaps_predicate(mention: Mention, model: Mention, new: _New, scene: Scene) -> bool:
    """Where either ramp may be congested, "the south ramp is clear" has just the ramp's name."""
    stated, said = parted(model.tokens)[1], parted(mention.tokens)[1]
    gist = bits_of(term for term in model.terms if term.token in stated) & model.telling
    name = model.telling & mention.words & scene.lexicon.owned
    is_shared = bool(gist and name) and not gist & (scene.lexicon.owned | mention.words)
    return is_shared and any(token in new for token in said)


def _befalls(tokens: Tokens, key: int, new: _New) -> bool:
    """ "The rain holds off", "the alarm sat idle": the event is the subject of something new."""
    noun, predicate = tokens[key], tokens[key + 1 :]
    is_subject = noun.kind != "LABEL" and not noun.is_plural and (not key or noun.follows("the"))
    said = predicate[: find(predicate, "FOR", "TO", "WITH", "DETERMINER")]
    is_verb = at(said, 0).form in ("s", "ed") or at(said, 0).word.endswith("ed")
    if not (is_subject and (is_verb or has(said[:1], *HELPERS))):
        return False
    return any(
        token.word in words.PARTICLES or (token.is_telling and token.stem not in words.OCCURRING)
        for token in said
        if token in new
    )
