"""Parses that pass over a claim's wording, because its neighbours show what it must mean."""

from collections import Counter
from itertools import pairwise

from engine.numbers import ZERO
from grammar.prose.syntax.claims import Claim, Parse
from grammar.prose.text.tokens import Token, has
from grammar.prose.words import STRAIN


def with_names(claims: list[Claim]) -> list[Claim]:
    """However a share is worded, its event may be just the words that a later figure takes up."""
    stems = {claim: {token.stem for token in claim.tokens if token.is_telling} for claim in claims}
    done = []
    for claim in claims:
        peers = [c for c in claims if c.run and claim.run and c.run.number == claim.run.number]
        own = stems[claim].difference(*(stems[peer] for peer in peers if peer is not claim))
        counts = Counter(stem for c in claims if c not in peers for stem in stems[c] & own)
        name = tuple(t for t in claim.tokens if counts[t.stem] == 1 and t not in _wholes(claim))
        if claim.shares and name and not has(claim.tokens[1:], "NOT", "IF", "OTHER"):
            claim = claim.with_parses([Parse(STRAIN["name_alone"], name)])
        done.append(claim)
    return done


def _wholes(claim: Claim) -> list[Token]:
    """The "gulls" of "30% of the gulls", which the next share need not repeat."""
    kept = [token for token in claim.tokens if token.kind not in ("DETERMINER", "THEIR")]
    return [noun for of, noun in pairwise(kept) if of.kind == "OF" and noun.is_plural]


def with_total(claims: list[Claim]) -> list[Claim]:
    """In "a study tested 600 men for flu", the largest count may be everyone, whatever follows."""
    counts = [claim for claim in claims if claim.is_count]
    if len(counts) < 2 or counts[0].run:
        return claims
    first, *rest = counts
    is_largest = all((first.value or ZERO) > (claim.value or ZERO) for claim in rest)
    is_subject = has(first.tokens[:1], "COUNT") or rest[0].tokens[0].follows("and")
    if not is_largest or is_subject or has(first.tokens, "LABEL", "NOT", "BOTH"):
        return claims
    return [c.with_parses([Parse(STRAIN["total_alone"])]) if c is first else c for c in claims]
