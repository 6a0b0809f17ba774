"""Which words matter in this problem. "Day" says nothing, unless there is a night too."""

from itertools import pairwise

from grammar.prose import words
from grammar.prose.text.tokens import RESULTS, Token, at

_ENDS = ("STOP", "COMMA", "AND", "BUT", "IF", "IS", "AUX", "OR")
_OWNING = ("the", "its", "their", "his", "our")


def with_emphasis(tokens: list[Token], telling: frozenset[str]) -> list[Token]:
    """`telling` holds the stems of light words that turned out to matter."""
    light = _light(tokens) - telling
    owned = [second for first, second in pairwise(tokens) if first.word in _OWNING]
    plurals = {token.word for token in owned if token.form == "s"}
    reports = {token.stem for token in owned if token.kind == "SAYS"}
    marked = []
    for index, token in enumerate(tokens):
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        is_noun = token.word in plurals or (token.stem in reports and _is_thing(before, after))
        is_noun &= after.kind not in (*RESULTS, "DETERMINER")
        is_light = token.stem in light and not _is_activity(before, token, after)
        marked.append(token._replace(is_light=is_light, is_noun=is_noun))
    return marked


def _light(tokens: list[Token]) -> frozenset[str]:
    present = {token.stem for token in tokens}
    pairs = {(a.stem, b.stem) for a, b in pairwise(tokens) if b.stem in words.UNITS}
    telling = {stem for group in words.CONTRASTS if len(group & present) > 1 for stem in group}
    telling |= {token.stem for index, token in enumerate(tokens) if _stands_alone(tokens, index)}
    telling |= {b.stem for a, b in pairwise(tokens) if a.span.text == "the" and b.is_name}
    telling |= {token.stem for token in tokens if _is_quoted(token)}
    if present & (words.SORTING | {"pass"}):
        telling.add("ship")
    if any({("same", unit), ("next", unit)} <= pairs for _, unit in pairs):
        telling |= {"same", "next"}
    return (words.LIGHT | (words.RINGING if "alarm" in present else set())) - telling


def _is_quoted(token: Token) -> bool:
    source, start, end, _ = token.span
    return source.endswith(('"', "“"), 0, start) and source.startswith(('"', "”"), end)


def _stands_alone(tokens: list[Token], index: int) -> bool:
    """The verb of "if she studies" is an event. That of "if she studies French" is not."""
    earlier, before, token, after = (at(tokens, index + step) for step in (-2, -1, 0, 1))
    if token.word in ("job", "purchase") and before.kind == "DETERMINER":
        is_used = before.word in ("a", "the") and earlier.kind in ("AUX", "WORD")
    else:
        is_used = before.kind in ("PRONOUN", "THAT", "AUX", "NOT") or before.is_plural
    return token.stem in words.SOFT and is_used and (after.kind in _ENDS or after.form == "base")


def _is_thing(before: Token, after: Token) -> bool:
    """Whether a word such as "report" is a noun between these."""
    ends_phrase = before.kind == "WORD" and after.kind in ("IS", "STOP", "COMMA")
    return ends_phrase or before.kind in ("DETERMINER", "OF")


def _is_activity(before: Token, token: Token, after: Token) -> bool:
    """ "The building" and "likes figure drawing" name something, though their verbs are light."""
    is_noun = before.kind == "DETERMINER" or (before.is_telling and after.kind in _ENDS)
    return token.form == "ing" and token.stem not in words.INSTRUMENTS and is_noun
