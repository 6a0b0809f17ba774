"""The least strained ways to read all the claims together: a beam search, a claim at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from grammar.prose.matching import shape
from grammar.prose.matching.facts import Fact, Use
from grammar.prose.matching.kinds import Kinds
from grammar.prose.matching.lexicon import Choice, Lexicon
from grammar.prose.matching.mentions import Mentions
from grammar.prose.matching.options import Option, Slot, options_of
from grammar.prose.matching.references import facts_of
from grammar.prose.syntax.claims import Claim, Story
from grammar.prose.text.tokens import has
from grammar.prose.words import LIMIT, STRAIN


class Candidate(NamedTuple):
    strain: int
    lexicon: Lexicon
    facts: tuple[Fact, ...] = ()
    skipped: tuple[Claim, ...] = ()
    """The claims that were taken as mere remarks."""
    kinds: Kinds = Kinds()


def candidates(story: Story, mentions: Mentions) -> list[Candidate]:
    claims = {claim: options_of(claim, mentions) for claim in story.claims + story.questions}
    beam = [Candidate(0, _blank([options[0] for options in claims.values() if options]))]
    for claim, options in claims.items():
        beam = _after(beam, claim, options, mentions.has_judge, _skipping(claim, story))
    return beam


def _blank(plainest: list[Option]) -> Lexicon:
    once = repeated = events = labels = idle = 0
    may_meet = any(has(option.claim.tokens, "BOTH") for option in plainest)
    for option in plainest:
        claim, telling = option.claim, 0
        names_event = not claim.is_tentative and (claim.run or not claim.is_headcount)
        for slot in option.slots:
            mention = slot.mention
            telling, labels = telling | mention.telling, labels | mention.labels
            is_supplier = claim.shares and mention.tokens[0] is claim.tokens[0]
            if (slot.is_target or is_supplier) and names_event and not mention.marks:
                events |= mention.telling
                # In "4 red and 5 blue balls", the red ones are balls too.
                is_listed = claim.is_count and claim.run and mention.telling.bit_count() > 1
                is_listed = is_listed and not (may_meet or has(option.parse.event, "AND", "BUT"))
                is_listed = is_listed and not _follows_other_noun(option, plainest)
                idle |= mention.terms[-1].bit if is_listed and mention.tokens[-1].is_plural else 0
        once, repeated = once | telling, repeated | once & telling
    return Lexicon(repeated, repeated & events | labels, idle)


def _follows_other_noun(option: Option, plainest: list[Option]) -> bool:
    """As the cars of "15 tractors and 35 private cars" do."""
    nouns = (o.claim.tokens[-1] for o in plainest if option.claim.follows(o.claim))
    return any(noun.is_plural and noun.stem != option.claim.tokens[-1].stem for noun in nouns)


def _skipping(claim: Claim, story: Story) -> int:
    """The strain of taking the claim as a mere remark. One count alone gives no probability."""
    if not claim.is_count:
        return STRAIN["sweeping_skipped"] if claim.is_tentative else 4 * LIMIT["reach"]
    sizes = [
        c for c in story.claims if c.is_count or c.value is None or (c.amount and c.amount.whole)
    ]
    return STRAIN["count_skipped" if sizes[1:] else "lone_count_skipped"]


def _after(
    beam: list[Candidate], claim: Claim, options: list[Option], has_judge: bool, skipping: int
) -> list[Candidate]:
    reach = LIMIT["reach"]
    found: dict[object, Candidate] = {
        place: before._replace(strain=before.strain + skipping, skipped=(*before.skipped, claim))
        for place, before in enumerate(beam)
    }
    limit = beam[0].strain + skipping + reach
    starts = [(before.strain + o.parse.strain, before, o) for before in beam for o in options]
    for strain, before, option in sorted(starts, key=lambda start: start[0]):
        if strain > limit:
            break
        for after in _extended(before, option, has_judge, limit):
            key = (
                after.lexicon.idle,
                after.lexicon.owned,
                *((f.target, f.given) for f in after.facts),
            )
            if key not in found or after.strain < found[key].strain:
                found[key], limit = after, min(limit, after.strain + reach)
    ranked = sorted(found.values(), key=lambda candidate: candidate.strain)
    width = LIMIT["width"] if ranked[0].strain < LIMIT["hope"] else 1
    return [candidate for candidate in ranked[:width] if candidate.strain <= limit]


def _extended(
    before: Candidate, option: Option, has_judge: bool, limit: int
) -> Iterator[Candidate]:
    start = before.strain + option.parse.strain
    ways: list[tuple[int, Lexicon, tuple[Use, ...]]] = [(start, before.lexicon, ())]
    for slot in option.slots:
        ways = [
            (strain + more, after, (*uses, Use(slot.mention, outcome, slot.is_target)))
            for strain, lexicon, uses in ways
            for more, outcome, after in _choices(slot, lexicon, has_judge)
            if strain + more <= limit
        ]
        ways = sorted(ways, key=lambda way: way[0])[: LIMIT["width"]]
    for strain, lexicon, uses in ways:
        for more, fact in facts_of(option, uses, before.facts, lexicon, has_judge):
            more += shape.strain_of(fact, before.facts, before.lexicon.idle)
            if strain + more <= limit:
                facts = (*before.facts, fact)
                kinds = before.kinds.after(facts, len(lexicon.entries))
                more += kinds.strain - before.kinds.strain
                yield Candidate(strain + more, lexicon, facts, before.skipped, kinds)


def _choices(slot: Slot, lexicon: Lexicon, has_judge: bool) -> list[Choice]:
    """What some words may name: an event that has come up, a new one, or none."""
    mention = slot.mention
    if not mention.words:
        return [(0, None, lexicon)]
    choices, telling = lexicon.as_known(mention), mention.telling & ~lexicon.idle
    if slot.is_target:
        choices += lexicon.as_new(mention, slot.as_new)
    elif telling:
        is_stray = not telling & lexicon.weighty
        choices += lexicon.as_new(mention, slot.as_new + STRAIN["stray_condition"] * is_stray)
    if slot.as_nothing is not None:
        choices += lexicon.as_nothing(mention, slot.as_nothing)
    elif slot.is_target and not telling:
        choices += lexicon.as_nothing(mention, STRAIN["empty_event"])
    if slot.as_condition and not telling & lexicon.owned:
        strain = STRAIN["vague_among_others" if telling.bit_count() > 1 else "vague"]
        strain += STRAIN["vague_without_judge"] * (not has_judge)
        choices.append((strain, slot.as_condition, lexicon))
    if slot.as_ignored is not None and telling & lexicon.repeated:
        choices.append((slot.as_ignored, None, lexicon))
    return choices
