"""Numbers and names in the language's canonical form: exact, and read back as they were written."""

import re

from flint import fmpq, fmpz

from grammar.parser import VOCABULARY
from grammar.vocabulary import key

_MOST_DECIMALS = 6
_SCALE = fmpz(10) ** _MOST_DECIMALS
_PLAIN_NAME = re.compile(r"[^\W\d_]\w*(?:[- ][^\W\d_]\w*)*")
_PLAIN_LABEL = re.compile(r"[^\W\d_]\w*(?:[- ][^\W\d_]\w*){0,5}(?: [0-9]{1,3})?")


def probability(value: fmpq) -> str:
    """`9.6%`, `1/3` or `1 in 1,000,000`: whichever a person would have typed."""
    if value.p == 1 and value.q > 10_000:
        return f"1 in {whole(value.q)}"
    percentage = _decimal(value * 100)
    return f"{percentage}%" if percentage else _fraction(value)


def number(value: fmpq) -> str:
    return _decimal(value) or _fraction(value)


def whole(value: int | fmpz) -> str:
    digits = str(fmpz(value))
    if len(digits) <= 15:
        return f"{int(value):,}"
    zeros = len(digits) - len(digits.rstrip("0"))
    if not 10 <= zeros <= 1000:
        return digits
    return f"10^{zeros}" if digits[:-zeros] == "1" else f"{digits[:-zeros]}e{zeros}"


def name(text: str) -> str:
    """A name, in quotes if it could be read as anything else."""
    keys = list(map(key, text.split()))
    is_plain = _PLAIN_NAME.fullmatch(text) and not _has_keyword(keys) and not _is_cue(keys)
    return text if is_plain else f'"{text}"'


def label(text: str) -> str:
    keys = [*map(key, text.split()), ":"]
    plain = _PLAIN_LABEL.fullmatch(text) and not _has_keyword(keys[:-1])
    is_heading = any(length == len(keys) for length, _ in VOCABULARY.phrases(keys, 0))
    return f"{text}:" if plain and not is_heading else f'"{text}":'


def times(count: int) -> str:
    """What follows a result that was seen `count` times."""
    return {1: "", 2: " twice"}.get(count, f" {count:,} times")


def _has_keyword(keys: list[str]) -> bool:
    return any(
        not VOCABULARY.everyday.issuperset(set(terminals) - VOCABULARY.skipped)
        for position in range(len(keys))
        for _, terminals in VOCABULARY.phrases(keys, position)
    )


def _is_cue(keys: list[str]) -> bool:
    """At the start of a clause, a name like "first" would be skipped as in "First, …"."""
    return any("PLACE_CUE" in terminals for _, terminals in VOCABULARY.phrases(keys, 0))


def _decimal(value: fmpq) -> str | None:
    """The exact decimal, if it is short."""
    top, bottom = value.p, value.q
    if bottom == 1:
        return whole(top)
    if _SCALE % bottom:
        return None
    digits = str(abs(top) * _SCALE // bottom).zfill(_MOST_DECIMALS + 1)
    units, decimals = digits[:-_MOST_DECIMALS], digits[-_MOST_DECIMALS:]
    return f"{'-' * (top < 0)}{units}.{decimals.rstrip('0')}"


def _fraction(value: fmpq) -> str:
    return "/".join(str(part) if abs(part) < 10**15 else whole(part) for part in (value.p, value.q))
