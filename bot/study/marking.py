"""A question's answer beside its usual slips, and the words for a guess at it."""

from dataclasses import replace
from typing import NamedTuple

from flint import fmpq

from bot.answers import complaint
from bot.context import Context
from bot.document import Headline, Node, Paragraph, Reply
from bot.explain.wording import figure, outcome
from bot.routing import answer_afresh
from bot.study import guesses
from bot.study.slips import TITLES, Slip, slips_of
from engine.numbers import Chance, is_infinite
from grammar import figures, kinds
from grammar.parser import parse_facts
from grammar.problems import Unclear

RIGHT, WRONG = "right", "wrong"


class Key(NamedTuple):
    """All that it takes to mark guesses at one question."""

    reply: Reply
    slips: list[Slip]

    @property
    def has_chance(self) -> bool:
        """Whether the answer is one probability, as the rest of this class needs."""
        return self.reply.status == "answered" and isinstance(self.reply.result, Chance)

    @property
    def answer(self) -> Chance:
        assert isinstance(self.reply.result, Chance)
        return self.reply.result

    def slip(self, guess: fmpq) -> Slip | None:
        """The nearest slip that a wrong guess matches, and on a tie the first."""
        if guesses.matches(guess, self.answer):
            return None
        matched = [slip for slip in self.slips if guesses.matches(guess, slip.value)]
        return min(matched, key=lambda slip: guesses.error(guess, slip.value), default=None)

    def verdict(self, guess: fmpq) -> str:
        if slip := self.slip(guess):
            return slip.name
        return RIGHT if guesses.matches(guess, self.answer) else WRONG

    def feedback(self, guess: fmpq) -> list[Node]:
        said, answer = figure(guess), outcome(self.reply)
        if slip := self.slip(guess):
            lead = f"Not quite: {said} looks like {TITLES[slip.name]}. The answer is {answer}."
            return [Headline(lead), Paragraph(slip.why)]
        if guesses.matches(guess, self.answer):
            is_same = guess == self.answer.value or said == answer
            near = "" if is_same else f", and {said} is close enough"
            return [Headline(f"Right: the answer is {answer}{near}.")]
        direction = "high" if guesses.is_high(guess, self.answer) else "low"
        lead = f"Not quite: {said} is too {direction}. The answer is {answer}."
        return [Headline(lead), Paragraph(self._miss(guess))]

    def _miss(self, guess: fmpq) -> str:
        if is_infinite(error := guesses.error(guess, self.answer)):
            return "0% and 100% are for what is impossible or certain, and for nothing else."
        unknown = " It matches no slip that I know." if self.slips else ""
        return f"As odds, that is out by a factor of {figures.ratio(error)}.{unknown}"


def key_to(question: str, context: Context) -> Key:
    reply = answer_afresh(question, context)
    key = Key(reply, [])
    return key._replace(slips=slips_of(questions_in(reply, context)[-1])) if key.has_chance else key


def questions_in(reply: Reply, context: Context) -> list[object]:
    """The questions behind an answer, from its reading."""
    return kinds.resolve(parse_facts(str(reply.reading)), context.data)


def retried(failure: Reply, command: str) -> Reply:
    """A mended question must keep its command, or sending it would give the answer away."""
    if not failure.suggestion:
        return failure
    mended = Unclear(failure.headline, suggestion=f"{command} {failure.suggestion}")
    return replace(complaint(mended, Context()), status=failure.status)


def explanation(reply: Reply) -> list[Node]:
    """An answer, to go under another headline."""
    return [Paragraph(reply.headline), *reply.nodes[1:]]
