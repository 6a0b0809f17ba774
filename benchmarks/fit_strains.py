"""`python -m benchmarks.fit_strains` refits grammar/prose/words/strains.toml to the test problems.

A reading's chance is taken to be proportional to exp(-strain / 4). The fit makes the readings with
the right answer as likely as it can, while a normal prior holds each strain near its present value.
"""

import re
from fractions import Fraction
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from bot.conversation import tidy
from grammar.prose.choice import judges
from grammar.prose.matching.glossary import glossaries
from grammar.prose.matching.mentions import Mentions
from grammar.prose.matching.search import candidates
from grammar.prose.meaning.problem import problem_of
from grammar.prose.meaning.scene import Scene
from grammar.prose.syntax.story import stories_of
from grammar.prose.words import LIMIT, STRAIN
from tests.prose.cases import FILES, cases

ROOT = Path(__file__).parent.parent
STRAINS = ROOT / "grammar" / "prose" / "words" / "strains.toml"
SCALE, SPREAD, BITS = 4, 3, 8

Readings = tuple[np.ndarray, np.ndarray]
"""For each reading of one problem: how often it makes each choice, and whether it is right."""


def count_choices() -> None:
    """Give each strain a byte of its own below its value. Their sum then counts the choices too."""
    shift = BITS * len(STRAIN)
    for place, name in enumerate(STRAIN):
        STRAIN[name] = (STRAIN[name] << shift) + (1 << BITS * place)
    # Wider than usual, to find the right readings that the present strains would lose.
    LIMIT.update(width=40, reach=40 << shift, parse=19 << shift, hope=200 << shift)


def readings(message: str, answer: Fraction) -> Readings | None:
    """None if no reading is right, as then there is nothing to learn."""
    story = next(stories_of(tidy(message)))
    for has_judge in () if story.doubts else judges(story):
        mentions = Mentions(next(glossaries(story)), has_judge)
        found = candidates(story, mentions)
        answers = (problem_of(Scene(story, mentions, c)).answers for c in found)
        is_right = np.array([list(map(str, own)) == [str(answer)] for own in answers])
        if is_right.any():
            sums = (c.strain.to_bytes(len(STRAIN) + 2, "little") for c in found)
            return np.array([list(counts[: len(STRAIN)]) for counts in sums], float), is_right
    return None


def loss(
    strains: np.ndarray, start: np.ndarray, problems: list[Readings]
) -> tuple[float, np.ndarray]:
    """Minus the log posterior, and its gradient."""
    moved = (strains - start) / SPREAD
    total, slope = moved @ moved / 2, moved / SPREAD
    for counts, is_right in problems:
        scores = -counts @ strains / SCALE
        chances = np.exp(scores - scores.max())
        right = chances * is_right
        total += np.log(chances.sum() / right.sum())
        slope += (right / right.sum() - chances / chances.sum()) @ counts / SCALE
    return total, slope


def main() -> None:
    start = np.array(list(STRAIN.values()), float)
    count_choices()
    known = [case for name in FILES for case in cases(name)]
    found = (readings(message, Fraction(exact)) for message, exact in known if exact)
    problems = list(filter(None, found))
    fitted = minimize(loss, start, (start, problems), jac=True, bounds=[(0, 45)] * len(start)).x
    text = STRAINS.read_text("utf-8")
    for name, strain in zip(STRAIN, fitted, strict=True):
        text = re.sub(rf"(?m)^{name} = \d+", f"{name} = {round(strain)}", text)
    STRAINS.write_text(text, "utf-8")
    print(f"Fitted {len(STRAIN)} strains to {len(problems):,} of {len(known):,} problems.")


if __name__ == "__main__":
    main()
