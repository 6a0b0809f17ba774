"""What the words for a verdict say: "positive", "correctly", "misses", "sensitivity"."""

from grammar.prose.matching.facts import CONDITION, CORRECT, RESULT, Outcome
from grammar.prose.matching.mentions import Mention
from grammar.prose.text.tokens import has

POSITIVE, NEGATIVE = Outcome(RESULT), Outcome(RESULT, False)
AFFLICTED, RIGHT = Outcome(CONDITION), Outcome(CORRECT)
MEASURES = {
    "SENSITIVITY": (POSITIVE, AFFLICTED),
    "SPECIFICITY": (NEGATIVE, ~AFFLICTED),
    "PPV": (AFFLICTED, POSITIVE),
    "NPV": (~AFFLICTED, NEGATIVE),
}
_PLAIN = {
    "POSITIVE": POSITIVE,
    "NEGATIVE": NEGATIVE,
    "RIGHT": RIGHT,
    "WRONG": Outcome(CORRECT, False),
}
_TELLING = ("it", "one", "is", "do", "does", "not", "present", "presence")
_NEUTRAL = ("identif", "recogni", "classif", "judg", "label", "categor", "diagnosis")


def verdicts_in(mention: Mention, has_report: bool) -> list[Outcome]:
    """`has_report` is whether other words already say what the verdict was."""
    marks = mention.marks
    found = [~_PLAIN[kind] if marks[kind] else _PLAIN[kind] for kind in marks if kind in _PLAIN]
    if "MISSES" in marks and not has_report:
        return [*found, POSITIVE if marks["MISSES"] else ~POSITIVE]
    if has_report or found:
        return found
    if "SAYS" in marks:  # "Says that he does not have it."
        last = mention.tokens[-1]
        is_told = last.word in _TELLING or last.stem == "signal"
        return [~POSITIVE if has(mention.tokens, "NOT") else POSITIVE] * is_told
    verb = next((token for token in mention.tokens if token.kind in ("DETECTS", "JUDGES")), None)
    if verb is None or verb.kind not in marks:
        return []
    is_neutral = verb.word.startswith(_NEUTRAL)
    if verb.kind == "JUDGES" and (
        is_neutral or verb.stem not in ("flag", "tag", "diagnos", "accus")
    ):
        return []
    outcome = RIGHT if is_neutral else POSITIVE
    return [~outcome if marks[verb.kind] else outcome]
