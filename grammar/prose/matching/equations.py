"""Words that the story itself ties together: "only the boards that pass are shipped"."""

import re
from collections.abc import Iterator
from itertools import dropwhile, pairwise, starmap
from typing import NamedTuple

from grammar.prose import words
from grammar.prose.syntax.claims import Story
from grammar.prose.text.tokens import Token, Tokens, at, has, says, shape_of

# A remark is found by its shape: v for a verb that can name an event, and w for another word.
_LETTERS = {"DETERMINER": "w", "WORD": "w", "THAT": "t", "IS": "i", "AUX": "i", "NOT": "n"}
_LETTERS |= {"get": "i", "gets": "i", "VERB": "v"}
_SORTED = re.compile(r"w{1,3}(?:ti?(n?)|(n))(v)w{0,2}i(v)")


class Equation(NamedTuple):
    word: Token
    meaning: Token
    is_opposite: bool = False


def equations(story: Story) -> Iterator[Equation]:
    """A word that any figure uses has its own meaning, and needs none."""
    stated = {t.stem for claim in story.claims if not claim.is_tentative for t in claim.tokens}
    for found in filter(None, map(_sorting, story.remarks)):
        if found.meaning.stem in stated and found.word.stem not in stated | words.HANDLING:
            yield found
    yield from _errands(story)
    yield from starmap(Equation, story.consequences)


def _sorting(remark: Tokens) -> Equation | None:
    """ "Those that are not rejected get shipped" says that all the others do not."""
    is_rule = says(remark[:1], "only", "all", "every", "any") or at(remark, 1).is_plural
    is_rule |= remark[0].is_plural
    is_rule &= not says(remark, "only") or remark[-1].stem in words.RELEASING
    if not is_rule or says(remark, "some", "many", "most", "may", "might", "can"):
        return None
    if not (match := _SORTED.fullmatch(shape_of(map(_as_verb, remark), _LETTERS))):
        return None
    return Equation(remark[match.start(4)], remark[match.start(3)], bool(match[1] or match[2]))


def _as_verb(token: Token) -> Token:
    is_verb = token.kind == "WORD" and token.may_be_finite and not token.may_be_noun
    is_verb &= not token.follows("the")
    return token._replace(kind="VERB") if is_verb else token


def _errands(story: Story) -> Iterator[Equation]:
    """After "she asks him to feed it", or "he forgets to feed it", to remember is to feed it."""
    minding = [(a, b) for a, b in pairwise(story.tokens) if a.stem in words.MINDING]
    deeds = [after for token, after in minding if token.kind == "NOT"]
    for remark in story.remarks if minding and not deeds else ():
        request = dropwhile(lambda token: token.stem != "ask", remark * (not has(remark, "NOT")))
        deeds += [verb for to, verb in pairwise(request) if to.word == "to"]
    is_one = len({deed.stem for deed in deeds}) == 1 and deeds[0].is_telling
    if is_one and not any(after.kind == "TO" for _, after in minding):
        bare = (token for token, _ in minding if token.kind == "WORD")
        yield from (Equation(token, deeds[0], token.stem == "forget") for token in bare)
