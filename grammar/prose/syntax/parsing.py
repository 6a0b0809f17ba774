"""A statement to a claim, with every parse that is not far more strained than its plainest."""

from collections.abc import Iterator
from dataclasses import replace

from grammar.prose import words
from grammar.prose.syntax.claims import Claim, Parse, Phrase
from grammar.prose.syntax.frames import Frame, frame_of
from grammar.prose.syntax.patterns import parses_of
from grammar.prose.syntax.verbs import has_verb, starts_with_verb
from grammar.prose.text.tokens import (
    HELPERS,
    NUMBERS,
    Tokens,
    at,
    find,
    has,
    supplied,
    tells,
    word_at,
)
from grammar.prose.words import LIMIT, STRAIN


def parsed(claim: Claim, tokens: Tokens) -> Claim:
    frame = frame_of(tokens)
    amount = next((token for token in frame.core if token.kind in NUMBERS), None)
    settings = (Phrase("setting", p) for p in frame.leads + frame.trails if not has(p, "EQUAL"))
    around = Parse(givens=tuple(settings))
    parses = [parse.joined(around) for parse in _plainest(parses_of(frame.core))]
    if amount:
        parses += list(_with_events_from_frame(parses, frame))
        parses += list(_with_asides_as_conditions(parses, frame))
    return replace(
        claim,
        tokens=tokens,
        amount=amount,
        parses=tuple(_plainest(parses)),
        leads=tuple(frame.leads),
        asides=tuple(frame.asides),
        is_lead=_is_lead(frame.core),
    )


def _plainest(parses: list[Parse]) -> list[Parse]:
    ranked = sorted(parses, key=lambda parse: parse.strain)[: LIMIT["parses"]]
    return [parse for parse in ranked if parse.strain <= ranked[0].strain + LIMIT["parse"]]


def with_later_events(claims: list[Claim]) -> list[Claim]:
    """In "2% of A's bolts and 1% of B's are bent", the second claim completes the first."""
    done = claims[-1:]
    for claim in reversed(claims[:-1]):
        later = done[-1]
        events = [p.event for p in later.parses if _is_predicate(p.event) and p.givens][:1]
        if claim.sentence == later.sentence and has(later.tokens[:2], *NUMBERS):
            completed = [
                p._replace(event=e).strained(STRAIN["later_event"])
                for p in [*claim.parses, *_as_subject(claim, later)]
                if not p.event
                for e in events
            ]
            claim = claim.with_parses(completed)
        done.append(claim)
    return done[::-1]


def _as_subject(claim: Claim, later: Claim) -> list[Parse]:
    """The boys of "9 boys and 13 girls swim"."""
    is_subject = claim.is_headcount and not claim.is_lead and later.tokens[0].follows("and")
    return [
        Parse(givens=(*parse.givens, Phrase("subject", parse.event)))
        for parse in claim.parses[:1]
        if is_subject and later.is_count and parse.event and not has_verb(claim.tokens)
    ]


def _is_predicate(event: Tokens) -> bool:
    return tells(event) or has(event[-1:], "AUX", "IS", "NOT")


def with_cells(claims: list[Claim]) -> list[Claim]:
    """ "9 red vans, 4 red cars, 2 blue vans and 5 blue cars" each count two events at once."""
    done = list(claims)
    for start in range(len(claims) - 3):
        cells = claims[start : start + 4]
        counted = (c.tokens[(find(c.tokens, "COUNT") or 0) + 1 :] for c in cells if c.is_count)
        events = [event for event in counted if event[1:] and event[0].kind == "WORD"]
        traits = [(event[0].stem, event[1].stem) for event in events]
        if len(set(traits)) == 4 and all(len(set(side)) == 2 for side in zip(*traits, strict=True)):
            for place, (first, *rest) in enumerate(events, start):
                parse = Parse(event=(first, supplied(rest[0], "", "AND"), *rest))
                done[place] = replace(claims[place], parses=(parse,))
    return done


def _with_events_from_frame(parses: list[Parse], frame: Frame) -> Iterator[Parse]:
    nouns = [token for token in frame.core if token.word in words.OF_CONDITIONS]
    for parse in (parse for parse in parses if not tells(parse.event)):
        for noun in nouns[:1]:  # "It affects 1%", "the prevalence is 1%".
            yield parse._replace(event=(word_at(noun.span, "condition"),))
        for lead in frame.leads[-1:]:  # "For machine A it is 30%" may be its share.
            if lead[0].kind != "IF":
                givens = tuple(phrase for phrase in parse.givens if phrase.tokens != lead)
                yield Parse(parse.strain + STRAIN["lead_is_event"], lead, givens)
    for lead in frame.leads:  # "They handle 60% and 40%" are shares, whatever it is that they do.
        if lead[0].is_supplied:
            yield Parse(STRAIN["name_is_event"], lead)


def _with_asides_as_conditions(parses: list[Parse], frame: Frame) -> Iterator[Parse]:
    """ "A, the oldest machine, 30%", "as for smokers, 30% cough"."""
    asides = [
        a for a in frame.asides if not has_verb(a) or starts_with_verb(a) or a[0].form == "ing"
    ]
    more = [
        Parse(STRAIN["aside_is_condition"], givens=(Phrase("condition", a),)) for a in asides[-3:]
    ]
    return (parse.joined(condition) for parse in parses for condition in more)


def _is_lead(core: Tokens) -> bool:
    """ "Of the 60 men" and "in a class of 45", but not "in 5% of cases"."""
    index = find(core, *NUMBERS)
    if index is None or not has(core[:1], "OF", "FOR") or has(core, "CHANCE"):
        return False
    before, after = at(core, index - 1), at(core, index + 1)
    is_whole = before.kind in ("OF", "FOR", "WITH", "OTHER", "THESE", "DETERMINER")
    return is_whole and after.kind not in ("OF", "TIME", *HELPERS)
