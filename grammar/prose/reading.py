"""From the text of a problem to all that the reply needs."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from flint import fmpq

from grammar import writing
from grammar.prose import forensic, gaps, words
from grammar.prose.choice import best_problem
from grammar.prose.matching.equations import Equation
from grammar.prose.matching.facts import RESULT, Fact, Outcome
from grammar.prose.meaning.problem import Problem
from grammar.prose.puzzles import Puzzle, puzzle_in
from grammar.prose.syntax.claims import Story
from grammar.prose.syntax.story import stories_of
from grammar.prose.syntax.verbs import PREPOSITIONS
from grammar.prose.text.tokens import MEASURES, Unread, has, span_of
from grammar.prose.text.typos import mended, typos_in
from grammar.prose.unused import unused_numbers, unused_remarks, unused_words
from grammar.prose.writing import puzzles
from grammar.prose.writing.names import Names
from grammar.prose.writing.notation import as_notation, statement
from grammar.prose.writing.table import as_table
from grammar.span import Span

_SLIP = "I couldn't tell whether {} is a slip or a word of its own."
_ONLY_REPEATS = "After {}, I can give only the chance of one hypothesis."


class OpenClue(NamedTuple):
    """What may have been observed, and the finished message for each way that it can have gone."""

    words: str
    doubtful: Span
    if_seen: str
    if_opposite: str


class OpenPair(NamedTuple):
    """Two groups that may be the only ones, and the finished reading if they are."""

    names: list[str]
    if_so: "Reading"


@dataclass
class Reading:
    message: str = ""
    """What was understood, in the structured language. It is a draft if there is any doubt."""
    parts: list[str] = field(default_factory=list)
    """Where there are several questions, a message for each."""
    facts: list[tuple[Span, str]] = field(default_factory=list)
    """Each phrase, with a fact that it became."""
    questions: list[tuple[Span, str]] = field(default_factory=list)
    observed: list[tuple[Span, str]] = field(default_factory=list)
    """Each remark that gave a question its condition."""
    alternatives: list[list[str]] = field(default_factory=list)
    """Outcomes that were taken as the only possibilities."""
    unused: list[Span] = field(default_factory=list)
    """Facts, remarks, numbers and words that were taken as beside the point."""
    supposed: str | None = None
    """A rate that the answer does not depend on, where the problem only compares rates."""
    conventions: list[str] = field(default_factory=list)
    """What the problem leaves unsaid, each to follow "I took it that"."""
    typos: dict[str, str] = field(default_factory=dict)
    """Each slip, with the word that it was taken for."""
    doubts: list[Unread] = field(default_factory=list)
    answers: list[fmpq] = field(default_factory=list)
    """As the reader worked them out, if it is sure of them."""
    open_clue: OpenClue | None = None
    open_pair: OpenPair | None = None
    is_about_chance: bool = False


def reading_of(text: str) -> Reading:
    """What looks like a slip may be a word of its own, as "faculty" is beside "faulty"."""
    typos = typos_in(text)
    meant = replace(_of_text(mended(text, typos)), typos=typos)
    if words.OFTEN_TYPED.issuperset(typos.values()):
        return meant
    typed = _of_text(text)
    if typed.answers and meant.answers and typed.answers != meant.answers:
        start = text.lower().index(slip := next(iter(typos)))
        return replace(meant, doubts=[Unread(Span(text, start, start + len(slip)), _SLIP)])
    return typed if typed.answers else meant


def _of_text(text: str) -> Reading:
    """The first with an answer, or else the one that got furthest."""
    readings = []
    for story in stories_of(text):
        readings.append(_of_story(story))
        if readings[-1].answers:
            return readings[-1]
    return max(reversed(readings), key=lambda reading: len(reading.facts))


def _of_story(story: Story) -> Reading:
    if forensic.is_forensic(story):
        return _finished(_forensic(story), story)
    if puzzle := puzzle_in(story):
        return _of_puzzle(puzzle)
    problem = best_problem(story)
    reading = _general(problem)
    if not story.doubts and (clue := gaps.missing_clue(problem)):
        reading.open_clue = _open_clue(clue)
    if not story.doubts and (complete := gaps.with_no_other_group(problem)):
        reading.open_pair = _open_pair(complete)
    return _finished(reading, story)


def _of_puzzle(puzzle: Puzzle) -> Reading:
    return Reading(
        message=puzzles.message(puzzle),
        facts=list(puzzles.facts(puzzle)),
        questions=[(puzzle.question, puzzles.question(puzzle))],
        conventions=[puzzle.convention],
        is_about_chance=True,
    )


def _open_pair(complete: Problem) -> OpenPair | None:
    """None if the second group has no name of its own to ask about."""
    names, first = Names(complete), Outcome(complete.pairs[0][0])
    pair = [names[outcome] for outcome in (first, ~first) if names.has(outcome)]
    return OpenPair(pair, _general(complete)) if pair[1:] else None


def _open_clue(clue: gaps.Clue) -> OpenClue:
    said = clue.words[: -1 if has(clue.words[-1:], *PREPOSITIONS) else None]
    typed = span_of(said).text if said else ""  # A die's faces are in no words of the problem.
    name = typed or Names(clue.if_seen)[clue.outcome]
    seen, opposite = _general(clue.if_seen), _general(clue.if_opposite)
    return OpenClue(name, clue.doubtful, seen.message, opposite.message)


def _finished(reading: Reading, story: Story) -> Reading:
    has_chance = has(story.tokens, "CHANCE", "HOW_LIKELY", "AMOUNT", *MEASURES)
    reading.is_about_chance = bool(story.doubts) or has_chance
    facts, questions = ([span for span, _ in found] for found in (reading.facts, reading.questions))
    numbers = unused_numbers(story, facts, questions + reading.unused)
    reading.unused = sorted({*reading.unused, *story.idle, *numbers})
    return reading


def _general(problem: Problem) -> Reading:
    doubts = [*problem.scene.story.doubts, *filter(None, [problem.doubt])]
    facts = [fact for fact in problem.facts if not any(_holds(fact.claim.span, d) for d in doubts)]
    if doubts and problem.supposed:  # A draft must not pass off supposed rates as the problem's.
        facts = [fact for fact in facts if not fact.claim.is_relative]
    # Unless the doubt is about a fact, a draft with the question would look finished.
    stated = [fact.claim.span for fact in problem.scene.facts]
    is_sure = all(any(_holds(span, doubt) for span in stated) for doubt in doubts)
    questions = [q for q in problem.questions if is_sure and all(map(_is_written, q.outcomes))]
    used = {event for fact in facts + questions for event in fact.events}
    groups = [group for group in problem.groups if len(group) > 2 and used.issuperset(group)]
    spare = (fact.claim.span for fact in problem.spare)
    supposed = None if doubts else problem.supposed
    names = Names(problem)
    trials = problem.scene.story.trials
    times = trials.times if trials else 1
    table = as_table(facts, questions[0], groups, names, times) if len(questions) == 1 else None
    if trials and not table:
        doubts.append(Unread(trials.span, _ONLY_REPEATS))
        questions = []
    pairs = [
        [outcome, ~outcome]
        for outcome in names
        if outcome.holds and outcome.event in used - {RESULT}
    ]
    return Reading(
        message=table or as_notation(facts, questions, groups, names),
        parts=[as_notation(facts, [q], groups, names) for q in questions if len(questions) > 1],
        facts=[(fact.claim.span, statement(fact, names.__getitem__)) for fact in facts],
        questions=[(q.claim.span, statement(q, names.__getitem__, times)) for q in questions],
        observed=[found for q in questions for found in _observed(q, names, times)],
        alternatives=[
            [names[outcome] for outcome in outcomes]
            for outcomes in [list(map(Outcome, group)) for group in groups] + pairs
            if all(map(names.has, outcomes))
        ],
        unused=[*spare, *unused_remarks(problem), *unused_words(problem.scene)],
        conventions=list(dict.fromkeys(map(_meaning, problem.scene.mentions.glossary.equations))),
        supposed=statement(supposed, names.__getitem__) if supposed else None,
        doubts=doubts,
        answers=[] if doubts else problem.answers,
    )


def _meaning(equation: Equation) -> str:
    word, meaning, is_opposite = equation
    return f"{word.span.quoted} means {'the opposite of ' * is_opposite}{meaning.span.quoted}"


def _observed(question: Fact, names: Names, times: int) -> list[tuple[Span, str]]:
    span = question.claim.span
    told = [use.mention for use in question.uses if not span.holds(use.mention.start)]
    seen = " and ".join(names[outcome] for outcome in question.given)
    return [
        (span_of(mention.tokens), f"observed: {seen}{writing.times(times)}")
        for mention in told[-1:]
        if seen
    ]


def _holds(span: Span, doubt: Unread) -> bool:
    """A draft leaves out what is in doubt, so that it cannot be sent by mistake."""
    return span.holds(doubt.span.start)


def _is_written(outcome: Outcome) -> bool:
    return outcome.event >= RESULT and not outcome.is_reported


def _forensic(story: Story) -> Reading:
    reading = Reading(doubts=list(story.doubts))
    try:
        for claim in story.claims:
            if not claim.is_tentative:
                reading.facts.append((claim.span, forensic.clause_of(claim)))
        for question in story.questions:
            forensic.check_question(story, question)
            reading.questions.append((question.span, "P(the suspect is the source | match)?"))
    except Unread as doubt:
        reading.doubts.append(doubt)
    reading.message = ", ".join(clause for _, clause in reading.facts)
    return reading
