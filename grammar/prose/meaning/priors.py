"""Priors with no number: "as many men as women", "an urn is chosen at random", "either A or B"."""

from functools import cached_property
from itertools import pairwise

from flint import fmpq

from engine.numbers import ONE, ZERO
from grammar.prose import words
from grammar.prose.matching.facts import Event, Fact, Outcome, distinct
from grammar.prose.matching.mentions import Mention, Term
from grammar.prose.meaning.scene import Scene
from grammar.prose.syntax.claims import Claim
from grammar.prose.text.tokens import Token, Tokens, Unread, at, find, has, says, span_of, split

_UNSURE = "I couldn't tell what {} says of the priors."


class Conditions:
    """The outcomes that a problem gives rates for."""

    def __init__(self, facts: list[Fact], scene: Scene) -> None:
        self._scene = scene
        self._all = distinct(o for fact in facts for o in fact.given if o.event >= 0)
        self._priors = [fact for fact in facts if fact.is_prior and fact.target[0] in self._all]
        known = {o.event for fact in facts for o in fact.target if not o.is_reported}
        self._lacking = [outcome for outcome in self._all if outcome.event not in known]
        claims = scene.story.questions + scene.story.claims
        self._told = scene.story.remarks + [
            p for claim in claims for p in claim.asides + claim.leads
        ]

    def priors(self) -> list[Fact]:
        """For those that have no probability, if the story's words give them one."""
        cue = next((remark for remark in self._told if has(remark, "EQUAL", "TIMES")), None)
        if self._lacking[1:] and len(self._lacking) == len(self._all):
            cue = cue or next(filter(self._picks_one, self._told), None)
            if cue and (weights := self._weights(cue)):
                total = sum(weights.values(), ZERO)
                return [_fact(cue, outcome, weight / total) for outcome, weight in weights.items()]
        if cue and (has(cue, "TIMES") or self._named(cue) or self._lacking[1:]):
            raise Unread(cue, _UNSURE)
        if pick := next(filter(self._picks_evenly, self._told), None):
            raise Unread(pick, _UNSURE)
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
        sizes = {token.value for token in tokens if token.kind == "FEW"}
        sizes |= {token.whole for token in tokens if token.stem == "one" and token.whole}
        is_pooled = any(token.stem in words.POOLING for remark in self._told for token in remark)
        if is_pooled and not has(cue, "TIMES"):
            return {}
        if any(map(_counts_some, self._told)) or says(cue, "together"):
            return {}
        if sizes - {count} or (has(cue, "EQUAL", "TIMES") and has(cue[1:], "NOT", "IF")):
            return {}
        if (times := find(cue, "TIMES")) is not None:  # "A makes twice as many as B."
            end = times + (find(cue[times:], "AS") or 0)
            clause = split(cue[: end or 1], "AND", "COMMA")[-1]
            more, fewer = self._named(clause), self._named(cue[end:])
            is_clear = count == 2 and len(more) == len(fewer) == 1 and more != fewer
            return {more[0]: cue[times].items[0].value or ONE, fewer[0]: ONE} if is_clear else {}
        named = self._named(cue)
        is_about_all = len(named) == count
        if not named or not (is_about_all or has(cue, "EQUAL")):
            is_about_all = any(token.stem in self._nouns for token in cue)
            is_about_all |= bool(sizes) and says(cue, "any", "each", "them")
            is_about_all |= count == 2 and has(cue[:1], "BOTH")
        return dict.fromkeys(self._all, ONE) if is_about_all else {}

    @cached_property
    def _nouns(self) -> set[str]:
        """What they are: urns, or whatever the story has so many of."""
        tokens = self._scene.story.tokens
        counts = [
            index
            for index, token in enumerate(tokens)
            if token.kind == "FEW" or (token.stem == "one" and token.whole)
        ]
        counted = [t.stem for index in counts for t in tokens[index + 1 : index + 4] if t.is_plural]
        named = {t.stem for m, o, _ in self._scene.uses if o in self._all for t in m.tokens}
        return named & words.CONTAINERS or {*words.CONTAINERS, *counted[:1]}

    def _picks_one(self, remark: Tokens) -> bool:
        """ "A box is chosen at random", but not "a ball is chosen at random from a box"."""
        if says(remark, "fair") and says(remark, "coin") and not has(remark, "FEW", "BOTH"):
            return len(self._all) == 2 and "coin" not in self._scene.stated
        if (
            says(remark, "random", "randomly")
            and says(remark[:3], "them")
            and remark[0].stem == "one"
        ):
            return True
        nouns = self._nouns if says(remark, "random", "randomly") else ()
        for index, token in enumerate(remark):
            is_verb = token.form == "ed" or at(remark, index - 1).kind in ("NOT", "AUX", "TO")
            if token.stem in nouns and not is_verb and at(remark, index + 1).kind != "LABEL":
                before = remark[max(index - 4, 0) : index]
                is_one = any(other.stem == "one" or other.word == "randomly" for other in before)
                if is_one and not has(before[-2:], "FOR"):
                    return True
                if not (has(before[-3:], "FOR", "OF") or token.is_plural):
                    return True
        return False

    def _picks_evenly(self, remark: Tokens) -> bool:
        """Whether it chooses a box or a machine, so that their sizes or outputs are no priors."""
        if any(map(_is_size, self._priors)) and self._picks_one(remark):
            return True
        first, noun, verb = (at(remark, index) for index in range(3))
        is_chosen = first.word in ("a", "one") and verb.kind == "IS" and says(remark[:6], "random")
        if not (is_chosen and any(map(_is_output, self._priors))):
            return False
        pairs = pairwise(self._scene.story.tokens)
        return any(word.stem == noun.stem and label.kind == "LABEL" for word, label in pairs)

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


def _is_size(prior: Fact) -> bool:
    """As "box A has 10 bulbs" is, which is no prior if the box is chosen at random."""
    amount = prior.claim.amount
    return prior.claim.is_count and any(
        amount and use.is_target and use.mention.start < amount.span.start for use in prior.uses
    )


def _is_output(prior: Fact) -> bool:
    """As "A makes 60% of the bolts" is."""
    named = (use.mention.tokens[0] for use in prior.uses if use.is_target)
    return not has(prior.claim.tokens, "CHANCE", "TIME") and any(
        map(prior.claim.comes_first, named)
    )


def _fact(remark: Tokens, outcome: Outcome, value: fmpq) -> Fact:
    return Fact(Claim(remark, span_of(remark), sentence=-1), (outcome,), (), value)
