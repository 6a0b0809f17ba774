"""Whether the story picks a box at random, which makes the boxes equally likely."""

from functools import cached_property
from itertools import pairwise

from grammar.prose import words
from grammar.prose.matching.facts import Fact, Outcome
from grammar.prose.meaning.scene import Scene
from grammar.prose.text.tokens import Tokens, at, has, says, says_any
from grammar.prose.text.whole_numbers import FEW


class Picks:
    def __init__(self, boxes: tuple[Outcome, ...], scene: Scene) -> None:
        self._boxes, self._scene = boxes, scene

    @cached_property
    def nouns(self) -> set[str]:
        """What they are: urns, or whatever the story has so many of."""
        tokens = self._scene.story.tokens
        counts = [
            index
            for index, token in enumerate(tokens)
            if token.kind == "FEW" or (token.stem == "one" and token.whole)
        ]
        counted = [t.stem for index in counts for t in tokens[index + 1 : index + 4] if t.is_plural]
        named = {t.stem for m, o, _ in self._scene.uses if o in self._boxes for t in m.tokens}
        called = words.CONTAINERS | self._labelled
        made = {b.stem for a, b in pairwise(tokens) if a.kind == "LIST" or (a.value or 0) > FEW}
        return (named & called or {*words.CONTAINERS, *counted[:1]}) - made

    @cached_property
    def _labelled(self) -> set[str]:
        """The "shelf" of "shelf A"."""
        pairs = pairwise(self._scene.story.tokens)
        return {a.stem for a, b in pairs if a.kind == "WORD" and b.kind == "LABEL"}

    def without_sizes(self, facts: list[Fact], remarks: list[Tokens]) -> list[Fact]:
        """How much a box holds is no prior if the story picks the box first."""
        counts = [fact for fact in facts if fact.claim.is_count and fact.is_prior]
        if any(map(self._is_size, counts)) and any(map(self._picks_first, remarks)):
            return [f for f in facts if f not in counts or f.target[0] not in self._boxes]
        return facts

    def _is_size(self, count: Fact) -> bool:
        """As "box A has 10 bulbs" and "10 bulbs in box A" are."""
        tokens = count.claim.tokens
        boxes = (i for i, t in enumerate(tokens) if t.stem in self.nouns and not t.is_plural)
        return _is_subject(count) or any(has(tokens[:box][-3:], "FOR") for box in boxes)

    def _picks_first(self, remark: Tokens) -> bool:
        """ "We choose a box", "each box is equally likely", but not "each bulb in them is"."""
        subject = next((token.stem for token in remark if token.kind == "WORD"), "")
        is_even = has(remark, "EQUAL") and subject in self.nouns
        is_chosen = says_any(remark, words.PICKING) and self._is_about_one(remark)
        return is_even or is_chosen or self.picks_one(remark)

    def _is_about_one(self, remark: Tokens) -> bool:
        places = (index for index, token in enumerate(remark) if token.stem in self.nouns)
        return any(_is_picked(remark, place) for place in places)

    def picks_one(self, remark: Tokens) -> bool:
        """ "A box is chosen at random", but not "a ball is chosen at random from a box"."""
        if says(remark, "fair") and says(remark, "coin") and not has(remark, "FEW", "BOTH"):
            return len(self._boxes) == 2 and "coin" not in self._scene.stated
        if not says(remark, "random", "randomly") or says(remark, *words.UNEVEN):
            return False
        return (says(remark[:3], "them") and remark[0].stem == "one") or self._is_about_one(remark)

    def picks_machine(self, remark: Tokens, priors: list[Fact]) -> bool:
        """If it does, the machines' outputs are no priors."""
        first, noun, verb = (at(remark, index) for index in range(3))
        is_chosen = first.word in ("a", "one") and verb.kind == "IS" and says(remark[:6], "random")
        return is_chosen and any(map(_is_output, priors)) and noun.stem in self._labelled


def _is_output(prior: Fact) -> bool:
    """As "A makes 60% of the bolts" is."""
    return _is_subject(prior) and not has(prior.claim.tokens, "CHANCE", "TIME")


def _is_subject(fact: Fact) -> bool:
    return any(fact.claim.comes_first(use.mention.tokens[0]) for use in fact.uses if use.is_target)


def _is_picked(remark: Tokens, place: int) -> bool:
    before, noun, after = remark[:place][-4:], remark[place], at(remark, place + 1)
    if noun.form == "ed" or has(before[-1:], "NOT", "AUX", "TO") or after.kind == "LABEL":
        return False
    if after.stem in words.PICKING and says(before[-1:], "a", "an"):  # "From a box chosen…"
        return True
    is_one = any(token.stem == "one" or token.word == "randomly" for token in before)
    is_alone = not (has(before[-3:], "FOR", "OF") or noun.is_plural)
    return is_alone or (is_one and not has(before[-2:], "FOR"))
