"""How far each "not" reaches."""

from itertools import pairwise

from grammar.prose.syntax.verbs import has_verb, parted
from grammar.prose.text.tokens import REPORTING, RESULTS, Tokens, at, find, has, tells


def denied(tokens: Tokens) -> tuple[set[int], bool]:
    """The places that a negation covers, and whether one covers no word that could be an event."""
    places: set[int] = set()
    is_dangling = False
    if not has(tokens, "NOT"):
        return places, False
    verb = len(parted(tokens)[0]) * (tokens[0].word not in ("nothing", "nobody"))
    verb *= at(tokens, verb - 1).word != "without"  # "Without studying."
    starts = [
        index for index in range(len(tokens)) if index in (0, verb) or _starts_clause(tokens, index)
    ]
    for start, end in pairwise([*starts, len(tokens)]):
        for index in range(start, end):
            if tokens[index].kind != "NOT" or is_affix(tokens, index):
                continue
            first = index
            is_of_result = start == verb and _is_result(tokens[:verb])
            if is_of_result or not _names(tokens[index:end]) or tokens[index].word == "absent":
                # "The disease is not present" and "an alert is not sent to her" deny their subject.
                first = _start_of_subject(tokens, start) if start == verb else start
            # In "marks a letter without a stamp as spam", the verdict is not denied.
            verdict = find(tokens[index:end], "AS") if has(tokens[:index], *REPORTING) else None
            last = end if verdict is None else index + verdict
            places ^= set(range(first, min(last, _end_of_phrase(tokens, index))))
            is_dangling |= not _names(tokens[index:end])
    return places, is_dangling


def _is_result(subject: Tokens) -> bool:
    """ "An alert", but not "a patient who is positive"."""
    return has(subject[-1:], *RESULTS) and not has(subject, "THAT", "WITH", "FOR")


def _start_of_subject(tokens: Tokens, verb: int) -> int:
    """In "cases in which the disease is absent", the subject is the disease."""
    that = max((i for i, token in enumerate(tokens[:verb]) if token.kind == "THAT"), default=0)
    return verb if that and has_verb(tokens[that + 1 : verb]) else that


def _end_of_phrase(tokens: Tokens, start: int) -> int:
    """A "without" does not reach past a new subject: "a man without a hat says he voted"."""
    subject = find(tokens[start + 2 :], "PRONOUN") if tokens[start].word == "without" else None
    return len(tokens) if subject is None else start + 2 + subject


def end_of_clause(tokens: Tokens, start: int) -> int:
    return next(
        (i for i in range(start + 1, len(tokens)) if _starts_clause(tokens, i)), len(tokens)
    )


def has_affix(tokens: Tokens, index: int) -> bool:
    """ "Non-smoker", "drug-free" and "HIV-negative". Beside a light word, "non" is a "not"."""
    before, after = at(tokens, index - 1), at(tokens, index + 1)
    is_negative = after.kind == "NEGATIVE" and is_status(tokens, index + 1)
    is_affixed = before.word == "non" or after.word == "free"
    return (is_affixed and tokens[index].is_telling) or is_negative


def is_status(tokens: Tokens, index: int) -> bool:
    """In "is HIV positive" no test is meant."""
    is_tested = any(
        token.stem in ("test", "result") for token in tokens[max(index - 3, 0) : index + 2]
    )
    return at(tokens, index - 1).word == "hiv" and not is_tested


def _starts_clause(tokens: Tokens, index: int) -> bool:
    """Not the "with" of "is not infected with", or the "that" of "does not say that"."""
    token = tokens[index]
    if token.word in ("with", "that") and at(tokens, index - 1).form:
        return not has(tokens[max(index - 3, 0) : index], "NOT")
    return token.word in ("without", "with") or token.kind in ("THAT", "IF")


def is_affix(tokens: Tokens, index: int) -> bool:
    neighbour = {"non": index + 1, "free": index - 1}.get(tokens[index].word)
    return neighbour is not None and at(tokens, neighbour).is_telling


def _names(tokens: Tokens) -> bool:
    return tells(tokens) or has(tokens, "SAYS")
