"""Slips with a 2×2 table. Asked what a result means, it is one test like any other."""

from collections.abc import Iterator

from bot.study.slips import Slip, diagnosis
from engine.contingency import Contingency
from engine.diagnosis import Diagnosis
from engine.evidence import Evidence, Rates, Result


def slips(question: Contingency) -> Iterator[Slip]:
    tp, fp, fn, tn = cells = question.cells
    if question.asked not in ("posterior", "ppv", "npv") or not (tp + fn and fp + tn):
        return
    if question.prior is not None:
        yield Slip(
            "table-prior",
            question._replace(prior=None).value(question.asked),
            "That is read straight off the table, so it holds at the study's own prevalence. The "
            "missing step is to take the two rates from the table, and apply them to your prior.",
        )
    is_positive = question.positive if question.asked == "posterior" else question.asked == "ppv"
    test = Evidence(Rates(tp / (tp + fn), fp / (fp + tn)), (Result(is_positive),))
    yield from diagnosis.slips(
        Diagnosis(
            (tp + fn) / sum(cells) if question.prior is None else question.prior,
            (test,),
            "npv" if question.asked == "npv" else "posterior",
            population=int(sum(cells)) if question.prior is None else None,
        )
    )


def asked(question: Contingency) -> str:
    result = "positive" if question.positive else "negative"
    return f"What is the chance of the condition after a {result} result?"
