"""Slips with shared birthdays."""

from collections.abc import Iterator

from bot.study.slips import Slip, opposite
from engine.birthdays import Birthdays


def slips(question: Birthdays) -> Iterator[Slip]:
    if not question.is_mine and question.people > 1:
        yield Slip(
            "my-birthday",
            question._replace(people=question.people - 1, is_mine=True).answer(),
            f"That compares one person with the other {question.people - 1:,}. But any two may "
            f"match, and there are {question.pairs:,} pairs.",
        )
    yield opposite(question.answer())
