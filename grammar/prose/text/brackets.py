"""What stands in brackets: a gloss to pass over, more of the sentence, or `P(A | B)`."""

from collections.abc import Iterator

from engine.numbers import ZERO
from grammar.prose import words
from grammar.prose.text.tokens import HELPERS, Token, at, has, says, split, supplied

_NUMBERS = ("AMOUNT", "COUNT", "ODDS")


def without_brackets(tokens: list[Token]) -> list[Token]:
    kept: list[Token] = []
    latest = None
    for run, closing in _runs(tokens):
        if not closing:
            kept += run
        elif at(kept, len(kept) - 1).word in ("p", "pr"):
            chance = kept.pop()._replace(kind="CHANCE")
            kept += [chance, chance._replace(kind="THAT"), *run]
            kept.append(closing._replace(kind="IGNORED"))
        elif not (_is_gloss(run, latest) or _is_idle_name(run, tokens)):
            kept += _with_joints(run, closing, tokens)
        latest = next((token for token in reversed(run) if token.kind in _NUMBERS), latest)
    return kept


def _runs(tokens: list[Token]) -> Iterator[tuple[list[Token], Token | None]]:
    """Each stretch between brackets, with the bracket that closes it."""
    run: list[Token] = []
    is_open = False
    for token in tokens:
        if token.kind in ("(", ")"):
            yield run, token if is_open and token.kind == ")" else None
            run, is_open = [], token.kind == "("
        else:
            run.append(token)
    yield run, None


def _with_joints(run: list[Token], closing: Token, tokens: list[Token]) -> list[Token]:
    """A clause in brackets stands apart, and a share in them joins what follows."""
    is_led = has(run[1:], "COMMA") and has(run[-1:], "AMOUNT") and not has(run[:-1], *_NUMBERS)
    is_rest = has(run[:2], "OTHER", "REST") and has(run[2:3], "AMOUNT") and bool(run[3:])
    if is_led or is_rest or (has(run[:1], "PRONOUN") and has(run, *_NUMBERS)):
        return [supplied(run[0], ";", "BUT"), *run, closing._replace(kind="BUT")]
    if has(run, "AMOUNT") and not run[1:] and _opens_vaguely(tokens, closing):
        return [supplied(run[0], ",", "COMMA"), *run, closing._replace(kind="COMMA")]
    is_inserted = has(run[:1], "AMOUNT") and _starts_with_verb(tokens, closing)
    return [*run, closing._replace(kind="AND")] if is_inserted else run


def _opens_vaguely(tokens: list[Token], closing: Token) -> bool:
    """As "most pupils (82%) walk" does."""
    sentence = split(tokens[: tokens.index(closing)], "STOP")[-1]
    return says(sentence[:1], *words.VAGUE) and not has(sentence, "TIME")


def _starts_with_verb(tokens: list[Token], closing: Token) -> bool:
    """As what follows the bracket in "machine A (30% of the output) has…" does."""
    after = at(tokens, tokens.index(closing) + 1)
    return after.kind in HELPERS or after.form == "s"


def _is_idle_name(run: list[Token], tokens: list[Token]) -> bool:
    """ "Use diesel (A1)", where the problem never speaks of A1 again."""
    is_name = has(run, "LABEL") and not run[1:]
    return is_name and sum(token.word == run[0].word for token in tokens) == 1


def _is_gloss(run: list[Token], latest: Token | None) -> bool:
    """Whether the words only say again, or name, what came before."""
    if says(run[:3], "ci", "confidence"):  # An interval around the figure before it.
        return True
    if says(run, *words.RUBRIC) and not has(run, "AMOUNT"):
        return True
    if values := [token.value for token in run if token.kind in _NUMBERS]:
        if latest and says(run[:2], "so", "hence", "thus"):  # "(And so 10% fail)."
            return values == [1 - (latest.value or ZERO)]
        return latest is not None and values == [latest.value] and len(run) > 1
    if len(run) == 1 and run[0].span.text.isupper() and len(run[0].word) > 1:
        return False  # An abbreviation, which the problem will go on to use.
    matters = any(token.stem in words.REPEATING or token.word in words.UNREADABLE for token in run)
    return not (matters or has(run, "IF", "EQUAL", "STOP", "JUST_ONE"))
