"""Words that one problem uses for the same thing, though no list says so."""

from collections.abc import Iterable

from grammar.prose import words
from grammar.prose.syntax.claims import Story
from grammar.prose.text.tokens import VERDICTS, Token, Tokens, at, has

_SHORTEST = 4


def aliases(story: Story) -> dict[str, str]:
    """For a word's root, the root to use in its place."""
    named = _roots(token for claim in story.claims for token in claim.event)
    used = _roots(story.tokens) - named
    found = {}
    for root in used - words.OPPOSITES.keys() - words.SYNONYMS.keys():
        alike = [other for other in named if _are_alike(root, other)]
        if len(alike) == 1:
            found[root] = alike[0]
    return found | dict.fromkeys(_name_of_condition(story), words.root("disease"))


def _are_alike(first: str, second: str) -> bool:
    """As "day" and "daytime" are, "fog" and "foggy", and "readmitted" and "readmission"."""
    short, long = sorted((first, second), key=len)
    ending = long.removeprefix(short)
    is_prefix = ending != long and (len(short) >= _SHORTEST or ending in ("tim", short[-1]))
    is_near = len(short) >= 6 and long.startswith(short[: max(len(short) - 1, 6)])
    is_word = short.isalpha() and not long.endswith("less")
    return (is_prefix or is_near) and is_word and len(long) - len(short) < 5


def _name_of_condition(story: Story) -> set[str]:
    """The "hepatitis" of "who carry hepatitis", where the prior speaks only of "the virus"."""
    priors = (c.event for c in story.claims if not has(c.event, *VERDICTS) and not c.is_count)
    senses = set(map(words.OPPOSITES.get, _roots(token for event in priors for token in event)))
    if senses != {(words.root("disease"), False)}:
        return set()
    phrases = [p for claim in story.claims + story.questions for p in (claim.event, *claim.givens)]
    names = [name for name in map(_what_is_had, phrases) if name]
    introduced = {words.root(token.word) for remark in story.remarks for token in remark}
    return set.union(*names) if names and set.intersection(*names) & introduced else set()


def _what_is_had(phrase: Tokens) -> set[str]:
    for index, token in enumerate(phrase):
        if token.word in ("have", "has", "with", "without") or token.stem in words.HAVING:
            start = index + 1 + (at(phrase, index + 1).kind in ("DETERMINER", "FOR"))
            end = start
            while at(phrase, end).kind in ("WORD", "LABEL") and not phrase[end].form:
                end += 1
            roots = {words.root(t.word) for t in phrase[start:end] if t.is_telling}
            return roots - words.OPPOSITES.keys()
    return set()


def _roots(tokens: Iterable[Token]) -> set[str]:
    return {words.root(token.word) for token in tokens if token.kind == "WORD" and token.is_telling}
