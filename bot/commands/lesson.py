"""`lesson`, and `lesson` with a number or a word from a title. The course is in lesson.toml."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from bot.context import Context
from bot.document import Actions, Button, Headline, Node, Note, Paragraph, Reply, Table
from bot.routing import answer_afresh
from bot.study.practice import pose
from bot.study.session import Session
from grammar.problems import Misfit
from grammar.span import quoted


class Lesson(NamedTuple):
    title: str
    text: str
    example: str
    message: str
    """The example in the bot's language. Its answer is worked out afresh each time."""
    quiz: list[str]
    """Topics."""


_COURSE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
LESSONS = dict(enumerate([Lesson(**fields) for fields in _COURSE["lesson"]], 1))


def run(argument: str, context: Context) -> Reply:
    wanted = argument.lower().strip(" .!?#").removeprefix("on ")
    if wanted in ("", "list"):
        return Reply("answered", _contents())
    for number, lesson in LESSONS.items():
        if wanted == str(number) or (len(wanted) > 3 and wanted in lesson.title.lower()):
            return _taught(number, context)
    raise Misfit(
        f"I have no lesson {quoted(argument)}. They go from 1 to {len(LESSONS)}.",
        suggestion="lesson",
    )


def _contents() -> list[Node]:
    return [
        Headline(f"Bayes' rule in {len(LESSONS)} short lessons"),
        Paragraph("\n".join(f"{number}. {lesson.title}" for number, lesson in LESSONS.items())),
        Note("Each has a worked example and a quiz. Say “lesson 1” to begin."),
        Actions([Button(f"Lesson {number}", f"lesson {number}") for number in LESSONS]),
    ]


def _taught(number: int, context: Context) -> Reply:
    lesson, following = LESSONS[number], number + 1 if number < len(LESSONS) else 0
    example = answer_afresh(lesson.message, context)
    teaching: list[Node] = [
        Headline(f"Lesson {number}: {lesson.title}"),
        *[Paragraph(" ".join(part.split())) for part in lesson.text.split("\n\n")],
        Paragraph(f"An example, with made-up figures. {' '.join(lesson.example.split())}"),
        Paragraph(example.headline),
        *[node for node in example.nodes if isinstance(node, Paragraph | Table)],
        Note(f"To ask that yourself: {lesson.message}"),
        Paragraph("Your turn."),
    ]
    session = Session(topics=tuple(lesson.quiz), next_lesson=following)
    return pose(session, "whole", context, teaching)
