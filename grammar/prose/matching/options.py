"""What each parse of a claim allows, worked out once before the search."""

from dataclasses import dataclass
from itertools import pairwise

from grammar.prose import words
from grammar.prose.matching import pointers
from grammar.prose.matching.facts import CONDITION, Outcome
from grammar.prose.matching.joints import points_to_both
from grammar.prose.matching.marks import MEASURES
from grammar.prose.matching.mentions import Mention, Mentions, Term
from grammar.prose.syntax.claims import Claim, Parse
from grammar.prose.syntax.verbs import parted
from grammar.prose.text.tokens import OPENERS, RESULTS, Token, Tokens, has, says, says_any
from grammar.prose.words import LIMIT, STRAIN


@dataclass(slots=True)
class Slot:
    """A mention, and the strain of each thing that it may be taken for. None rules one out."""

    mention: Mention
    is_target: bool
    as_new: int
    as_nothing: int | None
    as_condition: Outcome | None
    """ "The disease" may be whatever the problem is about."""
    as_ignored: int | None
    """The lead of "in a pizza restaurant, 95% order pizza" need not make its words idle."""
    pointer: pointers.Pointer | None


@dataclass(slots=True)
class Option:
    claim: Claim
    parse: Parse
    slots: list[Slot]
    measure: tuple[Outcome, Outcome] | None
    is_about_both: bool
    is_given_either: bool
    has_choice: bool
    """Whether a condition has an "or" in it."""


def options_of(claim: Claim, mentions: Mentions) -> list[Option]:
    """Parses that differ only in their small words count once."""
    found: dict[object, Option] = {}
    for parse in filter(lambda parse: _may_be_read(parse, claim), claim.parses):
        parts = [
            (role, phrase, part)
            for role, phrase in (*parse.givens, ("event", parse.event))
            for mention in mentions.of(phrase)
            for part in filter(None, (mention, mention.report))
        ]
        key = tuple((role, m.words, m.denied, len(m.marks)) for role, _, m in parts)
        if key not in found and len(parts) <= LIMIT["mentions"]:
            givens = [phrase for _, phrase in parse.givens]
            found[key] = Option(
                claim,
                parse,
                [_slot(*part, claim) for part in parts],
                next((pair for kind, pair in MEASURES.items() if has(parse.event, kind)), None),
                points_to_both(parse.event),
                any(has(phrase, "EITHER") for phrase in givens),
                any(has(phrase, "OR") and not says(phrase, "she", "her") for phrase in givens),
            )
    return list(found.values())


def _may_be_read(parse: Parse, claim: Claim) -> bool:
    # "Tests positive has it" is a subject and its verb, and no one event.
    has_it = any(a.word.startswith("ha") and b.word == "it" for a, b in pairwise(parse.event))
    if (has_it and has(parse.event, *RESULTS)) or not (claim.amount or parse.event):
        return False
    if has(parse.event[-1:], "TO") and says_any(parse.event[-3:], words.CHANGING):
        return False  # "Watering raises this to 80%" is not the chance of watering.
    if any(_is_stranded(first, second, claim) for first, second in pairwise(parse.event)):
        return False
    if not claim.amount and _starts_with_result(parse.event):
        return False
    if not claim.amount and all(
        t.kind in ("IS", "DETERMINER") and t.follows("what") for t in parse.event
    ):
        return False
    return all(_may_be_given(phrase, claim) for _, phrase in parse.givens)


def _is_stranded(first: Token, second: Token, claim: Claim) -> bool:
    """ "Is high in 80% of men with gout" is not about being "high in with gout"."""
    is_split = claim.comes_first(first) and not claim.comes_first(second)
    return is_split and first.kind == "FOR" and second.kind in ("WITH", "FOR", "TO")


def _starts_with_result(event: Tokens) -> bool:
    """ "A child with a positive test has it" asks about such children, and not about the test."""
    subject, predicate = parted(event)
    is_narrowed = has(subject, "WITH", "THAT") and has(subject, *RESULTS)
    return is_narrowed and bool(predicate)


def _may_be_given(phrase: Tokens, claim: Claim) -> bool:
    """Of the words for two events, only a question's "given at least one" makes a condition."""
    if has(phrase, "EITHER"):
        is_given = has(phrase[:1], *OPENERS) or has(phrase, "THAT")
        is_given &= points_to_both(phrase) and not claim.amount
        return is_given and not has(phrase, "NOT", "JUST_ONE")
    is_subject = bool(claim.amount) and not has(phrase[:1], "FOR", "IF")
    is_both = is_subject and has(phrase, "BOTH") and points_to_both(phrase)
    is_both |= is_subject and has(phrase[:1], "BOTH") and has(phrase, "AND")
    return not (
        is_both
        or has(phrase, "JUST_ONE")
        or has(phrase[-1:], "BOTH")
        or says(phrase[-1:], "neither")
    )


def _slot(role: str, phrase: Tokens, mention: Mention, claim: Claim) -> Slot:
    is_target = role == "event"
    as_new = STRAIN["new_condition"] * (not is_target)
    as_new += STRAIN["new_in_question"] * (not claim.amount)
    as_new += STRAIN["new_beside_verdict"] * bool(mention.marks and not mention.is_reported)
    as_new += STRAIN["new_headcount"] * (claim.is_headcount and not claim.run)
    conditions = [
        Outcome(CONDITION, term.is_denied == term.is_opposite, mention.is_reported, term.is_denied)
        for term in _vague(mention)
    ]
    return Slot(
        mention,
        is_target,
        as_new,
        _as_nothing(role, phrase, mention, claim),
        conditions[0] if conditions else None,
        _as_ignored(role, mention, claim),
        None if is_target or _is_measured(phrase, claim) else pointers.pointer_in(mention),
    )


def _as_ignored(role: str, mention: Mention, claim: Claim) -> int | None:
    if role != "setting" or not has(mention.tokens[:1], "FOR", "OF") or mention.marks:
        return None
    is_venue = says(mention.tokens[:1], "at", "in", "from") and says(mention.tokens[1:2], "a", "an")
    is_venue &= not has(mention.tokens[1:], "FOR", "WITH")
    return STRAIN["venue_ignored" if is_venue and claim.sentence == 1 else "setting_ignored"]


def _is_measured(phrase: Tokens, claim: Claim) -> bool:
    """ "A test which is 90% accurate" does not trail off as "one which is" would."""
    return (
        says(phrase[-2:], "which", "that")
        and has(phrase[-1:], "IS")
        and claim.comes_first(phrase[-1])
        and not has(claim.tokens, "CHANCE", "TIME")
    )


def _vague(mention: Mention) -> list[Term]:
    return [t for t in mention.terms if t.root in words.AFFLICTED and t.token.is_telling]


def _as_nothing(role: str, phrase: Tokens, mention: Mention, claim: Claim) -> int | None:
    if mention.marks or not mention.telling:
        return STRAIN["empty_condition"] * (role == "condition" and not mention.marks)
    if mention.is_reported:
        return STRAIN["empty_report"]
    if role == "condition":  # "For infants who do not" points to an event, and names none.
        return STRAIN["pointing_condition"] if pointers.pointer_in(mention) else None
    if role != "event":
        is_denied = bool(mention.denied & mention.telling) and not mention.ends_in_not
        strain = STRAIN["empty_if"] * has(phrase[:1], "IF") + STRAIN["empty_denial"] * is_denied
        return strain + STRAIN["empty_vague"] * bool(_vague(mention) and claim.amount)
    if claim.is_count and not has(phrase, "AND", "OR"):
        return 0
    return 0 if says(mention.tokens, "same") or points_to_both(phrase) else None
