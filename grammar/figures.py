"""Results as people read them: rounded, with every printed digit right."""

from flint import fmpq

from engine.numbers import Chance, Number, is_infinite
from engine.rounding import Decimal, magnitude, nearest, rounded, significant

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
    if number == 0:
        return "0"
    if is_infinite(number):
        return "infinite"
    if number < 0:
        return f"-{ratio(-number)}"
    if number >= 1000 and magnitude(number) < _MOST_WHOLE_DIGITS:
        return f"{nearest(number):,}"
    digits, exponent = significant(number, 3)
    if digits % 10 == 0 and is_exact(number):
        while digits % 10 == 0:
            digits, exponent = digits // 10, exponent + 1
    return decimal(Decimal(digits, exponent))


def is_exact(number: Number) -> bool:
    """Whether `ratio` prints the number with nothing rounded away."""
    if not isinstance(number, fmpq) or number == 0:
        return number == 0
    if number.q == 1 and abs(number) < 10**_MOST_WHOLE_DIGITS:
        return True
    digits, exponent = significant(abs(number), 3)
    return digits * fmpq(10) ** exponent == abs(number)


def about(number: Number) -> str:
    """A ratio, with "about" before it if it had to be rounded."""
    return ratio(number) if is_exact(number) else f"about {ratio(number)}"


def likelihood_ratio(weights: Chance) -> str:
    return ratio(weights.ratio)


def odds(chance: Chance) -> str:
    """`1 to 99`, `2 to 3`, `about 1 to 11.9`. Never with a colon, which Slack takes for emoji."""
    if (value := chance.odds) is None or value == 0:
        return "1 to 0" if value is None else "0 to 1"
    if isinstance(value, fmpq) and value.p <= _SMALL_ODDS and value.q <= _SMALL_ODDS:
        return f"{value.p} to {value.q}"
    larger = 1 / value if value < 1 else value
    text = f"1 to {ratio(larger)}" if value < 1 else f"{ratio(larger)} to 1"
    return text if is_exact(larger) else f"about {text}"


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
