"""Where someone's practice stands. It is a conversation's one step, so it needs no storage."""

import json
from typing import Literal, NamedTuple, get_args

from bot.context import PRACTICE
from bot.document import Reply
from bot.study.guesses import FULL_MARKS
from bot.study.slips import TITLES

_SLIPS_KEPT = 12

Stage = Literal["steps", "whole", "done"]


class Session(NamedTuple):
    problem: str = ""
    stage: Stage = "done"
    step: int = 0
    misses: int = 0
    """At this step."""
    topics: tuple[str, ...] = ()
    slips: tuple[str, ...] = ()
    """The latest that the learner made."""
    tried: int = 0
    right: int = 0
    points: int = 0
    """For the last whole problem."""
    next_lesson: int = 0
    """If a lesson set the problem."""

    @property
    def steps(self) -> tuple[str]:
        return (PRACTICE + json.dumps(self, separators=(",", ":")),)

    def after(self, *verdicts: str) -> "Session":
        slips = (*self.slips, *[verdict for verdict in verdicts if verdict in TITLES])
        return self._replace(slips=slips[-_SLIPS_KEPT:])

    @classmethod
    def marked_by(cls, reply: Reply) -> "Session | None":
        """The session that a verdict belongs to. One from `check` has a reading, and no session."""
        return None if reply.reading else cls.read(reply.steps[-1])

    @classmethod
    def read(cls, step: str) -> "Session | None":
        """None for anything that `steps` did not write. A button's value can be forged."""
        try:
            fields = json.loads(step.removeprefix(PRACTICE))
            session = cls._make(tuple(each) if type(each) is list else each for each in fields)
        except (ValueError, TypeError, RecursionError):
            return None
        is_sound = (
            list(map(type, session)) == list(map(type, cls()))
            and session.stage in get_args(Stage)
            and all(type(word) is str for word in (*session.topics, *session.slips))
            and min(number for number in session if type(number) is int) >= 0
            and session.points <= FULL_MARKS
        )
        return session if is_sound else None
