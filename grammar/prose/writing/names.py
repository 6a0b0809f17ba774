"""One name for each outcome, chosen from the problem's own words."""

from collections import defaultdict
from collections.abc import Iterator

from grammar.language.message import same_name
from grammar.prose.meaning.facts import RESULT, Event, Fact, Outcome


class Names:
    def __init__(self, facts: list[Fact]) -> None:
        wordings: dict[Outcome, list[str]] = defaultdict(list)
        for outcome in (outcome for fact in facts for outcome in fact.outcomes):
            wordings[outcome.affirmed] += [outcome.wording] * bool(outcome.wording)
        for outcome, found in wordings.items():  # "Not smokers" will do for "non-smokers".
            if any(not name.startswith("non") for name in wordings.get(~outcome, ())):
                found[:] = [name for name in found if not name.startswith("non")]
        self._names: dict[Outcome, str] = {}
        for outcome, found in wordings.items():
            if found:
                self._add(outcome, min(found, key=_awkwardness))
        for event in dict.fromkeys(outcome.event for outcome in wordings):
            if not self.has(Outcome(event)) and not self.has(~Outcome(event)):
                self._add(Outcome(event), "positive" if event is RESULT else _fallback(event))

    def has(self, outcome: Outcome) -> bool:
        """Whether the outcome has a name of its own, as "women" has and "not late" has not."""
        return outcome in self._names

    def __iter__(self) -> Iterator[Outcome]:
        return iter(self._names)

    def __getitem__(self, outcome: Outcome) -> str:
        return self._names.get(outcome) or f"not {self._names[~outcome]}"

    def _add(self, outcome: Outcome, name: str) -> None:
        while same_name(name) in map(same_name, self._names.values()):
            name += " too"
        self._names[outcome] = name


def _awkwardness(wording: str) -> tuple[bool, int, bool, int]:
    """Two words are best, and a "smoker" is better than "smokes"."""
    length = abs(len(wording.split()) - 2)
    return wording.endswith("ly"), length, not wording.endswith(("er", "ers")), len(wording)


def _fallback(event: Event) -> str:
    return " ".join(event.core) or "the condition"
