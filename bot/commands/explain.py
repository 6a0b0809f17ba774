"""`explain TERM`, from the entries in glossary.toml."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bot.context import Context
from bot.conversation import reply_to
from bot.document import Actions, Button, Headline, Node, Note, Paragraph, Reply
from bot.explain.wording import capitalised
from grammar.problems import Unclear
from grammar.span import quoted
from grammar.spelling import nearest

_LIST = Button("All terms", "explain terms")
_WHOLE_LIST = ("term", "allterm", "glossary", "list")
_THIS_ANSWER = ("", "answer", "result", "more", "again", "how", "step", "working")
_FIRST_TERMS = ("Bayes' rule", "prior", "likelihood ratio", "base-rate neglect")

_REPEATED_COMMAND = re.compile(r'(?i)^[^"0-9]*\b(?:explain|define)\b')
_PADDING = re.compile(
    r"\b(?:an?|the|to me|me|please|what'?s?|is|are|do you mean by|meant by"
    r"|(?:meaning|definition) of|differences? between)\b"
)
_WHAT_DOES_IT_MEAN = re.compile(r"what do(?:es)? (.+) (?:mean|stand for)\W*")
_BETWEEN_TERMS = re.compile(r"\b(?:and|or|vs|versus|against)\b")
_ASKS_MEANING = re.compile(r"(?i)what(?:'?s| is) (?:an?|meant by) |what do")
_HOLDS_NUMBERS = re.compile(r"[0-9(]")


class Entry(NamedTuple):
    group: str
    means: str
    text: str
    example: str
    see: Sequence[str]
    aliases: Sequence[str] = ()


def run(argument: str, context: Context) -> Reply:
    argument = _REPEATED_COMMAND.sub("", argument).strip()
    wanted = _key(argument)
    if wanted in _THIS_ANSWER and context.steps:
        return reply_to("show working", context)
    if wanted in (*_THIS_ANSWER, *_WHOLE_LIST):
        return _all_terms()
    if entry := defined(argument):
        return entry
    reply = reply_to(argument, context)
    if reply.is_answer and reply.reading:
        return reply_to("show working", context._replace(steps=reply.steps))
    if reply.is_open or _HOLDS_NUMBERS.search(argument):
        return reply
    if guessed := _guessed(argument):
        return guessed
    raise Unclear(f"I have no entry for {quoted(argument)}.", suggestion=_LIST.message)


def meaning_or(reply: Reply, message: str, context: Context) -> Reply:
    """For "what is …": the term's entry, unless it asks for a value in the conversation."""
    is_about_the_question = reply.is_answer or (context.steps and reply.is_open)
    if is_about_the_question and not _ASKS_MEANING.match(message):
        return reply
    return defined(message) or (None if reply.is_open else _guessed(message)) or reply


@cache
def entries() -> dict[str, Entry]:
    groups = tomllib.loads(Path(__file__).with_name("glossary.toml").read_text("utf-8"))
    return {term: Entry(name, **entry) for name in groups for term, entry in groups[name].items()}


@cache
def _terms_by_key() -> dict[str, str]:
    return {_key(name): term for term, e in entries().items() for name in (term, *e.aliases)}


def _key(words: str) -> str:
    """The form in which "what are Likelihood-Ratios?" and "likelihood ratio" are the same."""
    words = _BETWEEN_TERMS.sub("", _bare(words)).replace("'", "")
    return "".join([word.removesuffix("s") for word in re.findall(r"\w+", words)])


def _bare(words: str) -> str:
    found = _WHAT_DOES_IT_MEAN.fullmatch(words := words.lower())
    return _PADDING.sub("", found[1] if found else words)


def defined(words: str) -> Reply | None:
    """The entry for a term, or for each of two, as in "sensitivity and specificity"."""
    known = _terms_by_key()
    for names in ([words], _BETWEEN_TERMS.split(_bare(words), maxsplit=1)):
        if all(key in known for key in map(_key, names)):
            terms = dict.fromkeys(known[_key(name)] for name in names)
            return Reply("answered", [node for term in terms for node in _entry(term)])
    return None


def _guessed(words: str) -> Reply | None:
    if _HOLDS_NUMBERS.search(words) or not (near := nearest(_key(words)[:80], _terms_by_key())):
        return None
    headline, *rest = _entry(term := _terms_by_key()[near])
    note = Note(f"I have no entry for just those words. The nearest is {quoted(term)}.")
    return Reply("answered", [headline, note, *rest])


def _entry(term: str) -> list[Node]:
    entry = entries()[term]
    return [
        Headline(entry.means),
        Paragraph(entry.text),
        Paragraph(f"Try: {entry.example}"),
        Actions([Button("Run the example", entry.example), *map(_button, entry.see), _LIST]),
    ]


def _all_terms() -> Reply:
    groups: dict[str, list[str]] = {}
    for term, entry in entries().items():
        groups.setdefault(entry.group, []).append(term)
    nodes: list[Node] = [
        Headline("Say “explain” and any of these, for its meaning and an example."),
        *[Paragraph(f"{group}: {', '.join(terms)}") for group, terms in groups.items()],
        Actions([_button(term) for term in _FIRST_TERMS]),
    ]
    return Reply("answered", nodes)


def _button(term: str) -> Button:
    return Button(term if term[1] == "-" else capitalised(term), f"explain {term}")
