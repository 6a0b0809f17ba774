"""The clauses of a Bayes question."""

from typing import Literal, NamedTuple, NoReturn

from grammar import cues, limits, result_cues, values
from grammar.language.message import Fact, Labelled, Name, name_in
from grammar.language.numbers import Amount, Range, value_of
from grammar.problems import Reworded, Unclear
from grammar.span import Span


class Stated(NamedTuple):
    measure: str
    """The terminal's name in lower case, such as `false_positive`."""
    value: Amount | Range


class BothRates(NamedTuple):
    sensitivity: Amount
    specificity: Amount


class Asked(NamedTuple):
    measure: str

    def placed(self, fact: Fact) -> Fact:
        """`Is it a false positive?` and `the chance for someone who tested positive` ask about
        the result at hand, and not for one of the test's rates."""
        if self.measure in _RESULT_OF and " who " in fact.span.text:
            raise Reworded(fact.span.replaced(_RESULT_OF[self.measure]))
        if self.measure in _SO_FAR_WRONG:
            lead = cues.words_before(fact.span)
            if lead[-1:] == ["a"] and _IS_IT & set(lead) and not _IS_GENERAL & set(lead[-3:]):
                raise Reworded(fact.span.replaced(_SO_FAR_WRONG[self.measure]))
        return fact

    @property
    def is_question(self) -> bool:
        return True


class HowMany(NamedTuple):
    positive: bool
    target: Amount

    @property
    def is_question(self) -> bool:
        return True


class Versus(NamedTuple):
    if_true: Amount
    if_false: Amount


class Observed(NamedTuple):
    """A test's result, or the sighting of a named clue."""

    present: bool
    times: int = 1
    clue: Name | None = None
    again: bool = False
    place: str = ""
    """Which of two results it is, `first`, `second` or `both`, where the words say so."""

    def placed(self, fact: Fact) -> Fact:
        if self.clue or not (lead := cues.words_before(fact.span)):
            return fact
        place, is_later = result_cues.which(lead, fact.span, self.times)
        seen = self._replace(again=self.again or is_later)
        if place and self.times == 1:
            seen = seen._replace(place=place, times=1 + (place == "both"))
        return fact._replace(clause=seen)


class Then(NamedTuple):
    """What follows comes on top of what went before, and does not replace it."""


class Again(NamedTuple):
    """The last result, once more."""


class Named(NamedTuple):
    role: Literal["hypothesis", "evidence"]
    name: str


class Population(NamedTuple):
    size: int
    noun: str | None


class Entry(NamedTuple):
    name: Name
    value: Amount | Literal["the rest"] | None
    span: Span


class Listing(NamedTuple):
    """A number for each hypothesis: the priors, or the likelihoods of the clue named."""

    clue: str | None
    entries: list[Entry]


TIMES = {"once": 1, "twice": 2, "thrice": 3}
_IS_IT = frozenset({"is", "it's", "its", "was", "be", "being"})
_IS_GENERAL = frozenset({"what", "there"})
_RESULT_OF = {"evidence": "positive", "no_evidence": "negative"}
_SO_FAR_WRONG = {"false_positive": "false discovery", "false_negative": "false omission"}
_OUTCOME_GIVEN = {
    None: ("no_evidence", "evidence"),
    True: ("false_negative", "sensitivity"),
    False: ("specificity", "false_positive"),
}
_STATE_AFTER = {True: ("false_discovery", "ppv"), False: ("npv", "false_omission")}
_ROLES: dict[str, Literal["hypothesis", "evidence"]] = {
    "hypothesis": "hypothesis",
    "condition": "hypothesis",
    "disease": "hypothesis",
    "evidence": "evidence",
}


def kind_of(facts: list[Fact]) -> str:
    return "hypotheses" if any(type(fact.clause) is Listing for fact in facts) else "diagnosis"


