"""`help` and `help TOPIC`, from the topics in help.toml."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bot.context import Context
from bot.document import Actions, Button, Headline, Node, Note, Paragraph, Reply
from bot.explain.wording import listed
from grammar.problems import Misfit
from grammar.span import quoted
from grammar.spelling import nearest


class Topic(NamedTuple):
    summary: str
    text: str
    examples: dict[str, str]
    """Messages that run as they are, by the label of their button."""
    aliases: tuple[str, ...] = ()


TOPICS = {
    name: Topic(**topic)
    for name, topic in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).items()
}
_NAMES = {alias: name for name, topic in TOPICS.items() for alias in (name, *topic.aliases)}


def run(argument: str, context: Context) -> Reply:
    wanted = argument.lower().strip(" ?!.").removeprefix("with ").removeprefix("on ")
    if wanted in ("", "me", "please", "me please"):
        return Reply("answered", _overview())
    if not (name := nearest(wanted[:40], _NAMES)):
        raise Misfit(
            f"I have no help on {quoted(argument)}.",
            f"The topics are {listed(list(TOPICS))}. For the meaning of a word, say “explain” "
            "and the word.",
        )
    topic = TOPICS[_NAMES[name]]
    nodes = [Headline(topic.summary), Paragraph(topic.text.strip()), *_runnable(topic.examples)]
    return Reply("answered", nodes)


def examples() -> Iterator[str]:
    for topic in TOPICS.values():
        yield from topic.examples.values()


def _overview() -> list[Node]:
    first = next(iter(TOPICS.values()))
    return [
        Headline("I answer probability questions exactly, and show why in plain counts."),
        *_runnable(dict(list(first.examples.items())[:2])),
        Paragraph("\n".join(f"• help {name}: {topic.summary}" for name, topic in TOPICS.items())),
        Actions([Button(name.capitalize(), f"help {name}") for name in TOPICS]),
        Note("“explain likelihood ratio” tells you what a word means."),
    ]


def _runnable(examples: dict[str, str]) -> list[Node]:
    if not examples:
        return []
    return [
        Paragraph("\n".join(f"• {message}" for message in examples.values())),
        Actions([Button(label, message) for label, message in examples.items()]),
    ]
