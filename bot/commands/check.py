"""`check GUESS: QUESTION`."""

import re
from contextlib import suppress
from dataclasses import replace

from flint import fmpq

from bot.context import Context
from bot.document import Headline, Node, Reply
from bot.explain.wording import figure, outcome
from bot.form import amount_in
from bot.study.guesses import as_probability
from bot.study.marking import RIGHT, WRONG, Key, explanation, key_to, retried
from engine.numbers import Chance, Number, is_infinite
from engine.rounding import nearest
from grammar.language.numbers import Amount
from grammar.problems import Misfit, Problem, Unclear

_EXAMPLE = "prior 1%, sensitivity 80%, false positive 9.6%"
_PREAMBLE = re.compile(r"(?i)^(?:my (?:answer|guess)(?: of| is)?[\s:,]*)?")
# Not the colon of 1:12, nor the comma of 7,8%.
_BREAK = re.compile(r"(?<![0-9])[:,]|[:,](?![0-9])|[;\n]| - | for |$")
_LONGEST_GUESS = 80

Marked = tuple[str | None, list[Node]]


def run(argument: str, context: Context) -> Reply:
    guess, question = _split(_PREAMBLE.sub("", argument))
    if not (asked := question or "".join(context.steps[-1:])):
        raise Unclear(
            f"Which question is {guess.span.quoted} an answer to?",
            "Put it after a colon.",
            suggestion=f"check {guess.span.text}: {_EXAMPLE}",
        )
    key = key_to(asked, context)
    if not key.reply.is_answer:
        return retried(key.reply, f"check {guess.span.text}:")
    try:
        verdict, feedback = _marked(key, guess)
    except Problem as problem:
        problem.suggestion = problem.suggestion and f"check {problem.suggestion}: {asked}"
        raise
    nodes = [*feedback, *explanation(key.reply)]
    return replace(key.reply, nodes=nodes, verdict=verdict, afresh=bool(question))


def _split(argument: str) -> tuple[Amount, str]:
    """The longest opening that is one number, up to a colon and a space; and the rest."""
    last = min(len(re.split(r"(?<!\s):\s", argument)[0]), _LONGEST_GUESS)
    ends = [end for end in _BREAK.finditer(argument) if end.start() <= last]
    for end in reversed(ends):
        with suppress(Unclear):
            guess = amount_in(argument[: end.start()])
            return amount_in(guess.span.text), argument[end.end() :].strip()
    first, _, rest = argument.partition(" ")
    is_colon_missing = rest and first[-1] in "0123456789%"
    raise Misfit(
        "To check an answer, give it first, then a colon, then the question.",
        suggestion=f"check {first}: {rest}" if is_colon_missing else f"check 80%: {_EXAMPLE}",
    )


def _marked(key: Key, guess: Amount) -> Marked:
    reply = key.reply
    if key.has_chance:
        chance = as_probability(guess)
        return key.verdict(chance), key.feedback(chance)
    if reply.bounds:
        return _against_bounds(as_probability(guess), reply.bounds, outcome(reply))
    if reply.result is None or isinstance(reply.result, Chance):
        raise Unclear("That question has no single number for an answer, so I can't check one.")
    is_odds = guess.form in ("odds", "directed odds") and guess.value < 1
    if _is_near(Chance.of(guess.value).ratio if is_odds else guess.value, reply.result):
        return RIGHT, [Headline(f"Right: the answer is {outcome(reply)}.")]
    return WRONG, [Headline(f"Not quite: the answer is {outcome(reply)}, not {guess.span.text}.")]


def _against_bounds(guess: fmpq, bounds: tuple[fmpq, fmpq], answer: str) -> Marked:
    if bounds[0] <= guess <= bounds[1]:
        lead = f"{figure(guess)} is in range, but the facts fix no one answer: it is {answer}."
        return None, [Headline(lead)]
    return WRONG, [Headline(f"Not quite: {figure(guess)} is out of range. It is {answer}.")]


def _is_near(guess: Number, answer: Number) -> bool:
    """For a mean or a ratio: within 1%, or within 10% and the nearest whole number."""
    if answer == 0 or is_infinite(answer):
        return bool(guess == answer)
    leeway = fmpq(1, 10 if guess == nearest(answer) else 100)
    return bool(1 - leeway <= guess / answer <= 1 + leeway)
