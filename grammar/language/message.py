"""A parsed message: a command, or facts that remember where they stood."""

from typing import Literal, NamedTuple

from grammar import limits
from grammar.problems import Misfit
from grammar.span import Span
from grammar.vocabulary import key

_SYNONYMS = {
    "define": "explain",
    "eli5": "explain",
    "examples": "help",
    "what_can_you_do": "help",
    "practise": "practice",
    "lessons": "lesson",
    "score": "scores",
    "leaderboard": "scores",
}


class Cued(Span):
    """A clause's span, with the words of `everyday/cues.lark` that stand in it or by it."""

    cues: tuple[Span, ...] = ()


class Fact(NamedTuple):
    clause: object
    span: Span
    section: str = ""
    """The label that the clause stands under, as `screen` in `screen: LR+ 8, LR- 0.2`."""

    @property
    def cues(self) -> tuple[Span, ...]:
        return self.span.cues if isinstance(self.span, Cued) else ()

    def says(self, *senses: str) -> bool:
        """Whether it has a cue of any of these senses, such as `LATER` for `LATER_CUE`."""
        return any(cue.type.removesuffix("_CUE") in senses for cue in self.cues)

    def misfit(self, kind: str) -> Misfit:
        reason = f"I can't use {self.span.quoted} in a question about {kind}."
        if not self.span.stands_apart:
            return Misfit(reason, "Say “help” for examples of what I can read.")
        advice = "If it makes no difference to the question, leave it out."
        return Misfit(reason, advice, suggestion=self.span.removed())


class Command(NamedTuple):
    name: str
    argument: str


class Labelled(NamedTuple):
    label: str
    clause: object


class Request(NamedTuple):
    """Something to do with the answer, which is no part of the question."""

    what: Literal["working", "picture", "undo"]


class Name(NamedTuple):
    text: str
    span: Span


def name_in(span: Span) -> str:
    """The name that a span spells, without its quotes, its colon or doubled spaces."""
    text = " ".join(span.text.removesuffix(":").split())
    limits.NAME_LENGTH.check(len(text))
    return (text[1:-1].strip() or "?") if text[0] in "\"'" else text.replace('"', "")


def same_name(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    return "".join([key(word) for word in name.split()])


class Rules:
    def command(self, name: Span, rest: Span | None) -> Command:
        return Command(_command_named(name.text.lower()), rest.text.strip(" :") if rest else "")

    def clauses(self, *parts: object) -> list[Fact]:
        *before, end = parts
        facts = before.pop(0) if before and type(before[0]) is list else []
        assert isinstance(facts, list) and isinstance(end, Span)
        match before:
            case [Labelled(label, clause)]:
                facts.append(Fact(clause, end._replace(start=_after_label(end)), label))
            case [clause]:
                facts.append(Fact(clause, end, facts[-1].section if facts else ""))
        if len(facts) > limits.CLAUSES.most:
            limits.CLAUSES.check(len(facts))
        return facts

    def request(self, word: Span) -> Request:
        return Request(word.type.lower())  # type: ignore[arg-type]

    def name(self, first: Span, *rest: Span) -> Name:
        span = first.through(rest[-1]) if rest else first
        return Name(name_in(span), span)


def _command_named(words: str) -> str:
    """The name of the module in `bot.commands`: "forget me" is `forget_me`."""
    phrase = "_".join(words.replace("-", " ").split())
    return _SYNONYMS.get(phrase, phrase)


def _after_label(clause: Span) -> int:
    text = clause.text
    colon = text.index(":", text.index(text[0], 1) if text[0] in "\"'" else 0)
    return clause.end - len(text[colon + 1 :].lstrip())
