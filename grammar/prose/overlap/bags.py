"""A phrase as a bag of words, and whether two phrases speak of one thing."""

from grammar.prose import words
from grammar.prose.meaning.glossary import Glossary
from grammar.prose.meaning.mentions import Term
from grammar.prose.meaning.negation import has_affix, is_affix
from grammar.prose.meaning.purposes import without_purposes
from grammar.prose.text.tokens import Tokens, Unread, at, has

_WITHIN_CLAUSE = ("WORD", "DETERMINER", "THEIR", "IS", "AUX", "NOT", "SAYS")


class Bag:
    def __init__(self, tokens: Tokens, glossary: Glossary) -> None:
        self.tokens = tokens = without_purposes(tokens, has_judge=False)
        self.terms: dict[int, Term] = {}
        for index, token in enumerate(tokens):
            if token.is_telling:
                root, flip = glossary.sense(token)
                self.terms[index] = Term(root, flip != has_affix(tokens, index), False, token)
        self.roots = {term.root for term in self.terms.values()}
        self.is_other = has(tokens, "OTHER")
        """Whether it is about "the others", or "those who are not"."""
        for index, token in enumerate(tokens):
            if token.kind == "NOT" and not is_affix(tokens, index):
                self._deny(index)

    def _deny(self, index: int) -> None:
        """A "not" denies the next word. If that is a mistake, the table will not fill."""
        place = self._neighbour(index, 1, "FOR", "OF", "TO", "WITH")
        is_condition = has(self.tokens[max(index - 4, 0) : index], "IF", "THAT", "THESE")
        if place and not self.terms[place].is_denied:
            self.terms[place] = self.terms[place]._replace(is_denied=True)
        elif not place and (is_condition or self.tokens[index].word == "without"):
            self.is_other = True
        else:
            raise Unread(self.tokens)

    def _neighbour(self, index: int, step: int, *links: str) -> int | None:
        for place in range(index + step, index + 6 * step, step):
            if place in self.terms or at(self.tokens, place).kind not in _WITHIN_CLAUSE + links:
                break
        return place if place in self.terms else None

    def of(self, roots: set[str]) -> list[Term]:
        return [term for term in self.terms.values() if term.root in roots]

    def denies(self, roots: set[str]) -> bool:
        return any(term.is_denied for term in self.of(roots))

    def agrees(self, model: "Bag", roots: set[str], known: set[str], is_whole: bool) -> bool:
        """Whether both affirm, or both deny, what these words name.

        Other words beside them may make two events, as in "the bus is late", "the train is late".
        `is_whole` forbids leaving out the end of the model's wording: "the bus" says too little.
        """
        shared = self.roots & model.roots
        own, theirs = (bag._beside(roots & shared, known | shared) for bag in (self, model))
        sides = dict(term[:2] for term in model.of(roots))
        flips = sum(
            term.is_denied + (sides.get(term.root, term.is_opposite) != term.is_opposite)
            for term in self.of(roots)
        )
        is_other = (own and theirs) or "gist" in own | theirs
        if flips > 1 or is_other or (is_whole and "after" in theirs):
            raise Unread(self.tokens)
        return flips == model.denies(roots)

    def _beside(self, roots: set[str], known: set[str]) -> set[str]:
        """Where unknown words stand next to these. The verb of "hates tea" is its gist."""
        found, places = set(), [i for i, term in self.terms.items() if term.root in roots]
        for index, step in ((i, step) for i in places for step in (-1, 1)):
            place = self._neighbour(index, step, *("FOR", "TO") * (step < 0))  # "Safe from flu."
            if place is None or (term := self.terms[place]).root in known:
                continue
            is_verb = term.token.form and at(self.tokens, place - 1).kind != "DETERMINER"
            if step > 0:
                found.add("after")
            elif not (term.token.is_name or term.token.stem in words.INTRODUCING):
                found.add("gist" if is_verb or term.root in words.TWO_SIDED else "before")
        return found
