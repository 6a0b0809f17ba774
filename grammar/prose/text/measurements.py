"""Numbers that only describe: "machine 2", "under 40"."""

import re

from grammar.prose import words
from grammar.prose.text.tokens import Token, at

MEASUREMENT = re.compile(
    r"(?P<sign>[<>=]|between )?(?P<low>[0-9]+)(?:(?:-| to | and )(?P<high>[0-9]+))?"
)
"""The word of such a number, or of a range: "<40", "40 to 50"."""
_BETWEEN = ("than", "age", "the", "of", "$", "£", "€", "rs")


def as_word(number: Token, kind: str = "WORD") -> Token:
    return Token(kind, str(number.value), number.span, str(number.value))


def measurement(tokens: list[Token], index: int) -> Token:
    """ "Under 40" is the opposite of "over 40", and plain "40" is neither."""
    start = index - 1
    while at(tokens, start).word in _BETWEEN:
        start -= 1
    nearby = (at(tokens, start), *tokens[index + 1 : index + 3])
    ends = [t.word for t in nearby[1:] if t.word in words.OPEN_ENDS] or [nearby[0].word]
    sign = "<" if ends[0] in words.BELOW else ">" if ends[0] in words.ABOVE else "="
    word = as_word(tokens[index])
    return word._replace(word=sign + word.word)
