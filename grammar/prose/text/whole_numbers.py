"""What a whole number is: a count, a name, a measurement, or now and then a probability."""

from itertools import pairwise

from engine.numbers import ZERO
from grammar.prose import words
from grammar.prose.text.measurements import as_word, measurement
from grammar.prose.text.tokens import Token, at, has, says

FEW = 6
_YEARS = range(1900, 2100)


def whole_number(tokens: list[Token], index: int) -> Token:
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    if token.value in (0, 1) and _follows_chance(tokens, index):
        return token._replace(kind="AMOUNT")
    if _is_percentage(tokens, index):
        return token._replace(kind="AMOUNT", value=(token.value or ZERO) / 100)
    if before.stem in words.NUMBERED and not before.is_plural and token.word.isalpha():
        return as_word(token, "LABEL")
    if before.kind == "OR" and at(tokens, index - 2).kind == "LABEL":  # "Plant 1 or 3."
        return as_word(token, "LABEL")
    if _points_back(tokens, index):
        return token._replace(kind="BOTH" if _means_both(tokens, index) else "FEW")
    if _is_whole_of_share(tokens, index):
        return as_word(token)._replace(is_light=True)
    if token.word == "one" and not _is_in_tally(tokens, index):
        return Token("WORD", "one", token.span, "one", is_light=True)
    if _is_measured(tokens, index) or _is_date(before, token, after) or _is_rank(tokens, index):
        return measurement(tokens, index)
    is_verb = after.form in ("s", "ed") and after.stem not in words.NOUNS
    if before.word == "the" and (is_verb or after.kind in ("IS", "AUX", "STOP", "COMMA")):
        return token._replace(kind="IGNORED")
    is_name = _is_name(before, token) and not (_ends_lead(tokens, index) or _is_next(tokens, index))
    return as_word(token, "LABEL") if is_name else token


def _ends_lead(tokens: list[Token], index: int) -> bool:
    """Whether a comma is missing before it: "out of 100 ill 90 die", "in a class 21 pupils"."""
    after = at(tokens, index + 1)
    is_verb = after.form == "base" or after.word in ("are", "were", "have")
    is_counted = has(tokens[:1], "OF") and has(tokens[1:3], "COUNT") and index > 3
    is_placed = index == 3 and has(tokens[:1], "FOR") and tokens[1].word == "a" and after.is_plural
    is_part = says(tokens[:index], "out of") and is_verb
    return is_part or is_placed or (is_counted and bool(is_verb or after.form))


def _is_next(tokens: list[Token], index: int) -> bool:
    """Whether a verb is missing before it: "Ann packs 80 boxes, and Bob 50", "the top box has 4
    red and 1 blue, the middle box 2 red and 4 blue"."""
    joint, name, earlier = at(tokens, index - 2), at(tokens, index - 1), tokens[: index - 1]
    counted = (b for a, b in pairwise(earlier) if a.kind == "COUNT" and not a.follows(name.word))
    if joint.follows("the") and joint.kind == "WORD" and says(counted, at(tokens, index + 1).word):
        return True
    is_new = name.is_name and name.stem not in words.NUMBERED and not says(earlier, name.word)
    return is_new and joint.kind in ("COMMA", "AND") and has(earlier, "COUNT")


def only_introduces(tokens: list[Token], index: int, is_alone: bool) -> bool:
    """The "three" of "a factory has three machines"."""
    token, noun, rest = tokens[index], at(tokens, index + 1), tokens[index + 2 : index + 4]
    is_tally = noun.kind == "OF" and (token.is_capital or has(rest[:1], "THESE", "THAT"))
    is_listed = has(rest, "LABEL") or (is_alone and has(rest[:1], "STOP", "COMMA"))
    is_listed |= token.word.isalpha() and [other.kind for other in rest] == ["COMMA", "WITH"]
    if noun.word in words.ALIKE:
        noun, rest = at(tokens, index + 2), tokens[index + 3 : index + 5]
    is_container = noun.stem in words.CONTAINERS and noun.stem != "coin"
    is_container &= is_alone or not has(rest[:1], "IS")
    is_spelt = token.word.isalpha() and is_alone and not is_tally
    is_scenery = is_spelt or (noun.is_plural and (is_listed or is_container))
    return is_scenery and (token.value or 0) <= FEW


def _follows_chance(tokens: list[Token], index: int) -> bool:
    before = at(tokens, index - 1)
    is_last = at(tokens, index + 1).kind in ("STOP", "COMMA", "AND", "BUT", "IF")
    is_stated = before.kind in ("IS", "OF") and has(tokens[max(index - 30, 0) : index], "CHANCE")
    is_pronoun = tokens[index].word == "one" and at(tokens, index - 2).kind != "CHANCE"
    return before.kind == "CHANCE" or (is_stated and is_last and not is_pronoun)


def _is_percentage(tokens: list[Token], index: int) -> bool:
    """ "The percentages are 4 for A and 8 for B"."""
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    is_figure = before.kind in ("IS", "COMMA", "AND") and after.kind in ("FOR", "STOP")
    is_named = is_figure and says(tokens[:index], "percentage", "percentages")
    return is_named and (token.value or 0) <= 100


