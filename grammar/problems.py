"""What can be wrong with a message, in words for the person who wrote it."""

from typing import ClassVar, Literal


class Problem(Exception):
    """`reason` stands alone and quotes the words at fault. `suggestion` is the mended message."""

    status: ClassVar[Literal["unclear", "impossible", "refused"]]

    def __init__(self, reason: str, advice: str = "", *, suggestion: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.advice = advice
        self.suggestion = suggestion


class Unclear(Problem):
    status = "unclear"


class Misfit(Unclear):
    """A clause belongs to another kind of question."""


class Doubt(Unclear):
    """Every word was read, and the message can mean two things. No other reader is to guess."""


class Reworded(Unclear):
    """The message is an idiom for its suggestion, which can be read in its place."""

    def __init__(self, plainer: str) -> None:
        super().__init__("I can read this once it is in plainer words.", suggestion=plainer)


class Incomplete(Unclear):
    """A follow-up can supply what is missing. A bare number will be put after `wanted`."""

    def __init__(
        self, reason: str, advice: str = "", *, wanted: str = "", suggestion: str | None = None
    ) -> None:
        super().__init__(reason, advice, suggestion=suggestion)
        self.wanted = wanted


class Invalid(Problem):
    """A number is out of range, or the facts contradict each other."""

    status = "impossible"


class Refused(Problem):
    status = "refused"
