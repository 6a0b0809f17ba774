"""A run of one outcome, and a question about the next try."""

from engine.events import Comparison
from engine.streak import Streak
from grammar import writing
from grammar.kinds import trials
from grammar.kinds.chance import events, words
from grammar.kinds.chance.scene import Scene
from grammar.problems import Invalid, Unclear


def resolve(scene: Scene) -> Streak:
    run = trials.run_of(scene)
    assert run
    name, length, clause = run
    following = next_outcome(scene)
    counted, chance, is_fair = trials.each_try(scene, [name])
    scene.finish("a streak", (*trials.PROPS, "next"))
    outcome = trials.side(name, counted)
    chance = chance if outcome == counted else 1 - chance
    if chance == 0:
        raise Invalid(f"{clause.quoted} can't happen, when each has a chance of 0%.")
    return Streak(length, outcome, chance, trials.side(following, outcome), is_fair)


def reading(question: Streak) -> str:
    length, outcome, chance, asked, is_fair = question
    name = writing.name(words.plural(outcome, length == 1))
    stated = trials.stated_chance(chance, outcome, is_fair)
    return f"after {length:,} {name} in a row{stated}, P({writing.name(words.plural(asked))})?"


def next_outcome(scene: Scene) -> str:
    """How the next try is asked to come out. Empty where that goes without saying."""
    if not (scene.question and (found := scene.asked())):
        return ""
    asked, clause = found
    match events.rewritten(asked, lambda same: same):
        case (Comparison(subject, "=", str(name)), None) if words.core(subject) == "next":
            return name
        case (Comparison(subject, ">=", 1), None):
            return " ".join([word for word in subject.split() if word.lower() != "next"])
    raise Unclear(
        f"After what was seen, I can't answer {clause.quoted}.",
        "Ask about the next trial, as in “P(next)”, or about the rate, as in “P(rate > 50%)”.",
        suggestion=clause.replaced("P(next)"),
    )
