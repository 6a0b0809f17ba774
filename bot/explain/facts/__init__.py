"""Any question from any facts: a value with its working, a range, or the facts that clash."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.document import Node, Reply
from bot.explain import hypotheses
from bot.explain.facts import dead_ends, exact, ranges, verdicts
from engine.facts import Bounds, Contradiction, Facts, NotLinear, Statement, Whether
from engine.facts.partition import as_hypotheses

_FEW_EVENTS, _FEW_PREMISES, _FEW_BITS = 5, 16, 128


def explain(question: Facts | Whether) -> Reply:
    with _dead_ends_in_words(question):
        if isinstance(question, Whether):
            return verdicts.explain(question, question.answer())
        answer = question.answer()
    if isinstance(answer, Bounds):
        return ranges.explain(question, answer)
    if listed := as_hypotheses(question):
        return hypotheses.explain(listed)
    return exact.explain(question, answer)


def working(question: Facts | Whether) -> list[Node]:
    with _dead_ends_in_words(question):
        if isinstance(question, Whether):
            return verdicts.working(question, question.answer())
        answer = question.answer()
    if isinstance(answer, Bounds):
        return ranges.working(question, answer)
    if listed := as_hypotheses(question):
        return hypotheses.working(listed)
    return exact.working(question, answer)


def is_quick(question: Facts | Whether) -> bool:
    """Small enough to try, and then found to need neither the solver nor a long search."""
    values = [premise.value for premise in question.premises if isinstance(premise, Statement)]
    return (
        isinstance(question, Facts)
        and len(question.events) <= _FEW_EVENTS
        and len(question.premises) <= _FEW_PREMISES
        and all(value.height_bits() <= _FEW_BITS for value in values)
        and question.plain_answer is not None
        and (bool(as_hypotheses(question)) or question.short_working is not None)
    )


@contextmanager
def _dead_ends_in_words(question: Facts | Whether) -> Iterator[None]:
    try:
        yield
    except Contradiction as error:
        raise dead_ends.contradiction(question, error) from None
    except NotLinear as error:
        raise dead_ends.not_linear(error) from None
    except TimeoutError:
        raise dead_ends.too_slow() from None
