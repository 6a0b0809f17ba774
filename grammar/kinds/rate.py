"""An unknown rate: the successes and trials seen, a beta prior, and what is asked."""

from flint import fmpq

from engine.distributions import Beta
from engine.events import Comparison, atoms
from engine.rate import UNIFORM, Rate
from engine.stretches import Asked
from grammar import limits, values, writing
from grammar.kinds import streak, trials
from grammar.kinds.chance import events, words
from grammar.kinds.chance.scene import Scene, reread
from grammar.language.bayes import Stated, Then
from grammar.language.chance import BetaPrior
from grammar.language.message import Fact
from grammar.language.numbers import Amount
from grammar.language.spread import StatisticAsked
from grammar.language.tallies import Asking, Count, Premise, Run, Tries
from grammar.problems import Incomplete, Invalid, Refused, Unclear
from grammar.span import Span

_LEAST_WEIGHT = fmpq(1, 100)


def resolve(scene: Scene) -> Rate:
    _spell_out_shares(scene)
    later = _take_later(scene)
    outcome, successes, count = _seen(scene)
    for name, times in later:
        successes, count = (
            successes + times * (trials.side(name, outcome) == outcome),
            count + times,
        )
    limits.TRIALS.check(count)
    question = Rate(successes, count, _prior(scene), outcome=outcome)
    if scene.question is None and (found := scene.take(Premise)):
        scene.question = Fact(Asking(found[0].event, None), found[1])
        scene.facts.append(scene.question)
    spoken = scene.spoken()
    scene.facts = [fact for fact in scene.facts if not _asks_the_mean(fact.clause)]
    if scene.question is None:
        question = question._replace(is_implied="next" not in scene.props)
    elif spoken & words.RATES or (not spoken - {"x"} and _is_about_shares(scene)):
        question = question._replace(asked=_about_the_rate(scene, outcome))
    else:
        following = trials.side(streak.next_outcome(scene), outcome)
        question = question._replace(is_negated=following != outcome)
    scene.finish("an unknown rate", (*trials.PROPS, "next", "estimate"))
    return question


def reading(question: Rate) -> str:
    successes, count, prior, asked, outcome, is_negated, is_implied = question
    name = words.plural(outcome, successes == 1)
    clauses = [f"{successes:,} {name} in {count:,} trial{'s' * (count != 1)}"]
    clauses += [f"prior {written(prior)}"] * (prior != UNIFORM)
    if asked:
        clauses.append(events.notation(asked, events.in_symbols(writing.probability)))
    elif not is_implied:
        opposite = f" {words.plural(words.OPPOSITES[words.core(outcome)])}" if is_negated else ""
        clauses.append(f"P(next{opposite})?")
    return ", ".join(clauses)


def written(belief: Beta) -> str:
    return f"beta({', '.join([writing.number(weight).replace(',', '') for weight in belief])})"


def _asks_the_mean(clause: object) -> bool:
    return type(clause) is StatisticAsked and clause.name == "mean"


def _spell_out_shares(scene: Scene) -> None:
    """`7 out of 10` is 7 successes in 10 trials."""
    for fact in list(scene.facts):
        if type(fact.clause) is Amount and fact.clause.form in ("share", "fraction"):
            text = fact.clause.span.text.replace("/", " in ")
            scene.facts.remove(fact)
            scene.facts += Scene(reread(f"{text} trials")).facts


def _take_later(scene: Scene) -> list[tuple[str, int]]:
    """In `8 successes in 12 trials, then 2 failures`, the failures are further trials."""
    kinds = [type(fact.clause) for fact in scene.facts]
    if Then not in kinds or not {Count, Tries} <= set(kinds[: kinds.index(Then)]):
        return []
    later = []
    for fact in scene.facts[kinds.index(Then) :]:
        match fact.clause:
            case Count(Comparison(name, "=", fmpq() as times)):
                amount = Amount(times, "plain", fact.span)
                later.append((name, values.count(amount, fact.span, limits.TRIALS)))
                scene.facts.remove(fact)
    return later


def _seen(scene: Scene) -> tuple[str, int, int]:
    """The outcome that is counted, how often it came, and in how many trials."""
    count, facts = scene.tries(limits.TRIALS, *trials.UNITS, least=0), scene.take_all(Count, Run)
    seen: dict[str, int] = {}
    outcome = ""
    for fact in facts:
        assert isinstance(fact.clause, Count | Run)
        for atom in atoms(fact.clause.event):
            if not (isinstance(atom, Comparison) and isinstance(atom.value, fmpq)):
                raise fact.misfit("an unknown rate")
            usual = "head" if "flips" in scene.props else "success"
            outcome = outcome or words.outcome(atom.subject) or usual
            if (name := trials.side(atom.subject, outcome)) in seen or atom.relation != "=":
                raise fact.misfit("an unknown rate")
            seen[name] = values.count(
                Amount(atom.value, "plain", fact.span), fact.span, limits.TRIALS, least=0
            )
    total, is_complete = sum(seen.values()), len(seen) == 2
    if not seen:
        raise Incomplete("What has been seen so far?", "Add it, as in “7 successes in 10 trials”.")
    if count is None and not is_complete and type(facts[0].clause) is not Run:
        raise Incomplete("In how many trials?", "Add it, as in “in 10 trials”.", wanted="n =")
    if count is not None and (total > count or (is_complete and total != count)):
        said = facts[0].span.through(facts[-1].span).quoted
        raise Invalid(f"{said} can't be right: it makes {total:,} outcomes in {count:,} trials.")
    limits.TRIALS.check(total)
    return outcome, seen[outcome], total if count is None else count


def _prior(scene: Scene) -> Beta:
    if stated := scene.take(Stated):
        raise Unclear(
            f"I can't use {stated[1].quoted} for an unknown rate.",
            "Its prior must also say how sure you are. “prior beta(3, 7)” expects 30%, as firmly "
            "as if you had seen 3 in 10.",
            suggestion=stated[1].removed(),
        )
    if not (found := scene.take(BetaPrior)):
        return UNIFORM
    prior, clause = found
    if min(prior) <= 0:
        raise Invalid(f"{clause.quoted} can't be right: both of a beta's numbers are above 0.")
    if min(prior) < _LEAST_WEIGHT:
        raise Refused("That is past my limit: each of a beta's numbers is at least 0.01.")
    limits.BETA_WEIGHT.check(int(max(prior).ceil()))
    return Beta(*prior)


def _is_about_shares(scene: Scene) -> bool:
    """Whether a question with no subject, such as `above 50%`, can only mean the rate."""
    assert scene.question
    return any(0 < value < 1 for value in Asked(*scene.question.clause).thresholds())  # type: ignore[misc]


def _about_the_rate(scene: Scene, outcome: str) -> Asked:
    found = scene.asked()
    assert found
    asked, clause = found
    name = words.core(outcome)
    synonyms = {*words.RATES, "x", "true rate", f"{name} rate", f"rate {name}"}
    asked = events.about(asked, "rate", synonyms, clause)
    for value in asked.thresholds():
        _check_rate(value, clause)
    return asked


def _check_rate(value: fmpq, clause: Span) -> None:
    if 1 < value <= 100:
        raise Unclear(
            f"In {clause.quoted}, {writing.number(value)} is too large for a rate.",
            "If it is a percentage, put a % sign after it.",
        )
    if not 0 <= value <= 1:
        raise Invalid(f"{clause.quoted} can't be right: a rate lies between 0% and 100%.")
