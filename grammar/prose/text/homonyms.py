"""Words with a special sense that they do not always have: "the report", "misses the bus"."""

from itertools import pairwise

from grammar.prose import words
from grammar.prose.text.tokens import (
    HELPERS,
    JOINTS,
    NUMBERS,
    RESULTS,
    Token,
    at,
    has,
    in_sentences_with,
    says,
    word_at,
)

_NAMES = ("May", "Will", "Mark")
_BEING_THERE = {"presence": "condition", "absence": "healthy"}
_FLAWS = ("error", "mistak")
_VOTING = ("vote", "voted", "voting", "votes", "answered", "said", "replied", "responded")


def with_senses(tokens: list[Token]) -> list[Token]:
    present = {token.stem for token in tokens}
    is_tested = bool(present & {*words.INSTRUMENTS, "present", "inspector", "wit"})
    is_tested |= has(tokens, *RESULTS)
    if "failur" in present and not is_tested:  # After "the failure rate", "fails to" is the event.
        tokens = [word_at(t.span, "fails") if t.stem == "fail" else t for t in tokens]
    if any(_is_had(tokens, index) for index, token in enumerate(tokens) if token.stem in _FLAWS):
        tokens = [t._replace(kind="WORD") if t.stem in _FLAWS else t for t in tokens]
    names = {b.word for a, b in pairwise(tokens) if b.span.text in _NAMES and a.kind != "STOP"}
    tokens = [_as_name(t) if t.word in names and t.is_capital else t for t in tokens]
    if "absent" in present and not _is_absence_rated(tokens):  # "The fever is absent."
        tokens = [t._replace(stem="lack") if t.stem == "absent" else t for t in tokens]
    if "yes" in present:
        tokens = [t._replace(kind="WORD") if _is_vote(t) else t for t in tokens]
    return [_in_context(tokens, index, is_tested) for index in range(len(tokens))]


def _is_absence_rated(tokens: list[Token]) -> bool:
    return any(token.stem.startswith("absen") for token in in_sentences_with(tokens, *NUMBERS))


def _as_name(token: Token) -> Token:
    return token._replace(kind="WORD", is_light=False, is_noun=True)


def _is_foreign(tokens: list[Token], index: int) -> bool:
    """ "From other states" is an event of its own where no first state is named."""
    noun = at(tokens, index + 1)
    if tokens[index].word != "other" or not noun.is_telling:
        return False
    before = [first.word for first, second in pairwise(tokens) if second.stem == noun.stem]
    return len(before) > 2 and set(before) == {"other"}


def _is_vote(token: Token) -> bool:
    return token.word == "no" and token.follows(*_VOTING)


def _is_had(tokens: list[Token], index: int) -> bool:
    """Whether an error is something that a thing can have, and not a test's."""
    before = tokens[max(index - 3, 0) : index]
    is_had = any(token.stem == "contain" or token.word == "without" for token in before)
    return is_had and at(tokens, index + 1).kind != "CHANCE"


def _in_context(tokens: list[Token], index: int, is_tested: bool) -> Token:
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    if _is_plain(tokens, index, is_tested) or _is_foreign(tokens, index):
        return token._replace(kind="WORD")
    if _is_light(tokens, index, is_tested):
        return token._replace(kind="WORD", is_light=True)
    if token.stem == "fail" and at(tokens, index + 2).kind == "TIME" and has(tokens, "RIGHT"):
        return token._replace(kind="WRONG")  # "Is right 80% of the time, and fails 20%…"
    if token.word == "failure" and after.kind == "OF" and has(tokens[index : index + 6], "TO"):
        return token._replace(kind="NOT")  # "The failure of a seed to sprout."
    if token.word == "loss" and before.kind == "WORD" and before.is_telling and is_tested:
        return word_at(token.span, "impairment")  # "Hearing loss" is no opposite of winning.
    if before.word == "its" and token.word in _BEING_THERE and is_tested:
        return word_at(token.span, _BEING_THERE[token.word])
    if token.word == "cohabits" and after.kind == "WORD" and not after.is_plural:
        return word_at(token.span, "having", "AUX")  # "Lives with asthma."
    if token.word in words.RATHER and has(tokens[index + 1 : index + 4], "AMOUNT"):
        return word_at(token.span, "and", "AND")  # "70% of the old, rather than 25% of the new."
    if _is_non(before, token, after):
        return token._replace(kind="NOT", word="non")
    return _as_grammar(before, token, after)


