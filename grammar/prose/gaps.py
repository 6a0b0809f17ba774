"""Where a yes or a no from the user would finish a problem, the problem once it is finished."""

from typing import NamedTuple

from grammar.prose import doubts, reasons
from grammar.prose.matching.facts import RESULT, Outcome
from grammar.prose.meaning.alternatives import with_alternatives
from grammar.prose.meaning.problem import Problem, problem_of
from grammar.prose.meaning.scene import Assumption, Scene
from grammar.prose.text.tokens import Tokens, has, span_of
from grammar.span import Span


class Clue(NamedTuple):
    outcome: Outcome
    words: Tokens
    """As the facts put it, since a name may lose its "more than". Empty for a test's result."""
    doubtful: Span
    if_seen: Problem
    if_opposite: Problem


def missing_clue(draft: Problem) -> Clue | None:
    """If all that is in doubt is which way the one clue went."""
    if not _lacks_clue(draft):
        return None
    asked = with_alternatives({o.event for o in draft.scene.questions[0].target}, draft.groups)
    rates = [fact for fact in draft.facts if fact.given] or draft.facts
    events = {outcome.event for fact in rates for outcome in fact.target} - asked
    stated = (use for fact in draft.scene.facts for use in fact.uses if use.is_target)
    worded = [(use.outcome, use.mention.tokens) for use in stated if use.outcome]
    for clue, words in [(Outcome(RESULT), ()), *worded]:
        if events == {clue.event}:
            seen, opposite = (_assuming(Assumption(clue=way), draft) for way in (clue, ~clue))
            return (
                Clue(clue, words, _doubtful(draft), seen, opposite) if seen and opposite else None
            )
    return None


def with_no_other_group(draft: Problem) -> Problem | None:
    """If all that is in doubt is whether a group with a rate, and no share, is everyone else."""
    if not draft.doubt or draft.doubt.template != reasons.NO_SHARE:
        return None
    problem = _assuming(Assumption(has_no_other_group=True), draft)
    if not problem or len(problem.pairs) != 1:
        return None
    # In a question about a total, a condition that was not read would pass unnoticed.
    return None if any(question.is_prior for question in problem.questions) else problem


def _lacks_clue(draft: Problem) -> bool:
    doubt, questions = draft.doubt, draft.scene.questions
    if not doubt or len(questions) != 1 or has(questions[0].claim.tokens, "OR"):
        return False
    if doubt.template in (reasons.REWORDED, reasons.STRANGE):
        clues = (span_of(m.tokens) for m, _, is_target in questions[0].uses if not is_target)
        return any(clue.holds(doubt.span.start) for clue in clues)
    return doubt.template in (reasons.UNSEEN, reasons.UNTOLD) and not draft.answers


def _doubtful(draft: Problem) -> Span:
    """The sentence that should have told what was observed."""
    scene, doubt = draft.scene, draft.doubt
    assert doubt
    if doubt.template == reasons.UNSEEN and scene.late_remarks:
        return span_of(scene.late_remarks[-1])
    spans = [*map(span_of, scene.remarks), scene.questions[0].claim.span]
    return next((span for span in spans if span.holds(doubt.span.start)), doubt.span)


def _assuming(assumption: Assumption, draft: Problem) -> Problem | None:
    scene = draft.scene
    problem = problem_of(Scene(scene.story, scene.mentions, scene.candidate, assumption))
    is_whole = problem.answers and not problem.supposed  # A yes could not name a supposed rate.
    return problem if is_whole and not doubts.of(problem) else None
