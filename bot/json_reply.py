"""A reply as JSON, for scripts."""

import json
from decimal import Decimal

from flint import fmpq

from bot.document import Reply
from bot.terminal import plain_text
from engine.numbers import Chance, Number, is_infinite
from engine.rounding import significant

_SIGNIFICANT_DIGITS = 15
_LARGEST_EXACT = 10**1000


def as_json(reply: Reply) -> str:
    chance = reply.result if isinstance(reply.result, Chance) else None
    value = reply.result.value if isinstance(reply.result, Chance) else reply.result
    exact = _fraction(value)
    fields = {
        "status": reply.status,
        "reading": reply.reading,
        "value": _decimal(value),
        "exact": exact,
        "complement": _decimal(chance.complement) if chance else None,
        "odds": _fraction(chance.odds) if chance and exact else None,
        "bounds": reply.bounds and [str(end) for end in reply.bounds],
        "counts": reply.counts,
        "suggestion": reply.suggestion,
        "verdict": reply.verdict,
        "text": plain_text(reply),
    }
    return json.dumps(fields, ensure_ascii=False)


def _decimal(number: Number | None) -> str | None:
    if number is None:
        return None
    if number == 0 or is_infinite(number):
        return "0" if number == 0 else "Infinity"
    digits, exponent = significant(-number if number < 0 else number, _SIGNIFICANT_DIGITS)
    return str(Decimal(f"{'-' * (number < 0)}{digits}e{exponent}")).lower()


def _fraction(number: Number | None) -> str | None:
    is_short = isinstance(number, fmpq) and max(abs(number.p), number.q) < _LARGEST_EXACT
    return str(number) if is_short else None