class Rules:
    def labelled(self, label: Span, clause: object) -> Labelled:
        return Labelled(name_in(label), clause)

    def measure(self, word: Span) -> str:
        return word.type.lower()

    def stated(self, measure: str, value: Amount | Range) -> Stated:
        return Stated(measure, value)

    def stated_after(self, value: Amount, measure: str) -> Stated:
        if value.span.source.startswith((" the ", " of the "), value.span.end):
            raise Unclear(
                f"Is {value.span.quoted} the new value, or a share of the old one?",
                "Give the value itself, after its name.",
            )
        return Stated(measure, value)

    def asked(self, measure: str) -> Asked:
        return Asked(measure)

    def outcome(self, word: Span) -> bool:
        return word.type == "POSITIVE"

    def state(self, negation: Span | None, word: Span) -> bool:
        return (word.type == "CONDITION") != bool(negation)

    def asked_belief(self, has_it: bool) -> Asked:
        return Asked("posterior" if has_it else "opposite")

    def stated_belief(self, has_it: bool, value: Amount) -> Stated:
        return Stated("prior" if has_it else "no_prior", value)

    def joint(self, _has_it: bool, words: Span, _is_positive: bool = True) -> NoReturn:
        raise Unclear(
            f"Does {words.quoted} ask for both together, or for one given the other?",
            "For both together, ask “P(H and E)?”. For the chance after the result, say “given”.",
        )

    def chance_of_outcome(self, is_positive: bool, has_it: bool | None) -> str:
        return _OUTCOME_GIVEN[has_it][is_positive]

    def outcome_in_state(self, has_it: bool, is_positive: bool) -> str:
        return _OUTCOME_GIVEN[has_it][is_positive]

    def state_after_outcome(self, is_positive: bool, has_it: bool) -> str:
        return _STATE_AFTER[is_positive][has_it]

    def outcome_is_false(self, is_positive: bool, _words: Span) -> str:
        return _STATE_AFTER[is_positive][not is_positive]

    def both_rates(self, first: Amount, second: Amount | None = None) -> BothRates:
        return BothRates(first, second or first)

    def likeliest(self, _word: Span) -> Asked:
        return Asked("posterior")

    def how_many(
        self, result: Span | None, target: Amount, sure: Span | None, has_it: bool | None = None
    ) -> HowMany:
        """Negative results make one sure that it is absent."""
        is_positive = result.type == "POSITIVE" if result else has_it is not False
        is_sure = sure is not None and sure.text.lower() != "posterior"
        if is_sure and not (is_positive if has_it is None else has_it) and target.value <= 1:
            target = target._replace(value=1 - target.value)
        return HowMany(is_positive, target)

    def versus(self, if_true: Amount, if_false: Amount) -> Versus:
        return Versus(if_true, if_false)

    def named_versus(self, measure: str, if_true: Amount, if_false: Amount) -> Versus:
        if measure not in ("sensitivity", "evidence", "likelihood_ratio"):
            raise Unclear(
                f"{if_true.span.through(if_false.span).quoted} gives two values for one number.",
                "Ask with the first, and then follow up with the second.",
                suggestion=if_true.span.through(if_false.span).replaced(if_true.span.text),
            )
        return Versus(if_true, if_false)

    def result(self, word: Span, times: int | None) -> Observed:
        return Observed(word.type == "POSITIVE", times or 1)

    def results(self, number: Amount, word: Span) -> Observed:
        return Observed("POSITIVE" in word.type, _repeats(number, number.span.through(word)))

    def more_results(self, number: Amount, word: Span) -> Observed:
        return self.results(number, word)._replace(again=True)

    def sighting(self, negation: Span | None, clue: Name, times: int | None) -> Observed:
        return Observed(not negation, times or 1, clue)

    def sightings(self, digits: Span, clue: Name) -> Observed:
        number = Amount(value_of(digits), "plain", digits)
        return Observed(True, _repeats(number, digits.through(clue.span)), clue)

    def times(self, number: Span | Amount) -> int:
        if isinstance(number, Amount):
            return _repeats(number, number.span)
        return TIMES[number.text.lower().removesuffix("s")]

    def added(self, observed: Observed, _word: Span) -> Observed:
        return observed._replace(again=True)

    def then(self, _word: Span) -> Then:
        return Then()

    def again(self, _word: Span) -> Again:
        return Again()

    def named(self, role: Span, name: Span | Name) -> Named:
        span = name.span if isinstance(name, Name) else name
        if (word := name_in(role).lower()) not in _ROLES:
            raise Unclear(
                f"{role.through(span).quoted} has no numbers.",
                "A clue needs its chance if the hypothesis is true and if it is false, as in "
                "“witness: 80% vs 20%”.",
            )
        return Named(_ROLES[word], name_in(span))

    def population(self, word: Span, size: Amount, noun: Name | None) -> Population:
        people = values.count(size, word.through(size.span), limits.POPULATION)
        return Population(people, noun.text if noun else None)

    def hypothesis_list(self, entries: list[Entry]) -> Listing:
        return Listing(None, entries)

    def clue_list(self, label: Span, entries: list[Entry]) -> Listing:
        clue = name_in(label)
        return Listing(None if clue.lower() in ("prior", "priors") else clue, entries)

    def entries(self, first: list[Entry] | Entry, last: Entry | None = None) -> list[Entry]:
        entries = first if isinstance(first, list) else [first]
        if last:
            entries.append(last)
            limits.HYPOTHESES.check(len(entries))
        return entries

    hypotheses = entries

    def entry(self, name: Name, value: Amount) -> Entry:
        return Entry(name, value, name.span.through(value.span))

    def entry_after(self, value: Amount, name: Name) -> Entry:
        return Entry(name, value, value.span.through(name.span))

    def unweighted(self, name: Name) -> Entry:
        return Entry(name, None, name.span)

    def remainder(self, name: Name, word: Span) -> Entry:
        return Entry(name, "the rest", name.span.through(word))


def _repeats(number: Amount, clause: Span) -> int:
    return values.count(number, clause, limits.REPEATS)
