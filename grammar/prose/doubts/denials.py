"""Doubt a "not", or an opposite, that did not turn exactly one event round."""

from functools import reduce
from operator import or_

from grammar.prose import words
from grammar.prose.matching.facts import Event, Fact, Use, wordings
from grammar.prose.matching.joints import points_to_both
from grammar.prose.matching.marks import verdicts_in
from grammar.prose.matching.mentions import Mention
from grammar.prose.matching.negation import is_affix
from grammar.prose.matching.pointers import pointer_in
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.scene import Scene
from grammar.prose.text.tokens import MEASURES, Unread, find, has, says


def check(problem: Problem) -> None:
    owned = problem.scene.lexicon.owned
    for fact in problem.scene.statements:
        for use in fact.uses:
            mention, tokens = use.mention, use.mention.tokens
            nots = [i for i, t in enumerate(tokens) if t.kind == "NOT" and not is_affix(tokens, i)]
            if not nots or mention.is_reported or mention.report or points_to_both(tokens):
                continue
            if not nots[1:] and _is_always_denied(use, problem.scene):
                continue
            is_tangled = nots[1:] or says(tokens, "until") or _is_unheeded(use, problem.scene)
            if is_tangled or not _is_clear(use, nots[0], fact, owned):
                raise Unread(tokens, "I couldn't tell what the “not” in {} denies.")
    _check_opposites(problem.scene)
    _check_echoes(problem)
    for mention, outcome, _ in problem.scene.uses:
        if outcome and _has_both_sides(mention):
            raise Unread(mention.tokens, "I couldn't tell which way round {} is meant.")


def _has_both_sides(mention: Mention) -> bool:
    """As "her failure to pass" has."""
    sides = {(term.root, term.is_opposite) for term in mention.terms if term.root in words.POLAR}
    is_linked = says(mention.tokens, "to", "than", "without")
    return is_linked and any((root, not is_opposite) in sides for root, is_opposite in sides)


def _check_echoes(problem: Problem) -> None:
    """After "if she is well", "the test says so" may say that she is well, or that she is ill."""
    for fact in problem.facts:
        echoes = [token for token in fact.parse.event if token.word.endswith((" so", " this"))]
        is_well = problem.sought and ~problem.sought in fact.given
        if is_well and has(echoes, "DETECTS") and not has(fact.parse.event, "WRONG"):
            raise Unread(echoes, "I couldn't tell which result {} stands for.")


def _is_always_denied(use: Use, scene: Scene) -> bool:
    """ "Opened with no deposit" is just the event's name, if it is put so wherever it comes up."""
    event = use.outcome.event if use.outcome else None
    own = [m for m, outcome, _ in scene.uses if outcome and outcome.event == event]
    denied = {mention.denied & mention.telling & scene.lexicon.owned for mention in own}
    return bool(own[1:]) and len(denied) == 1 and 0 not in denied


def _is_unheeded(use: Use, scene: Scene) -> bool:
    """After "the germination rates", a seed that "fails to germinate" must turn some event."""
    if not use.outcome or use.outcome.is_denied:
        return False
    rates = (f for f in scene.facts if any(o.event == use.outcome.event for o in f.target))
    affirmed = (u.mention.words & ~u.mention.denied for f in rates for u in f.uses if not u.outcome)
    return bool(use.mention.denied & use.mention.telling & reduce(or_, affirmed, 0))


def _check_opposites(scene: Scene) -> None:
    """Beside "she wins", the "loses" of "if it is in she loses the point" is in no condition."""
    rates = [fact for fact in scene.facts if fact.given]
    told = (use.mention for fact in rates + scene.questions for use in fact.uses)
    sides = {(term.root, term.is_opposite) for mention in told for term in mention.terms}
    for mention, outcome, is_target in (use for rate in rates for use in rate.uses):
        for term in () if is_target else mention.terms:
            is_sided = term.root in words.TWO_SIDED or term.token.kind in ("RIGHT", "WRONG")
            is_turned = is_sided and (term.root, not term.is_opposite) in sides
            if is_turned and not (outcome and term.bit & _own_words(outcome.event, scene)):
                raise Unread([term.token], "I couldn't tell which event {} turns round.")


def _own_words(event: Event, scene: Scene) -> int:
    keys = scene.lexicon.keys(event) if event >= 0 else 0
    return reduce(or_, (wording.words for wording in wordings(event, scene.statements)), keys)


def _is_clear(use: Use, place: int, fact: Fact, owned: int) -> bool:
    mention, outcome, is_target = use
    tokens = mention.tokens
    if verdicts := verdicts_in(mention, False):  # Not both, in "not having flu test positive".
        is_named, is_result = bool(outcome and outcome.is_denied), any(mention.marks.values())
        is_result |= verdicts[0].is_denied
        is_heeded = is_named or is_result or mention.ends_in_not or bool(mention.denied & owned)
        return is_heeded and not (is_target and is_named and verdicts[0].is_denied)
    if has(tokens, *MEASURES):
        return True
    if not outcome:  # "Those who do not", but not "those who walk never come".
        that = find(tokens, "THAT")
        verbs = (token for token in tokens[that:place] if token.form)
        has_own_verb = any(
            that is not None or (token.is_telling and not token.may_be_noun) for token in verbs
        )
        named = sum(other.is_target and bool(other.outcome) for other in fact.uses)
        is_half = is_target and named == len(fact.target)
        points_back = mention.ends_in_not or pointer_in(mention) == "not it"
        has_own_verb &= not says(tokens[-1:], "none")  # "Those that contain none."
        return points_back and not (has_own_verb or is_half)
    keys = [term for term in mention.terms if term.bit & mention.telling & owned]
    if not outcome.is_denied:  # "Is late and does not know why."
        if not keys or mention.ends_in_not or is_target:
            return False
        between = tokens[tokens.index(keys[-1].token) : place + 1]
        is_of_verb = tokens[place].word in ("not", "never") or tokens[place].word.endswith(" to")
        is_apart = not is_of_verb or has(between, "THAT", "WITH", "FOR", "PRONOUN")
        return len(between) > 1 and is_apart
    if not keys:
        return True
    # In "an illness with no symptoms", the illness is there.
    is_beside = tokens[place].follows("with") or has(tokens[1:place], "THAT")
    if is_target and is_beside and not keys[0].is_denied:
        return False
    reach = tokens[place : tokens.index(keys[0].token)]  # "Without power for four hours."
    return not (tokens[place].word == "without" and has(reach, "FOR"))
