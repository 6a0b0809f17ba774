"""Spell out "A, B and C make 50%, 30% and 20% of the bolts" as one statement for each."""

import re
from typing import NamedTuple

from grammar.prose.syntax.claims import Claim
from grammar.prose.text.tokens import Tokens, Unread, at, find, has, word_at

# A list of names is found by its shape: w for a word, l for a label, d for a determiner.
_LETTERS = {"WORD": "w", "LABEL": "l", "COMMA": ",", "AND": "&", "OR": "&", "DETERMINER": "d"}
_LETTERS |= dict.fromkeys(("SENSITIVITY", "SPECIFICITY", "POSITIVE", "NEGATIVE"), "w")
_LETTERS |= {"WRONG": "w", "FOR": "f", "NOT": "n"}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_SHAPES = ("wl", "l", "dww", "dw", "fw", "www", "ww", "w")


class _Names(NamedTuple):
    start: int
    end: int
    each: list[Tokens]


def spelt_out(statement: Tokens, claims: list[Claim], sentences: list[Tokens]) -> list[Tokens]:
    """The names stand in the statement, or else in the claims or the sentences before it."""
    place = find(statement, "LIST")
    if place is None:
        return _for_each(statement)
    amounts = statement[place].items
    statement = _without_respectively(statement)
    is_each = any(token.word == "each" for token in statement)
    own = _names(statement, len(amounts))
    names = own.each if own else _earlier_names(len(amounts), claims, sentences)
    if not names:
        raise Unread(amounts, "I couldn't tell which of {} belongs to what.")
    named = [
        _in_place(statement, own, n) if own and not is_each else _with_name(statement, n)
        for n in names
    ]
    return [
        tuple(amount if token.kind == "LIST" else token for token in tokens)
        for tokens, amount in zip(named, amounts, strict=True)
    ]


def _for_each(statement: Tokens) -> list[Tokens]:
    """ "A and B each make 30%" is a statement about each."""
    amount = find(statement, "AMOUNT") or 0
    each = [index for index, token in enumerate(statement[: amount + 2]) if token.word == "each"]
    for count in (3, 2) if amount and each else ():
        rest = statement[: each[0]] + statement[each[0] + 1 :]
        names = _names(rest[: min(each[0], amount)], count)
        if names and (names.end == each[0] or each[0] > amount):
            return [_in_place(rest, names, name) for name in names.each]
    return [statement]


def _without_respectively(tokens: Tokens) -> Tokens:
    return tuple(
        token
        for index, token in enumerate(tokens)
        if token.word != "respectively"
        and not (
            token.kind == "COMMA"
            and any(at(tokens, index + i).word == "respectively" for i in (-1, 1))
        )
    )


def _earlier_names(count: int, claims: list[Claim], sentences: list[Tokens]) -> list[Tokens] | None:
    latest = [claim for claim in claims[-count - 1 :] if claim.sentence == claims[-1].sentence]
    if len(latest) == count and len({claim.event for claim in latest}) == count:
        return _distinct(latest)
    found = (_names(sentence, count) for sentence in reversed(sentences[-6:]))
    return next((names.each for names in found if names), None) or _ordinals(count, sentences)


def _ordinals(count: int, sentences: list[Tokens]) -> list[Tokens] | None:
    """ "Three plants" are the first, the second and the third."""
    few = [
        t for sentence in sentences[-6:] for t in sentence if t.kind == "FEW" and t.value == count
    ]
    mark = few and few[-1].span._replace(end=few[-1].span.start + 1)  # Too short to be a name.
    return [(word_at(mark, word),) for word in _ORDINALS[:count]] if mark else None


def _distinct(claims: list[Claim]) -> list[Tokens] | None:
    """The words that set each claim's event apart from the others'."""
    shared = set.intersection(*({token.stem for token in claim.event} for claim in claims))
    names = [
        tuple(t for t in c.event if t.is_telling and t.stem not in shared and t.form != "ed")
        for c in claims
    ]
    return names if all(names) else None


def _names(tokens: Tokens, count: int) -> _Names | None:
    """A list of so many names, all of one shape."""
    letters = "".join(_LETTERS.get(token.kind, " ") for token in tokens)
    for shape in _SHAPES:
        joint = "(?:,&|,|&)" if count > 2 or "l" in shape else "&"
        series = f"{shape}(?:,{shape}){{{count - 2}}}{joint}{shape}"
        for match in re.finditer(f"(?=({series}))", letters):
            start, end = match.span(1)
            places = [start + item.start() for item in re.finditer(shape, match[1])]
            names = [tokens[place : place + len(shape)] for place in places]
            goes_on = re.match(f",?&{shape}|,{shape}[,&]", letters[end:])
            began_earlier = letters.endswith(f"{shape},", 0, start) and (count == 2 or "l" in shape)
            if not goes_on and not began_earlier and _are_alike(names):
                return _Names(start, end, names)
    return None


def _are_alike(names: list[Tokens]) -> bool:
    """Names of several words share one of them, as "low risk" and "high risk" do."""
    columns = list(zip(*names, strict=True))
    return len(columns) == 1 or any(len({token.stem for token in c}) == 1 for c in columns)


def _in_place(statement: Tokens, names: _Names, name: Tokens) -> Tokens:
    """One name in place of the list, and of any commas around it."""
    start, end = names.start, names.end
    is_set_off = at(statement, start - 1).kind == "COMMA" and at(statement, start - 2).is_plural
    ends_lead = statement[0].kind in ("FOR", "OF", "IF") and not has(statement[:start], "COMMA")
    end += at(statement, end).kind == "COMMA" and not ends_lead
    return statement[: start - is_set_off] + name + statement[end:]


def _with_name(statement: Tokens, name: Tokens) -> Tokens:
    """The name in place of "they" or "each", or else as a lead."""
    for index, token in enumerate(statement):
        if token.word in ("they", "each") or (token.kind == "THESE" and not index):
            starts_clause = at(statement, index - 1).kind == "COMMA" and token.word == "each"
            return statement[: 0 if starts_clause else index] + name + statement[index + 1 :]
    lead = (
        word_at(statement[0].span, "for", "FOR"),
        *name,
        word_at(statement[0].span, ",", "COMMA"),
    )
    return lead + tuple(
        t._replace(kind="DETERMINER") if t.kind == "THEIR" else t for t in statement
    )
