"""Words that one problem uses for the same thing, though no list says so."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from grammar.prose import words
from grammar.prose.syntax.claims import Story
from grammar.prose.text.tokens import Token

_SHORTEST = 4
_ENDINGS = {"ag", "al", "an", "ern", "ia", "ian", "ic", "ion", "ish", "ist", "man", "n", "or"}
_ENDINGS |= {"ous", "ul", "ur"}
"""As the stemmer leaves them."""
_COMPOUNDS = ("s", "tim", "hold", "own")
"""Of "CPAs", "daytime", "cardholder" and "homeowner"."""
_DEMONYM = re.compile(r"(\w{3,}?)(?:v?ian|an|ese|ish|i)s?")


def aliases(story: Story) -> dict[str, str]:
    """For a word's root, the root to use in its place."""
    roots = sorted(_roots(story.tokens))
    listed = words.OPPOSITES.keys() | words.SYNONYMS.keys()
    names = _roots(b for a, b in pairwise(story.tokens) if b.is_name and a.kind != "STOP")
    common = _roots(token for token in story.tokens if not token.is_name) - names
    found: dict[str, str] = {}
    for first, second in pairwise(roots):
        pair = {first, second}
        is_namesake = pair & names and pair & common and len(second) > len(first) + 1
        if _are_alike(first, second) and not (pair <= listed or is_namesake):
            alias, root = (first, second) if second in listed else (second, first)
            found[alias] = found.get(root, root)
    found |= _demonyms(story.tokens)
    shorts = dict(_initials(story.tokens)) | dict(_bracketed(story.tokens))
    for short, last in shorts.items():
        if list(shorts.values()).count(last) == 1:  # HIV and HCV are not both "virus".
            found[short] = found.get(last, last)
    return found


def _demonyms(tokens: Sequence[Token]) -> dict[str, str]:
    """The roots of "Mexican" and "Mexico", or of "Chinese" and "China"."""
    names = {token.word for token in tokens if token.kind == "WORD" and token.is_name}
    places = {name.rstrip("aeouy"): name for name in names if not _DEMONYM.fullmatch(name)}
    matches = filter(None, map(_DEMONYM.fullmatch, names))
    trunks = {match[0]: match[1].rstrip("aeouy") for match in matches}
    return {words.root(w): words.root(places[t]) for w, t in trunks.items() if t in places}


def _bracketed(tokens: Sequence[Token]) -> Iterator[tuple[str, str]]:
    """The roots of "TB" and of the word before it, in "tuberculosis (TB)"."""
    for name, short in pairwise(tokens):
        is_bracketed = short.span.source[short.span.start - 1 : short.span.start] == "("
        if is_bracketed and short.span.text.isupper() and short.kind == name.kind == "WORD":
            yield words.root(short.word), words.root(name.word)


def _initials(tokens: Sequence[Token]) -> Iterator[tuple[str, str]]:
    """The roots of "CF" and of the "fibrosis" of "cystic fibrosis"."""
    shorts = {t.word for t in tokens if t.kind == "WORD" and t.span.text.isupper() and t.word[1:]}
    initials = "".join(token.word[0] if token.kind == "WORD" else " " for token in tokens)
    for short in sorted(shorts):
        start = initials.find(short)
        name = tokens[start : start + len(short)]
        if start >= 0 and all(t.is_telling and not t.span.text.isupper() for t in name):
            yield words.root(short), words.root(name[-1].word)


def _are_alike(first: str, second: str) -> bool:
    """As "day" and "daytime" are, "fog" and "foggy", and "readmitted" and "readmission"."""
    short, long = sorted((first, second), key=len)
    ending = long[len(short) :] if long.startswith(short) else None
    is_prefix = ending in (*_COMPOUNDS, short[-1]) or (
        len(short) >= _SHORTEST and ending in _ENDINGS
    )
    is_near = len(short) >= 6 and long.startswith(short[: max(len(short) - 1, 6)])
    is_near |= len(short) >= 5 and short == long.replace("e", "", 1)
    is_word = short.isalpha() and not long.endswith("less")
    return (is_prefix or is_near) and is_word and len(long) - len(short) < 5


def _roots(tokens: Iterable[Token]) -> set[str]:
    return {words.root(token.word) for token in tokens if token.kind == "WORD" and token.is_telling}
