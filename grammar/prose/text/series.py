"""Join a series of numbers, such as "5, 4 and 2 percent", into one token."""

from collections.abc import Iterator

from grammar.prose import words
from grammar.prose.text.measurements import as_word
from grammar.prose.text.tokens import Token, Tokens, at, has, says

_DEPENDING = ("according as", "depending on whether", "according to whether")


def with_series(tokens: list[Token]) -> Iterator[Token]:
    is_respective = any(token.word == "respectively" for token in tokens)
    tokens = _with_ratio(tokens)
    start = 0
    while start < len(tokens):
        end = _end_of_series(tokens, start)
        run = tokens[start:end]
        items = [token for token in run if token.value is not None]
        is_pair = len(items) == 2 and (is_respective or _is_pair(tokens, start, end))
        if len(items) > 1 and _are_names(items, at(tokens, start - 1)):
            yield from (token if token.value is None else as_word(token, "LABEL") for token in run)
        elif len(items) > 1 and _ends_in_unit(tokens, end):
            yield from (token if token.value is None else as_word(token) for token in run)
        elif is_pair or len(items) > 2:
            span = run[0].span.through(run[-1].span)
            is_percent = says(tokens[:start], "percentages", "percentage")
            yield Token("LIST", span.text, span, items=_in_one_unit(items, is_percent))
        else:
            yield from run
        start = end


def _is_pair(tokens: list[Token], start: int, end: int) -> bool:
    """Whether two numbers belong together, and do not each have a clause."""
    before, run = tokens[:start], tokens[start:end]
    shares_unit = run[0].kind == "COUNT" and _is_percentage(run[-1])
    is_first = not has(before, "COUNT", "AMOUNT")
    return (
        at(tokens, end).kind == "STOP"
        or says(before[-1:], "are", "were", "probabilities")
        or has(run, "OR")
        or _follows_two_names(before)
        or (shares_unit and is_first and has(before, "THEIR", "THESE"))
    )


def _ends_in_unit(tokens: list[Token], end: int) -> bool:
    """As "they take 2, 3 and 5 days." does."""
    unit = at(tokens, end)
    return unit.stem in words.UNITS and unit.is_plural and at(tokens, end + 1).kind == "STOP"


def _follows_two_names(before: list[Token]) -> bool:
    """As the numbers of "A and B make 30% and 70% of the bolts" do."""
    kinds = " ".join(token.kind for token in before)
    return "LABEL AND LABEL" in kinds and not any(t.value and t.word != "two" for t in before)


def _with_ratio(tokens: list[Token]) -> list[Token]:
    """ "The ratio of men to women is 3 to 4" as "the shares of men and women are 3/7 and 4/7"."""
    if not (says(tokens, "ratio") and has(tokens, "TO") and has(tokens, "ODDS")):
        return tokens

    def spelt(token: Token) -> Token:
        if token.kind == "ODDS" and token.value is not None:
            shares = (
                token._replace(kind="AMOUNT", value=v) for v in (token.value, 1 - token.value)
            )
            return Token("LIST", token.word, token.span, items=tuple(shares))
        return token._replace(kind={"ratio": "CHANCE", "to": "AND"}.get(token.word, token.kind))

    return list(map(spelt, tokens))


def _are_names(items: list[Token], before: Token) -> bool:
    """ "1, 2 and 3", or "brands 2 and 3"."""
    digits = "".join(item.word for item in items)
    is_plural_noun = before.is_plural and before.form is None
    return "123456789".startswith(digits) or (is_plural_noun and digits in "123456789")


def _end_of_series(tokens: list[Token], start: int) -> int:
    """A series is two numbers with "and" between them, or at least three."""
    end = start + 1
    while tokens[start].value is not None and tokens[start].kind != "ODDS":
        gap = end
        may_be_or = end > start + 1 or says(tokens, *_DEPENDING)
        joints = ("COMMA", "AND", "OR") if may_be_or else ("COMMA", "AND")
        while gap < end + 2 and at(tokens, gap).kind in joints:
            gap += 1
        is_run_on = tokens[end - 1].kind == at(tokens, end).kind == "AMOUNT"  # "2% 3% and 5%."
        if (gap == end and not is_run_on) or at(tokens, gap).value is None:
            break
        if tokens[gap - 1].kind in ("AND", "OR"):
            return gap + 1
        end = gap + 1
    return end if end > start + 3 else start + 1


def _in_one_unit(items: list[Token], is_percent: bool) -> Tokens:
    is_percent &= any((item.value or 0) > 1 for item in items)
    is_percent |= _is_percentage(items[-1])
    return tuple(
        item._replace(kind="AMOUNT", value=item.value / 100)
        if item.value is not None and is_percent and not _is_percentage(item)
        else item
        for item in items
    )


def _is_percentage(item: Token) -> bool:
    return item.word.endswith(("%", "cent"))
