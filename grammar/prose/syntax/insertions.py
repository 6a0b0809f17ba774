"""Lift a share from between commas: "oven A, which bakes 40% of the loaves, burns 2% of them"."""

from grammar.prose import words
from grammar.prose.syntax.verbs import has_verb, starts_with_verb
from grammar.prose.text.tokens import (
    ANCHORS,
    MEASURES,
    NUMBERS,
    OPENERS,
    RESULTS,
    Tokens,
    find,
    has,
    says,
    says_any,
    supplied,
    tells,
)


def with_shares_lifted(chunk: Tokens) -> list[Tokens]:
    """The share as a statement of its own, and then the words around it."""
    commas = [index for index, token in enumerate(chunk) if token.kind == "COMMA"]
    for previous, opening, closing in zip([-1, *commas], commas, commas[1:], strict=False):
        start = previous + 1 + has(chunk[previous + 1 :][:1], "AND")
        head, inserted = chunk[start:opening], chunk[opening + 1 : closing]
        if _is_name(head) and _is_share(inserted) and _goes_on(head, chunk[closing + 1 :]):
            is_lead = has(head[:1], *OPENERS)
            amount = inserted[find(inserted, *NUMBERS) :]
            share = (*head[is_lead:], supplied(inserted[0], "comprise"), *amount)
            main = (*head, *chunk[closing + (not is_lead) :])
            return [chunk[:start], share, *with_shares_lifted(main)]
        rest = chunk[closing:]
        if _is_name(head) and _describes_test(inserted) and _is_news(rest[1:]):
            return [chunk[:start], head + inserted[1:], head + rest[1:]]
        if has(head[:1], "IF") and _is_frequency(inserted) and has(rest, *ANCHORS):
            return [chunk[:start], head[1:] + inserted[2:], *with_shares_lifted(head + rest)]
        if says(head[:1], *words.VAGUE) and has(inserted, "AMOUNT") and not inserted[1:]:
            group = head[1 + has(head[1:2], "OF") :]
            if group and _is_name(head) and starts_with_verb(rest[1:]):
                share = (*inserted, supplied(group[0], "of", "OF"), *group, *rest[1:])
                return [chunk[:start], *with_shares_lifted(share)]
    return [chunk]


def _is_frequency(inserted: Tokens) -> bool:
    """ "Which happens 70% of the time", "which occurs with probability 0.7"."""
    is_told = says(inserted[:1], "which", "as") and says_any(inserted[1:2], words.SEEING)
    return is_told and has(inserted, "AMOUNT") and has(inserted, "TIME", "CHANCE")


def _describes_test(inserted: Tokens) -> bool:
    """ "Which has a sensitivity of 97% and a specificity of 45%"."""
    return says(inserted[:1], "which") and has(inserted, *MEASURES) and has(inserted, "AMOUNT")


def _is_news(rest: Tokens) -> bool:
    return starts_with_verb(rest) and has(rest, *RESULTS) and not has(rest, *ANCHORS)


def _is_name(head: Tokens) -> bool:
    return bool(head) and not (has(head, *ANCHORS, "IF", "CHANCE") or has_verb(head))


def _is_share(inserted: Tokens) -> bool:
    """ "40% of the total", "which make up 40%", "responsible for 40% of the output"."""
    number = find(inserted, "AMOUNT", "REST")
    says_more = has(inserted, "CHANCE", "TIME", "NOT", "IF", "AND", "WITH")
    if number is None or says_more or len(inserted) == 1:
        return False
    opening, whole = inserted[:number], inserted[number + 1 :]
    is_whole = has(whole[:1], "OF") and not has_verb(whole[1:], is_group=True)
    return not tells(opening) and (is_whole or not whole)


def _goes_on(head: Tokens, rest: Tokens) -> bool:
    """Whether what follows has a number, and needs these words for its subject or its lead."""
    if has(head[:1], *OPENERS):  # Not a list of rates, nor a subject cut off from its verb.
        return has(rest[2:], *ANCHORS) and not (has(rest[:2], *NUMBERS) or starts_with_verb(rest))
    return has(rest, *ANCHORS) and starts_with_verb(rest)
