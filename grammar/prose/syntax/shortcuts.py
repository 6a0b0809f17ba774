"""Parses that pass over a claim's wording, because its neighbours show what it must mean."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from engine.numbers import ZERO
from grammar.prose.syntax.claims import Claim, Parse
from grammar.prose.text.tokens import Token, at, find, has, says
from grammar.prose.words import ORDINALS, STRAIN, SUPPLYING, UNITS


def with_names(claims: list[Claim]) -> list[Claim]:
    """However a share is worded, its event may be just the words that a later figure takes up."""
    stems = {claim: {token.stem for token in claim.tokens if token.is_telling} for claim in claims}
    return [claim.with_parses(_by_name(claim, stems)) if claim.run else claim for claim in claims]


def _by_name(share: Claim, stems: dict[Claim, set[str]]) -> list[Parse]:
    assert share.run
    peers = [claim for claim in stems if claim.run and claim.run.number == share.run.number]
    own = stems[share].difference(*(stems[peer] for peer in peers if peer is not share))
    if share.is_count:  # Only in a list: "A and B, which make 30 and 20 a day".
        name = tuple(token for token in share.tokens if token.stem in own and not token.is_supplied)
        is_listed = all(peer.span == share.span for peer in peers) and _is_output(share)
        return [Parse(STRAIN["name_listed"], name)] if name and is_listed else []
    counts = Counter(stem for claim in stems if claim not in peers for stem in stems[claim] & own)
    wholes = _wholes(share)
    name = tuple(token for token in share.tokens if counts[token.stem] == 1 and token not in wholes)
    is_plain = not has(share.tokens[1:], "NOT", "IF", "OTHER")
    parses = [Parse(STRAIN["name_alone"], name)] if name and is_plain else []
    return parses + _like_peers(share, peers)


def _like_peers(share: Claim, peers: list[Claim]) -> list[Parse]:
    """Before "0.3 for Bo and 0.2 for Cy", "the chances of winning are 0.5 for Al" is Al's share."""
    name = share.tokens[(find(share.tokens, "AMOUNT") or len(share.tokens)) + 1 :]
    are_bare = all(has(p.tokens[:1], "AMOUNT") and says(p.tokens[1:2], "for") for p in peers[1:])
    is_first = share is peers[0] and len(peers) > 2 and says(name[:1], "for")
    return [Parse(STRAIN["name_listed"], name)] if is_first and are_bare else []


def _is_output(count: Claim) -> bool:
    """As "make 30 a day" is, and "cost 30" and "take 30 seconds" are not."""
    place = find(count.tokens, "COUNT") or 0
    verb, noun = at(count.tokens, place - 1), at(count.tokens, place + 1)
    return (verb.stem in SUPPLYING or verb.kind in ("AUX", "WITH")) and noun.stem not in UNITS


def _wholes(claim: Claim) -> list[Token]:
    """The "gulls" of "30% of the gulls", which the next share need not repeat."""
    kept = [token for token in claim.tokens if token.kind not in ("DETERMINER", "THEIR")]
    return [noun for of, noun in pairwise(kept) if of.kind == "OF" and noun.is_plural]


def with_places(claims: list[Claim]) -> list[Claim]:
    """After three shares with no ranks, "the first group" and "the third" point back to them."""
    ranks: dict[Claim, int] = {}
    for claim in claims:
        if rank := _rank(claim):
            ranks[claim] = len(ranks) if rank == "last" else ORDINALS.index(rank)
    count = len(ranks)
    shares = [claim for claim in claims if claim.shares == count and claim not in ranks]
    if count < 2 or len(shares) != count or list(ranks.values()) != list(range(count)):
        return claims
    if any(has(share.tokens, "LABEL") or says(share.tokens, *ORDINALS) for share in shares):
        return claims
    return [replace(c, place=(ranks[c], count)) if c in ranks else c for c in claims]


def _rank(claim: Claim) -> str | None:
    for token, after in pairwise([*claim.tokens, at((), 0)]):
        if token.word in (*ORDINALS, "last") and token.follows("the") and not after.is_telling:
            return None if after.stem in UNITS or after.value or claim.place else token.word
    return None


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
