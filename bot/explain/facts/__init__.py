"""Any question from any facts: a value with its working, a range, or the facts that clash."""

from bot.explain.facts.reply import explain, working
from engine.facts import Facts

__all__ = ["explain", "is_quick", "working"]


def is_quick(question: Facts) -> bool:
    return len(question.events) <= 3 and question.plain_answer is not None
