"""A run of one outcome, and a question about the next try."""

from engine.events import Comparison
from engine.streak import Streak
from grammar import limits, writing
from grammar.kinds import trials
from grammar.kinds.chance import events, words
from grammar.kinds.chance.scene import Scene
from grammar.language.tallies import Count, Tries
from grammar.problems import Invalid, Unclear
from grammar.span import Span


def resolve(scene: Scene) -> Streak:
    name, length, clause = trials.run_of(scene) or _all_alike(scene)
    following = next_outcome(scene)
    counted, chance, is_fair = trials.each_try(scene, [name])
    scene.finish("a streak", (*trials.PROPS, "next", "fair"))
    outcome = trials.side(name, counted)
    chance = chance if outcome == counted else 1 - chance
    if chance == 0:
        raise Invalid(f"{clause.quoted} can't happen, when each has a chance of 0%.")
    return Streak(length, outcome, chance, trials.side(following, outcome), is_fair)


def reading(question: Streak) -> str:
    length, outcome, chance, asked, is_fair = question
    name = words.plural(outcome, length == 1)
    stated = trials.stated_chance(chance, outcome, is_fair)
    return f"after {length:,} {name} in a row{stated}, P({writing.name(words.plural(asked))})?"


def _all_alike(scene: Scene) -> tuple[str, int, Span]:
    """`5 heads in 5 flips` is a run too."""
    count = scene.tries(limits.TRIALS, *trials.UNITS)
    match scene.take(Count):
        case Count(Comparison(name, "=", value)), clause if count and value == count:
            return name, count, clause
    raise Unclear(
        "When the chance is known, the next try has that chance, whatever came before.",
        "To learn an unknown chance from what was seen, ask as in “7 heads in 10 flips, P(next)”.",
    )


def next_outcome(scene: Scene) -> str:
    """How the next try is asked to come out. Empty where that goes without saying."""
    if not (scene.question and (found := scene.asked())):
        return ""
    asked, clause = found
    match events.rewritten(asked, lambda same: same):
        case (Comparison(subject, "=", str(name)), None) if words.core(subject) == "next":
            return name
        case (Comparison("", "=", face), None) if face in range(1, 7) and not scene.has(Tries):
            return str(face)
        case (Comparison(subject, ">=", 1), None):
            return " ".join([word for word in subject.split() if word.lower() != "next"])
    raise Unclear(
        f"After what was seen, I can't answer {clause.quoted}.",
        "Ask about the next trial, as in “P(next)”, or about the rate, as in “P(rate > 50%)”.",
        suggestion=clause.replaced("P(next)") if clause.stands_apart else None,
    )
