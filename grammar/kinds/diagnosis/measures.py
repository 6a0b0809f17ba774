"""The named measures: what each is called, and the value that a clause gives it."""

from typing import NamedTuple

from flint import fmpq

from engine.numbers import Chance
from grammar import limits, values, writing
from grammar.language.numbers import Amount
from grammar.problems import Invalid, Unclear
from grammar.span import Span

SPELLINGS = {
    "false_positive": "false positive",
    "false_negative": "false negative",
    "prior_odds": "prior odds",
    "likelihood_ratio": "likelihood ratio",
    "positive_ratio": "LR+",
    "negative_ratio": "LR-",
    "ppv": "PPV",
    "npv": "NPV",
    "no_evidence": "chance of a negative",
    "opposite": "P(not H)",
}
TITLES = {
    **SPELLINGS,
    "false_positive": "false positive rate",
    "false_negative": "false negative rate",
    "evidence": "chance of a positive result",
    "no_evidence": "chance of a negative result",
    "positive_ratio": "likelihood ratio of a positive result",
    "negative_ratio": "likelihood ratio of a negative result",
    "ppv": "posterior after a positive result",
    "npv": "negative predictive value",
    "random_match": "random match probability",
    "lab_error": "lab error rate",
}

# Measures that say the same thing as another, or just the opposite of it.
SAME_AS = {"prior_odds": "prior", "suspects": "prior", "posterior_odds": "posterior"}
OPPOSITE_OF = {
    "no_prior": "prior",
    "false_negative": "sensitivity",
    "specificity": "false_positive",
    "no_evidence": "evidence",
    "false_discovery": "ppv",
    "false_omission": "npv",
}

RATIOS = frozenset({"likelihood_ratio", "positive_ratio", "negative_ratio"})
NOT_PROBABILITIES = RATIOS | set(SAME_AS)


class Value(NamedTuple):
    """A measure's value, in terms of the basic measure that it stands for."""

    number: fmpq
    amount: Amount
    clause: Span

    def chance(self, measure: str) -> Chance:
        return Chance(self.number, fmpq(1)) if measure in RATIOS else Chance.of(self.number)


def basic(measure: str) -> str:
    return SAME_AS.get(measure) or OPPOSITE_OF.get(measure) or measure


def spelling(measure: str) -> str:
    return SPELLINGS.get(measure, measure)


def title(measure: str) -> str:
    return TITLES.get(measure, measure)


def written(measure: str, number: fmpq) -> str:
    """The clause that states a basic measure."""
    write = writing.number if measure in RATIOS else writing.probability
    return f"{spelling(measure)} {write(number)}"


def value_of(measure: str, amount: Amount, clause: Span) -> Value:
    if measure in RATIOS:
        number = values.ratio(amount, clause)
    elif measure == "suspects":
        number = fmpq(1, values.count(amount, clause, limits.POPULATION))
    elif measure in SAME_AS:
        number = _probability_from_odds(measure, amount, clause)
    elif measure in ("random_match", "lab_error") and amount.form == "odds":
        raise Unclear(
            f"Is {amount.span.quoted} the odds for it happening, or against?",
            "Add “against” or “in favour”.",
            suggestion=amount.span.replaced(
                f"{amount.span.text} {'against' if amount.value > fmpq(1, 2) else 'in favour'}"
            ),
        )
    elif amount.form == "fraction" and measure == "prior" and _is_a_split(amount):
        raise Unclear(
            f"Is {amount.span.quoted} a fraction, or how 100% is split?",
            "For a split, write odds, with a colon. For a fraction, write “in”.",
            suggestion=amount.span.replaced(amount.span.text.replace("/", ":")),
        )
    else:
        number = values.probability(amount, clause)
    return Value(1 - number if measure in OPPOSITE_OF else number, amount, clause)


def conflict(measure: str, first: Value, second: Value) -> Invalid:
    stated = writing.number if measure in RATIOS else writing.probability
    return Invalid(
        f"{first.clause.quoted} and {second.clause.quoted} can't both be right.",
        f"The first makes the {title(measure)} {stated(first.number)}, and the second makes it "
        f"{stated(second.number)}.",
        suggestion=second.clause.removed(),
    )


def _is_a_split(amount: Amount) -> bool:
    """As in 50/50 and 30/70. Nobody would leave a fraction in such terms."""
    terms = [term.strip() for term in amount.span.text.split("/")]
    return (
        all(term.isdigit() and term[-1] in "05" for term in terms) and sum(map(int, terms)) == 100
    )


def _probability_from_odds(measure: str, amount: Amount, clause: Span) -> fmpq:
    if amount.form in ("odds", "directed odds"):
        return amount.value
    if amount.form in ("percent", "share"):
        raise Unclear(
            f"{clause.quoted} says odds, but {amount.span.quoted} is a probability.",
            "Odds compare for with against: a chance of 1 in 100 is odds of 1 to 99.",
            suggestion=clause.replaced(f"{SAME_AS[measure]} {amount.span.text}"),
        )
    odds = values.ratio(amount, clause)
    return odds / (1 + odds)
