"""Names that the user gave, looked up however they are spelt the second time."""

from collections.abc import Collection, Iterable

from grammar import writing
from grammar.language.message import Name, same_name
from grammar.problems import Unclear
from grammar.span import quoted

_MOST_LISTED = 8


def find_name(name: str, known: Iterable[str]) -> str | None:
    spelling = same_name(name)
    return next((other for other in known if same_name(other) == spelling), None)


def known_name(name: Name, role: str, known: Collection[str]) -> str:
    if found := find_name(name.text, known):
        return found
    raise unknown_name(name, role, known)


def unknown_name(name: Name, role: str, known: Collection[str]) -> Unclear:
    if not name.text:  # A bare "no".
        return Unclear(f"I couldn't tell which {role} that is about.")
    reason = f"{quoted(name.text)} is not a {role} that you listed."
    if near := nearest(name.text, known):
        return Unclear(
            f"{reason} Did you mean {quoted(near)}?",
            suggestion=name.span.replaced(writing.name(near)),
        )
    listed = ", ".join(map(quoted, list(known)[:_MOST_LISTED]))
    return Unclear(
        reason, f"I have {listed}{'…' if len(known) > _MOST_LISTED else '.'}" * bool(known)
    )


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one is most likely a slip for."""
    from difflib import get_close_matches

    by_lower_case = {other.lower(): other for other in known}
    close = get_close_matches(word.lower(), by_lower_case, n=1, cutoff=0.78)
    return by_lower_case[close[0]] if close else None
