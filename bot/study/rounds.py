"""A quiz round in words: the problem that is posed, and what the reveal says of the guesses."""

from collections import Counter
from collections.abc import Collection, Mapping
from random import Random
from typing import NamedTuple

from flint import fmpq

from bot.answers import complaint
from bot.context import Context
from bot.document import Headline, Node, Note, Paragraph, Reply, Table
from bot.explain.wording import figure, outcome
from bot.study import guesses, problems
from bot.study.marking import Key, explanation, key_to, questions_in, retried
from bot.study.slips import TITLES, asked
from bot.study.stories import menu, stories_on, topics_in
from grammar import figures, limits
from grammar.problems import Problem, Unclear
from grammar.span import quoted
from grammar.typography import tidy

_BANDS = ("far too low", "too low", "a bit low", "right", "a bit high", "too high", "far too high")
_LONGEST_BAR = 12


class Quiz(NamedTuple):
    text: str
    note: str
    message: str
    """The question in the bot's language. It stays on the server until the reveal."""

    def nodes(self) -> list[Node]:
        return [Paragraph(self.text), *[Note(self.note)] * bool(self.note)]


def quiz_on(argument: str) -> Quiz | Reply:
    """A generated problem, or the host's own, or else a reply that says what is wrong."""
    try:
        limits.CHARACTERS.check(len(argument))
        if (topics := topics_in(argument)) is None:
            return _hosts_own(tidy(argument))
        exercise = problems.draw(stories_on(topics), Random())
    except Problem as problem:
        return complaint(problem, Context())
    return Quiz(exercise.text, problems.MADE_UP, exercise.solution.message)


def closest(key: Key, made: Mapping[str, fmpq]) -> list[str]:
    """Who to name. Nobody if the best guess is a slip, since that would pin it on them."""
    errors = {person: guesses.error(guess, key.answer) for person, guess in made.items()}
    least = min(errors.values(), default=0)
    nearest = [person for person, error in errors.items() if not error > least]
    return [person for person in nearest if not key.slip(made[person])]


def reveal(key: Key, made: Collection[fmpq]) -> list[Node]:
    """It is given no names, so it can pin no slip on one."""
    right = sum(guesses.matches(guess, key.answer) for guess in made)
    tally = f"{right} of {len(made)} got it." if made else "Nobody guessed."
    nodes: list[Node] = [Headline(f"The answer is {outcome(key.reply)}. {tally}")]
    if made:
        nodes += [*_spread(key, sorted(made)), *_slips(key, made)]
    return [*nodes, *explanation(key.reply)]


def _hosts_own(text: str) -> Quiz | Reply:
    key = key_to(text, Context())
    if not key.reply.is_answer:
        if key.reply.suggestion:
            return retried(key.reply, "quiz")
        if len(text.split()) < 4 and text.replace(" ", "").isalpha():
            raise Unclear(f"I have no problems on {quoted(text)}.", menu())
        raise Unclear(key.reply.headline, "Send the quiz again with the whole question.")
    if not key.has_chance or len(questions := questions_in(key.reply, Context())) > 1:
        raise Unclear("A quiz needs one question, whose answer is one probability.")
    ask = "" if "?" in text or "P(" in text.upper() else asked(questions[0])
    return Quiz(f"{text}\n{ask}".strip(), "", str(key.reply.reading))


def _spread(key: Key, ordered: list[fmpq]) -> list[Node]:
    low, middle, high = [figure(ordered[place]) for place in (0, (len(ordered) - 1) // 2, -1)]
    if low == high:
        return [Paragraph(f"{'The one' if len(ordered) == 1 else 'Every'} guess was {low}.")]
    between = f", with {middle} in the middle" * (len(ordered) > 2)
    bands = Counter(_band(key, guess) for guess in ordered)
    scale = max(_LONGEST_BAR, *bands.values())
    rows = [
        [
            band,
            str(bands[band]),
            ("█" * -(-bands[band] * _LONGEST_BAR // scale)).ljust(_LONGEST_BAR),
        ]
        for band in _BANDS
        if bands[band] or band == "right"
    ]
    return [
        Paragraph(f"The guesses ran from {low} to {high}{between}."),
        Table([["", "guesses", ""], *rows]),
    ]


def _band(key: Key, guess: fmpq) -> str:
    error = guesses.error(guess, key.answer)
    steps = 0 if guesses.matches(guess, key.answer) else 1 + (error > 2) + (error > 10)
    return _BANDS[3 + (steps if guesses.is_high(guess, key.answer) else -steps)]


def _slips(key: Key, made: Collection[fmpq]) -> list[Node]:
    slips = [slip for guess in made if (slip := key.slip(guess))]
    by_name = {slip.name: slip for slip in slips}
    return [
        Paragraph(
            f"{'1 guess looks' if times == 1 else f'{times} guesses look'} like {TITLES[name]} "
            f"({figures.percent(by_name[name].value)}). {by_name[name].why}"
        )
        for name, times in Counter(slip.name for slip in slips).most_common()
    ]
