"""Words whose part depends on the problem. "Day" says nothing, unless there is a night too."""

from grammar.prose import words
from grammar.prose.text.tokens import Token, at, has, word_at

_ENDS = ("STOP", "COMMA", "AND", "BUT", "IF", "IS", "AUX", "OR")
_BITS = {
    "0": "0",
    "0s": "0",
    "zero": "0",
    "zeros": "0",
    "1": "1",
    "1s": "1",
    "one": "1",
    "ones": "1",
}


def with_emphasis(tokens: list[Token]) -> list[Token]:
    present = {token.stem for token in tokens}
    telling = {stem for group in words.CONTRASTS if len(group & present) > 1 for stem in group}
    telling |= {token.stem for index, token in enumerate(tokens) if _stands_alone(tokens, index)}
    light = words.LIGHT - telling
    tokens = [token._replace(is_light=token.stem in light) for token in tokens]
    if (
        present & {"transmit", "send"}
        and "receiv" in present
        and present & {"channel", "bit", "signal"}
    ):
        return [_on_a_channel(tokens, index) for index in range(len(tokens))]
    is_tested = bool(present & words.INSTRUMENTS) or has(tokens, "POSITIVE", "NEGATIVE")
    return [_as_plain(tokens, i, is_tested or "present" in present) for i in range(len(tokens))]


def _stands_alone(tokens: list[Token], index: int) -> bool:
    """The verb of "if she studies" is an event. That of "if she studies French" is not."""
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    is_verb = before.kind in ("PRONOUN", "THAT", "AUX", "NOT") or before.is_plural
    is_object = before.word == "a" and at(tokens, index - 2).kind in ("AUX", "WORD")
    return (
        token.stem in words.SOFT
        and (is_verb or is_object)
        and (after.kind in _ENDS or after.form == "base")
    )


def _as_plain(tokens: list[Token], index: int, is_tested: bool) -> Token:
    """With no test about, it is pupils who are absent and colds that are caught."""
    token = tokens[index]
    if token.word == "free":
        is_suffix = token.is_joined or words.root(at(tokens, index - 1).word) in words.UNWANTED
        return token if is_suffix else token._replace(kind="WORD")
    if token.stem in ("absent", "catch", "spot") and not is_tested:
        return token._replace(kind="WORD", is_light=token.stem == "catch")
    return token


def _on_a_channel(tokens: list[Token], index: int) -> Token:
    """The receiver is a witness to what was sent, and 0 and 1 are names."""
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    if token.stem == "receiv" and token.form:
        return token._replace(kind="SAYS")
    is_named = (
        before.word in ("a", "as", "was", "are") or token.word.endswith("s") or after.kind == "IS"
    )
    if token.word in _BITS and is_named:
        return word_at(token.span, _BITS[token.word], "LABEL")
    return token._replace(kind="WORD", is_light=True) if token.stem in ("signal", "bit") else token
