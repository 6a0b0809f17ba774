"""Claims that belong together: shares that add up to 100%, and counts that stand in a list."""

from collections import Counter
from dataclasses import replace
from itertools import groupby

from engine.numbers import ONE, ZERO
from grammar.prose.syntax.claims import Claim, Run
from grammar.prose.syntax.verbs import starts_with_verb
from grammar.prose.text.tokens import RESULTS, has, says

_LONGEST = 30


def with_runs(claims: list[Claim]) -> list[Claim]:
    runs = _shares(claims) + _tallies(claims) + _parts(claims)
    places = {c: Run(n, i, len(run)) for n, run in enumerate(runs) for i, c in enumerate(run)}
    return [replace(claim, run=places.get(claim)) for claim in claims]


def _shares(claims: list[Claim]) -> list[list[Claim]]:
    """Neighbours, or every other one: "A makes 60% and spoils 2%. B makes 40% and spoils 1%"."""
    left = [
        claim for claim in claims if not (claim.is_count or claim.is_tentative or claim.is_relative)
    ]
    found = (
        run
        for step in (1, 2)
        for start in range(len(left))
        if (run := _adding_up(left[start : start + step * _LONGEST : step], step))[1:]
        if not _starts_late(run, left[:start])
    )
    runs: list[list[Claim]] = []
    for run in sorted(found, key=_is_weak):
        if not any(claim in other for other in runs for claim in run):
            runs.append(run)
    return runs


def _is_weak(run: list[Claim]) -> bool:
    """Any figure and "the rest" add up, so such a pair gives way to a longer run."""
    return len(run) == 2 and run[1].value is None


def _starts_late(run: list[Claim], earlier: list[Claim]) -> bool:
    """ "The rest" of a later sentence is not the rest of figures that begin in mid-sentence, nor is
    "B bakes the rest" that of "…and burns 6%"."""
    first, last = run[0], run[-1]
    is_inside = bool(earlier) and earlier[-1].sentence == first.sentence
    is_apart = starts_with_verb(first.tokens) and not starts_with_verb(last.tokens)
    return is_inside and last.value is None and (is_apart or last.sentence > first.sentence)


def _adding_up(claims: list[Claim], step: int) -> list[Claim]:
    total = ZERO
    for end, claim in enumerate(claims, 1):
        total += claim.value or ZERO
        is_rest = (
            claim.value is None
            and total < ONE
            and claim.sentence - claims[0].sentence <= (end - 1) * step
        )
        if is_rest and _are_interleaved(claims[:end], claims[end:]):
            return []
        if total == ONE or is_rest:  # A test's 98%, 1% and 1% add up by chance.
            is_test = end > 2 and any(has(c.tokens, *RESULTS) for c in claims[:end])
            is_mixed = len({has(c.tokens, "IF") for c in claims[:end]}) > 1
            is_mixed |= end > 2 and len({has(c.tokens, "TIME") for c in claims[:end]}) > 1
            is_mixed |= end > 2 and any(_is_among(c, claims[0]) for c in claims[1:end])
            is_apart = claims[0].sentence != claim.sentence
            return [] if is_apart and (is_test or is_mixed) else claims[:end]
    return []


def _is_among(rate: Claim, share: Claim) -> bool:
    """As "70% of the bent ones" is, after "10% of the bolts are bent"."""
    if not (rate.parses and share.parses):
        return False
    said = {t.stem for t in share.parses[0].event if t.is_telling and not share.comes_first(t)}
    groups = (token for _, phrase in rate.parses[0].givens for token in phrase)
    return any(token.stem in said and not rate.comes_first(token) for token in groups)


def _are_interleaved(run: list[Claim], later: list[Claim]) -> bool:
    """Whether rates stand among the shares, so that the rest is not the rest of them all."""
    first, last = run[0], run[-1]
    sizes = Counter(claim.sentence for claim in run + later[:1])
    if first.sentence != last.sentence and sizes[first.sentence] == sizes[last.sentence] == 2:
        return later[0].sentence == last.sentence if later else starts_with_verb(run[1].tokens)
    return any(
        has(claim.tokens[:4], "THESE", "THEIR")
        or says(claim.tokens[:4], "his", "her", "hers")
        or starts_with_verb(claim.tokens)
        for claim in run[first.sentence == last.sentence : -1]
    )


def _parts(claims: list[Claim]) -> list[list[Claim]]:
    """ "Of 10 archers, 5 are experts, 3 are fair and 2 are new"."""
    counts = [claim for claim in claims if claim.is_count]
    parts = [claim for claim in counts[1:] if claim.sentence == counts[1].sentence]
    is_all = len(parts) > 1 and sum((c.value or ZERO for c in parts), ZERO) == counts[0].value
    is_all = (
        is_all and counts[0].span != parts[0].span and not _is_peer(counts[0], parts[0], claims)
    )
    return [parts] * (is_all and not any(claim.is_lead for claim in parts))


def _is_peer(first: Claim, second: Claim, claims: list[Claim]) -> bool:
    """The 500 nurses are no total, though 300 and 200 others follow, if each kind has a rate."""
    own, theirs = _counted(first), _counted(second)
    rates = [(c.sentence, {t.stem for t in c.tokens}) for c in claims if not c.is_count]
    with_own = {n for n, stems in rates if stems & own - theirs and not stems & theirs - own}
    is_rated = any(n in with_own and stems & theirs - own for n, stems in rates)
    return first.sentence == second.sentence and is_rated


def _counted(count: Claim) -> set[str]:
    return {t.stem for t in count.tokens if t.is_telling and not count.comes_first(t)}


def _tallies(claims: list[Claim]) -> list[list[Claim]]:
    """Without the total of "a class of 30, 12 boys and 18 girls"."""
    runs = []
    for sentence, listed in groupby(
        claims, lambda c: c.is_headcount and not c.is_lead and c.sentence
    ):
        first, *rest = listed
        rest *= bool(sentence)
        is_total = len(rest) > 1 and first.value == sum((c.value or ZERO for c in rest), ZERO)
        is_total &= not rest or rest[0].span != first.span  # "…have 25, 15 and 10 pupils."
        is_total = is_total and not _is_peer(first, rest[0], claims)
        is_total |= bool(rest) and (has(rest[0].tokens[:1], "OF") or says(rest[0].tokens, "them"))
        runs.append(rest if is_total else [first, *rest])
    return [run for run in runs if run[1:]]
