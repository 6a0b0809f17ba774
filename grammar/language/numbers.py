"""Numbers as typed, to exact values that remember their form."""

import re
from typing import Literal, NamedTuple

from flint import fmpq, fmpz

from engine.numbers import ONE
from grammar import limits
from grammar.problems import Invalid, Unclear
from grammar.span import Span

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_TEENS = "fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SCALES = "thousand million billion trillion quadrillion"
_WORDS: dict[str, int] = {
    **{word: value for value, word in enumerate(f"{_UNITS} {_TEENS}".split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 2)},
    **{word: 1000**value for value, word in enumerate(_SCALES.split(), 1)},
    "hundred": 100,
    "k": 1000,
    "bn": 10**9,
    "half": 2,
    "third": 3,
    "quarter": 4,
    "fifth": 5,
    "tenth": 10,
}
_GROUPED = re.compile(r"-?[1-9][0-9]{0,2}(?:(?:[, '_][0-9]{3})+(?:\.[0-9]+)?|(?:\.[0-9]{3}){2,})")
_POINT_OR_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
_TEN = fmpq(10)


class Amount(NamedTuple):
    """A number and how it was written. Odds hold the probability that they stand for."""

    value: fmpq
    form: Literal["plain", "percent", "fraction", "share", "odds", "directed odds"]
    span: Span


class Range(NamedTuple):
    low: Amount | None
    high: Amount | None
    span: Span
    is_open: bool = False
    """Whether the ends are left out, as in "less than"."""


class Rules:
    def digits(self, digits: Span) -> Amount:
        return Amount(value_of(digits), "plain", digits)

    def power(self, base: Span, exponent: Span) -> Amount:
        value, times = value_of(base), _exponent(exponent)
        limits.DIGITS.check((value.height_bits() - 1) * abs(times) * 3 // 10)
        span = base.through(exponent)
        raised = abs(value) ** abs(times) * (-1 if value < 0 else 1)
        return Amount(_divide(ONE, raised, span) if times < 0 else raised, "plain", span)

    def scientific(self, digits: Span, exponent: Span) -> Amount:
        value = value_of(digits) * _TEN ** _exponent(exponent)
        return Amount(_within_limit(value), "plain", digits.through(exponent))

    def number_word(self, *words: Span) -> Amount:
        value = sum(map(_word_value, words))
        return Amount(fmpq(value), "plain", words[0].through(words[-1]))

    def scaled(self, number: Amount, scale: Span) -> Amount:
        value = _within_limit(number.value * _word_value(scale))
        return Amount(value, "plain", number.span.through(scale))

    def percentage(self, number: Amount, sign: Span) -> Amount:
        return Amount(number.value / 100, "percent", number.span.through(sign))

    def fraction(self, top: Amount, bottom: Amount) -> Amount:
        span = top.span.through(bottom.span)
        return Amount(_divide(top.value, unambiguous(bottom), span), "fraction", span)

    def share(self, part: Amount, whole: Amount) -> Amount:
        between = part.span.source[part.span.end : whole.span.start]
        if 0 < part.value < 1 and "out" in between.lower():
            raise Unclear(
                f"{part.span.through(whole.span).quoted} could be one number, or a number and then "
                "a population.",
                "If it is one number, write “per” in place of “out of”.",
                suggestion=part.span.replaced(f"{part.span.text},"),
            )
        return self.fraction(part, whole)._replace(form="share")

    def part(self, word: Span) -> Amount:
        return Amount(fmpq(1, _word_value(word)), "fraction", word)

    def parts(self, number: Amount, word: Span) -> Amount:
        return Amount(number.value / _word_value(word), "fraction", number.span.through(word))

    def odds(self, first: Amount, second: Amount, direction: Span | None = None) -> Amount:
        span = first.span.through(direction or second.span)
        if min(first.value, second.value) < 0:
            raise Invalid(f"{span.quoted} can't be right: odds are never negative.")
        if 0 < first.value < second.value < 1 and ":" not in span.text and not direction:
            raise Unclear(
                f"{span.quoted} could be odds or a range.",
                "For odds, put a colon between the numbers.",
                suggestion=span.replaced(f"between {first.span.text} and {second.span.text}"),
            )
        favour = second if direction and direction.type == "AGAINST" else first
        value = _divide(favour.value, unambiguous(first) + unambiguous(second), span)
        return Amount(value, "directed odds" if direction else "odds", span)

    def between(self, word: Span, low: Amount, high: Amount) -> Range:
        return _range(low, high, word.through(high.span))

    def span_of_percentages(self, low: Amount, high: Amount) -> Range:
        return _range(low, high, low.span.through(high.span), shares_sign=True)

    def lower_bound(self, word: Span, low: Amount) -> Range:
        return Range(low, None, word.through(low.span), word.type == "MORE_THAN")

    def upper_bound(self, word: Span, high: Amount) -> Range:
        return Range(None, high, word.through(high.span), word.type == "LESS_THAN")


def value_of(digits: Span) -> fmpq:
    text = digits.text
    if len(text) < 19 and text.isdigit():
        return fmpq(int(text))
    text, _, exponent = text.lower().partition("e")
    if _GROUPED.fullmatch(text):
        text = re.sub(r"[, '_]" if text.count(".") < 2 else r"\.", "", text)
    whole, _, decimals = text.replace(",", ".").partition(".")
    limits.DIGITS.check(len(text))
    value = fmpq(fmpz(whole + decimals), 10 ** len(decimals))
    if exponent:
        value *= _TEN ** _exponent(digits._replace(start=digits.end - len(exponent.lstrip("+"))))
    return value


def unambiguous(number: Amount) -> fmpq:
    """The value of a number that is likely to be large, where 10.000 may well mean 10,000."""
    span = number.span
    if _POINT_OR_THOUSANDS.fullmatch(span.text):
        thousands = span.text.replace(".", ",")
        raise Unclear(
            f"{span.quoted} could mean {thousands} or {span.text.rstrip('0').rstrip('.')}.",
            suggestion=span.replaced(thousands),
        )
    return number.value


def _range(low: Amount, high: Amount, span: Span, shares_sign: bool = False) -> Range:
    """In "between 1 and 5%", the sign serves both numbers."""
    if low.form == "plain" and high.form == "percent" and (shares_sign or low.value >= 1):
        low = Amount(low.value / 100, "percent", low.span)
    return Range(low, high, span) if low.value <= high.value else Range(high, low, span)


def _exponent(digits: Span) -> int:
    if (value := value_of(digits)).q != 1:
        raise Unclear(f"The exponent {digits.quoted} must be a whole number.")
    limits.EXPONENT.check(abs(int(value)))
    return int(value)


def _within_limit(value: fmpq) -> fmpq:
    limits.DIGITS.check(value.height_bits() * 3 // 10)
    return value


def _divide(top: fmpq, bottom: fmpq, span: Span) -> fmpq:
    if bottom == 0:
        raise Invalid(f"{span.quoted} is not a number: it divides by zero.")
    return _within_limit(top / bottom)


def _word_value(word: Span) -> int:
    return _WORDS[re.sub(r"^a|[-_\s]|s$", "", word.text.lower())]
