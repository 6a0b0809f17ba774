"""A normal distribution: its mean, its spread, and the range that is asked about."""

from flint import fmpq

from engine.distributions import Bell
from engine.events import Comparison
from engine.normal import Normal
from engine.numbers import ONE, ZERO
from engine.stretches import Asked
from grammar import limits, writing
from grammar.kinds.chance import events
from grammar.kinds.chance.scene import Scene, only
from grammar.language.message import Fact
from grammar.language.numbers import Amount
from grammar.language.spread import Normality, Statistic
from grammar.problems import Incomplete, Invalid, Unclear
from grammar.span import Span

STANDARD = Bell(ZERO, ONE)


def resolve(facts: list[Fact]) -> Normal:
    scene = Scene(facts)
    is_in_sds = "z" in scene.props | scene.spoken()
    bell, found = _bell(scene, is_in_sds), scene.asked()
    scene.finish("a normal distribution", ("x", "z"))
    if not found:
        raise Incomplete("What do you want the chance of?", "Ask as in “P(x > 130)”.")
    asked = events.about(found[0], "x", None, found[1])
    if is_in_sds:
        asked = _in_own_units(asked, bell, found[1])
    for value in asked.thresholds():
        squared = (value - bell.mean) ** 2 / bell.variance
        limits.Z_SCORE.check(int(squared.ceil().isqrt()))
    return Normal(bell, asked)


def reading(question: Normal) -> str:
    bell, asked = question
    sd = bell.sd
    spread = (
        f"sd {writing.number(sd)}"
        if isinstance(sd, fmpq)
        else f"variance {writing.number(bell.variance)}"
    )
    wanted = events.notation(asked, events.in_symbols(writing.number))
    return f"normal, mean {writing.number(bell.mean)}, {spread}, {wanted}"


def _bell(scene: Scene, is_in_sds: bool) -> Bell:
    stated = scene.take_all(Statistic)
    for fact in scene.take_all(Normality):
        assert isinstance(fact.clause, Normality)
        if fact.clause.values:
            return _from_brackets(fact.clause.values, fact.span, stated)
        is_in_sds |= fact.clause.is_standard
    if is_in_sds and not stated:
        return STANDARD
    mean = only([fact for fact in stated if _name(fact) in ("mean", "median")])
    spread = only([fact for fact in stated if _name(fact) not in ("mean", "median")])
    if not (mean and spread):
        name, example = ("sd", 15) if mean else ("mean", 100)
        raise Incomplete(
            f"I need the normal's {'standard deviation' if mean else 'mean'}.",
            f"Add it, as in “{name} {example}”.",
            wanted=name,
        )
    (name, (size,)), clause = spread
    if size.value <= 0:
        raise Invalid(f"{clause.quoted} can't be right: a normal needs an SD above 0.")
    return Bell(mean[0].values[0].value, size.value ** (1 if "variance" in name else 2))


def _name(fact: Fact) -> str:
    assert isinstance(fact.clause, Statistic)
    return fact.clause.name


def _from_brackets(values: list[Amount], clause: Span, stated: list[Fact]) -> Bell:
    """Books differ on whether the second number of N(100, 15) is the SD or the variance."""
    texts = [amount.span.text for amount in values]
    texts = texts[0].split(",") if len(texts) == 1 else texts
    if texts == ["0", "1"] and not stated:
        return STANDARD
    if len(texts) != 2:
        raise Unclear(f"I can't read {clause.quoted}.", "Write it as in “normal, mean 100, sd 15”.")
    bracket = clause.source[clause.end : clause.end + 1] == ")"
    spread = f"sd {texts[1][:-2]}" if texts[1].endswith("^2") else f"sd {texts[1]}"
    raise Unclear(
        f"Is {texts[1]} the standard deviation, or the variance? Books differ.",
        "Say “sd” or “variance” before it.",
        suggestion=clause._replace(end=clause.end + bracket).replaced(
            f"normal, mean {texts[0]}, {spread}"
        ),
    )


def _in_own_units(asked: Asked, bell: Bell, clause: Span) -> Asked:
    if not isinstance(sd := bell.sd, fmpq):
        raise Unclear(f"{clause.quoted} is about a z-score, so it needs no mean or variance.")

    def scaled(atom: Comparison) -> Comparison:
        return atom._replace(value=bell.mean + sd * fmpq(atom.value))

    return events.rewritten(asked, scaled)
