"""Slips with draws from a bag or a deck."""

from collections.abc import Iterator

from bot.study.slips import Slip, opposite
from engine.draws import Draws

_MOST_WORK = 200


def slips(question: Draws) -> Iterator[Slip]:
    other = question._replace(is_replaced=not question.is_replaced)
    if question.draws <= min(question.size, _MOST_WORK) and other.work() <= _MOST_WORK:
        yield Slip(
            "replacement",
            other.answer(),
            "That would be right if nothing were put back. Here every draw is from the full set."
            if question.is_replaced
            else "That would be right if each one were put back. It is not, so the missing step "
            "is to take each draw out of both the top and the bottom of the next fraction.",
        )
    yield opposite(question.answer())
