"""Doubt that a clue was seen just once: "two witnesses say so", "a follow-up is positive too"."""

from itertools import pairwise

from grammar.prose import reasons, words
from grammar.prose.matching.facts import Fact
from grammar.prose.matching.mentions import Mention
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.scene import Scene
from grammar.prose.syntax.verbs import has_verb
from grammar.prose.text.tokens import Token, Tokens, Unread, at, has, says, split, tells


def check(problem: Problem) -> None:
    scene, trials = problem.scene, problem.scene.story.trials
    if (
        trials
        and not trials.is_replaced
        and any(fact.given and fact.claim.is_count for fact in problem.facts)
    ):
        raise Unread(trials.span, "I couldn't tell whether one draw changes the next in {}.")
    if scene.mentions.has_judge:
        _check_one_judge(scene.story.tokens)
    for question in scene.questions:
        _check_told_once(question, scene)


def _check_one_judge(tokens: list[Token]) -> None:
    for index, token in enumerate(tokens):
        counted = tokens[index : index + 3]
        if token.kind == "FEW" and any(noun.stem in words.TRIALS for noun in counted):
            raise Unread(counted, reasons.BEYOND)


def _check_told_once(question: Fact, scene: Scene) -> None:
    givens = (use for use in question.uses if not use.is_target)
    clues = {m.start: m for m, outcome, _ in givens if outcome or m.marks}
    told = [clue for clue in clues.values() if clue.start < question.claim.span.start]
    asked = [clue for clue in clues.values() if clue not in told]
    for first, second in (*pairwise(told), *pairwise(asked)):
        if _is_anew(first, second, scene):
            raise Unread(second.tokens, reasons.BEYOND)
    ends = [clue.tokens[-1] for clue in told]
    for remark in scene.remarks:
        if any(_joins_another(*parts, ends) for parts in pairwise(split(remark, "AND"))):
            raise Unread(remark, reasons.BEYOND)


def _is_anew(first: Mention, second: Mention, scene: Scene) -> bool:
    """Words such as "also" and "still" were dropped, so this looks at the text itself."""
    is_same = (
        first.marks.keys() & second.marks or first.telling & second.telling & scene.lexicon.owned
    )
    start, end = first.tokens[-1].span, second.tokens[-1].span
    between = start.source[start.end : end.end + len(" as well")].lower()
    return bool(is_same) and any(word in between for word in words.ANEW)


def _joins_another(left: Tokens, right: Tokens, ends: list[Token]) -> bool:
    """ "Is positive in May and in June", "samples A and B are positive". Clues end at `ends`."""
    right = split(right, "COMMA")[0] if tells(right) else right
    if left[-1] in ends and tells(right) and not has_verb(right):
        return has(right[:1], "FOR") or right[-1].stem in words.TRIALS
    is_alike = has(left[-1:], "LABEL") or left[-1].stem == at(right, 1).stem
    return right[-1] in ends and not has_verb(left) and (is_alike or says(right[:4], "all"))
