"""Mend a slip of the fingers: "postive", or "defetcive" in a problem about defective bolts."""

import re
from collections import Counter, defaultdict

from grammar.prose import words

_WORD = re.compile(r"[A-Za-z]{5,30}")
_SHORTEST = 6
"""Shorter words are too often one slip apart, as "trial" and "trail" are."""


def typos_in(text: str) -> dict[str, str]:
    """Each word that is one slip from a common one or, if rare here, from another of the text's."""
    spelt = _WORD.findall(text.lower())
    counts = Counter(map(words.root, spelt))
    known = {word for word in spelt if len(word) >= _SHORTEST} | words.OFTEN_TYPED
    with_a_letter_more = defaultdict(set)
    for word in known:
        for shorter in _without_a_letter(word):
            with_a_letter_more[shorter].add(word)
    found: dict[str, str] = {}
    for word in dict.fromkeys(spelt):
        near = known & (with_a_letter_more[word] | _without_a_letter(word) | _with_a_swap(word))
        meant = (near - {word}) & words.OFTEN_TYPED
        if near and not meant and counts[words.root(word)] == 1 and not _is_listed(word):
            meant = {other for other in near if words.root(other) != words.root(word)}
        if len(meant) == 1 and meant.isdisjoint(found):
            found[word] = meant.pop()
    return found


def mended(text: str, typos: dict[str, str]) -> str:
    def mend(match: re.Match[str]) -> str:
        meant = typos.get(match[0].lower())
        return match[0][0] + meant[1:] if meant else match[0]

    return _WORD.sub(mend, text) if typos else text


def _is_listed(word: str) -> bool:
    return word in words.VERB_FORMS or words.root(word) in words.listed()


def _without_a_letter(word: str) -> set[str]:
    """The first and the last letter are seldom slips, and often make another word."""
    return {word[:index] + word[index + 1 :] for index in range(1, len(word) - 1)}


def _with_a_swap(word: str) -> set[str]:
    return {word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(1, len(word) - 2)}
