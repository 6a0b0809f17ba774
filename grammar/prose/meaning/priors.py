"""Priors with no number: "as many men as women", "an urn is chosen at random", "either A or B"."""

from itertools import pairwise

from flint import fmpq

from engine.numbers import ONE, ZERO
from grammar.prose import words
from grammar.prose.matching.facts import Event, Fact, Outcome, distinct
from grammar.prose.matching.mentions import Mention, Term
from grammar.prose.meaning.picks import Picks
from grammar.prose.meaning.scene import Scene
from grammar.prose.meaning.weights import Comparison, weights_of
from grammar.prose.syntax.claims import Claim
from grammar.prose.text.tokens import (
    Token,
    Tokens,
    Unread,
    at,
    find,
    has,
    says,
    says_any,
    span_of,
    split,
)

_UNSURE = "I couldn't tell what {} says of the priors."


class Conditions:
    """The outcomes that a problem gives rates for."""

    def __init__(self, facts: list[Fact], scene: Scene) -> None:
        self._scene = scene
        self._all = distinct(o for fact in facts for o in fact.given if o.event >= 0)
        self._picks = Picks(self._all, scene)
        claims = scene.story.questions + scene.story.claims
        self._told = scene.story.remarks + [
            p for claim in claims for p in claim.asides + claim.leads
        ]
        self.facts = facts = self._picks.without_sizes(facts, self._told)
        """Without the sizes of the boxes, if the story picks one first."""
        self._priors = [fact for fact in facts if fact.is_prior and fact.target[0] in self._all]
        known = {o.event for fact in facts for o in fact.target if not o.is_reported}
        self._lacking = [outcome for outcome in self._all if outcome.event not in known]

    def priors(self) -> list[Fact]:
        """For those that have no probability, if the story's words give them one."""
        cue = next((remark for remark in self._told if has(remark, "EQUAL", "TIMES")), None)
        if self._lacking[1:] and len(self._lacking) == len(self._all):
            cue = cue or next(filter(self._picks.picks_one, self._told), None)
            if cue and (weights := self._weights(cue)):
                total = sum(weights.values(), ZERO)
                return [_fact(cue, outcome, weight / total) for outcome, weight in weights.items()]
        if cue and (has(cue, "TIMES") or self._named(cue) or self._lacking[1:]):
            raise Unread(cue, _UNSURE)
        for remark in self._told:
            if self._picks.picks_machine(remark, self._priors):
                raise Unread(remark, _UNSURE)
        rest = ONE - sum((fact.value or ZERO for fact in self._priors), ZERO)
        if len(self._lacking) == 1 and self._priors and rest > 0 and (listing := self._listing()):
            return [_fact(listing, self._lacking[0], rest)]
        return []

    def pairs(self) -> list[list[Event]]:
        """Two whose shares are to be worked out, if they are the only ones."""
        events = list({outcome.event: None for outcome in self._lacking})
        return [events] if len(events) == len(self._all) == 2 and self._listing() else []

    def _named(self, remark: Tokens) -> list[Outcome]:
        parts = split(remark, "AS", "EQUAL", "TIMES")
        return [
            o for o in distinct(o for p in parts for o in self._scene.named(p)) if o in self._all
        ]

    def _weights(self, cue: Tokens) -> dict[Outcome, fmpq]:
        """Empty unless the remark is about them all, and the story knows of no more."""
        tokens, count = self._scene.story.tokens, len(self._all)
        sizes = {t.value for t in tokens if t.kind == "FEW" and not t.follows("other")}
        sizes |= {token.whole for token in tokens if token.stem == "one" and token.whole}
        is_pooled = any(token.stem in words.POOLING for remark in self._told for token in remark)
        if is_pooled and not has(cue, "TIMES"):
            return {}
        if any(map(_counts_some, self._told)) or says(cue, "together"):
            return {}
        if sizes - {count} or (has(cue, "EQUAL", "TIMES") and has(cue[1:], "NOT", "IF")):
            return {}
        if any(has(remark, "TIMES") for remark in self._told):
            told = (remark for remark in self._told if has(remark, "EQUAL", "TIMES"))
            found = [self._compared(clause) for remark in told for clause in _comparing(remark)]
            weights = weights_of([each for own in found for each in own]) if all(found) else {}
            return weights if len(weights) == count else {}
        named = self._named(cue)
        is_about_all = len(named) == count
        if not named or not (is_about_all or has(cue, "EQUAL")):
            is_about_all = says_any(cue, self._picks.nouns)
            is_about_all |= bool(sizes) and says(cue, "any", "each", "them")
            is_about_all |= count == 2 and has(cue[:1], "BOTH")
        return dict.fromkeys(self._all, ONE) if is_about_all else {}

    def _compared(self, clause: Tokens) -> list[Comparison]:
        """ "A makes twice as many as B", "B and C make the same number"."""
        if has(clause[1:], "NOT", "IF"):
            return []
        if (times := find(clause, "TIMES")) is None:
            return [(first, ONE, second) for first, second in pairwise(self._named(clause))]
        end = times + (find(clause[times:], "AS") or 0)
        subject = split(clause[: end or 1], "AND", "COMMA")[-1]
        more, fewer = self._named(subject), self._named(clause[end:])
        factor = clause[times].items[0].value or ONE
        if says(clause[end:], "each", "either") and has(clause[end:], "OTHER"):
            fewer = [outcome for outcome in self._all if outcome not in more]
        elif fewer[1:]:
            return []
        return [(more[0], factor, other) for other in fewer] if len(more) == 1 else []

    def _listing(self) -> Tokens | None:
        """Words that leave room for no other: "two machines, A and B", "those who are normal"."""
        count = len(self._all)
        for mention, outcome, _ in self._scene.uses if count == 2 else ():
            is_assumed = self._scene.assumed.has_no_other_group
            if [outcome] == self._lacking and (is_assumed or self._is_normal(mention)):
                return mention.tokens
        tokens = self._scene.story.tokens
        for index, token in enumerate(tokens):  # "Two plants", then "the north plant".
            counted = [t for t in tokens[index + 1 : index + 4] if t.is_plural][:1]
            if token.kind == "FEW" and token.value == count and self._all_are(counted):
                return (token, *counted)
        sentences = split(self._scene.story.tokens, "STOP")
        for told in self._told + [s for s in sentences if not has(s, "AMOUNT", "LIST", "ASK")]:
            named = self._named(told)
            if has(told[:4], "OTHER") and named == self._lacking:  # "Otherwise she walks."
                return told
            is_of_all = len(named) == count and has(told, "NOT") == has(told, "OTHER")
            if is_of_all and self._is_whole(told):
                return told
        return None

    def _is_normal(self, group: Mention) -> bool:
        """Beside the underfilled, "sound" and "properly filled" are, but not "healthy eaters"."""
        own = [t for t in group.terms if t.bit & self._scene.lexicon.owned & group.telling]
        normal = [term.token.word for term in own if _says_all_is_well(term)]
        rest = [term.token.word for term in own if term.token.word not in normal]
        stated = [token.word for prior in self._priors for token in prior.claim.tokens]
        is_echo = all(any(other.endswith(word) for other in stated) for word in rest)
        lists = (r for r in self._scene.remarks if has(r, "OR") and has(r, "COMMA"))
        return bool(normal) and is_echo and not any(says(listed, *normal) for listed in lists)

    def _all_are(self, nouns: list[Token]) -> bool:
        stems = {noun.stem for noun in nouns}
        called = {o for m, o, _ in self._scene.uses if any(t.stem in stems for t in m.tokens)}
        return called.issuperset(self._all)

    def _is_whole(self, listing: Tokens) -> bool:
        """Whether it says how many there are, or has them side by side with no further item."""
        if sizes := {token.value for token in listing if token.kind == "FEW"}:
            return sizes == {len(self._all)}
        if labels := sum(token.kind == "LABEL" for token in listing):
            return labels == len(self._all)
        items = split(listing, "COMMA", "AND", "OR")
        named = [index for index, item in enumerate(items) if self._named(item)]
        if len(named) != len(self._all) or named[-1] - named[0] >= len(named):
            return False
        goes_on = any(len(item) < 4 and not has(item, "NOT") for item in items[named[-1] + 1 :][:1])
        began_earlier = named[0] and len(items[named[0]]) < 4
        return not (goes_on or began_earlier or says(listing, "including", "such", "example"))


def _comparing(remark: Tokens) -> list[Tokens]:
    """Its clauses, if it makes several comparisons."""
    clauses = [clause for clause in split(remark, "COMMA") if has(clause, "EQUAL", "TIMES")]
    return clauses if clauses[1:] else [remark]


def _says_all_is_well(term: Term) -> bool:
    return term.token.stem in words.NORMAL or (term.is_opposite and term.root in words.AFFLICTED)


def _counts_some(remark: Tokens) -> bool:
    """ "Two old machines and a new one" are not two in all."""
    few = find(remark, "FEW")
    rest = remark[few:] if few is not None else ()
    joint = find(rest, "AND", "COMMA", "STOP") or 0
    is_described = at(rest, 1).kind == "WORD" and joint > 2
    return (
        is_described
        and has(rest[joint:][:1], "AND")
        and says(rest[joint + 1 :][:1], "a", "an", "one")
    )


def _fact(remark: Tokens, outcome: Outcome, value: fmpq) -> Fact:
    return Fact(Claim(remark, span_of(remark), sentence=-1), (outcome,), (), value)
