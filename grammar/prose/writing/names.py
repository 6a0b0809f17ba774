"""One name for each outcome, chosen from the problem's own words."""

from collections import defaultdict
from collections.abc import Iterator

from grammar.language.message import same_name
from grammar.prose import words
from grammar.prose.matching.facts import RESULT, Outcome
from grammar.prose.meaning.alternatives import merged_outcome
from grammar.prose.meaning.problem import Problem
from grammar.prose.text.tokens import MEASURES, RESULTS, has, says_any
from grammar.prose.writing.wording import wording_of


class Names:
    def __init__(self, problem: Problem) -> None:
        wordings = _wordings(problem)
        for outcome, found in wordings.items():  # "Not smokers" will do for "non-smokers".
            if any(not name.startswith("non") for name in wordings.get(~outcome, ())):
                found[:] = [name for name in found if not name.startswith("non")]
        self._names: dict[Outcome, str] = {}
        for outcome, found in wordings.items():
            if found:
                self._add(outcome, min(found, key=_awkwardness))
        for event in range(len(problem.scene.lexicon.entries)):
            if not self.has(Outcome(event)) and not self.has(~Outcome(event)):
                self._add(Outcome(event), "the condition")
        self._add_results(problem)

    def has(self, outcome: Outcome) -> bool:
        """Whether the outcome has a name of its own, as "women" has and "not late" has not."""
        return outcome in self._names

    def __iter__(self) -> Iterator[Outcome]:
        return iter(self._names)

    def __getitem__(self, outcome: Outcome) -> str:
        return self._names.get(outcome) or f"not {self._names[~outcome]}"

    def _add_results(self, problem: Problem) -> None:
        """A test is positive or negative, but a witness says "blue" or "green"."""
        sought, tokens = problem.sought, problem.scene.story.tokens
        is_test = has(tokens, *RESULTS, *MEASURES)
        is_test |= says_any(tokens, words.INSTRUMENTS)
        is_said = any(use.outcome and use.outcome.is_reported for use in problem.scene.uses)
        if sought and is_said and not is_test and self.has(sought) and self.has(~sought):
            self._add(Outcome(RESULT), f"says {self[sought]}")
            self._add(~Outcome(RESULT), f"says {self[~sought]}")
            return
        self._add(Outcome(RESULT), "positive")
        if any(~Outcome(RESULT) in question.outcomes for question in problem.questions):
            self._add(~Outcome(RESULT), "negative")

    def _add(self, outcome: Outcome, name: str) -> None:
        while same_name(name) in map(same_name, self._names.values()):
            name += " too"
        self._names[outcome] = name


def _awkwardness(wording: str) -> tuple[bool, int, bool, int]:
    """Two words are best, and a "smoker" is better than "smokes"."""
    length = abs(len(wording.split()) - 2)
    return wording.endswith("ly"), length, not wording.endswith(("er", "ers")), len(wording)


def _wordings(problem: Problem) -> dict[Outcome, list[str]]:
    wordings: dict[Outcome, list[str]] = defaultdict(list)
    for mention, outcome, _ in problem.scene.uses:
        if outcome and outcome.event >= 0:
            lexicon = problem.scene.lexicon
            keys = lexicon.keys(outcome.event) or lexicon.entries[outcome.event].core
            named = Outcome(outcome.event, outcome.affirmed.holds)
            for pair in problem.pairs:
                named = merged_outcome(named, pair)
            wordings[named] += [wording_of(mention, keys)] if keys & mention.words else []
    return wordings
