"""What each word stands for in one problem: "healthy" is the opposite of "sick"."""

import re
from collections.abc import Iterable

from grammar.prose import words
from grammar.prose.meaning.aliases import aliases
from grammar.prose.syntax.claims import Claim, Story
from grammar.prose.text.tokens import MEASURES, REPORTING, Token, Tokens, has

Sense = tuple[str, bool]
"""A word's family, and whether the word means its opposite."""

_PREFIX = re.compile(r"(non|un|in|im|il|ir|dis|ab)(\w{3,})")
_LINKED = ("SAYS", "AS", "TO")
_PLAIN_VERDICTS = {"POSITIVE": ("+", False), "NEGATIVE": ("+", True)}
_PLAIN_VERDICTS |= {"RIGHT": ("correct", False), "WRONG": ("correct", True)}


class Glossary:
    def __init__(self, story: Story) -> None:
        spelt = {token.word for token in story.tokens if token.kind == "WORD"}
        self._aliases = aliases(story)
        self._roots = set(map(words.root, spelt))
        self._families = _families(story, self._roots)
        senses = {self._families.get(root, (root, False)) for root in self._roots}
        self._unwanted = {root for root, is_opposite in senses if not is_opposite} & words.UNWANTED
        self._is_binary = {t.word for t in story.tokens if t.kind == "LABEL"} == {"0", "1"}
        self._senses = {word: self._sense(word) for word in spelt}
        self.has_judge = self._has_judge(story)
        """Whether a test or a witness says which hypothesis holds, rightly or wrongly."""

    def sense(self, token: Token) -> Sense:
        if token.kind in _PLAIN_VERDICTS:
            return _PLAIN_VERDICTS[token.kind]
        if token.kind == "LABEL" and token.word not in self._aliases:
            return ("1", True) if token.word == "0" and self._is_binary else (token.word, False)
        return self._senses.get(token.word) or self._sense(token.word)

    def _sense(self, word: str) -> Sense:
        if not word[0].isalpha():
            return word.replace("<", ">"), word.startswith("<")
        root = self._aliases.get(words.root(word)) or words.root(word)
        if words.stem(word) in words.WHOLESOME and len(self._unwanted) == 1:
            return next(iter(self._unwanted)), True
        if word == "clean" and not self._unwanted:
            return words.root("disease"), True
        prefixed = _PREFIX.fullmatch(word)
        if prefixed and root not in self._families and self._is_negation(word, *prefixed.groups()):
            family, is_opposite = self._sense(prefixed[2])
            return family, not is_opposite
        return self._families.get(root, (root, False))

    def _is_negation(self, word: str, prefix: str, rest: str) -> bool:
        """As "unwell" is, and "union" is not."""
        root = words.root(rest)
        is_sure = prefix == "non" or (prefix in ("un", "dis") and root in self._families)
        is_plain = words.stem(word) in words.NOT_PREFIXED | words.LIGHT or word == "none"
        return (is_sure or root in self._roots) and not is_plain

    def _has_judge(self, story: Story) -> bool:
        claims = story.claims
        stated = [token for claim in claims for token in claim.tokens]
        if has(stated, "POSITIVE", "NEGATIVE", "DETECTS", *MEASURES) or any(map(_flags, claims)):
            return True
        if any(self._echoes(claim.event, claim.givens) for claim in claims):
            return True
        told = story.remarks + [claim.tokens for claim in story.questions + claims]
        is_reported = any(
            self._echoes(tokens, [claim.event for claim in claims]) for tokens in told
        )
        has_verdict = is_reported or has(story.tokens, "POSITIVE", "NEGATIVE")
        return has_verdict and has(stated, "RIGHT", "WRONG", "MISSES")

    def _echoes(self, report: Tokens, phrases: Iterable[Tokens]) -> bool:
        """Whether someone reports an event that one of the phrases names."""
        if not has(report, *REPORTING):
            return False
        said = {self.sense(t)[0] for t in report if t.kind in ("WORD", "LABEL") and t.is_telling}
        return any(self.sense(t)[0] in said for phrase in phrases for t in phrase if t.is_telling)


def _families(story: Story, roots: set[str]) -> dict[str, Sense]:
    """ "High" and "low" are opposites only if nothing in the story is "medium"."""
    families = words.SYNONYMS | words.OPPOSITES
    if any(token.stem in words.MIDDLES for token in story.tokens):
        return {root: sense for root, sense in families.items() if root not in words.GRADABLE}
    in_use = {root: sense for root, sense in words.GRADED.items() if sense[0] in roots}
    return words.GRADED | families | in_use


def _flags(claim: Claim) -> bool:
    """As in "5% of them are flagged", and "it marks a sound weld as cracked"."""
    kinds = [token.kind for token in claim.event if token.is_telling or token.kind in _LINKED]
    has_object = kinds[1:2] == ["WORD"] and kinds[0] in REPORTING
    has_verdict = "AS" in kinds or ("TO" in kinds and kinds[0] == "JUDGES")
    return set(kinds) == {"JUDGES"} or (has_object and has_verdict)
