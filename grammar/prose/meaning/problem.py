"""A story to its facts and questions, with whatever is in doubt."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from grammar.prose.meaning import checks, population
from grammar.prose.meaning.alternatives import alternatives, as_opposites, with_rests
from grammar.prose.meaning.counts import as_probabilities, is_headcount, listed
from grammar.prose.meaning.dichotomies import other_shares
from grammar.prose.meaning.equals import equal_shares
from grammar.prose.meaning.facts import Event, Fact
from grammar.prose.meaning.glossary import Glossary
from grammar.prose.meaning.matcher import Matcher
from grammar.prose.meaning.matching import fact_of
from grammar.prose.meaning.mentions import Mentions
from grammar.prose.meaning.questions import question_of
from grammar.prose.meaning.subjects import with_subjects
from grammar.prose.meaning.verdicts import judge_of
from grammar.prose.syntax.claims import Claim, Story
from grammar.prose.text.tokens import Unread


@dataclass
class Problem:
    facts: list[Fact] = field(default_factory=list)
    questions: list[Fact] = field(default_factory=list)
    groups: list[list[Event]] = field(default_factory=list)
    """Each holds three or more alternatives."""
    doubts: list[Unread] = field(default_factory=list)

    @contextmanager
    def noting_doubts(self) -> Iterator[None]:
        """Go on after a doubt, so that the draft holds all that was understood."""
        try:
            yield
        except Unread as doubt:
            self.doubts.append(doubt)


def problem_of(story: Story) -> Problem:
    problem = Problem(doubts=list(story.doubts))
    with problem.noting_doubts():
        checks.check_story(story)
    with problem.noting_doubts():
        mentions = Mentions(Glossary(story))
        story.claims = with_subjects(story.claims + equal_shares(story, mentions), mentions)
        story.claims = [*story.claims, *other_shares(story, mentions)]
        lists = listed(story.claims)
        matcher = Matcher(story, mentions, _naming(story, lists))
        facts, questions = _matched(story, matcher, problem)
        facts = with_rests(as_probabilities(facts, lists, may_add_up=not matcher.has_judge))
        _settle(facts, questions, problem)
        checks.check_shape(problem.facts, problem.questions, problem.groups)
        population.check(problem.facts + problem.questions, problem.groups, story, matcher)
        for question in problem.questions:
            checks.check_question(question, problem.facts)
    return problem


def _naming(story: Story, lists: list[Claim]) -> list[Claim]:
    """The claims that bring events in. After "25% passed both", so may the question."""
    claims = [claim for claim in story.claims if not is_headcount(claim) or claim in lists]
    claims = [claim for claim in claims if not claim.is_tentative]
    if len(claims) == 2 and any(claim.is_pointer for claim in claims):
        claims += story.questions
    return [claim for claim in claims if not claim.is_pointer]


def _matched(story: Story, matcher: Matcher, problem: Problem) -> tuple[list[Fact], list[Fact]]:
    facts: list[Fact] = []
    questions: list[Fact] = []
    for claim in story.claims:
        with suppress(Unread) if claim.is_tentative else problem.noting_doubts():
            fact = fact_of(claim, matcher, facts)
            if not claim.is_tentative or (fact.given and fact.given != fact.target):
                facts.append(fact)
    for claim in story.questions:
        with problem.noting_doubts():
            questions.append(question_of(claim, story, matcher, facts))
    return facts, questions


def _settle(facts: list[Fact], questions: list[Fact], problem: Problem) -> None:
    """Add the facts to the problem, with their alternatives found and their verdicts made plain."""
    for group in alternatives(facts, questions):
        if len(group) > 2:
            problem.groups.append(group)
        else:
            facts = [as_opposites(fact, group) for fact in facts]
            questions = [as_opposites(question, group) for question in questions]
    judge = judge_of(facts)
    for found, settled in ((facts, problem.facts), (questions, problem.questions)):
        for fact in found:
            with problem.noting_doubts():
                settled += [checks.with_distinct_sides(plain) for plain in judge.plain(fact)]
