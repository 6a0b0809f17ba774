"""A test's own 2×2 table: its four counts, perhaps a prior and a result, and the measure asked."""

from flint import fmpq

from engine.contingency import COMPLEMENTS, PROPORTIONS, RATIOS, Cells, Contingency
from engine.diagnosis import Names
from grammar import limits, values, writing
from grammar.kinds.diagnosis import measures, roles
from grammar.language.bayes import Asked, Observed, Stated
from grammar.language.contingency import Cell, OddsRatioAsked, as_cell
from grammar.language.message import Fact
from grammar.language.numbers import Amount
from grammar.problems import Incomplete, Invalid, Unclear

MEANINGS = {
    "tp": "true positives",
    "fp": "false positives",
    "fn": "false negatives",
    "tn": "true negatives",
}
_SPELLINGS = {
    **measures.SPELLINGS,
    "prior": "prevalence",
    "odds_ratio": "diagnostic odds ratio",
    "false_discovery": "false discovery rate",
    "false_omission": "false omission rate",
    "no_evidence": "chance of a negative",
    "evidence": "chance of a positive",
}
_SAME = {"posterior_odds": "posterior"}


def resolve(facts: list[Fact]) -> Contingency:
    counts: dict[str, int] = {}
    results: list[bool] = []
    prior, asked = None, "posterior"
    for fact in facts:
        fact = as_cell(roles.as_measure(fact, Names()))
        match fact.clause:
            case Cell(name, number) if name not in counts:
                counts[name] = values.count(number, fact.span, limits.CELL, least=0)
            case Stated("prior" | "prior_odds" as measure, Amount() as amount) if prior is None:
                values.check_percent_signs([amount] * (measure == "prior"))
                prior = measures.value_of(measure, amount, fact.span).number
            case Observed(positive, 1, None, False) if not results:
                results.append(positive)
            case Asked(measure):
                asked = _SAME.get(measure, measure)
            case OddsRatioAsked():
                asked = "odds_ratio"
            case _:
                raise fact.misfit("a 2×2 table")
    positive = results != [False]
    if asked == "likelihood_ratio":
        asked = "positive_ratio" if positive else "negative_ratio"
    question = Contingency(_cells(counts), prior, positive, asked)
    _check(question)
    return question


def reading(question: Contingency) -> str:
    cells, prior, positive, asked = question
    clauses = [
        f"{name.upper()} {writing.whole(n.p)}" for name, n in zip(MEANINGS, cells, strict=True)
    ]
    clauses += [] if prior is None else [f"prior {writing.probability(prior)}"]
    if asked == "posterior" or not positive:
        clauses.append("positive" if positive else "negative")
    if asked != "posterior":
        clauses.append(f"{_SPELLINGS.get(asked, asked)}?")
    return ", ".join(clauses)


def title(measure: str) -> str:
    own = {"ppv": "positive predictive value", "prior": "prevalence"}
    return own.get(measure) or measures.TITLES.get(measure) or _SPELLINGS.get(measure, measure)


def _cells(counts: dict[str, int]) -> Cells:
    for name, meaning in MEANINGS.items():
        if name not in counts:
            raise Incomplete(
                f"I need the number of {meaning}.",
                f"A 2×2 table has four counts. Add it, as in “{name.upper()} 20”. If you meant "
                "rates, put a % sign after each.",
                wanted=name.upper(),
            )
    if not any(counts.values()):
        raise Invalid("A table of all zeros has nothing to measure.")
    return Cells(**{name: fmpq(count) for name, count in counts.items()})


def _check(question: Contingency) -> None:
    asked = question.asked
    if asked not in ("posterior", *PROPORTIONS, *COMPLEMENTS, *RATIOS):
        raise Unclear(
            "A 2×2 table doesn't give that measure.",
            "Ask for the sensitivity, specificity, PPV, NPV, LR+, LR-, accuracy, prevalence, "
            "either error rate or the diagnostic odds ratio.",
        )
    if not question.value(asked).is_defined:
        result = "positive" if question.positive else "negative"
        wanted = f"chance after a {result} result" if asked == "posterior" else title(asked)
        raise Invalid(
            f"This table can't give the {wanted}: it would be 0 out of 0.",
            "A whole row or column of the table is empty, or the prior rules the result out.",
        )
