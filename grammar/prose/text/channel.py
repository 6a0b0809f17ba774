"""A noisy channel. The receiver is a witness to what was sent, and its two symbols are names."""

from grammar.prose import words
from grammar.prose.text.tokens import Token, at, word_at

_BITS = dict.fromkeys(("0", "0s", "zero", "zeros"), "0") | dict.fromkeys(
    ("1", "1s", "one", "ones"), "1"
)


def is_channel(tokens: list[Token]) -> bool:
    present = {token.stem for token in tokens}
    has_bits = {"0", "1"} <= {token.word for token in tokens if token.follows("a")}
    has_bits = "receiv" in present and (has_bits or bool(present & words.OF_CHANNELS))
    return bool(present & words.SENDING and (has_bits or _symbols(tokens)))


def on_a_channel(tokens: list[Token]) -> list[Token]:
    symbols = _symbols(tokens)
    return [_in_context(tokens, index, symbols) for index in range(len(tokens))]


def _symbols(tokens: list[Token]) -> dict[str, str]:
    """A bit for each of two words that are taken for one another, as dots and dashes are."""
    links = (index for index in range(len(tokens)) if _is_link(tokens, index))
    mixed = {(_nearest(tokens[:link][::-1]), _nearest(tokens[link + 1 :])) for link in links}
    stems = sorted({a for a, b in mixed if (b, a) in mixed and a != b and a.isalpha()})
    stems = stems or sorted({token.stem for token in tokens} & {"dash", "dot"})
    return dict(zip(stems, "01", strict=True)) if len(stems) == 2 else {}


def _is_link(tokens: list[Token], index: int) -> bool:
    """The "as" of "is read as", or the "for" of "is mistaken for"."""
    verb, link = at(tokens, index - 1), tokens[index]
    is_taken = verb.stem in words.RECEIVING or verb.word == "mistaken"
    return (is_taken and link.word in ("as", "for")) or link.word.endswith(("d as", "s as"))


def _nearest(tokens: list[Token]) -> str:
    nouns = (t for t in tokens[:5] if t.kind == "WORD" and t.stem not in words.RECEIVING)
    return next((noun.stem for noun in nouns if noun.stem not in words.SENDING), "")


def _in_context(tokens: list[Token], index: int, symbols: dict[str, str]) -> Token:
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    if token.stem in symbols:
        return word_at(token.span, symbols[token.stem], "LABEL")
    is_turned = token.stem in words.BECOMING and after.kind in ("AS", "TO")
    is_turned |= token.word == "mistaken" and after.word == "for"
    if (token.stem in words.RECEIVING and token.form) or is_turned:
        return token._replace(kind="SAYS")
    if token.word == "for" and before.word == "mistaken":
        return token._replace(kind="AS")
    if token.stem in words.GARBLING:
        return token._replace(kind="WRONG")
    if token.word in _BITS and not symbols and _is_name(before, token, after):
        return word_at(token.span, _BITS[token.word], "LABEL")
    is_idle = token.stem in ("signal", "bit", "symbol", "command")
    return token._replace(kind="WORD", is_light=True) if is_idle else token


def _is_name(before: Token, bit: Token, after: Token) -> bool:
    """A 0 or a 1 in figures is a name unless it is a probability."""
    if bit.word[0].isdigit():
        return before.kind != "CHANCE"
    return before.word in ("a", "as", "was", "are") or bit.is_plural or after.kind == "IS"
