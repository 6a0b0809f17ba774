"""Where a predicate may start: at the likeliest verb, and with more strain elsewhere."""

from grammar.prose.syntax.verbs import (
    BEFORE_NOUNS,
    PREPOSITIONS,
    is_sure_verb,
    may_be_verb,
    modifies_verb,
    parted,
)
from grammar.prose.text.tokens import HELPERS, OPENERS, Tokens, at, has, says
from grammar.prose.words import NOUNS, STRAIN


def predicates(clause: Tokens, is_group: bool) -> list[tuple[int, int]]:
    """Each place, after the strain of taking it."""
    best = len(parted(clause, is_group)[0])
    is_sure = best < len(clause) and is_sure_verb(clause, best, is_group)
    is_final = at(clause, best).kind in HELPERS and not has(clause[:1], *OPENERS)
    found = {best: STRAIN["doubtful_verb"] * (not is_sure)} if best < len(clause) else {}
    for index in range(1, best + 1 if is_final else len(clause)):
        before, token = clause[index - 1], clause[index]
        if (
            before.kind == "NOT"
            and (token.form or token.kind in HELPERS)
            and at(clause, index - 3).kind == "THAT"
        ):
            found.setdefault(index, STRAIN["verb_after_not"])  # "Those that do not pass."
        if token.kind == "THAT" and is_sure and index < best:
            continue
        if name := _other_start(clause, index, is_sure):
            while modifies_verb(clause[index - 1]) and index > 1:
                index -= 1
            found.setdefault(index, STRAIN[name])
    return [
        (strain + STRAIN["noun_as_verb"] * _is_noun(clause, place, is_group), place)
        for place, strain in found.items()
    ]


def _other_start(clause: Tokens, index: int, has_sure_verb: bool) -> str | None:
    """The name of its strain, if a predicate can start here."""
    earlier, before, token = (at(clause, index + step) for step in (-2, -1, 0))
    is_relative = (earlier.kind, before.kind) == ("THAT", "PRONOUN")
    if before.kind in ("AND", "OR", "THAT", "NOT", *HELPERS) or token.is_joined or is_relative:
        return None
    is_verb = may_be_verb(clause, index)
    is_verb |= not has_sure_verb and token.is_telling and before.is_plural
    if is_verb and before.kind not in BEFORE_NOUNS:
        return "other_verb"
    is_last = index == len(clause) - 1 and before.kind == token.kind == "WORD"
    if is_last and has(clause[1:], "FOR") and not (has_sure_verb or token.is_plural):
        return "last_word"  # "Women in a town stammer."
    if before.kind == "LABEL" or before.span.text.endswith("'s") or before.word == "them":
        return "after_owner"
    if token.kind == "THAT":
        return "at_relative"
    ends_lead = has(clause[:1], *OPENERS) and before.kind not in PREPOSITIONS
    is_subject = token.kind in ("PRONOUN", "BOTH", "EITHER") or token.word == "neither"
    is_subject &= token.word != "it" or at(clause, index + 1).kind not in ("", "AND")
    return "at_noun" if is_subject or (token.kind == "DETERMINER" and ends_lead) else None


def _is_noun(clause: Tokens, index: int, is_group: bool) -> bool:
    """As "orders" and "milk" more likely are."""
    before, token = clause[index - 1], clause[index]
    if token.is_plural:
        agrees = says(clause[:1], "a", "an", "this", "each")  # "A late pupil cycles."
        return (is_group and not before.is_plural) or (token.stem in NOUNS and not agrees)
    return token.stem in NOUNS and token.form == "base" and not before.is_plural
