"""Results as people read them: rounded, with every printed digit right."""

from flint import fmpq

from engine.numbers import Chance, Number, is_infinite
from engine.rounding import Decimal, nearest, rounded, significant

_MOST_WHOLE_DIGITS, _MOST_LEADING_ZEROS = 15, 5
_SMALL_ODDS = 20


def percent(chance: Chance) -> str:
    """`7.8%`; or `1 in 55,600` and `all but 1 in 55,600` within 0.001% of either end."""
    form, number = rounded(chance)
    if form == "percent":
        return f"{decimal(number)}%"
    return f"{'all but ' * (form != 'one in')}1 in {decimal(number)}"


def ratio(number: Number) -> str:
    """Three significant digits, and all whole digits from 1,000 up: `8.33`, `1,998`, `8`."""
    return _ratio(number)[0]


def is_exact(number: Number) -> bool:
    """Whether `ratio` prints the number with nothing rounded away."""
    return _ratio(number)[1]


def about(number: Number) -> str:
    """A ratio, with "about" before it if it had to be rounded."""
    text, exact = _ratio(number)
    return text if exact else f"about {text}"


def likelihood_ratio(weights: Chance) -> str:
    return ratio(weights.ratio)


def odds(chance: Chance) -> str:
    """`1 to 99`, `2 to 3`, `about 1 to 11.9`. Never with a colon, which Slack takes for emoji."""
    if (value := chance.odds) is None or value == 0:
        return "1 to 0" if value is None else "0 to 1"
    if isinstance(value, fmpq) and value.p <= _SMALL_ODDS and value.q <= _SMALL_ODDS:
        return f"{value.p} to {value.q}"
    is_against = value < 1
    larger, exact = _ratio(1 / value if is_against else value)
    return ("" if exact else "about ") + (f"1 to {larger}" if is_against else f"{larger} to 1")


def decimal(number: Decimal) -> str:
    """Written out in full, or with a power of ten where that would take too many zeros."""
    digits, exponent = number
    text = str(digits)
    leading = exponent + len(text) - 1
    if not -_MOST_LEADING_ZEROS <= leading < _MOST_WHOLE_DIGITS:
        mantissa = f"{text[0]}.{text[1:]}".rstrip(".")
        return f"10^{leading}" if mantissa == "1" else f"{mantissa} × 10^{leading}"
    if exponent >= 0:
        return f"{digits * 10**exponent:,}"
    units, decimals = divmod(digits, 10**-exponent)
    return f"{units:,}.{decimals:0{-exponent}}"


def _ratio(number: Number) -> tuple[str, bool]:
    """The text, and whether it is exact."""
    if number == 0 or is_infinite(number):
        return ("0", True) if number == 0 else ("infinite", False)
    if number < 0:
        text, exact = _ratio(-number)
        return f"-{text}", exact
    digits, exponent = significant(number, 3)
    if 0 < exponent < _MOST_WHOLE_DIGITS - 2:
        digits, exponent = nearest(number), 0
    exact = isinstance(number, fmpq) and (
        number == digits * 10**exponent if exponent >= 0 else number * 10**-exponent == digits
    )
    while exact and exponent and digits % 10 == 0:
        digits, exponent = digits // 10, exponent + 1
    return decimal(Decimal(digits, exponent)), exact
