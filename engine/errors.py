"""Why a question can have no answer. Errors carry data; the words are the caller's to choose."""


class Impossible(ValueError):
    """The question describes something that cannot be."""


class OutOfRange(Impossible):
    """A number lies outside the values that its role allows."""


class ImpossibleEvidence(Impossible):
    """No hypothesis that is still possible could have produced the evidence."""
