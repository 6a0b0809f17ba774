"""Doubt what no fact can say: "twice as likely", a moved ball, a second test or a second draw."""

from itertools import takewhile

from grammar.prose import reasons, words
from grammar.prose.matching.joints import points_to_both
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.scene import Scene
from grammar.prose.text.tokens import RESULTS, Token, Tokens, Unread, at, has, says


def check(problem: Problem) -> None:
    scene = problem.scene
    # Two draws need no working out where their joint chance is given.
    is_joint = any(fact.target[1:] and not fact.is_independence for fact in problem.facts)
    is_joint &= not any(fact.claim.is_count for fact in problem.facts)
    _check_relations(scene, is_joint)
    if not is_joint:
        _check_draws(tuple(scene.story.tokens), scene.end)
    heard = {use.mention.start for use in scene.uses}
    for remark in scene.late_remarks:
        if any(token.span.start in heard or token.stem in words.AGAIN for token in remark):
            _check_single(remark, scene, is_about_two=False)
    for question in problem.questions:
        is_about_two = len(question.target) > 1 or question.is_given_either
        is_plainest = question.parse is question.claim.parses[0]
        is_about_two |= is_plainest and points_to_both(question.parse.event)  # "If A, then both."
        _check_single(question.claim.tokens, scene, is_about_two)
    told = scene.remarks + [question.claim.tokens for question in scene.questions]
    results = [tokens for tokens in told if says(tokens, "positive", "negative")]
    if results[1:] and any(says(tokens, *words.DATES) for tokens in results):
        raise Unread(results[1], reasons.BEYOND)


def _check_relations(scene: Scene, is_joint: bool) -> None:
    tokens, repeated = scene.story.tokens, scene.lexicon.repeated
    has_urns = any(token.stem in words.CONTAINERS or token.kind == "EQUAL" for token in tokens)
    start = 0 if has_urns else scene.facts[0].claim.span.start
    events = {t.token.word for use in scene.uses for t in use.mention.terms if t.bit & repeated}
    rates = (fact for fact in scene.facts if fact.given and not fact.claim.is_count)
    verbs = {token.stem for fact in rates for token in fact.parse.event if token.form}
    moving = {word for word in words.MOVING - events if words.stem(word) not in verbs}
    for index, token in enumerate(tokens):
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        is_moving = token.word in moving and token.span.start >= start
        is_name = token.is_capital and before.kind not in ("STOP", "")
        is_listed = (is_moving or token.word in words.UNREADABLE) and not is_name
        is_listed |= after.word == "replacement" and token.word.startswith("with") and not is_joint
        is_listed |= token.word.startswith(("nor ", "and neither")) and after.kind == "PRONOUN"
        if is_listed or f"{token.word} {after.word}" in words.UNREADABLE:
            raise Unread(tokens[index : index + 2], "I have no way to read {} in a word problem.")


def _check_draws(tokens: Tokens, end: int) -> None:
    """ "Two balls are drawn", "she is given two tests"."""
    drawing = words.DRAWING | ({"test"} if has(tokens, *RESULTS) else set())
    for index, token in enumerate(tokens):
        is_late_count = token.kind == "COUNT" and token.span.start > end
        is_late_count &= token.is_capital or token.word.isalpha()
        if (token.kind == "FEW" or is_late_count) and (
            before := at(tokens, index - 1)
        ).word not in ("the", "these"):
            near = tokens[index - bool(before.form) : index + 5]
            for other in takewhile(lambda t: t.kind not in ("STOP", "COMMA"), near):
                if other.stem in drawing:
                    raise Unread([token, other], "I can read one test or one draw, but not {}.")


def _check_single(tokens: Tokens, scene: Scene, is_about_two: bool) -> None:
    for index, token in enumerate(tokens):
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        if token.kind in ("BOTH", "EITHER", "JUST_ONE") or token.word == "neither":
            is_several = not is_about_two and not _joins_two(tokens, index)
        elif (token.word, after.word) == ("used", "to"):
            is_several = before.kind != "IS" and before.stem not in words.INSTRUMENTS
        elif (token.stem or token.word) in scene.stated or _is_the_second(token, scene):
            is_several = False
        else:
            is_several = (_counts_several if token.value else _repeats)(tokens, index)
        if is_several:
            raise Unread(tokens[index : index + 2], reasons.BEYOND)


def _is_the_second(token: Token, scene: Scene) -> bool:
    """After "passed both" and "passed the first", "the second" is the other event."""
    is_known = "first" in scene.stated and any(fact.target[1:] for fact in scene.facts)
    return token.word == "second" and token.follows("the") and (is_known or "2" in scene.stated)


def _joins_two(tokens: Tokens, index: int) -> bool:
    """As in "both tea and coffee", or "not coffee either"; and not in "both tests"."""
    joints = ("OR",) if tokens[index].word == "neither" else ("AND", "OR")
    is_also = index + 1 == len(tokens) and tokens[index].word == "either"
    return is_also or has(tokens[max(index - 1, 0) :], *joints)


def _counts_several(tokens: Tokens, index: int) -> bool:
    """ "Two are bent" and "10 people", but not "one of the two" or "who is 74"."""
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    is_plural = after.kind == "OF" or after.is_plural or at(tokens, index + 2).is_plural
    is_known = before.word in ("a", "the", "these", "those", "all") and after.stem != "test"
    is_known &= before.word != "all" or is_plural
    return (token.kind == "FEW" or is_plural) and token.value != 1 and not is_known


def _repeats(tokens: Tokens, index: int) -> bool:
    token, after = tokens[index], at(tokens, index + 1)
    if token.stem not in words.REPEATING or token.kind == "EQUAL" or token.word in words.HARMLESS:
        return False
    if token.word in ("all", "each", "every"):
        return (
            bool(index)
            and not has(tokens[index:][:3], "EQUAL")
            and not (token.follows("if") and says(tokens[index:][:4], "tested", "screened"))
            and (token.word != "all" or after.kind in ("IS", "AUX", "FEW", "COUNT"))
        )
    is_bound = any(other.word[-1:].isdigit() for other in tokens[index + 1 : index + 4])
    is_bound &= token.word in words.BOUNDS | words.COMPARATIVES
    return not (is_bound or (token.word == "same" and after.stem in words.UNITS))
