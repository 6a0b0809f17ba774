"""A word of a problem, or a number, with its kind and its place."""

from collections.abc import Container, Iterable, Mapping, Sequence
from typing import NamedTuple

from flint import fmpq

from grammar.problems import Unclear
from grammar.prose import words
from grammar.span import Span

RESULTS = ("POSITIVE", "NEGATIVE")
VERDICTS = (*RESULTS, "RIGHT", "WRONG", "DETECTS", "MISSES", "JUDGES")
MEASURES = ("SENSITIVITY", "SPECIFICITY", "PPV", "NPV", "MATCH")
REPORTING = ("SAYS", "JUDGES", "DETECTS", "MISSES")
NUMBERS = ("AMOUNT", "COUNT", "REST")
ANCHORS = (*NUMBERS, "LIST", "ASK")
"""A statement has one of these."""
HELPERS = ("IS", "AUX")
JOINTS = ("COMMA", "AND", "BUT")
OPENERS = ("IF", "OF", "FOR")
RELATIVE = "×"
"""The word of a figure that has a meaning only beside another."""
_PLURALS = ("men", "people", "children", "staff", "cattle", "those", "these", "they", "others")
_SINGULAR_ENDINGS = ("ss", "us", "is", "ics", "'s", "mrs", "overseas", "diabetes")
_NAMING = frozenset({"LABEL", *VERDICTS, *MEASURES})


class Token(NamedTuple):
    kind: str
    """A key of words/kinds.toml, or WORD, LABEL, AMOUNT, COUNT, LIST or a punctuation mark."""
    word: str
    span: Span
    stem: str = ""
    value: fmpq | None = None
    whole: fmpq | None = None
    """The 60 of "10 of the 60"."""
    items: tuple["Token", ...] = ()
    """The numbers of a LIST."""
    is_light: bool = False
    is_noun: bool = False
    """Whether the problem shows that a word such as "drives" is no verb here."""

    @property
    def is_capital(self) -> bool:
        return self.span.text[:1].isupper()

    @property
    def is_name(self) -> bool:
        return self.is_capital and self.kind != "LABEL"

    @property
    def is_plural(self) -> bool:
        if self.word in _PLURALS or (self.word.endswith("men") and self.stem != self.word):
            return True
        has_s = self.word.endswith("s") and not self.word.endswith(_SINGULAR_ENDINGS)
        return has_s and self.kind in ("WORD", *RESULTS)

    @property
    def may_be_noun(self) -> bool:
        """Whether a word that can be a verb is as likely a noun."""
        return self.is_plural or self.stem in words.NOUNS

    @property
    def is_telling(self) -> bool:
        """Whether the word can name an event."""
        return not self.is_light if self.kind == "WORD" else self.kind in _NAMING

    @property
    def form(self) -> words.Form | None:
        """The form of a verb, if the word can be one."""
        return None if self.is_noun else words.VERB_FORMS.get(self.word.partition(" ")[0])

    @property
    def may_be_finite(self) -> bool:
        """Whether it can be a clause's verb by itself, as an "-ing" form cannot."""
        return self.form in ("base", "s", "ed")

    @property
    def is_supplied(self) -> bool:
        """Whether the reader put it in, for words that the problem left out."""
        return self.span.start == self.span.end

    @property
    def is_joined(self) -> bool:
        """Whether a hyphen ties it to the word before."""
        return self.span.source[self.span.start - 1 : self.span.start] == "-"

    def follows(self, *spelt: str) -> bool:
        before = self.span.source[max(self.span.start - 12, 0) : self.span.start].lower().split()
        return bool(before) and before[-1] in spelt

    @property
    def starts_line(self) -> bool:
        return "\n" in self.span.source[max(self.span.start - 2, 0) : self.span.start]


Tokens = tuple[Token, ...]

_NOTHING = Token("", "", Span("", 0, 0))


def word_at(span: Span, word: str, kind: str = "WORD") -> Token:
    return Token(kind, word, span, words.stem(word.partition(" ")[0]))


def supplied(before: Token, word: str, kind: str = "WORD") -> Token:
    """A word that the problem left out, to stand before this one."""
    return word_at(before.span._replace(end=before.span.start), word, kind)


def at(tokens: Sequence[Token], index: int) -> Token:
    """The token there, or an empty one beyond either end."""
    return tokens[index] if 0 <= index < len(tokens) else _NOTHING


def has(tokens: Iterable[Token], *kinds: str) -> bool:
    for token in tokens:  # noqa: SIM110 (the reader's hottest loop, and `any` is three times slower)
        if token.kind in kinds:
            return True
    return False


def says(tokens: Iterable[Token], *spelt: str) -> bool:
    return any(token.word in spelt for token in tokens)


def says_any(tokens: Iterable[Token], stems: Container[str]) -> bool:
    """Like `says`, for words in any of their forms."""
    return any(token.stem in stems for token in tokens)


def tells(tokens: Iterable[Token]) -> bool:
    return any(token.is_telling for token in tokens)


def find(tokens: Sequence[Token], *kinds: str) -> int | None:
    return next((index for index, token in enumerate(tokens) if token.kind in kinds), None)


def split(tokens: Iterable[Token], *kinds: str) -> list[Tokens]:
    """The runs between tokens of these kinds, without the empty ones."""
    runs: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind in kinds:
            runs.append([])
        else:
            runs[-1].append(token)
    return [tuple(run) for run in runs if run]


def shape_of(tokens: Iterable[Token], letters: Mapping[str, str]) -> str:
    """A letter for each token, by its word or else its kind, so that a regex can find a phrase."""
    return "".join(letters.get(token.word) or letters.get(token.kind, " ") for token in tokens)


def in_sentences_with(tokens: Iterable[Token], *kinds: str) -> list[Token]:
    return [token for run in split(tokens, "STOP") if has(run, *kinds) for token in run]


def span_of(tokens: Sequence[Token]) -> Span:
    start, end = min(t.span.start for t in tokens), max(t.span.end for t in tokens)
    return Span(tokens[0].span.source, start, end)


class Unread(Unclear):
    """Words that the reader is not sure of. `reason` has a `{}` for them."""

    def __init__(
        self, words: Sequence[Token] | Span, reason: str = "I couldn't follow {}."
    ) -> None:
        self.span = words if isinstance(words, Span) else span_of(words)
        self.template = reason
        super().__init__(reason.format(self.span.quoted))
