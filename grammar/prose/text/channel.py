"""A noisy channel. The receiver is a witness to what was sent, and 0 and 1 are names."""

from grammar.prose import words
from grammar.prose.text.tokens import Token, at, word_at

_BITS = dict.fromkeys(("0", "0s", "zero", "zeros"), "0") | dict.fromkeys(
    ("1", "1s", "one", "ones"), "1"
)
_CUES = ({"transmit", "send", "emit"}, {"receiv"})
_SYMBOLS = {"channel", "bit", "signal", "symbol", "digit", "nois"}


def is_channel(tokens: list[Token]) -> bool:
    present = {token.stem for token in tokens}
    return all(present & stems for stems in (*_CUES, _SYMBOLS))


def on_a_channel(tokens: list[Token]) -> list[Token]:
    return [_in_context(tokens, index) for index in range(len(tokens))]


def _in_context(tokens: list[Token], index: int) -> Token:
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    is_turned = token.stem in words.BECOMING and after.kind in ("AS", "TO")
    if (token.stem == "receiv" and token.form) or is_turned:
        return token._replace(kind="SAYS")
    if token.stem in words.GARBLING:
        return token._replace(kind="WRONG")
    if token.word in _BITS and _is_name(before, token, after):
        return word_at(token.span, _BITS[token.word], "LABEL")
    return token._replace(kind="WORD", is_light=True) if token.stem in ("signal", "bit") else token


def _is_name(before: Token, bit: Token, after: Token) -> bool:
    """A 0 or a 1 in figures is a name unless it is a probability."""
    if bit.word[0].isdigit():
        return before.kind != "CHANCE"
    return before.word in ("a", "as", "was", "are") or bit.is_plural or after.kind == "IS"
