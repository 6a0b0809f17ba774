"""What each word stands for in one problem: "healthy" is the opposite of "sick"."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from itertools import compress

from grammar.prose import words
from grammar.prose.matching.aliases import aliases
from grammar.prose.matching.equations import Equation, equations
from grammar.prose.syntax.claims import Story
from grammar.prose.text.measurements import MEASUREMENT
from grammar.prose.text.tokens import Token, has, in_sentences_with, says_any

Sense = tuple[str, bool]
"""A word's family, and whether the word means its opposite."""

_Pair = tuple[frozenset[str], ...]

_PREFIX = re.compile(r"(non|un|in|im|il|ir|dis|ab)(\w{3,})")
_PLAIN_VERDICTS = {"POSITIVE": ("+", False), "NEGATIVE": ("+", True)}
_PLAIN_VERDICTS |= {"RIGHT": ("correct", False), "WRONG": ("correct", True)}


def glossaries(story: Story, kin: Sequence[Equation] = ()) -> Iterator["Glossary"]:
    """The front wheel and the rear one may be opposites, or two things that can both wobble."""
    may_meet = any(has(claim.tokens, "BOTH", "EITHER") for claim in story.claims)
    pairs = [] if may_meet else _pairs_in(story.tokens)
    yield Glossary(story, pairs, kin)
    if pairs and (stated := _pairs_in([t for claim in story.claims for t in claim.tokens])):
        yield Glossary(story, [pair for pair in pairs if pair not in stated], kin)


def _pairs_in(tokens: list[Token]) -> list[_Pair]:
    roots = {words.root(token.word) for token in tokens if token.kind == "WORD"}
    return [pair for pair in words.PAIRS if all(side & roots for side in pair)]


