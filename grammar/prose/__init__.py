"""Read a word problem into the structured language, or say which words stand in the way.

text/     characters to sentences of tagged words and numbers
syntax/   sentences to claims: a number, the words for its event and those for its conditions
meaning/  claims to facts, by matching the wordings of each event
writing/  facts to a structured message
words/    the vocabulary, as data
"""

from dataclasses import dataclass, field

from grammar.prose import forensic
from grammar.prose.meaning.facts import Outcome
from grammar.prose.meaning.problem import problem_of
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
    findings: list[tuple[Span, str]] = field(default_factory=list)
    """Each phrase, with a fact or a question that it became."""
    alternatives: list[list[str]] = field(default_factory=list)
    """Outcomes that were taken as the only possibilities."""
    unused: list[Span] = field(default_factory=list)
    """Numbers, and words of the question, that were taken as beside the point."""
    doubts: list[Unread] = field(default_factory=list)
    has_question: bool = False
    is_about_chance: bool = False


def read(text: str) -> Reading:
    story = story_of(text)
    reading = _reading(story)
    first = next((t.kind for t in story.tokens if t.kind in ("COUNT", "AMOUNT")), None)
    if reading.doubts and first == "COUNT":
        # "A survey of 2,400 adults in 2019 found…": the percentages may be all that is needed.
        second = _reading(story_of(text, skips_opening=True))
        return reading if second.doubts or not second.findings else second
    return reading


def _reading(story: Story) -> Reading:
    reading = _forensic(story) if forensic.is_forensic(story) else _general(story)
    reading.has_question = bool(story.questions)
    reading.is_about_chance = bool(story.doubts) or has(
        story.tokens, "CHANCE", "HOW_LIKELY", "AMOUNT"
    )
    reading.findings.sort(key=lambda finding: finding[0].start)
    reading.unused = sorted({*reading.unused, *_unused_numbers(story, reading)})
    return reading


def _unused_numbers(story: Story, reading: Reading) -> list[Span]:
    is_counted = any(claim.is_count and claim.form == "share" for claim in story.claims)
    return [
        token.span
        for token in story.tokens
        if token.span.text[0].isdigit()
        and token.kind in ("WORD", "WORD" if is_counted else "COUNT")
        if not any(span.start <= token.span.start < span.end for span, _ in reading.findings)
    ]


def _general(story: Story) -> Reading:
    problem = problem_of(story)
    facts, questions, groups = problem.facts, problem.questions, problem.groups
    names = Names(facts + questions)
    table = (
        as_table(facts, questions[0], groups, names)
        if len(questions) == 1 and not problem.doubts
        else None
    )
    used = {event for fact in facts + questions for event in fact.events}
    groups = [group for group in groups if used.issuperset(group)]
    pairs = [
        [Outcome(event), ~Outcome(event)]
        for event in dict.fromkeys(o.event for f in facts for o in f.outcomes)
        if event.core
    ]
    named = [[Outcome(event) for event in group] for group in groups] + pairs
    return Reading(
        message=table or as_notation(facts, questions, groups, names),
        parts=[
            as_notation(facts, [question], groups, names)
            for question in questions
            if len(questions) > 1
        ],
        findings=[
            (fact.claim.span, statement(fact, names.__getitem__)) for fact in facts + questions
        ],
        alternatives=[
            [names[o] for o in outcomes] for outcomes in named if all(map(names.has, outcomes))
        ],
        unused=[token.span for question in questions for token in question.passed_over],
        doubts=problem.doubts,
    )


def _forensic(story: Story) -> Reading:
    reading = Reading(doubts=list(story.doubts))
    try:
        for claim in story.claims:
            if not claim.is_tentative:
                reading.findings.append(forensic.clause_of(claim))
        for question in story.questions:
            forensic.check_question(story, question)
    except Unread as doubt:
        reading.doubts.append(doubt)
    reading.message = ", ".join(clause for _, clause in reading.findings)
    return reading
