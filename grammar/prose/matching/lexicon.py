"""Which words stand for which event, in one reading. Sets of words are held as bits.

A word belongs to the one event that it is used for. Used for two, or for everyone, it is idle.
Each wording of an event must share with an earlier one a word that is not idle.
"""

from typing import NamedTuple

from grammar.prose.matching.facts import Event, Outcome
from grammar.prose.matching.mentions import Mention
from grammar.prose.words import STRAIN

_MOST_EVENTS = 32


class Entry(NamedTuple):
    """The words of one event."""

    words: int
    telling: int
    core: int
    """The telling words that are in every wording."""
    opposite: int
    labels: int


Choice = tuple[int, Outcome | None, "Lexicon"]
"""A strain, what some words were taken to name, and the lexicon after that."""


class Lexicon(NamedTuple):
    repeated: int
    """The telling words that come up in more than one claim."""
    weighty: int
    """Those of them that somewhere seem to name an event, and names such as "A"."""
    idle: int = 0
    owned: int = 0
    entries: tuple[Entry, ...] = ()
    links: frozenset[int] = frozenset()
    """For each wording, the words that tied it to its event."""

    def as_known(self, mention: Mention) -> list[Choice]:
        choices: list[Choice] = []
        live = mention.words & self.owned
        for event, entry in enumerate(self.entries if live else ()):
            link = live & entry.words
            if not link or (mention.labels and entry.labels and not mention.labels & entry.labels):
                continue
            keys, new = entry.telling & self.owned, mention.words & ~entry.words
            is_longer = bool(new & mention.telling & ~self.idle)
            is_shorter = bool(entry.core & keys & ~mention.words)
            strain = STRAIN["swapped" if is_shorter else "longer"] * is_longer
            strain += STRAIN["shorter"] * (is_shorter and not is_longer)
            strain += STRAIN["absorbed"] * (new & self.repeated & ~self.idle).bit_count()
            strain += STRAIN["light_link"] * bool(keys and not link & keys)
            grown = Entry(
                entry.words | new,
                entry.telling | mention.telling,
                entry.core if mention.ends_in_pronoun else entry.core & mention.words,
                entry.opposite | new & mention.opposite,
                entry.labels | mention.labels,
            )
            entries = (*self.entries[:event], grown, *self.entries[event + 1 :])
            links = self.links | {link & keys or link}
            if after := self._after(mention, live & ~link, entries, links):
                choices.append((strain + after[0], self.outcome(event, mention), after[1]))
        return choices

    def as_new(self, mention: Mention, strain: int) -> list[Choice]:
        telling = mention.telling
        entries = (
            *self.entries,
            Entry(mention.words, telling, telling, mention.opposite, mention.labels),
        )
        after = self._after(mention, mention.words & self.owned, entries, self.links)
        if not after or len(entries) > _MOST_EVENTS:
            return []
        strain += STRAIN["new_light_event"] * (not telling & ~self.idle & ~self.owned)
        is_denied = bool(mention.denied & (telling or mention.words))
        outcome = Outcome(len(self.entries), not is_denied, mention.is_reported, is_denied)
        return [(strain + after[0], outcome, after[1])]

    def as_nothing(self, mention: Mention, strain: int) -> list[Choice]:
        after = self._after(mention, mention.words, self.entries, self.links)
        return [(strain + after[0], None, after[1])] if after else []

    def named(self, mention: Mention) -> list[Outcome]:
        """The outcomes that a remark speaks of. Remarks ramble, so their words teach nothing."""
        events = range(len(self.entries))
        return [
            self.outcome(event, mention) for event in events if mention.words & self.keys(event)
        ]

    @property
    def is_labelled(self) -> bool:
        """Whether labels tell events apart, as in "machine A" and "machine B"."""
        return sum(bool(entry.labels) for entry in self.entries) > 1

    def keys(self, event: Event) -> int:
        """The words that mark the event best."""
        entry = self.entries[event]
        labels = entry.labels & entry.core & self.owned
        if labels and self.is_labelled:
            return labels
        return entry.core & self.owned or entry.telling & self.owned or entry.words & self.owned

    def outcome(self, event: Event, mention: Mention) -> Outcome:
        entry = self.entries[event]
        shared = mention.words & entry.words
        is_denied = bool(mention.denied & (shared & entry.telling or shared & self.owned))
        is_flipped = bool((mention.opposite ^ entry.opposite) & shared)
        return Outcome(event, is_denied == is_flipped, mention.is_reported, is_denied)

    def _after(
        self, mention: Mention, lost: int, entries: tuple[Entry, ...], links: frozenset[int]
    ) -> tuple[int, "Lexicon"] | None:
        """With the `lost` words idle, unless some wording hung on them alone."""
        idle, taken = self.idle | lost, lost & self.owned
        if taken and not all(link & ~idle for link in links):
            return None
        strain = 0
        if fresh := lost & self.weighty & ~self.idle:
            strain += STRAIN["idle_word"] * fresh.bit_count()
            strain += STRAIN["idle_label"] * bool(fresh & mention.labels)
        for entry in entries if taken & mention.telling else ():
            if entry.telling & taken and not entry.telling & ~idle:
                strain += STRAIN["left_light" if entry.words & ~idle else "left_wordless"]
        owned = (self.owned | mention.words) & ~idle
        return strain, Lexicon(self.repeated, self.weighty, idle, owned, entries, links)
