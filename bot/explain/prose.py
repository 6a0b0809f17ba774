"""The reply to a word problem: the usual one, under the phrases and the facts that they became."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import groupby

from bot.commands.help import TOPICS
from bot.document import Actions, Button, Headline, Node, Note, Paragraph, Reply
from bot.explain.wording import listed
from grammar.prose import Reading, read
from grammar.prose.words import stem
from grammar.span import Span, quoted

_LONGEST_PHRASE = 160
_MOST_PHRASES = 20
_SHORT_CLAUSE = 4
_NO_ANSWER = {
    "bounded": "As I read it, the problem doesn't give enough to fix the answer.",
    "impossible": "As I read it, the problem's numbers can't all be true.",
}


def read_problem(message: str, answer: Callable[[str], Reply]) -> Reply | None:
    """None if the message is no word problem. `answer` replies to a structured message."""
    reading = read(message)
    if reading.doubts:
        reason = reading.doubts[0].reason
    elif not reading.has_question:
        reason = (
            "I couldn't find the question. End with one such as “What is the probability that…?”"
        )
    elif not reading.message or len(reading.findings) < 2:
        reason = "I couldn't find the probabilities in this problem."
    else:
        replies = [answer(part) for part in (*reading.parts, reading.message)]
        failed = next((reply for reply in replies if reply.status != "answered"), None)
        if failed is None:
            return _answered(replies[-1], reading)
        reason = _NO_ANSWER.get(failed.status, failed.headline)
    if not reading.is_about_chance or _is_list_of_figures(message):
        return None
    return _asking(reason, reading, message)


def _answered(reply: Reply, reading: Reading) -> Reply:
    notes = [
        f"I took {listed(list(map(quoted, names)))} as the only possibilities, with no overlap."
        for names in reading.alternatives
    ]
    if reading.unused:
        numbers = list(dict.fromkeys(span.quoted for span in reading.unused))
        notes.append(f"I took {listed(numbers[:_MOST_PHRASES])} as beside the point.")
    headline, *body, read_as, actions = reply.nodes
    small_print = [Note(" ".join(notes))] if notes else []
    reply.nodes = [headline, _findings(reading), *body, *small_print, read_as, actions]
    return reply


def _asking(reason: str, reading: Reading, message: str) -> Reply:
    nodes: list[Node] = [Headline(reason)]
    if reading.findings and "=" in reading.message + "=" * (not reading.message.startswith("P(")):
        nodes += [
            Paragraph("This is what I made of it, which may be wrong:"),
            _findings(reading),
            Paragraph(f"Finish this draft and send it: {reading.message}"),
            Actions([Button("Finish the draft", reading.message, "edit")]),
        ]
    else:
        example = _nearest_example(message)
        nodes += [
            Paragraph(
                "I read word problems about a test or a clue, several causes, or two overlapping "
                f"events. Others I can answer from their numbers, written like this: {example}"
            ),
            Actions([Button("Edit that example", example, "edit")]),
        ]
    return Reply("unclear", nodes)


def _findings(reading: Reading) -> Paragraph:
    lines = [
        f"{_phrase(span)} → {', '.join(dict.fromkeys(fact for _, fact in found))}"
        for span, found in groupby(reading.findings, key=lambda finding: finding[0])
    ]
    return Paragraph("\n".join(lines[:_MOST_PHRASES] + ["…"] * (len(lines) > _MOST_PHRASES)))


def _phrase(span: Span) -> str:
    """Shortened in the middle, because a phrase's number stands near one of its ends."""
    text, half = " ".join(span.text.split()), _LONGEST_PHRASE // 2
    return f"“{text[:half]}…{text[-half:]}”" if len(text) > _LONGEST_PHRASE else f"“{text}”"


def _is_list_of_figures(message: str) -> bool:
    """Whether this is like "prior 1%, sensitivty 80%, …", which is better mended than read."""
    clauses = [clause for clause in re.split(r"[,;\n?]|\.\s", message) if re.search(r"\d", clause)]
    lengths = [len(re.findall(r"[^\W\d]{2,}", clause)) for clause in clauses]
    is_terse = 2 * sum(length <= _SHORT_CLAUSE for length in lengths) > len(lengths)
    return is_terse and len(re.findall(r"(?i)\b(?:an?|the|of|that)\b", message)) < 4


def _nearest_example(message: str) -> str:
    """The example from `help` that shares most words with the message. Rare words count more."""
    examples = {
        example: _stems(f"{name} {' '.join(topic.aliases)} {topic.summary} {label} {example}")
        for name, topic in TOPICS.items()
        for label, example in topic.examples.items()
    }
    uses = Counter(word for words in examples.values() for word in words)
    asked = _stems(message)
    return max(
        examples, key=lambda example: sum(1 / uses[word] for word in examples[example] & asked)
    )


def _stems(text: str) -> set[str]:
    return {stem(word) for word in set(re.findall(r"[a-z]{3,}", text.lower())) - _COMMON}


_COMMON = {"the", "and", "what", "that", "which", "with", "are", "from", "one", "how", "for", "two"}
