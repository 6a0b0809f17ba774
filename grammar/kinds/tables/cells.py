"""What the text of one cell means."""

import re
from decimal import Decimal
from functools import cache
from unicodedata import normalize

from grammar.language.tables import Mark
from grammar.typography import tidy

MISSING = frozenset({"", "na", "n/a", "#n/a", "nan", "null"})
CURRENCIES = "$€£¥₹"

_COLOUR_CODE = re.compile("\x1b\\[[0-9;]*m")
_LONGEST_NUMBER = 100
_MONEY = f"[{CURRENCIES}]"


def cleaned(cell: str) -> str:
    """The cell as it reads between quotes in a message, so that it can be typed and shown."""
    if not (cell.isascii() and cell.isalnum()):
        cell = tidy(f'"{normalize("NFC", _COLOUR_CODE.sub("", cell))}"').replace('"', "")
    return " ".join(cell.split())


def folded(cell: str) -> str:
    """The form in which two spellings of one value are equal."""
    return cleaned(cell).lower()


def number(text: str, mark: Mark) -> Decimal | None:
    """The exact value of a cleaned cell such as `-1,250.50`, `$12` or `45%`."""
    if len(text) > _LONGEST_NUMBER or not (found := _number(mark).fullmatch(text)):
        return None
    digits = f"{re.sub('[^0-9]', '', found['whole'] or '')}.{found['decimals'] or ''}"
    exponent = int(found["exponent"] or 0) - 2 * bool(found["percent"])
    is_negative = any(found.group("minus", "bracket", "trailing"))
    return Decimal(f"{'-' * is_negative}{digits}e{exponent}")


def numbers(text: str) -> set[Decimal]:
    """None for a word, and two for `1,234`, which depends on the decimal mark."""
    return {value for value in (number(text, "."), number(text, ",")) if value is not None}


@cache
def _number(mark: Mark) -> re.Pattern[str]:
    separator = "[, ']" if mark == "." else "[. ']"
    grouped = f"[1-9][0-9]{{0,2}}(?:{separator}[0-9]{{3}})+|[1-9][0-9]?(?:,[0-9]{{2}})+,[0-9]{{3}}"
    return re.compile(
        rf"(?P<bracket>\()?(?:{_MONEY} ?)?(?:(?P<minus>-)|\+)?(?:{_MONEY} ?)?(?=[{mark}]?[0-9])"
        rf"(?P<whole>(?:{grouped})(?!.*[eE])|[0-9]+)?(?:[{mark}](?P<decimals>[0-9]*))?"
        rf"(?:[eE](?P<exponent>[-+]?[0-9]{{1,3}}))?(?: ?(?:(?P<percent>%)|{_MONEY}))?"
        r"(?(bracket)\))(?(minus)|(?P<trailing>-)?)"
    )
