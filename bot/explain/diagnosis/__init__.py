"""One yes-or-no hypothesis: a single test, evidence piling up, and forensic matches."""

from bot.explain.diagnosis.reply import explain
from bot.explain.diagnosis.working import working
from engine.diagnosis import Diagnosis

__all__ = ["explain", "is_quick", "working"]


def is_quick(question: Diagnosis) -> bool:
    return len(question.observations()) <= 10
