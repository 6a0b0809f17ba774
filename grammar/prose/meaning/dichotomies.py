"""After "there are two machines, A and B", the share of one gives that of the other."""

from collections.abc import Iterator

from grammar.prose.meaning.mentions import Mentions
from grammar.prose.syntax.claims import Claim, Story
from grammar.prose.text.tokens import Token, Tokens, find, has, says, span_of


def other_shares(story: Story, mentions: Mentions) -> Iterator[Claim]:
    """A claim for the alternative that is used as a condition but has no probability."""
    conditions = {t.root for claim in story.claims for t in mentions.terms(*claim.givens)}
    stated = [(claim, {t.root for t in mentions.terms(claim.event)}) for claim in story.claims]
    named = {root for _, roots in stated for root in roots}

    def root(token: Token) -> str:
        return mentions.glossary.sense(token)[0]

    for remark in story.remarks:
        for known, other in _pairs(remark):
            owners = [claim for claim, roots in stated if known is None or root(known) in roots]
            if known is None:  # "…; otherwise she walks."
                owners = [claim for claim in owners if claim.span.end < other.span.start][-1:]
            if len(owners) == 1 and root(other) in conditions - named:
                (claim,) = owners
                if claim.amount and claim.value is not None and not claim.is_count:
                    amount = claim.amount._replace(value=1 - claim.value)
                    yield Claim(
                        amount,
                        predicate=(other,),
                        conditions=claim.givens,
                        tokens=remark,
                        span=span_of(remark),
                        sentence=-1,
                    )


def _pairs(remark: Tokens) -> list[tuple[Token | None, Token]]:
    """The words on each side of the one "or", or of the "and" after a "two"."""
    telling = [token for token in remark if token.is_telling]
    if says(remark[:1], "otherwise"):
        return [(None, token) for token in telling[-1:]]
    is_two = any(token.kind == "FEW" and token.value == 2 for token in remark)
    joint = find(remark, "OR", *["AND"] * is_two)
    is_list = has(remark, "COMMA") and not is_two
    if joint is None or is_list or has(remark[joint + 1 :], "OR", "AND") or has(remark, "NOT"):
        return []
    before = [token for token in remark[max(joint - 3, 0) : joint] if token.is_telling]
    after = [token for token in remark[joint + 1 : joint + 4] if token.is_telling]
    return [pair for a in before for b in after for pair in ((a, b), (b, a))]
