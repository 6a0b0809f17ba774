"""After "there are two machines, A and B", the share of one gives that of the other."""

from collections.abc import Iterator

from grammar.prose.meaning.mentions import Mentions
from grammar.prose.syntax.claims import Claim, Story
from grammar.prose.text.tokens import Token, Tokens, find, has, says, span_of


def other_shares(story: Story, mentions: Mentions) -> Iterator[Claim]:
    """A claim for the alternative that is used as a condition but has no probability."""

    def root(token: Token) -> str:
        return mentions.glossary.sense(token)[0]

    stated = {
        claim: {t.root for t in mentions.terms(claim.event)}
        for claim in story.claims
        if not claim.is_tentative
    }
    unnamed = {term.root for claim in story.claims for term in mentions.terms(*claim.givens)}
    unnamed -= {root for roots in stated.values() for root in roots}
    for remark in story.remarks:
        if says(remark[:1], "otherwise"):
            others = [token for token in remark if token.is_telling and root(token) in unnamed]
            for claim in [c for c in story.claims if c.span.end < remark[0].span.start][-1:]:
                yield from _rest(claim, tuple(others), remark)
        for known, other in _pairs(remark):
            owners = [claim for claim, roots in stated.items() if root(known) in roots]
            if len(owners) == 1 and root(other) in unnamed:
                event = (
                    other if t.is_telling and root(t) == root(known) else t for t in owners[0].event
                )
                yield from _rest(owners[0], tuple(event), remark)


def _rest(claim: Claim, event: Tokens, remark: Tokens) -> Iterator[Claim]:
    if event and claim.amount and claim.value is not None and not claim.is_count:
        amount = claim.amount._replace(value=1 - claim.value)
        yield Claim(
            amount,
            (),
            event,
            conditions=claim.givens,
            tokens=remark,
            span=span_of(remark),
            sentence=-1,
        )


def _pairs(remark: Tokens) -> list[tuple[Token, Token]]:
    """The words on each side of the one "or", or of the "and" after a "two"."""
    is_two = any(token.kind == "FEW" and token.value == 2 for token in remark)
    is_two |= sum(token.kind == "LABEL" for token in remark) == 2 and not has(
        remark, "FEW", "OTHER"
    )
    joint = find(remark, "OR", *["AND"] * is_two)
    is_list = has(remark, "COMMA") and not is_two
    if joint is None or is_list or has(remark[joint + 1 :], "OR", "AND") or has(remark, "NOT"):
        return []
    before = [token for token in remark[max(joint - 3, 0) : joint] if token.is_telling]
    after = [token for token in remark[joint + 1 : joint + 4] if token.is_telling]
    return [pair for a in before[-2:] for b in after[:2] for pair in ((a, b), (b, a))]
