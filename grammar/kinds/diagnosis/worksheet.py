"""A message's facts, sorted by what they are about: the hypothesis, or one piece of evidence."""

from dataclasses import dataclass, field

from engine.diagnosis import Names
from engine.evidence import Contrast, Result
from grammar import limits, values
from grammar.kinds.diagnosis import measures
from grammar.kinds.diagnosis.measures import Value
from grammar.language.bayes import (
    Again,
    Asked,
    BothRates,
    HowMany,
    Named,
    Observed,
    Population,
    Stated,
    Then,
    Versus,
)
from grammar.language.message import Fact, Name, same_name
from grammar.language.notation import Independent
from grammar.language.numbers import Amount
from grammar.problems import Unclear
from grammar.span import Span, replaced
from grammar.spelling import unknown_name

_ABOUT_HYPOTHESIS = ("prior", "posterior")


@dataclass(slots=True)
class Piece:
    """What was said about one test, clue or match."""

    section: str
    name: str
    values: dict[str, Value] = field(default_factory=dict)
    contrast: Contrast | None = None
    results: list[Result] = field(default_factory=list)

    def takes(self, measure: str, after_then: bool) -> bool:
        """Whether the measure is about this piece, and does not start another."""
        is_match = "random_match" in self.values
        is_restated = measure in self.values or (measure == "likelihood_ratio" and self.values)
        if self.contrast or (after_then and is_restated):
            return False
        if measure == "random_match":
            return self.values.keys() <= {"lab_error", "false_positive"}
        if is_match:
            return measure in ("lab_error", "false_positive")
        return measure != "likelihood_ratio" or measure not in self.values


class Worksheet:
    def __init__(self, facts: list[Fact]) -> None:
        self.values: dict[str, Value] = {}
        self.pieces: list[Piece] = []
        self.names = Names()
        self.population: int | None = None
        self.suspects: int | None = None
        self.question: Fact | None = None
        self.has_sightings = False
        self._after_then = False
        self._unnamed: list[Span] = []
        values.check_percent_signs(
            fact.clause.value
            for fact in facts
            if type(fact.clause) is Stated
            and fact.clause.measure not in measures.NOT_PROBABILITIES
            and isinstance(fact.clause.value, Amount)
        )
        # A clue may be sighted before it is described.
        for fact in sorted(facts, key=lambda fact: bool(getattr(fact.clause, "clue", None))):
            self._add(fact)
        if self._unnamed:
            raise Unclear(
                f"What is {self._unnamed[0].quoted} the number for?",
                "Put its name before it, as in “prior 1%” or “false positive 5%”.",
                suggestion=self._named(),
            )
        limits.CLUES.check(sum(len(piece.results) or 1 for piece in self.pieces))

    def _add(self, fact: Fact) -> None:
        match fact.clause:
            case Stated(measure, Amount() as amount):
                self._state(measure, measures.value_of(measure, amount, fact.span), fact.section)
            case BothRates() as rates:
                values.check_percent_signs(set(rates))
                for measure, amount in rates._asdict().items():
                    self._add(fact._replace(clause=Stated(measure, amount)))
            case Observed(present, place=place) if place and len(self.pieces) == 2:
                for name, piece in zip(("first", "second"), self.pieces, strict=True):
                    piece.results += [Result(present)] * (place in (name, "both"))
            case Observed(place=place) if place and len(self.pieces) > 2:
                raise Unclear(f"Which test is “{place}”? Put its name before {fact.span.quoted}.")
            case Observed(present, times, clue, again):
                piece = self._clue_named(clue) if clue else self._piece(fact.section)
                if again and not piece.results and len(self.pieces) == 1:
                    piece.results.append(Result())
                piece.results.append(Result(present, times))
            case Asked() | HowMany():
                self.question = fact
            case Versus(if_true, if_false):
                values.check_percent_signs(fact.clause)
                piece = self._piece(fact.section)
                piece = self._new_piece(fact.section) if piece.values or piece.contrast else piece
                piece.contrast = Contrast(
                    values.probability(if_true, fact.span), values.probability(if_false, fact.span)
                )
            case Again():
                results = self._piece(fact.section).results
                results += [Result(results[-1].positive)] if results else [Result(times=2)]
            case Then():
                self._after_then = True
            case Named(role, name) if getattr(self.names, role) in ("", name):
                self.names = self.names._replace(**{role: name})
            case Population(size, noun) if self.population in (None, size):
                self.population = size
                self.names = self.names._replace(members=noun or "")
            case Independent((), _):
                pass  # Repeats are always taken so, and the reply says it.
            case Amount():
                self._unnamed.append(fact.span)
            case _:
                raise fact.misfit("one hypothesis and its evidence")

    def _state(self, measure: str, value: Value, section: str) -> None:
        if measure == "suspects":
            self.suspects = int(value.amount.value)
        measure = measures.basic(measure)
        if measure in _ABOUT_HYPOTHESIS:
            stated = self.values
        elif (piece := self._piece(section)).takes(measure, self._after_then):
            stated = piece.values
        else:
            stated = self._new_piece(section).values
        self._after_then = False
        if (earlier := stated.setdefault(measure, value)).number != value.number:
            raise measures.conflict(measure, earlier, value)

    def _piece(self, label: str) -> Piece:
        """The latest piece under a label."""
        section = label and same_name(label)
        for piece in reversed(self.pieces):
            if piece.section == section:
                return piece
        return self._new_piece(label)

    def _new_piece(self, label: str) -> Piece:
        section = same_name(label)
        is_first = all(piece.section != section for piece in self.pieces)
        self.pieces.append(Piece(section, label if is_first else ""))
        limits.CLUES.check(len(self.pieces))
        return self.pieces[-1]

    def _clue_named(self, clue: Name) -> Piece:
        self.has_sightings = True
        for piece in self.pieces:
            if same_name(piece.name) == same_name(clue.text):
                return piece
        for piece in self.pieces:
            if piece.values and piece.name and clue.text.startswith(f"{piece.name} "):
                raise Unclear(
                    f"In {clue.span.quoted}, a colon should follow the test's name.",
                    suggestion=clue.span.replaced(
                        clue.text.replace(piece.name, f"{piece.name}:", 1)
                    ),
                )
        raise unknown_name(clue, "clue", [piece.name for piece in self.pieces if piece.name])

    def _named(self) -> str | None:
        """The message with its bare numbers named, if just so many of the usual names are free."""
        stated = {*self.values, *(measure for piece in self.pieces for measure in piece.values)}
        free = [name for name in ("prior", "sensitivity", "false_positive") if name not in stated]
        if len(free) != len(self._unnamed) or not stated.isdisjoint(measures.RATIOS):
            return None
        pairs = zip(self._unnamed, map(measures.spelling, free), strict=True)
        return replaced((number, f"{name} {number.text}") for number, name in pairs)
