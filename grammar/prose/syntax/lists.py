"""Spell out "A, B and C make 50%, 30% and 20% of the bolts" as one statement for each."""

import re
from itertools import product
from typing import NamedTuple

from grammar.prose import reasons, words
from grammar.prose.syntax.claims import Claim
from grammar.prose.text.tokens import (
    MEASURES,
    RESULTS,
    Tokens,
    Unread,
    at,
    find,
    has,
    says,
    shape_of,
    split,
    supplied,
)

# A list of names is found by its shape: w for a word, l for a label, d for a determiner.
_LETTERS = {"WORD": "w", "LABEL": "l", "COMMA": ",", "AND": "&", "OR": "&", "DETERMINER": "d"}
_LETTERS |= dict.fromkeys(("SENSITIVITY", "SPECIFICITY", *RESULTS), "w")
_LETTERS |= {"WRONG": "w", "FOR": "f", "NOT": "n", "TO": "t", "THESE": "t", "THAT": "n"}
_LETTERS |= {"other": "w"}
_OF_TWO = ("former", "latter")
_SHAPES = ("fwl", "wl", "fl", "l", "dww", "dw", "fw", "www", "ww", "w")


class _Names(NamedTuple):
    start: int
    end: int
    each: list[Tokens]


def spelt_out(
    statement: Tokens, claims: list[Claim], sentences: list[Tokens]
) -> list[tuple[Tokens, tuple[int, int] | None]]:
    """Each statement, with its place in the list if it must take its name from an earlier one."""
    found = find(statement, "LIST")
    if found is None:
        singles = _measures(statement) or _for_each(statement)
        return [(single, _place_of(single)) for single in singles]
    amounts = statement[found].items
    count = len(amounts)
    statement = _without_choosing(_without_respectively(statement))
    places: list[tuple[int, int] | None] = [None] * count
    if (
        own := _with_both(statement, count)
        or _with_opposite(statement, count)
        or _names(statement, count)
    ) and not says(statement[own.start > 1 :], "each"):  # "Each parcel is…" shares nothing out.
        named = [_in_place(statement, own, name) for name in own.each]
    elif not own and sum(not claim.is_tentative for claim in claims) >= count:
        named, places = [statement] * count, [(index, count) for index in range(count)]
    elif names := own.each if own else _earlier_names(count, sentences):
        named = [_with_name(statement, name) for name in names]
    else:
        raise Unread(amounts, reasons.UNPLACED)
    return [
        (tuple(amount if token.kind == "LIST" else token for token in tokens), place)
        for tokens, amount, place in zip(named, amounts, places, strict=True)
    ]


def _place_of(statement: Tokens) -> tuple[int, int] | None:
    """Of "the former" or "the latter", but not of "the former smokers"."""
    for index, token in enumerate(statement):
        noun = at(statement, index + 1)
        if token.word in _OF_TWO and token.follows("the"):
            return None if noun.is_plural and noun.is_telling else (_OF_TWO.index(token.word), 2)
    return None


def _for_each(statement: Tokens) -> list[Tokens]:
    """ "A and B each make 30%" is a statement about each."""
    amount = find(statement, "AMOUNT") or 0
    each = [index for index in range(amount + 2) if _distributes(statement, index, amount)]
    for count in (3, 2) if amount and each else ():
        rest = statement[: each[0]] + statement[each[0] + 1 :]
        names = _names(rest[: min(each[0], amount)], count)
        is_both = statement[each[0]].kind == "BOTH"
        is_in_lead = (
            names and has(rest[:1], "FOR") and count > 2 and not rest[names.start].is_capital
        )
        if (
            names
            and not is_in_lead
            and (is_both or _ends_at(rest, names, each[0]) or each[0] > amount)
        ):
            return [_in_place(rest, names, name) for name in names.each]
    return [statement]


def _ends_at(tokens: Tokens, names: _Names, place: int) -> bool:
    """With any noun that they share: "the north and south wards"."""
    return place in (names.end, names.end + at(tokens, names.end).is_plural)


def _distributes(statement: Tokens, index: int, amount: int) -> bool:
    """As "each" does, and the "both" of "the two error rates are both 5%"."""
    token, is_next = at(statement, index), amount - 2 <= index < amount
    return token.word == "each" or (
        token.kind == "BOTH" and is_next and has(statement[:index], "IS")
    )


def _measures(statement: Tokens) -> list[Tokens]:
    """ "A sensitivity and specificity of 90%" is a statement about each."""
    if not all(has(statement, kind) for kind in ("AMOUNT", "SENSITIVITY", "SPECIFICITY")):
        return []
    rest = tuple(token for token in statement if token.kind != "BOTH")
    if (names := _names(rest, 2)) and all(has(name, *MEASURES) for name in names.each):
        return [_in_place(rest, names, name) for name in names.each]
    return []


def _without_respectively(tokens: Tokens) -> Tokens:
    places = {index for index, token in enumerate(tokens) if token.word == "respectively"}
    places |= {p + step for p in places for step in (-1, 1) if at(tokens, p + step).kind == "COMMA"}
    return tuple(token for index, token in enumerate(tokens) if index not in places)


def _without_choosing(tokens: Tokens) -> Tokens:
    """ "Has either A, B or C" and "has one of three diseases, A, B or C" only bring in the list."""
    for index, token in enumerate(tokens):
        is_one = token.kind == "JUST_ONE" or token.stem == "one"
        end = index + (find(tokens[index : index + 6], "COMMA") or 0)
        if token.word == "either" or (is_one and at(tokens, end - 1).is_plural and end > index):
            return tokens[:index] + tokens[(index if token.word == "either" else end) + 1 :]
    return tokens


