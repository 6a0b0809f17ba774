"""Stories with blanks for their numbers. Each file here is a setting, and each table a story."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bot.explain.wording import listed
from grammar.problems import Misfit, Unclear
from grammar.span import quoted
from grammar.spelling import nearest

LEVELS = {1: "easy", 2: "medium", 3: "hard"}

_OTHER_WORDS = {
    "1": "easy",
    "2": "medium",
    "3": "hard",
    "medical": "medicine",
    "health": "medicine",
    "law": "courts",
    "dna": "forensic",
    "everyday": "life",
    "evidence": "clues",
}
_PADDING = {"me", "us", "on", "about", "a", "an", "the", "level", "daily", "problem", "please"}


class Story(NamedTuple):
    name: str
    setting: str
    kind: str
    """Its recipe."""
    level: int
    text: str
    numbers: dict[str, list[str]]
    """The choices for each blank."""
    words: dict[str, str]

    @property
    def topics(self) -> tuple[str, str, str]:
        return self.kind, self.setting, LEVELS[self.level]


def _read() -> Iterator[Story]:
    for path in sorted(Path(__file__).parent.glob("*.toml")):
        for name, fields in tomllib.loads(path.read_text("utf-8-sig")).items():
            story = Story(f"{path.stem}.{name}", path.stem, **{"words": {}, **fields})
            yield story._replace(text=" ".join(story.text.split()))


STORIES = {story.name: story for story in _read()}
TOPICS = list(dict.fromkeys(topic for story in STORIES.values() for topic in story.topics))


def topics_in(text: str) -> tuple[str, ...] | None:
    """The topics that the words name, as in "hard medicine". None if they are something else."""
    words = [word for word in text.lower().strip(" .!?").split() if word not in _PADDING]
    if len(words) > 3:
        return None
    known = [nearest(word[:40], [*TOPICS, *_OTHER_WORDS]) for word in words]
    return None if None in known else tuple(_OTHER_WORDS.get(str(w), str(w)) for w in known)


def topics_named(text: str) -> tuple[str, ...]:
    if (topics := topics_in(text)) is None:
        raise Misfit(f"I have no problems on {quoted(text)}.", menu())
    return topics


def stories_on(topics: tuple[str, ...]) -> list[Story]:
    if found := [story for story in STORIES.values() if set(topics) <= set(story.topics)]:
        return found
    raise Unclear(f"I have no story that is {listed(list(map(quoted, topics)))}.", menu())


def menu() -> str:
    kinds, settings, _ = zip(*[story.topics for story in STORIES.values()], strict=True)
    return (
        f"Choose a kind ({', '.join(sorted(set(kinds)))}), a setting "
        f"({', '.join(sorted(set(settings)))}) or a level ({', '.join(LEVELS.values())})."
    )
