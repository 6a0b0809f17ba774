"""Words whose part depends on the problem. "Day" says nothing, unless there is a night too."""

from itertools import pairwise

from grammar.prose import words
from grammar.prose.text.tokens import Token, at, has, word_at

_ENDS = ("STOP", "COMMA", "AND", "BUT", "IF", "IS", "AUX", "OR")
_OWNING = ("the", "its", "their", "his", "our")
_BITS = dict.fromkeys(("0", "0s", "zero", "zeros"), "0") | dict.fromkeys(
    ("1", "1s", "one", "ones"), "1"
)


def with_emphasis(tokens: list[Token], telling: frozenset[str]) -> list[Token]:
    """`telling` holds the stems of light words that turned out to matter."""
    present = {token.stem for token in tokens}
    light = _light(tokens, present) - telling
    nouns = {b.word for a, b in pairwise(tokens) if a.word in _OWNING and b.form == "s"}
    tokens = [
        token._replace(
            is_light=token.stem in light,
            is_noun=token.word in nouns and _lacks_object(tokens, index),
        )
        for index, token in enumerate(tokens)
    ]
    if (
        present & {"transmit", "send"}
        and "receiv" in present
        and present & {"channel", "bit", "signal"}
    ):
        return [_on_a_channel(tokens, index) for index in range(len(tokens))]
    is_tested = bool(present & (words.INSTRUMENTS | {"present"})) or has(
        tokens, "POSITIVE", "NEGATIVE"
    )
    return [_as_plain(tokens, index, is_tested) for index in range(len(tokens))]


def _light(tokens: list[Token], present: set[str]) -> frozenset[str]:
    telling = {stem for group in words.CONTRASTS if len(group & present) > 1 for stem in group}
    telling |= {token.stem for index, token in enumerate(tokens) if _stands_alone(tokens, index)}
    telling |= {
        name.stem for the, name in pairwise(tokens) if the.span.text == "the" and name.is_name
    }
    return (words.LIGHT | (words.RINGING if "alarm" in present else set())) - telling


def _lacks_object(tokens: list[Token], index: int) -> bool:
    return at(tokens, index + 1).kind not in ("POSITIVE", "NEGATIVE", "DETERMINER")


def _stands_alone(tokens: list[Token], index: int) -> bool:
    """The verb of "if she studies" is an event. That of "if she studies French" is not."""
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    is_verb = before.kind in ("PRONOUN", "THAT", "AUX", "NOT") or before.is_plural
    is_object = before.word in ("a", "the") and at(tokens, index - 2).kind in ("AUX", "WORD")
    is_used = (
        is_object if token.word in ("job", "purchase") and before.kind == "DETERMINER" else is_verb
    )
    return token.stem in words.SOFT and is_used and (after.kind in _ENDS or after.form == "base")


def _as_plain(tokens: list[Token], index: int, is_tested: bool) -> Token:
    """The token as an ordinary word, where it does not have its special sense."""
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    plain, light = token._replace(kind="WORD"), token._replace(kind="WORD", is_light=True)
    match token.kind, token.stem:
        case ("NOT", "absent") | ("DETECTS", "discov" | "recogn" | "recognis") if not is_tested:
            return plain
        case "DETECTS", "catch" | "pick" if not is_tested:
            return light
        case "NOT", "free" if token.word == "free":
            return token if token.is_joined or words.root(before.word) in words.UNWANTED else plain
        case "JUDGES", _ if token.form != "ed" and before.kind in ("DETERMINER", "OF"):
            return plain
        case "FOR", "under" if after.kind == "DETERMINER":
            return plain
        case "EITHER", _ if after.stem in words.UNITS:
            return light
        case "IF", "give" if before.kind in ("IS", "THESE") or after.word in ("at", "by"):
            return light
        case "WORD", _ if token.form == "ing" and token.stem not in words.INSTRUMENTS:
            is_noun = before.kind == "DETERMINER" or (before.is_telling and after.kind in _ENDS)
            return token._replace(is_light=token.is_light and not is_noun)
    return _as_grammar(before, token, after)


def _as_grammar(before: Token, token: Token, after: Token) -> Token:
    """ "Off campus" and "out of control" are negations, and "while it rains" a condition."""
    non = token._replace(kind="NOT", word="non")
    match token.word:
        case "no" | "out of" if after.is_joined:
            return non
        case "outside" | "off" | "poorly" | "badly" if after.is_telling:
            return non
        case "out of" if before.kind in ("IS", "NOT", "FOR") and after.is_telling:
            return non
        case "outside" if after.kind in ("OF", "DETERMINER"):
            return non._replace(word="without")
        case "none" if before.kind in ("IS", "AUX"):
            return token._replace(kind="NOT")
        case "provided" | "supposing" if before.kind in ("COMMA", "STOP") and after.kind != "FOR":
            return token._replace(kind="IF")
        case "while" if before.kind in ("", "STOP", "AND") and after.kind == "PRONOUN":
            return token._replace(kind="IF")
        case "that" if before.kind in ("FOR", "OF") and after.kind == "WORD":
            return token._replace(kind="DETERMINER")
    return token


def _on_a_channel(tokens: list[Token], index: int) -> Token:
    """The receiver is a witness to what was sent, and 0 and 1 are names."""
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    if token.stem == "receiv" and token.form:
        return token._replace(kind="SAYS")
    is_named = before.word in ("a", "as", "was", "are") or token.is_plural or after.kind == "IS"
    if token.word in _BITS and is_named:
        return word_at(token.span, _BITS[token.word], "LABEL")
    return token._replace(kind="WORD", is_light=True) if token.stem in ("signal", "bit") else token
