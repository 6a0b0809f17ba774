"""How each kind of story is worked out by counting, with no help from the engine."""

from bot.study.recipes import bayes, events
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
}
"""By the `kind` that a story names."""
