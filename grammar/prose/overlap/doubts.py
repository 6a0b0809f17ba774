"""Whatever the table has no place for must be unable to change it."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from grammar.prose import words
from grammar.prose.overlap.layout import Layout
from grammar.prose.syntax.claims import Claim
from grammar.prose.text.tokens import MEASURES, NUMBERS, OPENERS, at, find, has, says

_TANGLING = ("OR", "BOTH", "EITHER", "JUST_ONE", "EQUAL", *MEASURES)


def is_in_doubt(layout: Layout) -> bool:
    return any(_of_facts(layout)) or any(_of_idle_words(layout)) or any(_of_question(layout))


def _of_facts(layout: Layout) -> Iterator[object]:
    for prior in layout.priors:
        yield has(prior.tokens, "IF") or has(prior.event, "AND")
    for rate in layout.rates:
        yield rate.is_count or rate.value is None or has(rate.tokens, "AND")
        yield rate.amount and rate.amount.follows("by")  # "Raises the risk by 40%."
        yield says(rate.tokens[:1], "this") and any(says(p.tokens, "last") for p in layout.priors)
        yield not (_has_plain_condition(rate, layout) or _is_parsed_as_rate(rate, layout))


def _of_idle_words(layout: Layout) -> Iterator[object]:
    bags = [*layout.priors.values(), *layout.rates.values(), layout.asked, *layout.told]
    placed = layout.causes | layout.clue
    tangling = _TANGLING + ("RIGHT", "WRONG", "MISSES") * layout.glossary.has_judge
    idle = [term for bag in bags for term in bag.of(bag.roots - placed)]
    yield any(has(bag.tokens, *tangling) for bag in bags if bag.roots & placed)
    yield any(term.is_denied for term in idle)
    # Not men here and women there, nor test A and test B, nor April and July, nor day and night.
    yield len({term[:2] for term in idle}) > len({term.root for term in idle})
    yield len({term.root for term in idle if term.token.kind == "LABEL"}) > 1
    yield len({t.root for t in idle if t.token.is_name and t.token.follows("in", "on")}) > 1
    yield any(len(group & {term.token.stem for term in idle}) > 1 for group in words.CONTRASTS)
    for bag in bags:
        for index, term in bag.terms.items():
            is_kin = term.token.stem in words.RELATIVES and term.root not in layout.setting
            if (is_kin or term.root in words.NARROWING) and term.root not in placed:
                yield layout.roots(bag.tokens[max(index - 1, 0) : index + 4]) & placed


def _of_question(layout: Layout) -> Iterator[object]:
    """It must be about one case, and ask for nothing but the hypothesis."""
    stated = {"time"} | {token.word for claim in layout.claims for token in claim.tokens}
    for bag in (layout.asked, *layout.told):
        for before, token in pairwise((at((), 0), *bag.tokens)):
            yield token.kind == "FEW" and before.word not in ("the", "these")
            yield token.stem in words.REPEATING | words.RELATIVES and token.word not in stated
            yield before.kind == "AND" and token.is_name
    asked = layout.bag(layout.question.predicate)
    yield asked.roots & layout.clue or has(asked.tokens, "AND")
    yield says(layout.question.tokens, "against") or says(asked.tokens[:1], "used")
    for index, term in asked.terms.items():
        # A new word may follow one of a list, or link to it: "was woven by loom X".
        links = at(asked.tokens, index + 1).kind == "FOR" and has(asked.tokens[:index][-1:], "IS")
        links |= term.token.stem in words.LIGHT
        is_beside = links or layout.roots(asked.tokens[:index]) & layout.causes
        yield term.root not in layout.stated and not (layout.is_list and is_beside)


def _is_parsed_as_rate(claim: Claim, layout: Layout) -> bool:
    """As a joint probability is not, nor a share of those with the clue."""
    event, whole = layout.roots(claim.event), layout.roots(claim.group, claim.subject)
    if claim.form == "supply" and layout.clue & whole - layout.roots(claim.predicate):
        return False
    if event & layout.causes:  # Only as the object of "rejects a bad part 90% of the time".
        is_told = claim.tokens[-1].kind in ("AMOUNT", "TIME") and claim.tokens[-2].kind != "IS"
        return bool(event & layout.clue) and is_told and not has(claim.event, "IS")
    return bool(claim.event or claim.givens)


def _has_plain_condition(claim: Claim, layout: Layout) -> bool:
    """Whether the hypothesis, before any clue, follows an "if" or the "of" of "5% of"."""
    for index, token in enumerate(claim.tokens):
        is_group = token.kind in OPENERS and at(claim.tokens, index - 1).kind in NUMBERS
        ends = ("COMMA", "CHANCE", *NUMBERS, *("IS", "AUX") * is_group)
        clause = claim.tokens[index + 1 :]
        clause = clause[: find(clause, *ends)]
        start = tuple(takewhile(lambda t: not layout.roots((t,)) & layout.clue, clause))
        if (is_group or token.kind == "IF") and layout.roots(start) & layout.causes:
            return True
    return False
