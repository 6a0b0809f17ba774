"""A posterior whose inputs are known only to lie in ranges."""

from contextlib import suppress
from typing import NamedTuple

from engine.diagnosis import Diagnosis
from engine.errors import ImpossibleEvidence
from engine.evidence import FALSE, TRUE
from engine.numbers import Chance


class End(NamedTuple):
    chance: Chance
    corner: Diagnosis


class Ranges(NamedTuple):
    """The posterior moves one way with each input, so its extremes lie at the ranges' ends."""

    corners: tuple[Diagnosis, ...]
    """The question at every combination of ends, from all the low ones to all the high ones."""

    def answer(self) -> tuple[End, End]:
        ends = []
        for corner in self.corners:
            # Where the evidence cannot happen, the neighbouring corners give the limits.
            with suppress(ImpossibleEvidence):
                posterior = corner.update().posterior()
                ends.append(End(posterior.chance(FALSE if corner.asks_opposite else TRUE), corner))
        if not ends:
            raise ImpossibleEvidence
        ends.sort(key=lambda end: end.chance.value)
        return ends[0], ends[-1]
