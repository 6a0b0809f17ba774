"""The clauses that set a scene of chance, and those that ask about it."""

import re
from typing import NamedTuple

from flint import fmpq

from grammar.language.bayes import Asked, BothRates, Entry, Listing, Stated, Versus
from grammar.language.message import Fact, Name, name_in
from grammar.language.notation import Probability, Statement
from grammar.language.numbers import Amount
from grammar.language.tallies import Asking, Count, Premise, Run, Several, Tries, amount_of
from grammar.problems import Unclear
from grammar.span import Span


class Roll(NamedTuple):
    """Dice as gamers write them: `2d6 + 3`."""

    text: str

    @property
    def slot(self) -> object:
        return Tries


class Prop(NamedTuple):
    """A word that shows what sort of scene this is, by its terminal's name in lower case."""

    name: str

    @property
    def slot(self) -> object:
        return self.name.removeprefix("not_")

    @property
    def may_ask(self) -> bool:
        return self.name in ("next", "estimate")


class Contents(Listing):
    """What a bag holds."""


class Days(NamedTuple):
    number: Amount


class EachChance(NamedTuple):
    """The chance of an outcome in one try. A bare number says the same."""

    amount: Amount
    outcome: str = ""

    @property
    def slot(self) -> object:
        return Amount


class BetaPrior(NamedTuple):
    a: fmpq
    b: fmpq


_OWN = {
    Tries,
    Roll,
    Contents,
    Prop,
    Days,
    EachChance,
    BetaPrior,
    Count,
    Premise,
    Run,
    Asking,
    Several,
}
_UNIT_OF_VERB = {"flipping": "flips", "rolling": "rolls"}
_FOREIGN = {Stated, BothRates, Versus, Listing, Statement}

# Inside P(...) these words are only part of a name, but they set a scene all the same.
SCENE_IN_NOTATION = re.compile(
    r"(?i)\w (?:fair |coin )*(?:trials|tries|flips|tosses|rolls|throws|dice|coins|cards|people)\b"
    r"|in a row|\(no (?:ones|twos|threes|fours|fives|[1-6]'?s)\)"
)
_DICE = re.compile(r"(?i)\b[0-9]+d[0-9]|\bd[0-9]+ *(?:[-+<>=≤≥]|is|at )|\b(?:rate|next)\b")


def kind_of(facts: list[Fact]) -> str | None:
    types = [type(fact.clause) for fact in facts]
    if own := sum([kind in _OWN for kind in types]):
        has_hypotheses = any(type(f.clause) is Listing and not f.clause.clue for f in facts)
        is_mine = own >= sum([kind in _FOREIGN for kind in types]) and not has_hypotheses
        return "chance" if is_mine else None
    if {Probability, Amount}.issuperset(types):
        asked = [fact.span.text for fact in facts if type(fact.clause) is Probability]
        if any(SCENE_IN_NOTATION.search(text) or _DICE.search(text) for text in asked):
            return "chance"
    return None


class Rules:
    def odds_of(self, amount: Amount) -> Stated | Amount:
        return Stated("posterior_odds", amount) if "odds" in amount.form else amount

    def odds_asked(self) -> Asked:
        return Asked("posterior_odds")

    def tries(self, number: Amount, unit: Span | None = None) -> Tries:
        return Tries(number, unit.type.lower() if unit else "trials")

    def described_tries(self, number: Amount, word: Span, unit: Span) -> Several:
        return Several((self.tries(number, unit), self.prop(word)))

    def pair_of_dice(self, word: Span) -> Tries:
        return Tries(Amount(fmpq(2), "plain", word), "die")

    def alone(self, number: Amount) -> Amount:
        return number

    def count_drawn(self, number: Amount, _word: Span) -> Tries:
        return Tries(number, "draws")

    def group(self, _word: Span, number: Amount, _people: Span | None = None) -> Tries:
        return Tries(number, "people")

    def prop(self, word: Span) -> Prop | Tries:
        if word.type == "TIMES_WORD":
            return Tries(amount_of(word), "occasions")
        name = word.text[0].lower() if word.type == "VARIABLE" else word.type.lower()
        return Prop(_UNIT_OF_VERB.get(name, name))

    def roll(self, number: Amount | None, first: Span, *rest: Span) -> Roll:
        text = first.through(rest[-1]).text if rest else first.text
        return Roll(f"{number.value}*{text}" if number else text)

    def draw_count(self, _word: Span, number: Amount) -> Tries:
        return Tries(number, "draws")

    def drawn(self, _word: Span, clause: object) -> object:
        is_plain = isinstance(clause, Tries) and clause.unit == "cards"
        return clause if is_plain else Several((Prop("draw"), clause))

    def bag(self, _word: Span, contents: list[Entry] | None) -> Listing | Prop:
        return Contents("bag", contents) if contents else Prop("bag")

    def contents(self, first: list[Entry] | Entry, last: Entry | None = None) -> list[Entry]:
        entries = first if isinstance(first, list) else [first]
        return [*entries, last] if last else entries

    def item(self, number: Amount, word: Span) -> Entry:
        return Entry(Name(name_in(word), word), number, number.span.through(word))

    def days(self, number: Amount) -> Days:
        return Days(number)

    def each_chance(self, amount: Amount) -> EachChance:
        return EachChance(amount)

    def outcome_chance(self, outcome: Span, amount: Amount) -> EachChance:
        return EachChance(amount, outcome.text)

    def chance_outcome(self, amount: Amount, outcome: Span) -> EachChance:
        return EachChance(amount, outcome.text)

    def binomial(self, _word: Span, *numbers: Amount | None) -> object:
        if not numbers or not numbers[0]:
            return Prop("trials")
        trials, chance = _pair(numbers[0], numbers[1])
        return Several((Tries(trials, "trials"), EachChance(chance)))

    def beta_prior(self, word: Span, first: Amount, second: Amount | None) -> BetaPrior:
        if not second and "," not in first.span.text and 0 < first.value < 1:
            clause = word.through(first.span)
            raise Unclear(
                f"Is {clause.quoted} the false negative rate?",
                "A beta prior takes two numbers, as in “beta(2, 8)”.",
                suggestion=clause.replaced(f"false negative {first.span.text}"),
            )
        return BetaPrior(*[amount.value for amount in _pair(first, second)])

    def named_prior(self, words: Span) -> BetaPrior:
        weight = fmpq(1, 1 if words.type == "UNIFORM" else 2)
        return BetaPrior(weight, weight)


def _pair(first: Amount, second: Amount | None) -> tuple[Amount, Amount]:
    """Where two numbers are due, `81,219` is two numbers."""
    if second:
        return first, second
    span = first.span
    if not re.fullmatch(r"[0-9]+,[0-9.]+", span.text):
        raise Unclear(f"{span.quoted} is one number, and I need two here, with a comma between.")
    comma = span.start + span.text.index(",")
    return amount_of(span._replace(end=comma)), amount_of(span._replace(start=comma + 1))