def _is_plain(tokens: list[Token], index: int, is_tested: bool) -> bool:
    """Whether it is an ordinary word here, which may name an event."""
    before, token, after, later = (at(tokens, index + step) for step in (-1, 0, 1, 2))
    match token.kind, token.stem:
        case "NOT", "absent":  # "The gene is absent in 5% of men", but not "absent on 5% of days".
            return not (is_tested or (after.word in ("in", "among") and later.kind == "AMOUNT"))
        case "DETECTS", "discov" | "recogn" | "recognis":
            return not is_tested
        case "SAYS", "regist":
            return token.form == "ed" and not is_tested
        case "NOT", "absenc":  # "An absence", but not "the absence of fever".
            return after.kind != "OF" and before.kind != "THEIR" and not is_tested
        case "MISSES", _:
            return not is_tested and after.kind in ("DETERMINER", "STOP")
        case "NOT", "free" if token.word == "free":
            return not (token.is_joined or words.root(before.word) in words.UNWANTED)
        case "WRONG", "fals" if token.word == "false":  # "False teeth."
            return after.kind == "WORD" and after.is_telling and after.stem not in words.FINDINGS
        case "SENSITIVITY", _ if token.word == "sensitive":  # "Sensitive skin."
            is_allergy = any(a.word == token.word and b.kind == "TO" for a, b in pairwise(tokens))
            return (after.is_telling or is_allergy) and before.kind != "AMOUNT"
        case "CHANCE", "share":  # "Own shares."
            is_owned = bool(before.form) or "AUX" in (before.kind, after.kind)
            return is_owned or (before.is_telling and after.kind != "OF")
        case "CHANCE", "prior":  # "A prior conviction."
            return token.word == "prior" and after.kind == "WORD" and after.stem != "belief"
        case "SAYS", "claim":
            return token.is_noun or after.word != "that" or before.kind not in ("PRONOUN", "WORD")
        case "SAYS", _:
            return token.is_noun and not _is_signal(before, token)
        case "DETECTS", "spot":
            has_object = after.is_telling and not after.form
            has_object |= after.kind in ("DETERMINER", "AMOUNT")
            return before.kind in ("WORD", "DETERMINER") and not has_object
        case "JUDGES", "call" if token.form != "ed" and after.kind in (*HELPERS, "COMMA"):
            return True
        case "JUDGES", _:
            return token.form != "ed" and before.kind in ("DETERMINER", "OF", "THEIR")
    is_limit = after.kind == "DETERMINER" or (before.kind, after.kind) == ("IS", "WORD")
    is_limit &= before.kind != "AMOUNT"
    return token.word == "under" and is_limit and "age" not in (after.word, later.word)


def _is_light(tokens: list[Token], index: int, is_tested: bool) -> bool:
    """Whether it is an ordinary word here, and one that says little."""
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    match token.kind, token.stem:
        case "DETECTS", "catch" | "pick":
            return not is_tested
        case "MISSES", "undetect":  # "An undetected leak."
            return before.kind in ("DETERMINER", "AUX") and after.is_telling
        case "SPECIFICITY", _ if token.word == "specific":  # "A specific model."
            return after.kind == "WORD" and before.kind != "AMOUNT"
        case "WORD", "stop":  # "Is stopped for speeding."
            return before.kind == "IS" and after.word == "for"
        case "WORD", "rare":
            return token.word == "rare" and before.word in ("a", "very", "this")
        case "WORD", "rememb":  # "Remembers to lock it" is "locks it".
            return after.kind == "TO"
        case "CHANCE", "figur":
            return after.kind not in ("IS", "FOR") and not after.word.endswith(" to")
        case "BOTH" | "EITHER", _ if after.stem in words.SIDES:  # "Is right in both colours."
            return has(tokens[max(index - 8, 0) : index + 4], "RIGHT", "WRONG")
        case "CHANCE", "rate":  # "Fixed-rate loans."
            return token.is_joined and after.kind == "WORD"
        case "EITHER", _ if token.word.endswith(("least one", "or more")):  # "At least one claim."
            has_two = has(tokens, "BOTH") or says(tokens, "two")
            has_two |= sum(a.is_telling and b.stem == after.stem for a, b in pairwise(tokens)) > 2
            return after.kind in ("WORD", "SAYS") and after.form != "s" and not has_two
        case "IF", "give" if token.word == "given" and before.word != "absent":
            # "Is given a pill."
            is_passive = before.kind in ("IS", "AUX", "THESE", "NOT") or after.word in ("at", "by")
            is_asked = has(tokens[max(index - 12, 0) : index], "CHANCE")
            return is_passive or (before.is_plural and not is_asked)
    return False