def _points_back(tokens: list[Token], index: int) -> bool:
    """The "three" of "…2%, 3% and 5% in these three cases"."""
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    is_known = before.word in ("the", "these", "those") and (
        after.is_plural or after.word == "together"
    )
    return is_known and (token.value or 0) <= FEW and has(tokens[:index], "AMOUNT", "LIST", "COUNT")


def _means_both(tokens: list[Token], index: int) -> bool:
    """ "5% have the two faults"."""
    verb, before = at(tokens, index - 2), at(tokens, index - 1)
    is_said = bool(verb.form) or verb.kind == "AUX" or says(tokens, "together")
    return is_said and before.word == "the" and tokens[index].value == 2


def _is_whole_of_share(tokens: list[Token], index: int) -> bool:
    """The 140 of "60% of her 140 pupils"."""
    start = index - 1
    while at(tokens, start).span.text.endswith("'s") or at(tokens, start).word in ("last", "this"):
        start -= 1  # "Of last year's 140 pupils."
    start -= at(tokens, start).kind in ("DETERMINER", "THEIR", "THESE")
    is_share = at(tokens, start - 1).kind == "AMOUNT" and at(tokens, start).kind == "OF"
    return is_share and start < index - 1


def _is_in_tally(tokens: list[Token], index: int) -> bool:
    """ "One red and two blue", but not "one ball is drawn"."""
    nearby = tokens[max(index - 4, 0) : index + 5]
    counts = [i for i, token in enumerate(nearby) if token.kind == "COUNT" and token.word != "one"]
    counts = [i for i in counts if nearby[i].word != "two" or at(nearby, i + 2).kind != "COMMA"]
    is_beside = (bool(counts) or _is_pair(tokens, index)) and has(nearby, "AND")
    return is_beside and at(tokens, index + 1).kind in ("WORD", "IS")


def _is_pair(tokens: list[Token], index: int) -> bool:
    """ "One gold and one silver", in a sentence that tells what some box holds."""
    spelt = [token.word for token in tokens]
    is_pair = spelt[index + 2 : index + 4] == ["and", "one"]
    is_pair |= spelt[max(index - 3, 0) : index : 2] == ["one", "and"]
    return is_pair and any(t.value and t.follows("holds", "contains") for t in tokens)


def _is_measured(tokens: list[Token], index: int) -> bool:
    earlier, before, after = (at(tokens, index + step) for step in (-2, -1, 1))
    is_age = (earlier.word, before.kind, after.kind) == ("who", "IS", "COMMA")
    is_age |= before.word in ("his", "her", "their") and _is_decade(tokens[index])
    is_age |= before.word == "by" and after.kind in ("IS", "AUX", "STOP", "COMMA")
    is_age |= before.word == "of" and earlier.word in ("age", "ages", "man", "woman")
    is_age |= earlier.is_name and before.kind == after.kind == "COMMA"  # "Ann, 58, is ill."
    has_unit = (after.stem in words.UNITS and after.word != "second") or after.is_joined
    has_unit |= after.span.start == tokens[index].span.end and after.word.isalpha()  # "48p."
    return is_age or has_unit or before.word in words.BOUNDS or after.word in words.OPEN_ENDS


def _is_rank(tokens: list[Token], index: int) -> bool:
    """ "On day 2", "between weeks 24 and 28"."""
    earlier, before, token, after = (at(tokens, index + step) for step in (-2, -1, 0, 1))
    if before.kind == "AND":
        return earlier.word.startswith("=") and not after.is_telling
    follows_unit = before.stem in words.UNITS and before.word != "second" and earlier.value is None
    follows_unit &= earlier.word not in ("a", "an")  # "Of those with a degree 40 are men."
    return follows_unit and token.word.isdigit() and not (after.is_plural or after.kind == "OF")


def _is_decade(number: Token) -> bool:
    return number.span.source.startswith(("'s", "s"), number.span.end)


def _is_date(before: Token, number: Token, after: Token) -> bool:
    is_year = number.word.isdigit() and len(number.word) == 4 and int(number.word) in _YEARS
    is_last = before.word == "of" and after.kind == "STOP" and not before.follows("out", "total")
    is_year &= before.word in ("in", "since", "year", "the", "a") or is_last
    is_day = any(t.stem in words.MONTHS and t.is_capital for t in (before, after))
    return (is_year or is_day) and not (after.is_plural or after.kind == "OF")


def _is_name(before: Token, number: Token) -> bool:
    """ "Machine 2" and "a 1 is sent", but not "the second 6 red"."""
    if not number.word.isdigit() or len(number.word) > 2 or before.word in words.ORDINALS:
        return False
    is_verb = before.form in ("s", "ed", "ing") or before.stem in words.INTRODUCING
    is_verb |= before.word.endswith("ed") and len(before.word) > 5
    if before.form and before.is_light and not before.is_capital:
        is_verb |= before.stem not in words.NUMBERED
    is_noun = before.kind == "WORD" and not before.is_plural and not is_verb
    return is_noun or before.word == "#" or (before.word == "a" and before.kind != "LABEL")
