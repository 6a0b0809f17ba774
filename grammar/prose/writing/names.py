"""One name for each outcome, chosen from the problem's own words."""

from collections import defaultdict

from grammar.language.message import same_name
from grammar.prose.meaning.facts import RESULT, Event, Fact, Outcome


class Names:
    def __init__(self, facts: list[Fact]) -> None:
        wordings: dict[Outcome, list[str]] = defaultdict(list)
        for outcome in (outcome for fact in facts for outcome in fact.outcomes):
            wordings[outcome.affirmed] += [outcome.wording] * bool(outcome.wording)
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

    def __getitem__(self, outcome: Outcome) -> str:
        return self._names.get(outcome) or f"not {self._names[~outcome]}"

    def _add(self, outcome: Outcome, name: str) -> None:
        while same_name(name) in map(same_name, self._names.values()):
            name += " too"
        self._names[outcome] = name


def _awkwardness(wording: str) -> tuple[bool, int, int]:
    return wording.endswith("ly"), abs(len(wording.split()) - 2), len(wording)


def _fallback(event: Event) -> str:
    return " ".join(event.core) or "the condition"
