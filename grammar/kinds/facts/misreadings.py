"""Messages that parse, but would be answered as something that their writer did not mean."""

import re
from collections.abc import Collection

from engine.events import Atom, Comparison
from grammar.language.message import same_name
from grammar.problems import Unclear
from grammar.span import Span, quoted

# Names that are more likely built from other events. X and Y stand for those.
_COMPOUNDS = {
    "(X)(?: ?- ?| minus )(Y)": "({0} and not {1})",
    "(X) xor (Y)": "(({0} and not {1}) or ({1} and not {0}))",
    "(?:only|just) (X)|(X) (?:only|alone)": "({0}{others})",
}
_GLUED_LETTERS = {
    "(X) ?(Y)": "{0} and {1}",
    "(X)(Y)(Y)": "{0} and {1} and {2}",
    "(X)n(Y)": "{0} and {1}",
    "(X)[uU](Y)": "{0} or {1}",
    "(X)c": "not {0}",
}
_OPERATOR_AFTER = re.compile(r" *[-*/·] *(?:[0-9]|p\w*\()|p\w*\(", re.IGNORECASE)
_FACTOR_BEFORE = re.compile(r"[0-9%] *[-*/·]? *$")
_QUESTION_ENDS = re.compile(r" *(?:[?=\n]|\.?$)")
_SIDE = r"(?:(?!\b(?:given|if|but)\b)[^()\[\]|])*"
_OR_BEFORE_BUT = re.compile(  # The lookahead keeps a long chain of "or" from taking quadratic time.
    rf"(?i)(?:[(\[|]|\b(?:given|if)\b) *+(?={_SIDE}\bbut\b)"
    rf"({_SIDE}(?:\bor\b|∪|\bU\b){_SIDE})\bbut\b"
)


def check_but(clause: Span) -> None:
    """ "But" is read as "and", so in `A or B but not both` it would take B alone."""
    if "but" not in clause.text.lower():
        return
    masked = re.sub('"[^"]*"', lambda name: "x" * len(name[0]), clause.text)
    if found := _OR_BEFORE_BUT.search(masked):
        start, end = found.span(1)
        either = clause.text[start:end].rstrip(" ,")
        raise Unclear(
            f"In {clause.quoted}, does “but” apply to all of {quoted(either)}?",
            "Brackets will settle it.",
            suggestion=clause.replaced(f"{clause.text[:start]}({either}) {clause.text[end:]}"),
        )


def check_names(names: tuple[str, ...], rivals: Collection[str], place: Span) -> None:
    """`AB` beside `A` and `B`. Among rivals, such as blood types, it is a name of its own."""
    for name in names:
        if len(name) > 1 and same_name(name) not in rivals and (meant := _compound(name, names)):
            raise Unclear(
                f"Does {quoted(name)} mean {quoted(meant)}?",
                "If it is an event of its own, give it another name.",
                suggestion=re.sub(
                    rf"(?<!\w){re.escape(name)}(?!\w)", lambda _: meant, place.source
                ),
            )


def check_comparisons(mentions: dict[Atom, Span]) -> None:
    """As mere names, `X > 3` and `X > 5` would lose what links them, and a range would be wrong."""
    names = {same_name(atom) for atom in mentions if isinstance(atom, str)}
    first: dict[str, Comparison] = {}
    for atom, clause in mentions.items():
        if not isinstance(atom, Comparison):
            continue
        subject = same_name(atom.subject)
        if subject in names or atom.subject.startswith("of "):
            raise Unclear(
                f"I can't tell what {clause.quoted} counts or compares.",
                "To count the events, write just “P(exactly one)” or “P(at least one)”.",
            )
        other = first.setdefault(subject, atom)
        if other[1:] != atom[1:] and not atom.relation == other.relation == "=":
            raise Unclear(
                f"I can't relate the comparisons on {quoted(atom.subject)} to each other.",
                "Give each event a name, and say how they are linked, as in “A and B are mutually "
                "exclusive” or “A implies B”.",
            )


def check_question(question: Span) -> None:
    """In `P(A) = 0.5 P(B), …` and `P(A) * P(B) = 0.2`, nothing is being asked."""
    source, start, end, _ = question
    if _OPERATOR_AFTER.match(source, end) or (
        _FACTOR_BEFORE.search(source, max(0, start - 8), start)
        and not _QUESTION_ENDS.match(source, end)
        and not question.text.endswith("=")
    ):
        raise arithmetic(question)


def arithmetic(place: Span) -> Unclear:
    return Unclear(
        f"I can't use {place.quoted} inside a formula.",
        "Give each probability a number, and end each question with “?”. To equate P(A | B) with "
        "P(A), say “A and B are independent”.",
    )


def _compound(name: str, names: tuple[str, ...]) -> str | None:
    parts = [other for other in names if other != name and other in name]
    letters = [part for part in parts if len(part) == 1]
    for patterns, events in ((_COMPOUNDS, parts), (_GLUED_LETTERS, letters)):
        for pattern, meaning in patterns.items() if events else ():
            either = "|".join(map(re.escape, events))
            if found := re.fullmatch(re.sub("[XY]", lambda _: either, pattern), name):  # noqa: B023
                used = [group for group in found.groups() if group]
                others = "".join(f" and not {n}" for n in names if n not in (name, *used))
                return meaning.format(*used, others=others)
    return None
