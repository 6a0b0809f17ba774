"""The reply to a word problem: the usual one, under the phrases and the facts that they became."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby

from bot.commands.help import TOPICS
from bot.document import Actions, Button, Headline, Node, Note, Paragraph, Reply, change_numbers
from bot.explain.wording import listed
from bot.queries import Query
from grammar.problems import Problem
from grammar.prose import Reading, reading_of, words
from grammar.span import Span, quoted

_LONGEST_PHRASE = 160
_MOST_PHRASES = 20
_SHORT_CLAUSE = 4
_MAY_BE_WRONG = "This is what I made of it, which may be wrong:"
_NO_ANSWER = {
    "bounded": "As I read it, the problem doesn't give enough to fix the answer.",
    "impossible": "As I read it, the problem's numbers can't all be true.",
}


def read_problem(message: str, answer: Callable[[str], Reply]) -> Reply | None:
    """None if the message is no word problem. `answer` replies to a structured message."""
    try:
        reading = reading_of(message)
    except Problem:
        if _is_list_of_figures(message):
            return None
        raise
    reason = _reply_or_reason(reading, answer)
    if isinstance(reason, Reply):
        return reason
    if not reading.is_about_chance or _is_list_of_figures(message):
        return None
    if pair := reading.open_pair:
        names = listed(list(map(quoted, pair.names)))
        text = f"Are {names} the only possibilities, with no overlap?"
        query = Query(text, pair.if_so.message, None, reading.message)
        return _ask(query, "The problem doesn't say, and the answer depends on it.", pair.if_so)
    if clue := reading.open_clue:
        text = f"Was this observed: {quoted(clue.words)}?"
        query = Query(text, clue.if_seen, clue.if_opposite, clue.if_seen)
        return _ask(query, f"I couldn't tell from {_phrase(clue.doubtful)}.", reading)
    way_out = _draft(reading) if reading.facts else _example(message)
    return Reply("unclear", [Headline(reason), *way_out])


def _reply_or_reason(reading: Reading, answer: Callable[[str], Reply]) -> Reply | str:
    if reading.doubts:
        return reading.doubts[0].reason
    if not reading.questions:
        return "I found no question. End with one, such as “What is the probability that…?”"
    if not reading.facts:
        return "I found no probabilities in this problem."
    replies = [answer(part) for part in (*reading.parts, reading.message)]
    if failed := next((reply for reply in replies if reply.status != "answered"), None):
        return _NO_ANSWER.get(failed.status, failed.headline)
    return _answered(replies[-1], reading)


def _answered(reply: Reply, reading: Reading) -> Reply:
    headline, *body, read_as, actions = reply.nodes
    if reading.supposed:  # A follow-up's answer would depend on the rate that was supposed.
        reply.steps, actions = (), Actions([change_numbers(reading.message)])
    notes = " ".join(_assumptions(reading))
    small_print = [Note(notes)] if notes else []
    reply.nodes = [headline, _findings(reading), *body, *small_print, read_as, actions]
    return reply


def _assumptions(reading: Reading) -> Iterator[str]:
    for names in reading.alternatives:
        groups = listed(list(map(quoted, names)))
        yield f"I took {groups} as the only possibilities, with no overlap."
    for convention in reading.conventions:
        yield f"I took it that {convention}."
    if reading.supposed:
        yield f"The problem only compares the rates, so I supposed that {reading.supposed}."
        yield "Any other figure gives the same answer."
    if unused := list(dict.fromkeys(span.quoted for span in reading.unused)):
        yield f"I took {listed(unused[:_MOST_PHRASES])} as beside the point."
    if slips := [f"{quoted(typed)} as {quoted(meant)}" for typed, meant in reading.typos.items()]:
        yield f"I read {listed(slips[:_MOST_PHRASES])}."


def _ask(query: Query, why: str, reading: Reading) -> Reply:
    nodes: list[Node] = [
        Headline(query.text),
        Paragraph(f"{why} {_MAY_BE_WRONG}"),
        _findings(reading),
        *(Note(f"“{answer}” sends {message}") for answer, message in query.ways.items()),
        query.actions,
    ]
    return Reply("unclear", nodes, steps=query.steps)


def _draft(reading: Reading) -> list[Node]:
    return [
        Paragraph(_MAY_BE_WRONG),
        _findings(reading),
        Paragraph(f"Check and finish this draft, then send it: {reading.message}"),
        Actions([Button("Finish the draft", reading.message, "edit")]),
    ]


def _example(message: str) -> list[Node]:
    example = _nearest_example(message)
    return [
        Paragraph(
            "I read word problems about a test or a clue, several causes, or two overlapping "
            f"events. You can also give me just the numbers, like this: {example}"
        ),
        Actions([Button("Edit that example", example, "edit")]),
    ]


def _findings(reading: Reading) -> Paragraph:
    findings = sorted(
        reading.facts + reading.observed + reading.questions, key=lambda finding: finding[0].start
    )
    lines = [
        f"{_phrase(span)} → {', '.join(dict.fromkeys(fact for _, fact in found))}"
        for span, found in groupby(findings, key=lambda finding: finding[0])
    ]
    return Paragraph("\n".join(lines[:_MOST_PHRASES] + ["…"] * (len(lines) > _MOST_PHRASES)))


def _phrase(span: Span) -> str:
    """Shortened in the middle, because a phrase's number stands near one of its ends."""
    text, half = " ".join(span.text.split()), _LONGEST_PHRASE // 2
    text += ")" * (text.count("(") > text.count(")") and span.source.startswith(")", span.end))
    return f"“{text[:half]}…{text[-half:]}”" if len(text) > _LONGEST_PHRASE else f"“{text}”"


def _is_list_of_figures(message: str) -> bool:
    """Whether this is like "prior 1%, sensitivty 80%, …", which is better mended than read."""
    clauses = [clause for clause in re.split(r"[,;\n?]|\.\s", message) if re.search(r"\d", clause)]
    lengths = [len(re.findall(r"[^\W\d]{2,}", clause)) for clause in clauses]
    is_terse = 2 * sum(length <= _SHORT_CLAUSE for length in lengths) > len(lengths)
    return is_terse and len(re.findall(r"(?i)\b(?:an?|the|of|that|who|among)\b", message)) < 4


def _nearest_example(message: str) -> str:
    """The example from `help`, in figures, that shares the most telling words with the message."""
    examples = {
        example: (_stems(f"{label} {example}"), _stems(f"{name} {topic.summary}"))
        for name, topic in TOPICS.items()
        for label, example in topic.examples.items()
        if name != "problems"
    }
    uses = Counter(stem for own, topical in examples.values() for stem in own | topical)
    subjects = set(words.SUBJECTS.values())
    weights = {s: 1 / uses[s] + 2 * (s in subjects) for s in _stems(message) if s in uses}

    def likeness(example: str) -> float:
        own, topical = examples[example]
        return sum(weights.get(stem, 0) for stem in (*own, *own, *topical))

    return max(examples, key=likeness)


def _stems(text: str) -> set[str]:
    spelt = set(re.findall(r"[a-z]{3,}", text.lower()))
    plain = (word for word in spelt if words.KINDS.get((word,)) in (None, "POSITIVE", "NEGATIVE"))
    return {words.SUBJECTS.get(stem, stem) for stem in map(words.stem, plain)}
