"""An amount, checked for the role that it plays: a probability, a ratio or a count."""

from collections.abc import Iterable

from flint import fmpq

from grammar.language.numbers import Amount, unambiguous
from grammar.limits import Limit
from grammar.problems import Invalid, Unclear
from grammar.span import Span, replaced


def check_percent_signs(amounts: Iterable[Amount]) -> None:
    """Ask about probabilities that look like percentages without their sign, all at once."""
    amounts = list(amounts)
    bare = [amount for amount in amounts if amount.form == "plain" and 0 < amount.value <= 100]
    if not bare:
        return
    too_large = [amount for amount in bare if amount.value > 1]
    ones = [amount for amount in bare if amount.value == 1]
    if too_large:
        reason = f"{too_large[0].span.quoted} is too large for a probability. Is it a percentage?"
    elif ones and any(amount.form == "percent" for amount in amounts):
        reason = f"Beside percentages, {ones[0].span.quoted} could mean 1% or certainty."
    else:
        return
    # Among `80` and `95`, a `0.5` is 0.5% too, unless other numbers show how percentages are typed.
    has_signs = any(amount.form == "percent" for amount in amounts)
    mended = too_large + ones if has_signs or len(too_large) < 2 else bare
    raise Unclear(
        reason,
        "For certainty, write 100%." if ones else "",
        suggestion=replaced((amount.span, f"{amount.span.text}%") for amount in mended),
    )


def probability(amount: Amount, clause: Span) -> fmpq:
    if not 0 <= amount.value <= 1:
        check_percent_signs([amount])
        raise Invalid(
            f"{clause.quoted} can't be right: a probability lies between 0% and 100%.",
            suggestion=_unsigned(amount),
        )
    return amount.value


def ratio(amount: Amount, clause: Span) -> fmpq:
    """A likelihood ratio or odds: `8`, `1/2` or `8 to 1`."""
    if amount.form in ("odds", "directed odds"):
        if amount.value == 1:
            raise Invalid(f"{clause.quoted} has no finite value.")
        return amount.value / (1 - amount.value)
    if amount.form == "percent":
        raise Unclear(
            f"{clause.quoted} is a percentage, but a ratio is a plain number such as 8 or 0.2.",
            suggestion=amount.span.replaced(amount.span.text.rstrip("% ")),
        )
    if amount.value < 0:
        raise Invalid(
            f"{clause.quoted} can't be right: a ratio is never negative.",
            suggestion=_unsigned(amount),
        )
    return unambiguous(amount) if amount.value > 1 and amount.value.q == 1 else amount.value


def count(amount: Amount, clause: Span, limit: Limit, least: int = 1) -> int:
    if amount.form != "plain" or unambiguous(amount).q != 1 or amount.value < least:
        raise Invalid(f"{clause.quoted} can't be right: it needs a whole number, {least} or more.")
    limit.check(int(amount.value))
    return int(amount.value)


def _unsigned(amount: Amount) -> str | None:
    return amount.span.replaced(amount.span.text[1:]) if amount.span.text[0] == "-" else None