class Glossary:
    def __init__(self, story: Story, pairs: list[_Pair], kin: Sequence[Equation]) -> None:
        spelt = {token.word for token in story.tokens if token.kind == "WORD"}
        self._aliases = aliases(story)
        self._roots = set(map(words.root, spelt))
        self._verbs = {words.root(w) for w in spelt if words.VERB_FORMS.get(w) in ("s", "ed")}
        self._doers = {words.root(word) for word in spelt if word.endswith(("er", "ers"))}
        self._families = _families(story, self._roots, pairs)
        senses = {self._families.get(root, (root, False)) for root in self._roots}
        self._unwanted = {root for root, is_opposite in senses if not is_opposite} & words.UNWANTED
        self._is_binary = {t.word for t in story.tokens if t.kind == "LABEL"} == {"0", "1"}
        self._senses = {word: self._sense(word) for word in spelt}
        self._bits: dict[str, int] = {}
        self._part_rivals(story)
        self._rank_ages(story)
        self.rules = list(equations(story))
        is_new = [self.sense(word)[0] != self.sense(meaning)[0] for word, meaning, _ in kin]
        self.equations = [*self.rules, *compress(kin, is_new)]
        for word, meaning, is_opposite in self.equations:
            sense = _opposite(self.sense(meaning)) if is_opposite else self.sense(meaning)
            self._senses |= {w: sense for w in spelt if words.stem(w) == word.stem}
        bounds = {root for root, _ in self._senses.values() if root.startswith(">")}
        if len(bounds) == 1:  # After "drivers under 25", the "older" ones are over 25.
            self._senses |= {"older": (min(bounds), False), "younger": (min(bounds), True)}

    def bit(self, root: str) -> int:
        return self._bits.setdefault(root, 1 << len(self._bits))

    def bits(self, roots: Container[str]) -> int:
        return sum(bit for root, bit in self._bits.items() if root in roots)

    def sense(self, token: Token) -> Sense:
        if token.kind in _PLAIN_VERDICTS:
            return _PLAIN_VERDICTS[token.kind]
        if token.kind == "LABEL" and token.word not in self._aliases:
            return ("1", True) if token.word == "0" and self._is_binary else (token.word, False)
        return self._senses.get(token.word) or self._sense(token.word)

    def _part_rivals(self, story: Story) -> None:
        """Where it is dry, wet or snowy, "wet" is not "not dry"."""
        runs: dict[tuple[int, int], set[str]] = defaultdict(set)
        for claim in story.claims:
            if claim.run and claim.run.length > 2 and not has(claim.tokens, "AND", "BOTH"):
                runs[claim.run.number, claim.sentence] |= {
                    t.word for t in claim.tokens
                } & self._senses.keys()
        for spelt in runs.values():
            senses = {self._senses[word] for word in spelt}
            wholesome = {self._senses[w] for w in spelt if words.stem(w) in words.WHOLESOME}
            rivals = {s for s in senses if s[1] and (s in wholesome or _opposite(s) in senses)}
            for word, sense in self._senses.items():
                self._senses[word] = ("not " + sense[0], False) if sense in rivals else sense

    def _rank_ages(self, story: Story) -> None:
        """Of three age groups, the youngest, the middle and the oldest."""
        ages = [
            (int(age["low"]), token.word[0] != "<", token.word)
            for claim in story.claims
            for token in claim.tokens
            if claim.shares == 3 and token.kind == "WORD" and (age := MEASUREMENT.match(token.word))
        ]
        if len(ages) == 3:
            senses = [self._sense(spelt) for *_, spelt in sorted(ages)]
            self._senses |= zip(("youngest", "middle", "oldest"), senses, strict=True)

    def _sense(self, word: str) -> Sense:
        if not word[0].isalpha():
            return word.replace("<", ">"), word.startswith("<")
        root = self._aliases.get(words.root(word)) or words.root(word)
        is_other = (word == "good" and "poor" in self._roots) or root in self._verbs
        if words.stem(word) in words.WHOLESOME and len(self._unwanted) == 1 and not is_other:
            return next(iter(self._unwanted)), True
        if word.removesuffix("s").endswith("ee") and words.root(word) in self._doers:
            return f"{root}ee", False  # A trainee is no trainer.
        if word == "clean" and not self._unwanted:
            return words.root("disease"), True
        if word.endswith("less") and words.root(word[:-4]) in self._roots & words.POLAR:
            family, is_opposite = self._sense(word[:-4])
            return family, not is_opposite
        prefixed = _PREFIX.fullmatch(word)
        if prefixed and root not in self._families and self._is_negation(word, *prefixed.groups()):
            family, is_opposite = self._sense(prefixed[2])
            return family, not is_opposite
        return self._families.get(root, (root, False))

    def _is_negation(self, word: str, prefix: str, rest: str) -> bool:
        """As "unwell" is, and "union" is not."""
        root = words.root(rest)
        is_sure = prefix == "non" or (prefix in ("un", "dis") and root in self._families)
        stem = words.stem(word)
        is_plain = stem in words.NOT_PREFIXED or stem in words.LIGHT or word == "none"
        return (is_sure or root in self._roots) and not is_plain


def _families(story: Story, roots: set[str], pairs: list[_Pair]) -> dict[str, Sense]:
    """ "High" and "low" are opposites only if nothing in the story is "medium"."""
    listed = words.SYNONYMS | words.OPPOSITES
    told = in_sentences_with(story.tokens, "AMOUNT", "LIST", "OR", "AND")
    if says_any(told, words.MIDDLES):
        return {root: sense for root, sense in listed.items() if root not in words.GRADABLE}
    senses = {root: listed.get(root, (root, False)) for root in roots}
    for pair in pairs:
        lone = set(senses.values()) - set(map(_opposite, senses.values()))
        left, right = (sorted(lone & {senses[root] for root in side & roots}) for side in pair)
        for root, sense in senses.items() if left else ():
            turned = _opposite(left[0]) if sense in right else sense
            senses[root] = left[0] if sense in left and right else turned
    return listed | {root: sense for root, sense in senses.items() if sense != (root, False)}


def _opposite(sense: Sense) -> Sense:
    return sense[0], not sense[1]
