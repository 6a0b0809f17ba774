"""One candidate reading, worked into the facts and questions of a problem."""

from dataclasses import dataclass, field
from functools import cached_property

from flint import fmpq

from grammar.prose import reasons, words
from grammar.prose.matching.facts import Event, Fact, Outcome, distinct
from grammar.prose.matching.joints import settled
from grammar.prose.meaning.alternatives import (
    alternatives,
    as_opposites,
    with_alternatives,
    with_rests,
)
from grammar.prose.meaning.counts import as_probabilities
from grammar.prose.meaning.independence import independence
from grammar.prose.meaning.observation import with_observation
from grammar.prose.meaning.priors import Conditions
from grammar.prose.meaning.scale import check_scale_cancels, on_a_scale
from grammar.prose.meaning.scene import Scene
from grammar.prose.meaning.solving import answers
from grammar.prose.meaning.studies import without_study_shares
from grammar.prose.meaning.thresholds import nesting
from grammar.prose.meaning.verdicts import judge_of
from grammar.prose.text.tokens import Tokens, Unread, has, says_any


@dataclass
class Problem:
    scene: Scene
    facts: list[Fact] = field(default_factory=list)
    questions: list[Fact] = field(default_factory=list)
    groups: list[list[Event]] = field(default_factory=list)
    """Each holds alternatives. Of a pair, the facts use only the first."""
    sought: Outcome | None = None
    """What a positive result points to."""
    spare: list[Fact] = field(default_factory=list)
    """The facts that are beside the point."""
    supposed: Fact | None = None
    """A rate that the answer does not depend on. See scale.py."""
    answers: list[fmpq] = field(default_factory=list)
    doubt: Unread | None = None

    @property
    def is_sure(self) -> bool:
        return bool(self.answers) and not self.doubt

    @property
    def pairs(self) -> list[list[Event]]:
        return [group for group in self.groups if len(group) == 2]

    @property
    def asks_for_stated_rate(self) -> bool:
        """Or for its opposite. Either leaves the priors idle."""
        asked = self.questions[0]
        return any(f.given == asked.given != () and f.events == asked.events for f in self.facts)

    @cached_property
    def listed(self) -> set[Event]:
        """The events that the problem sets beside their alternatives."""
        runs = (fact for fact in self.scene.facts if fact.claim.run and fact.is_prior)
        return {fact.target[0].event for fact in runs}.union(*self.groups)


def problem_of(scene: Scene) -> Problem:
    """If it cannot be solved, it has a doubt, and what was settled before that."""
    problem = Problem(scene)
    try:
        _settle(problem)
        for claim in scene.candidate.skipped:
            if not (claim.is_count or claim.is_tentative):
                raise Unread(claim.span, reasons.OF_WHAT)
        if problem.facts and problem.questions:
            _set_spares_aside(problem)
            lists = [group for group in problem.groups if len(group) > 2]
            problem.answers = answers(problem.facts, problem.questions, lists)
    except Unread as doubt:
        problem.doubt = doubt
    return problem


def _settle(problem: Problem) -> None:
    scene = problem.scene
    facts = [settled(fact, scene.facts, scene.lexicon) for fact in scene.facts]
    questions = [settled(question, scene.facts, scene.lexicon) for question in scene.questions]
    is_sample = any(map(_draws_from_all, scene.late_remarks))
    facts = as_probabilities(facts, not scene.mentions.has_judge, is_sample)
    facts = with_rests(without_study_shares(facts, scene))
    problem.facts = [fact for fact in facts if fact.is_plain and not fact.claim.is_relative]
    conditions = Conditions(facts, scene)
    facts = conditions.facts + conditions.priors() + nesting(facts)
    facts += independence(facts, scene.story.independence)
    problem.groups = alternatives(facts, questions) or conditions.pairs()
    for pair in problem.pairs:
        facts = [as_opposites(fact, pair) for fact in facts]
    facts, problem.supposed = on_a_scale(facts)
    judge = judge_of(facts, scene)
    problem.sought = judge.sought
    problem.facts = [_with_distinct_sides(plain) for fact in facts for plain in judge.plain(fact)]
    scene.questions = [with_observation(q, problem.groups, scene) for q in questions]
    for question in scene.questions:
        for pair in problem.pairs:
            question = as_opposites(question, pair)
        if problem.supposed:
            check_scale_cancels(problem.supposed, question)
        problem.questions += map(_with_distinct_sides, judge.plain(question))


def _draws_from_all(remark: Tokens) -> bool:
    """ "One of these is chosen", "they are all poured into one box"."""
    is_pooled = says_any(remark, words.POOLING) and not has(remark, "NOT")
    return is_pooled or (has(remark[:3], "THESE") and remark[0].stem == "one")


def _set_spares_aside(problem: Problem) -> None:
    """Without the facts about an event that nothing else depends on."""
    needed = {event for question in problem.questions for event in question.events}
    for fact in problem.facts:
        needed |= fact.events if len(fact.target) > 1 else {o.event for o in fact.given}
    needed = with_alternatives(needed, problem.groups)
    if any(question.given or question.target[1:] for question in problem.questions):
        problem.spare = [fact for fact in problem.facts if not fact.events <= needed]
        problem.facts = [fact for fact in problem.facts if fact.events <= needed]


def _with_distinct_sides(fact: Fact) -> Fact:
    """A condition need not be repeated in its event, and must not be all of it."""
    given, target = distinct(fact.given), distinct(fact.target)
    if fact.joint == "and":
        target = tuple(outcome for outcome in target if outcome not in given)
    if not target or len(fact.events) < len(given + target):
        raise Unread(fact.claim.span, reasons.SIDES)
    return fact._replace(target=target, given=given)