def _is_non(before: Token, token: Token, after: Token) -> bool:
    """ "Off campus", "out of control" and "holds not declared food" deny just the next word."""
    match token.word:
        case "other than":
            return after.is_name and after.kind == "WORD" and after.stem != before.stem
        case "no":
            return after.is_joined
        case "not":
            is_verb = before.kind == "WORD" and before.form in ("s", "base")
            return is_verb and after.word.endswith("ed")
        case "out of":
            is_state = before.kind in ("IS", "NOT", "FOR") and after.is_telling
            return is_state or after.is_joined or after.word in words.STATES
        case "off" if before.stem in ("come", "roll", "take", "blow", "give", "set"):
            return False
    return token.word in ("outside", "off", "poorly", "badly") and after.is_telling


def _is_signal(before: Token, token: Token) -> bool:
    return token.stem == "signal" and before.word in ("a", "no")


def _means_only(before: Token, after: Token) -> bool:
    """ "Has just a dog" and "just swims", but not "has just won"."""
    has_object = after.word in ("a", "an", "the") and before.kind in ("AUX", "WORD")
    return has_object or after.form == "s" or (after.form == "base" and before.is_plural)


def _as_grammar(before: Token, token: Token, after: Token) -> Token:
    """Ordinary words that have a special sense here."""
    starts_clause, has_object = before.kind in ("", "STOP"), after.kind in ("DETERMINER", "WORD")
    match token.word:
        case "miss" if token.is_capital and after.is_name:
            return token._replace(kind="IGNORED")
        case "lasts" | "lasted":
            return token._replace(is_light=False)
        case "hold" | "holds" if after.kind in (
            "FOR",
            "WITH",
            "STOP",
            *JOINTS,
        ):  # "The rope holds."
            return token._replace(is_light=False)
        case "outside" if after.word == "the":
            return token._replace(kind="NOT", word="without")
        case "against" if before.kind == "IS" or before.stem == "vote":
            return word_at(token.span, "opposes")
        case "for" if before.word == "are" and after.word == "it":
            return word_at(token.span, "favors")
        case "against" if has_object and before.word != "odds":
            return token._replace(kind="FOR")
        case "off" | "quiet" if before.kind in ("IS", "AND") and not has_object:
            return token._replace(kind="NOT")
        case "nothing" | "nobody" if after.kind in ("IS", "AUX"):
            return token._replace(kind="NOT")
        case "none" if (before.kind in ("IS", "AUX", "THAT") or before.form) and after.kind != "OF":
            return token._replace(kind="NOT")
        case "provided" | "supposing" if starts_clause or before.kind in ("COMMA", "AMOUNT"):
            return token if after.kind == "FOR" else token._replace(kind="IF")
        case "where" if starts_clause or before.kind in ("BUT", "AND"):
            return token._replace(kind="IF")
        case "should" if starts_clause and (after.kind == "DETERMINER" or after.is_name):
            return token._replace(kind="IF")
        case "while" if (starts_clause or before.kind == "AND") and after.kind == "PRONOUN":
            return token._replace(kind="IF")
        case "while" if after.word.endswith("ing") and before.kind == "WORD":  # "While driving."
            return token._replace(kind="FOR")
        case "since" if before.kind == "AUX":  # "Have since moved."
            return token._replace(kind="IGNORED")
        case "just" if _means_only(before, after):
            return token._replace(word="only", is_light=True)
        case "only" if token.span.text == "alone" and before.stem in words.SOLITARY:
            return word_at(token.span, "alone")
        case "that" if before.kind in ("FOR", "OF") and after.kind == "WORD":
            return token._replace(kind="DETERMINER")
        case "that" if after.stem in words.UNITS and not after.is_plural:  # "Rains that day."
            return token._replace(kind="DETERMINER")
    if token.stem == "find" and words.root(after.word) in ("guilt", "innoc", "not"):
        return token._replace(kind="JUDGES")
    return token._replace(kind="POSITIVE") if _is_signal(before, token) else token
