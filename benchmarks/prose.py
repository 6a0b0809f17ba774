"""Word problems, from the message to its reply. Time should grow in step with the length."""

from collections.abc import Iterator

from benchmarks.measure import Row, answered, race
from bot.conversation import respond
from tests.prose.cases import cases

SCENERY = "The valley was settled long ago by people who came for its timber and its wool. "


def rows() -> Iterator[Row]:
    problems = [case.message for case in cases("problems")]
    yield Row("Message to reply: a word problem", *race(problems, answered))
    for length in (3_000, 6_000, 12_000):
        padded = _padded(problems[:10], length)
        yield Row(
            f"Message to reply: a word problem of {length:,} characters", *race(padded, answered)
        )
    # With no question, every fallback is tried in vain.
    stuck = [text.rpartition(". ")[0] + "." for text in problems[:10]]
    padded = _padded(stuck, 12_000)
    yield Row("Message to reply: 12,000 characters that are asked about", *race(padded, _asked))


def _padded(texts: list[str], length: int) -> list[str]:
    return [SCENERY * ((length - len(text)) // len(SCENERY)) + text for text in texts]


def _asked(message: str) -> None:
    if (reply := respond(message)).is_answer:
        raise AssertionError(reply.headline)
