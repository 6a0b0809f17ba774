"""Words that may name one event, or its opposite: "the cable breaks", and then "it snaps".

A problem may as well mean two things by them, so they are tried only when nothing else will do.
"""

from collections.abc import Iterator

from grammar.prose import words
from grammar.prose.matching.equations import Equation
from grammar.prose.syntax.claims import Story
from grammar.prose.text.tokens import REPORTING, Token, has


def kin_in(story: Story) -> Iterator[Equation]:
    """Each word with the one that a figure used first. Words of one claim are never kin."""
    claims = [{token.stem for token in claim.tokens} for claim in story.claims]
    stated = [token for claim in story.claims for token in claim.tokens]
    # "Calls it idle when it is vacant" has two things: what is said, and what is so.
    said = {t.stem for claim in story.claims if has(claim.tokens, *REPORTING) for t in claim.tokens}
    firsts: dict[str, Token] = {}
    for token in stated + story.tokens:
        is_listed = token.kind == "WORD" and token.stem in words.KIN
        if is_listed and token.is_telling and not token.follows("on"):  # "On leave."
            firsts.setdefault(token.stem, token)
    taken: set[str] = set()
    tokens = list(firsts.values())
    for place, meaning in enumerate(tokens):
        used = [claim for claim in claims if meaning.stem in claim]
        for word in tokens[place + 1 :] if used else ():
            is_opposite, pair = _relation(meaning.stem, word.stem), {meaning.stem, word.stem}
            if is_opposite is None or taken & pair or pair <= said:
                continue
            if not any(word.stem in claim for claim in used):
                taken.add(word.stem)
                yield Equation(word, meaning, is_opposite)


def _relation(first: str, second: str) -> bool | None:
    """Whether the two are opposites. None if they are not kin."""
    own, theirs = words.KIN[first], words.KIN[second]
    return next((side != theirs[line] for line, side in own.items() if line in theirs), None)
