"""What "these", "its" and "they" point back to."""

from dataclasses import replace

from grammar.prose.syntax.claims import Claim
from grammar.prose.syntax.clauses import has_verb, parted
from grammar.prose.text.tokens import Tokens, Unread, at, has, says, tells

_PRONOUNS = ("it", "its", "they", "their", "he", "she")


def with_referents(claim: Claim, earlier: list[Claim]) -> Claim:
    previous = earlier[-1]
    if points_back(claim):
        if previous.form == claim.form == "supply" and not tells(
            previous.predicate + claim.predicate
        ):
            return replace(claim, group=previous.group)  # "A makes 80% of them, and B 20% of them."
        if claim.sentence != previous.sentence and _ends_with_peers(earlier):
            raise Unread(claim.tokens, "I couldn't tell which group {} is about.")
        return replace(claim, pointed=(previous.event, *previous.givens))
    if not claim.subject and any(has(phrase, "THEIR") for phrase in (claim.group, *claim.leads)):
        owner = previous.subject if tells(previous.subject) else previous.event
        return replace(claim, pointed=(owner,))
    is_pronoun = len(claim.subject) == 1 and claim.subject[0].word in _PRONOUNS
    if is_pronoun and claim.amount and not (claim.leads or claim.conditions):
        return replace(claim, subject=previous.subject or claim.subject)
    return claim


def with_subject(claim: Claim) -> Claim:
    """In "B costs more, and is used 20% of the time", the subject stands before the comma."""
    clause = claim.subject + claim.predicate
    if claim.amount and claim.asides and has(clause[:1], "AND") and not tells(claim.subject):
        return replace(claim, subject=parted(claim.asides[0])[0], predicate=clause[1:], asides=())
    if claim.amount and claim.asides and at(clause, 0).form == "ing" and not tells(clause):
        return replace(claim, subject=parted(claim.asides[0])[0], predicate=clause, asides=())
    is_bare = claim.amount and not claim.subject and claim.form in ("chance", "supply")
    if (
        is_bare
        and len(claim.asides) > 1
        and claim.predicate
        and not any(map(has_verb, claim.asides))
    ):
        return replace(
            claim, subject=claim.asides[0], asides=claim.asides[1:]
        )  # "A, the oldest, makes…"
    return claim


def without_setting(claim: Claim) -> Claim:
    """ "In a pizza restaurant" says nothing of who orders pizza."""
    stems = {token.stem for token in claim.predicate if token.is_telling}

    def is_setting(lead: Tokens) -> bool:
        is_place = says(lead[:1], "in", "at") and says(lead[1:2], "a", "an") and bool(claim.group)
        is_any = at(lead, 2).follows("certain", "particular") and not has(
            lead, "OF", "THAT", "WITH"
        )
        return is_place and (is_any or any(token.stem in stems for token in lead))

    return replace(claim, leads=tuple(lead for lead in claim.leads if not is_setting(lead)))


def points_back(claim: Claim) -> bool:
    return any(map(_is_pointer, (claim.group, *claim.leads)))


def _is_pointer(phrase: Tokens) -> bool:
    """ "Of these" and "of whom", but not "of those who smoke"."""
    kept = [token for token in phrase if token.kind not in ("OF", "FOR")]
    if at(kept, 0).word in ("which", "whom"):
        return len(kept) == 1
    is_described = has(phrase[2:], "THAT", "WITH", "NOT", "FOR") or has(kept, "THAT", "WITH", "NOT")
    return (
        at(kept, 0).kind == "THESE"
        and not is_described
        and not (kept[0].word == "those" and kept[1:] and (kept[2:] or not kept[1].is_plural))
    )


def _ends_with_peers(claims: list[Claim]) -> bool:
    """Whether the last sentence gave two groups, and not a group and a part of it."""
    if len(claims) < 2 or claims[-2].sentence != claims[-1].sentence:
        return False
    return claims[-2].form != "part" and not claims[-1].pointed
