"""Once a test, clue or hypothesis has a name, people use it bare: `pcr negative`, `no fever`."""

import re

from grammar import writing
from grammar.language.bayes import Listing, Versus
from grammar.language.message import Fact
from grammar.lexer import Stuck
from grammar.parser import VOCABULARY, parse_facts
from grammar.problems import Problem, Unclear
from grammar.span import Span

_CLAUSE = re.compile(r"(?i)((?:[,;?!\n]|\.(?![0-9])|\b(?:and|but|then)\b)+)")
_CHANCE = {"chance", "chances", "probability", "prob", "likely"}
_DENIALS = {"no", "not", "without"}
_SUPPOSING = {"if", "given", "suppose", "assume", "assuming"}
_NAMING = {"how", "about", *_CHANCE, *_DENIALS}
_REPEATS = re.compile(r"(?i)(?:again|once more|twice|\w+ times)?")
_CONDITION = re.compile(r"(?i)(?:given|if|with|after) (.+)")
_LONGEST_MENTION = 300


def spelt_out(text: str, earlier: str) -> str:
    """The text, with each bare use of one of the earlier message's names in the language's form."""
    if len(text) > _LONGEST_MENTION or ":" in text or "(" in text:
        return text
    try:
        facts = parse_facts(earlier)
    except (Stuck, Problem):
        return text
    roles = _roles(facts)
    return "".join([_plainer(part, roles) or part for part in _CLAUSE.split(text)])


def within(piece: Span) -> str:
    """The same for one message, which is stuck at a piece that follows its lists."""
    text = piece.source
    cut = max(text.rfind(mark, 0, piece.start) for mark in (";", "\n", ". "))
    if ":" in text[cut + 1 : piece.start]:
        cut = text.rfind(",", 0, piece.start)
    head, tail = text[: max(cut, 0)], text[cut + 1 :]
    plainer = spelt_out(tail, head) if ":" in head else tail
    return text if plainer == tail else f"{head}; {plainer}"


def _roles(facts: list[Fact]) -> dict[str, str]:
    roles = {fact.section: "test" for fact in facts if fact.section}
    for fact in facts:
        match fact.clause:
            case Versus() if fact.section:
                roles[fact.section] = "clue"
            case Listing(None, entries):
                roles |= {entry.name.text: "hypothesis" for entry in entries}
            case Listing(str(clue)):
                roles[clue] = "clue"
    return roles


def _plainer(clause: str, roles: dict[str, str]) -> str | None:
    for name in sorted(roles, key=len, reverse=True):
        if found := _mention(name, clause):
            lead, rest = clause[: found.start()].lower().split(), clause[found.end() :].strip()
            if all(map(_is_idle, lead)) and (plainer := _used(name, roles[name], lead, rest)):
                return f" {plainer}"
    return None


def _mention(name: str, clause: str) -> re.Match[str] | None:
    """“A” stands for “test A” too. A name of one letter must keep its case, or it may be "a"."""
    short = re.escape(re.sub(r"(?i)^test (?=[a-z])", "", name))
    pattern = f"(?i:test )?{short}" if len(short) == 1 else f"(?i:{short})"
    return re.search(rf"(?<![\w'-]){pattern}(?![\w'-])", clause)


def _is_idle(word: str) -> bool:
    return word not in ("only", "just") and (VOCABULARY.is_padding(word) or word in _NAMING)


def _used(name: str, role: str, lead: list[str], rest: str) -> str | None:
    """The leading words are kept, as there may be cues among them."""
    if "without" in lead and (role == "hypothesis" or not _CHANCE.intersection(lead)):
        raise Unclear(
            f"Does “without {name}” leave it out of the question, or say that it is not so?",
            f"If it is not so, say “not {name}”. To leave it out, send the rest of the question.",
        )
    if role == "hypothesis" and _CHANCE.isdisjoint(lead) and not _SUPPOSING.isdisjoint(lead):
        raise Unclear(
            f"I can't suppose that “{name}” is settled.",
            f"Ask “P({writing.name(name)})?” for its chance, or send the list without it.",
        )
    is_denied = not _DENIALS.isdisjoint(lead)
    subject = "not " * is_denied + writing.name(name)
    cues = "".join([f"{word} " for word in lead if word not in _NAMING])
    if role == "test":
        return f"{writing.label(name)} {cues}{rest} " if rest and not is_denied else None
    if role == "clue" and _CHANCE.isdisjoint(lead):
        return f"{cues}saw {subject} {rest} " if _REPEATS.fullmatch(rest) else None
    if given := _CONDITION.fullmatch(rest):
        return f"{cues}P({subject} | {given[1]}) "
    return f"{cues}P({subject}) " if rest in ("", "next") else None