def _with_opposite(tokens: Tokens, count: int) -> _Names | None:
    """ "Who do and do not study", "a user and a non-user", "with and without fever"."""
    joints = [i for i, token in enumerate(tokens) if token.kind in ("AND", "OR") and count == 2]
    for joint, size in product(joints, (3, 2, 1)):
        first, second = tokens[:joint][-size:], tokens[joint + 1 :][: size + 1]
        if size == 1 and says(first, "with") and says(second[:1], "without"):
            return _Names(joint - 1, joint + 2, [first, second[:1]])
        if [t.word for t in first] == [t.word for t in second if t.kind != "NOT"] != []:
            return _Names(joint - len(first), joint + 1 + len(second), [first, second])
    return None


def _with_both(tokens: Tokens, count: int) -> _Names | None:
    """ "Tea, coffee, and both drinks", where the last name is unlike the others."""
    last = next((i for i, t in enumerate(tokens) if t.kind == "BOTH" or t.word == "neither"), 0)
    last -= at(tokens, last - 1).kind in ("OF", "FOR", "WITH")
    end = find(tokens, "LIST") or 0
    if count != 3 or not 0 < last < end or at(tokens, last - 1).kind not in ("AND", "OR"):
        return None
    *before, second = split(tokens[: last - 1], "COMMA")
    first = before[-1][-len(second) :] if before else ()
    if not first:
        return None
    end -= tokens[end - 1].kind == "IS"
    return _Names(tokens.index(first[0]), end, [first, second, tokens[last:end]])


def _earlier_names(count: int, sentences: list[Tokens]) -> list[Tokens] | None:
    found = (_names(sentence, count) for sentence in reversed(sentences[-6:]))
    return next((names.each for names in found if names), None) or _ordinals(count, sentences)


def _ordinals(count: int, sentences: list[Tokens]) -> list[Tokens] | None:
    """ "Three plants" are the first, the second and the third."""
    for token in (token for sentence in reversed(sentences[-6:]) for token in reversed(sentence)):
        if token.kind == "FEW" and token.value == count:
            return [(supplied(token, word),) for word in words.ORDINALS[:count]]
    return None


def _names(tokens: Tokens, count: int) -> _Names | None:
    """A list of so many names, all of one shape."""
    letters = shape_of(tokens, _LETTERS)
    for shape in _SHAPES:
        if count > 2 and "l" not in shape:
            break
        joint = "(?:,&|,|&)" if "l" in shape else "&"
        series = f"{shape}(?:,{shape}){{{count - 2}}}{joint}{shape}"
        for match in re.finditer(f"(?=({series}))", letters):
            start, end = match.span(1)
            places = [start + item.start() for item in re.finditer(shape, match[1])]
            names = [tokens[place : place + len(shape)] for place in places]
            goes_on = re.match(f",?&{shape}|,{shape}[,&]", letters[end:])
            began_earlier = letters.endswith(f"{shape},", 0, start) and (count == 2 or "l" in shape)
            began_earlier &= not all(has(name, *MEASURES) for name in names)
            if not goes_on and not began_earlier and _are_alike(names):
                return _Names(start, end, names)
    item = "[wldfnt]"
    found = re.finditer(rf"(?=({item}(?:,{item}{{1,6}}){{{count - 2}}},?&{item}))", letters)
    spans = [match.span(1) for match in found if count > 2]
    return _unlike_names(tokens, letters, *spans[0]) if spans else None


def _unlike_names(tokens: Tokens, letters: str, start: int, end: int) -> _Names:
    """The first and the last name are taken to be like those between them."""
    inner = split(tokens[start + 1 : end - 1], "COMMA", "AND", "OR")
    first, last, opener = start + 1, end - 1, letters[start + 2]
    if opener in "dft" and (place := letters.rfind(opener, max(first - 6, 0), first)) >= 0:
        start = place
    while first - start < len(inner[0]) and letters[start - 1 : start] in tuple("wln"):
        start -= 1
    while letters[end : end + 1] in tuple("wlnd") and (
        end - last < len(inner[-1]) or letters[end - 1] in "dft"
    ):
        end += 1
    return _Names(start, end, [tokens[start:first], *inner, tokens[last:end]])


def _are_alike(names: list[Tokens]) -> bool:
    """Names of several words share one of them, as "low risk" and "high risk" do."""
    columns = list(zip(*names, strict=True))
    is_short = len(columns) == 1 or (len(columns) == 2 and has(names[0], "DETERMINER"))
    return is_short or any(len({token.stem for token in c}) == 1 for c in columns)


def _in_place(statement: Tokens, names: _Names, name: Tokens) -> Tokens:
    """One name in place of the list, and of any commas around it."""
    start, end = names.start, names.end
    is_set_off = at(statement, start - 1).kind == "COMMA" and at(statement, start - 2).is_plural
    ends_lead = statement[0].kind in ("FOR", "OF", "IF") and not has(statement[:start], "COMMA")
    end += at(statement, end).kind == "COMMA" and not (
        ends_lead or at(statement, end + 1).kind == "IF"
    )
    return statement[: start - is_set_off] + name + statement[end:]


def _with_name(statement: Tokens, name: Tokens) -> Tokens:
    """The name in place of "they" or "each", or else as a lead."""
    for index, token in enumerate(statement):
        if token.word in ("they", "each") or (token.kind == "THESE" and not index):
            starts_clause = at(statement, index - 1).kind == "COMMA" and token.word == "each"
            return statement[: 0 if starts_clause else index] + name + statement[index + 1 :]
    lead = (supplied(statement[0], "for", "FOR"), *name, supplied(statement[0], ",", "COMMA"))
    return lead + tuple(
        t._replace(kind="DETERMINER") if t.kind == "THEIR" else t for t in statement
    )
