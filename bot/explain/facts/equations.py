"""The working where no short chain of rules will do: the facts as simultaneous equations."""

from flint import fmpq

from bot.explain.facts.steps import numeral
from bot.explain.wording import figure
from engine.facts import Facts, Statement
from engine.facts.naming import Naming
from engine.facts.outcomes import Share, members
from engine.numbers import ZERO
from grammar import writing
from grammar.kinds.facts.notation import notation

_MOST_UNKNOWNS = 8


def solution(question: Facts, value: fmpq) -> str:
    model = question.model
    is_plain = len(question.rules.stated) == len(model.constraints) <= _MOST_UNKNOWNS
    if is_plain and model.solutions.dimension == 1 and model.possible.bit_count() <= _MOST_UNKNOWNS:
        return _in_full(question, value)
    return _in_outline(question, value)


def _in_full(question: Facts, value: fmpq) -> str:
    model, naming = question.model, Naming(question)
    unknowns = {1 << outcome: f"p{n}" for n, outcome in enumerate(members(model.possible), 1)}
    shares = {name: Share(outcome, model.outcomes.all) for outcome, name in unknowns.items()}

    def total(event: int) -> str:
        return " + ".join([name for outcome, name in unknowns.items() if outcome & event]) or "0"

    def formula(share: Share) -> str:
        if share.whole == model.outcomes.all:
            return total(share.part)
        return " ÷ ".join([f"({s})" if "+" in s else s for s in map(total, share)])

    def equation(share: Share, fact: Statement) -> str:
        return (
            f"{notation(fact.probability)} = {formula(share)} = {writing.probability(fact.value)}"
        )

    chances = {name: numeral(model.solutions.value(s) or ZERO) for name, s in shares.items()}
    solved = [f"{n} {'=' if is_exact else '≈'} {text}" for n, (text, is_exact) in chances.items()]
    lines = [
        "The facts must be solved together. Name the chance of each way that things can turn out:",
        ", ".join([f"{name} = {notation(naming.of(share))}" for name, share in shares.items()]),
        f"They make a whole: {total(model.possible)} = 100%",
        *[equation(share, fact) for share, fact in question.rules.stated.items()],
        f"The one solution is {', '.join(solved)}.",
        f"So {notation(question.asked)} = {formula(question.share)} = {figure(value)}",
    ]
    return "\n".join(lines)


def _in_outline(question: Facts, value: fmpq) -> str:
    model, asked = question.model, notation(question.asked)
    text = (
        f"No short chain of rules leads there. The events can turn out in "
        f"{model.outcomes.all.bit_count():,} ways, whose chances add up to 100% and are never "
        "negative. Each fact ties some of those chances together, and solving all of them at once "
        "leaves one value:\n"
    )
    shares = [Share(event, model.outcomes.all) for event in question.share]
    top, bottom = map(model.solutions.value, shares)
    if not (question.asked.given and top and bottom):
        return f"{text}{asked} = {figure(value)}"
    both, condition = (notation(Naming(question).of(share)) for share in shares)
    numbers = f"{numeral(top).text} ÷ {numeral(bottom).text} = {figure(value)}"
    return f"{text}{asked} = {both} ÷ {condition} = {numbers}"
