"""From the text of a problem to all that the reply needs."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from grammar.prose import forensic
from grammar.prose.meaning.facts import Fact, Outcome
from grammar.prose.meaning.problem import Problem, problem_of
from grammar.prose.overlap.table import table_in
from grammar.prose.syntax.claims import Story
from grammar.prose.syntax.story import story_of
from grammar.prose.text.tokens import Unread, has
from grammar.prose.writing.names import Names
from grammar.prose.writing.notation import as_notation, statement
from grammar.prose.writing.table import as_table
from grammar.span import Span


@dataclass
class Reading:
    message: str = ""
    """What was understood, in the structured language. It is a draft if there is any doubt."""
    parts: list[str] = field(default_factory=list)
    """Where there are several questions, a message for each."""
    facts: list[tuple[Span, str]] = field(default_factory=list)
    """Each phrase, with a fact that it became."""
    questions: list[tuple[Span, str]] = field(default_factory=list)
    alternatives: list[list[str]] = field(default_factory=list)
    """Outcomes that were taken as the only possibilities."""
    unused: list[Span] = field(default_factory=list)
    """Numbers, and words of the question, that were taken as beside the point."""
    doubts: list[Unread] = field(default_factory=list)
    is_about_chance: bool = False
    is_by_overlap: bool = False


def readings(text: str, skips_opening: bool = False) -> Iterator[Reading]:
    """The closest reading, then others to try if that one has no answer."""
    story = story_of(text, skips_opening)
    if forensic.is_forensic(story):
        yield _finished(_forensic(story), story)
        return
    yield (closest := _finished(_general(problem_of(replace(story))), story))
    numbers = [token.kind for token in story.tokens if token.kind in ("COUNT", "AMOUNT")]
    if table := table_in(story):
        yield _finished(replace(_general(table), is_by_overlap=True), story)
    if closest.doubts and numbers[:1] == ["COUNT"] and "AMOUNT" in numbers and not skips_opening:
        # "A survey asked 2,400 adults about their habits": the percentages may be all it takes.
        yield from readings(text, skips_opening=True)


def _finished(reading: Reading, story: Story) -> Reading:
    has_chance = has(story.tokens, "CHANCE", "HOW_LIKELY", "AMOUNT")
    reading.is_about_chance = bool(story.doubts) or has_chance
    reading.unused = sorted({*reading.unused, *story.idle, *_unused_numbers(story, reading)})
    return reading


def _general(problem: Problem) -> Reading:
    facts = [fact for fact in problem.facts if not _is_doubted(fact, problem)]
    questions = problem.questions
    used = {event for fact in facts + questions for event in fact.events}
    groups = [group for group in problem.groups if used.issuperset(group)]
    names = Names(facts + questions)
    table = as_table(facts, questions[0], groups, names) if len(questions) == 1 else None
    pairs = [[outcome, ~outcome] for outcome in names if outcome.holds and outcome.event.core]
    return Reading(
        message=table or as_notation(facts, questions, groups, names),
        parts=[as_notation(facts, [q], groups, names) for q in questions if len(questions) > 1],
        facts=[(fact.claim.span, statement(fact, names.__getitem__)) for fact in facts],
        questions=[(q.claim.span, statement(q, names.__getitem__)) for q in questions],
        alternatives=[
            [names[outcome] for outcome in outcomes]
            for outcomes in [list(map(Outcome, group)) for group in groups] + pairs
            if all(map(names.has, outcomes))
        ],
        unused=[token.span for question in questions for token in question.passed_over],
        doubts=problem.doubts,
    )


def _is_doubted(fact: Fact, problem: Problem) -> bool:
    """A draft leaves out what is in doubt, so that it cannot be sent by mistake."""
    span = fact.claim.span
    return any(span.start <= doubt.span.start < span.end for doubt in problem.doubts)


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


def _unused_numbers(story: Story, reading: Reading) -> list[Span]:
    is_counted = any(claim.is_count and claim.form == "share" for claim in story.claims)
    phrases = [span for span, _ in reading.facts + reading.questions]
    return [
        token.span
        for token in story.tokens
        if token.span.text[0].isdigit()
        if token.kind == "WORD" or (token.kind == "COUNT" and not is_counted)
        if not any(span.start <= token.span.start < span.end for span in phrases)
    ]
