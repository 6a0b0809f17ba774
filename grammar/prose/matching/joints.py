"""How the events of one claim combine: "and", "or", "neither", "only", "exactly one"."""

from collections.abc import Sequence

from grammar.prose import reasons, words
from grammar.prose.matching.facts import Event, Fact, Joint, Outcome
from grammar.prose.matching.lexicon import Lexicon
from grammar.prose.matching.mentions import Mention
from grammar.prose.syntax.verbs import has_verb
from grammar.prose.text.tokens import Tokens, Unread, at, find, has, says, tells

_NONE_OF = ("either", "free of", "free from")


def points_to_both(phrase: Tokens) -> bool:
    points = has(phrase, "BOTH", "EITHER", "JUST_ONE") or says(phrase, "neither")
    is_also = says(phrase[-1:], "either") and tells(phrase)  # "Did not pass French either."
    is_also &= not (has(phrase[-3:-2], "NOT") and phrase[-2].form == "base")
    return points and not is_also and not has(phrase, "AND", "OR")


def the_two(fact: Fact, facts: Sequence[Fact], lexicon: Lexicon) -> Fact | None:
    """What "both" and "neither" mean when they name nothing. The two may be yet to come."""
    phrase, entries = fact.parse.event, lexicon.entries
    is_denied = has(phrase, "NOT")
    is_neither = says(phrase, "neither") or (is_denied and says(phrase, *_NONE_OF))
    mention = next(use.mention for use in fact.uses if use.is_target)
    is_doubled = sum(token.kind == "NOT" for token in phrase) > 1  # "Not free of both."
    is_doubled |= has(phrase, "BOTH") and has(phrase, "EITHER", "JUST_ONE")
    # "At least one does not fail" is "not the first, or not the second".
    is_lacking = is_denied and says(phrase[:1], "at least one") and says(phrase, "not")
    is_neither &= not is_lacking
    is_against = is_neither or is_lacking
    if len(entries) > 2 or mention.marks or is_doubled or (is_denied and not is_against):
        return None
    if len(entries) == 2 and mention.opposite & ~(entries[0].words | entries[1].words):
        return None
    if len(entries) == 2 and _has_own_predicate(mention, entries[0].words | entries[1].words):
        return None
    if _says_which(phrase) or (not mention.words and any(_may_affirm(phrase, f) for f in facts)):
        return None
    outcomes = [
        Outcome(event, _is_turned(event, mention, facts, lexicon) == is_against) for event in (0, 1)
    ]
    is_either = has(phrase, "EITHER") and not is_neither
    joint: Joint = "one of" if has(phrase, "JUST_ONE") else "or" if is_either else "and"
    return fact._replace(target=tuple(outcomes), joint=joint)


def _says_which(phrase: Tokens) -> bool:
    """ "French but not both" and "French is the only one" are not "exactly one"."""
    pointer = at(phrase, find(phrase, "JUST_ONE") or 0)
    is_vague = says(phrase, "one") or has(phrase, "EITHER")
    is_named = pointer.follows("the") or (pointer.word.startswith("but") and not is_vague)
    return pointer.kind == "JUST_ONE" and is_named


def _may_affirm(pointer: Tokens, stated: Fact) -> bool:
    """After "do not swim", "do both" may be to swim. After "skip lunch", it is to skip it."""
    denials = [token for token in stated.parse.event if token.kind == "NOT"]
    is_deed = all(token.form for token in denials) and not says(pointer, "have", "has")
    return len(stated.target) == 1 and bool(denials) and has(pointer, "AUX") and not is_deed


def _has_own_predicate(mention: Mention, known: int) -> bool:
    """After two things that may fail, "at least one works" is not "at least one of these"."""
    tokens, last = mention.tokens, mention.terms[-1] if mention.terms else None
    is_subject = has(tokens[:1], "BOTH", "EITHER", "JUST_ONE", "NOT")
    if not (is_subject and last and last.token is tokens[-1]) or last.bit & known:
        return False
    if all(term.bit & known for term in mention.terms[:-1]) and (
        last.token.form or has_verb(tokens)
    ):
        return last.token.stem not in words.SEEING | {"done", "togeth"}
    return last.token.is_telling and last.root in words.POLAR and has_verb(tokens)


def _is_turned(event: Event, mention: Mention, facts: Sequence[Fact], lexicon: Lexicon) -> bool:
    """As in "passed both" after two failures, and in "do both" after "skip breakfast"."""
    if event >= len(lexicon.entries):
        return False
    first, entry = lexicon.entries[0], lexicon.entries[event]
    opposite = entry.opposite | first.opposite & ~entry.words  # "5% fail maths, and 9% physics."
    is_flipped = (mention.opposite ^ opposite) & mention.words & (entry.words | first.words)
    if mention.words & entry.words:  # "Drink both" has its own verb, with no "not".
        return bool(is_flipped)
    alone = (fact for fact in facts if len(fact.target) == 1)
    named = (use.outcome for fact in alone for use in fact.uses if use.is_target and use.outcome)
    stated = next((outcome for outcome in named if outcome.event == event), Outcome(event))
    return bool(is_flipped) != (stated.is_denied and not stated.holds)


def joint_of(fact: Fact) -> Joint | None:
    """None if the words are too tangled to tell."""
    phrase, outcomes = fact.parse.event, fact.target
    if len(outcomes) < 2:
        return None if has(phrase, "JUST_ONE") else "and"
    denials = {outcome.is_denied for outcome in outcomes}
    if has(phrase, "JUST_ONE"):
        return "one of" if denials == {False} and len(outcomes) == 2 else None
    if has(phrase, "BOTH") and has(phrase[: find(phrase, "BOTH")], "NOT"):
        return None
    if not has(phrase, "OR") and not has(phrase[:-1], "EITHER"):  # "And not tea either."
        return "and"
    if len(denials) > 1 or (has(phrase, "AND") and not has(phrase, "EITHER")):
        return None
    is_neither = denials == {True} and sum(token.kind == "NOT" for token in phrase) == 1
    return "and" if is_neither else None if says(phrase, "nor") else "or"


def settled(fact: Fact, facts: list[Fact], lexicon: Lexicon) -> Fact:
    """With its "both" or its "only" spelt out, now that all the events are known."""
    event, count = fact.parse.event, len(lexicon.entries)
    if points_to_both(event):
        found = the_two(fact, facts, lexicon) if count == 2 else None
    elif _says_only(fact, facts, count):
        is_subject = says(event[:1], "only") and at(event, 1).is_name
        is_clear = count == 2 and fact.is_prior and fact.target[0].holds and not is_subject
        other = Outcome(1 - fact.target[0].event, False) if is_clear else None
        found = fact._replace(target=(*fact.target, other)) if other else None
    else:
        found = fact
    if not found:
        raise Unread(event, reasons.TANGLED)
    return found


def _says_only(fact: Fact, facts: list[Fact], count: int) -> bool:
    """ "Likes only tea" denies the other event. "Only passes 60% of the time" does not, and nor
    does "have only a diploma", as one of several alternatives."""
    is_frequency = fact.claim.amount and has(fact.claim.tokens, "TIME", "CHANCE")
    shares = (other for other in facts if other.claim.shares)
    is_listed = count > 2 and any(other.events & fact.events for other in shares)
    return says(fact.parse.event[bool(is_frequency) :], "only") and not is_listed
