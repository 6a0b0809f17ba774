"""A test's own 2×2 table: its counts as a tree, and how well they pin its measures down."""

from bot.document import Picture
from bot.pictures import diagnosis
from bot.pictures.drawing.bars import Bar, bars
from bot.pictures.drawing.sheet import Sheet
from bot.pictures.scales import share
from bot.pictures.titles import title_of
from engine.contingency import Contingency
from engine.counts import Counts
from engine.diagnosis import Diagnosis
from engine.evidence import Evidence, Rates, Result
from engine.numbers import ONE, ZERO
from grammar import figures

_MEASURES = {"sensitivity": "sensitivity", "specificity": "specificity", "ppv": "PPV", "npv": "NPV"}
_ANY_TEST = Rates(ONE, ZERO)  # Only to borrow the words for a test and its results.


def pictures(question: Contingency) -> list[Picture]:
    """At a prior of the user's, the table's own counts would not show the answer."""
    if question.prior is None and question.asked in ("posterior", "ppv", "npv"):
        return [_counts(question), _intervals(question)]
    return [_intervals(question)]


def _counts(question: Contingency) -> Picture:
    tp, fp, fn, tn = map(int, question.cells)
    is_positive = question.positive if question.asked == "posterior" else question.asked == "ppv"
    rows = ((tp, fn), (fp, tn)) if is_positive else ((fn, tp), (tn, fp))
    counts = Counts(tp + fp + fn + tn, rows, exact=())
    test = Diagnosis(None, (Evidence(_ANY_TEST, (Result(is_positive),)),))
    spoken_as = test._replace(asked="npv") if question.asked == "npv" else test
    return diagnosis.frequencies(title_of(question), counts, spoken_as)


def _intervals(question: Contingency) -> Picture:
    sheet = Sheet(title_of(question), "Each bar is a 95% interval, on a scale from 0% to 100%")
    rows = []
    for measure, name in _MEASURES.items():
        if question.value(measure).is_defined:
            estimate = question.estimate(measure)
            figure = "{} ({} to {})".format(*map(figures.percent, estimate))
            rows.append(Bar(name, figure, share(estimate.high), start=share(estimate.low)))
    bars(sheet, rows)
    return sheet.picture()
