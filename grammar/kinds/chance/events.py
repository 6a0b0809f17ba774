"""Events about a count or a measured value: from what was typed, and back into words."""

from collections.abc import Callable, Collection

from flint import fmpq

from engine.comparisons import mapped
from engine.events import And, Atom, Comparison, Event, Not, Or, Relation
from engine.numbers import ONE, ZERO
from engine.stretches import Asked
from grammar import writing
from grammar.kinds.chance import words
from grammar.problems import Invalid, Unclear
from grammar.span import Span, quoted

Writer = Callable[[Comparison, Comparison | None], str]
"""Writes a comparison, or two that bound one thing from below and from above."""

IN_WORDS: dict[Relation, str] = {
    "=": "exactly",
    "!=": "other than",
    "<": "less than",
    "<=": "at most",
    ">": "more than",
    ">=": "at least",
}


def rewritten(asked: Asked, rewrite: Callable[[Comparison], Event]) -> Asked:
    """Each simple event as a comparison, and then as `rewrite` would have it."""

    def whole(event: Event) -> Event:
        return mapped(_without_no(event), lambda atom: rewrite(_comparison(atom)))

    return Asked(whole(asked.event), None if asked.given is None else whole(asked.given))


def comparisons(asked: Asked) -> list[Comparison]:
    return [
        atom for atom in rewritten(asked, lambda same: same).atoms() if type(atom) is Comparison
    ]


def check_count(atom: Comparison, clause: Span) -> None:
    value = atom.value
    if value != "all" and not (isinstance(value, fmpq) and value.q == 1 and value >= 0):
        raise Invalid(f"{clause.quoted} can't be right: a count is a whole number, 0 or more.")


def about(asked: Asked, name: str, synonyms: Collection[str] | None, clause: Span) -> Asked:
    """The question, with the one value that it measures under its usual name."""
    subjects = set()
    for atom in asked.atoms():
        if not (isinstance(atom, Comparison) and isinstance(atom.value, fmpq)):
            raise Unclear(
                f"{clause.quoted} needs a number to compare with.",
                f"Ask as in “P({name} > …)” or “P({name} between … and …)”.",
            )
        subjects |= {words.core(atom.subject)} - {""}
    strange = sorted(subjects)[1:] if synonyms is None else sorted(subjects - set(synonyms))
    if strange:
        raise Unclear(f"I don't know {quoted(strange[0])} in {clause.quoted}.", f"Call it {name}.")
    return rewritten(asked, lambda atom: atom._replace(subject=name))


def notation(asked: Asked, write: Writer) -> str:
    return f"P({phrase(asked, write, ' | ')})?"


def phrase(asked: Asked, write: Writer, given: str = ", given ") -> str:
    return given.join([_phrase(event, write) for event in asked if event is not None])


def as_count(low: Comparison, high: Comparison | None, name: Callable[[str], str] = str) -> str:
    """`at least 2 heads`, `between 2 and 4 heads`."""
    subject, relation, value = low
    noun = name(words.plural(subject, value == 1 and not high))
    if high and (relation, high.relation) == (">=", "<="):
        return f"between {_number(low)} and {_number(high)} {noun}"
    if high:
        return f"{as_count(low, None, name)} and {as_count(high, None, name)}"
    if value == "all" or (relation, value) == ("=", ZERO):
        return f"{'no' if value == 0 else 'all'} {noun}"
    amount = {"<": "fewer than", "!=": "not exactly"}.get(relation, IN_WORDS[relation])
    return f"{amount} {_number(low)} {noun}"


def as_typed_count(low: Comparison, high: Comparison | None) -> str:
    """After a number, a face needs no quotes to be a name."""
    is_face = low.subject.removeprefix("double ") in words.FACES and low.value != 0
    text = as_count(low, high, str if is_face else writing.name)
    return text.replace('all "', '"all ', 1) if low.value == "all" else text


def is_just_one(atom: Comparison) -> bool:
    return atom[1:] == (">=", ONE)


def in_symbols(number: Callable[[fmpq], str]) -> Writer:
    """`85 < x < 115`."""

    def write(low: Comparison, high: Comparison | None) -> str:
        start = f"{_number(low, number)} {low.relation.replace('>', '<')} " if high else ""
        last = high or low
        return f"{start}{last.subject} {last.relation} {_number(last, number)}"

    return write


def in_words(number: Callable[[fmpq], str], is_whole: bool = False) -> Writer:
    """`between 85 and 115`, `more than 130`."""

    def write(low: Comparison, high: Comparison | None) -> str:
        if high and not (is_whole and (low.relation, high.relation) != (">=", "<=")):
            return f"between {_number(low, number)} and {_number(high, number)}"
        ends = [f"{IN_WORDS[end.relation]} {_number(end, number)}" for end in (low, high) if end]
        return " and ".join(ends)

    return write


def _phrase(event: Event, write: Writer, is_inner: bool = False) -> str:
    match event:
        case And((Comparison(_, ">" | ">=") as low, Comparison(_, "<" | "<=") as high)) if (
            low.subject == high.subject and not low.value > high.value  # type: ignore[operator]
        ):
            text = write(low, high)
        case And(parts) | Or(parts):
            joint = " and " if isinstance(event, And) else " or "
            text = joint.join([_phrase(part, write, is_inner=True) for part in parts])
        case Not(inner):
            return f"not {_phrase(inner, write, is_inner=True)}"
        case _:
            assert isinstance(event, Comparison)
            return write(event, None)
    return f"({text})" if is_inner else text


def _number(atom: Comparison, write: Callable[[fmpq], str] = writing.number) -> str:
    return write(atom.value) if isinstance(atom.value, fmpq) else atom.value


def _without_no(event: Event) -> Event:
    """`no heads` is a count of 0."""
    match event:
        case Not(str(name)) if (atom := _comparison(name)).relation == ">=":
            return atom._replace(relation="=", value=ZERO)
        case And(parts) | Or(parts):
            return type(event)(tuple(map(_without_no, parts)))
    return event


def _comparison(atom: Atom) -> Comparison:
    """A name alone asks for at least one."""
    if isinstance(atom, Comparison):
        return atom
    first, _, rest = atom.partition(" ")
    match first.lower():
        case "all" | "every" | "each" | "only":
            return Comparison(rest, "=", "all")
        case "both":
            return Comparison(rest, "=", fmpq(2))
        case "none" | "never" | "neither":
            return Comparison(rest, "=", ZERO)
        case "any" | "some":
            return Comparison(rest, ">=", ONE)
    return Comparison(atom, ">=", ONE)
