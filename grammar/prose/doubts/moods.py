"""Doubt a clue that is only wished for, feared or possible: "if only it had rung"."""

import re

from grammar.prose import reasons, words
from grammar.prose.matching.facts import Fact
from grammar.prose.matching.mentions import Mention
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.scene import Scene
from grammar.prose.text.tokens import RESULTS, Unread, has, says, span_of

# These read the message itself, as words such as "almost" and "usually" are not kept as tokens.
_MODAL = "(?:can|could|may|might|must|should|would)(?! not| see)"
_SIGNS = (
    *sorted(words.UNREAL),
    rf"(?<=\w )(?<!\ba )(?<!\bthe ){_MODAL}",  # Not "a can", or "should a can leak".
    r"(?<=\w )(?:if|whether|whenever)",  # "She wonders if it rang."
)
_UNREAL = re.compile(rf"\b(?:{'|'.join(_SIGNS)})\b(?! (?:\d|all\b|every))", re.IGNORECASE)
_CLAUSE_START = re.compile(r"[.,;:!?\n]|\b(?:and|(?<!thing )but|when|because|since)\b")
_COUNTERFACTUAL = re.compile(r"(?:(?:if|had|were)\b.*)?\bwould\b", re.IGNORECASE)


def check(problem: Problem) -> None:
    scene = problem.scene
    for question in scene.questions:
        for mention, outcome, is_target in question.uses:
            if is_target or not outcome or outcome.is_reported:
                continue
            signs = _signs_in(_lead(mention, question, scene))
            is_unreal = (signs and signs - _stated_signs(scene)) or _is_supposed(mention, scene)
            if is_unreal or _is_taken_back(mention, scene):
                raise Unread(mention.tokens, reasons.REWORDED)


def _signs_in(text: str) -> set[str]:
    return {words.stem(sign.lower()) for sign in _UNREAL.findall(text)}


def _stated_signs(scene: Scene) -> set[str]:
    """After "30% want a dog", wanting is the event itself."""
    stated = (sign for fact in scene.facts for sign in _signs_in(fact.claim.span.text))
    return set(stated) - {"if", "would"}


def _lead(clue: Mention, question: Fact, scene: Scene) -> str:
    """The words of its clause, up to the last that names the event."""
    named = {term.token for term in clue.terms if term.bit & scene.lexicon.owned}
    keys = [token for token in clue.tokens if token in named or token.kind in RESULTS]
    key = (keys or clue.tokens)[-1].span
    start = clue.start if question.claim.span.holds(clue.start) else 0
    return _CLAUSE_START.split(key.source[start : key.start])[-1]


def _is_supposed(clue: Mention, scene: Scene) -> bool:
    """ "Had it rung, we would have woken"."""
    remarks = map(span_of, scene.remarks)
    return any(span.holds(clue.start) and _COUNTERFACTUAL.match(span.text) for span in remarks)


def _is_taken_back(clue: Mention, scene: Scene) -> bool:
    """ "One alarm rings, but ours does not", "many are runners, but she isn't one"."""
    end = clue.tokens[-1].span.end
    later = (tuple(t for t in remark if t.span.start > end) for remark in scene.late_remarks)
    denials = (said for said in later if has(said[-3:], "NOT"))
    return any(has(said[-1:], "NOT") or says(said[-1:], "it", "one", "them") for said in denials)
