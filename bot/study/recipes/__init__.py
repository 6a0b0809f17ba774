"""How each kind of story is worked out by counting, with no help from the engine."""

from bot.study.recipes import bayes, chance, events
from bot.study.recipes.steps import Recipe

RECIPES: dict[str, Recipe] = {
    "conditional": events.conditional,
    "either": events.either,
    "test": bayes.test,
    "negative": bayes.negative,
    "clues": bayes.clues,
    "hypotheses": bayes.hypotheses,
    "total": bayes.total,
    "forensic": bayes.forensic,
    "table": chance.table,
    "trials": chance.trials,
    "dice": chance.dice,
    "draws": chance.draws,
    "rate": chance.rate,
    "normal": chance.normal,
}
"""By the `kind` that a story names."""
