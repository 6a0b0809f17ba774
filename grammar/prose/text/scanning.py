"""Cut a problem into sentences, and give each word its kind."""

import re
from collections.abc import Iterator

from engine.numbers import ZERO
from grammar import limits
from grammar.prose import words
from grammar.prose.text.brackets import without_brackets
from grammar.prose.text.channel import is_channel, on_a_channel
from grammar.prose.text.definitions import with_definitions
from grammar.prose.text.emphasis import with_emphasis
from grammar.prose.text.grades import with_grades
from grammar.prose.text.homonyms import with_senses
from grammar.prose.text.judging import with_as, without_comments
from grammar.prose.text.ordinals import with_ordinals
from grammar.prose.text.quantities import PROPORTION, QUANTITY, proportion, quantity
from grammar.prose.text.results import with_results
from grammar.prose.text.rubrics import without_rubrics
from grammar.prose.text.rulings import with_rulings
from grammar.prose.text.tokens import Token, at, word_at
from grammar.prose.text.topic import with_topic
from grammar.span import Span

_PIECE = re.compile(
    rf"""(?:between[ ][0-9]+[ ]and[ ]|(?!50-50)[0-9]+-)[0-9]+\b                    # Ages 40-50.
        (?![ ]?(?:%|per|\.[0-9]))
      | {PROPORTION}
      | (?P<all_but>\ball[ ]but[ ](?=[0-9.]+[ ]?(?:%|per)))? (?P<quantity>{QUANTITY}) (?:'s\b)?
      | (?P<bullet>(?<![^\n])[ ]*[-*•◦·][ ])
      | (?P<complement>(?<!['\w])\w+) (?:\^c\b|[ᶜ′\u0304\u0305]|(?:(?<!s)|(?-i:(?<=S)))'(?!\w))
      | (?P<after_bracket>(?<=[)\]])(?:\^c\b|['′ᶜ](?!\w)))
      | (?:[a-z]\.){{2,}} | (?:he|s|and|his)/(?:she|he|or|her)\b
      | \w+?(?=n't|'nt\b) | n't | 'nt\b | '(?:ll|ve|re)\b | can(?=not) | \w+(?:'s\b)?
      | (?<=\s)-+(?=\s) | [.?!,;:()\[\]=&|+~¬$£€<>≤≥∩∪\#]""",
    re.IGNORECASE | re.VERBOSE,
)
_LETTER = re.compile(r"(?:[A-Z][0-9]{0,2}|I{2,3}|IV)(?:'s)?")
_OPENERS = ("if", "what", "given", "find", "calculate", "suppose", "the", "of")


def sentences(text: str, telling: frozenset[str]) -> list[list[Token]]:
    """Each ends with its STOP."""
    limits.SENTENCE.check(max(len(line.split()) for line in re.split(r"[.?!\n]", text)))
    tokens = without_brackets(list(_tagged(list(_pieces(text)))))
    tokens = list(_without_ignored(with_grades(tokens)))
    tokens = with_topic(with_ordinals(with_emphasis(tokens, telling)))
    if is_channel(tokens):
        tokens = on_a_channel(tokens)
    else:
        tokens = with_rulings(with_senses(with_results(tokens)))
    tokens = list(with_as(without_comments(tokens)))
    found = [sentence for sentence in _cut(tokens) if len(sentence) > 1]
    found = with_definitions(without_rubrics(found))
    limits.SENTENCE.check(max(map(len, found), default=0))
    return found


def _pieces(text: str) -> Iterator[Token]:
    matches = list(_PIECE.finditer(text))
    limits.FIGURES.check(
        sum(bool(match["quantity"]) + (match["ratio"] or "").count(":") for match in matches)
    )
    for match in matches:
        span = Span(text, *match.span())
        if match["ratio"] or match["times"]:
            yield proportion(match, span)
        elif match["quantity"]:
            number, *inner = quantity(match, Span(text, *match.span("quantity")))
            yield from (_all_but(number, span) if match["all_but"] else number, *inner)
        elif match["after_bracket"]:
            yield Token("", "complement", span)
        elif match["complement"]:
            yield Token("", "non", span._replace(end=span.start))
            yield Token("", match["complement"].lower(), Span(text, *match.span("complement")))
        else:
            yield Token("", "." if match["bullet"] else match[0].lower(), span)


def _all_but(share: Token, span: Span) -> Token:
    return share._replace(span=span, value=1 - (share.value or ZERO))


def _tagged(pieces: list[Token]) -> Iterator[Token]:
    spelt = [piece.word for piece in pieces]
    known = set(spelt)
    index = 0
    while index < len(pieces):
        piece, kind = pieces[index], _own_kind(pieces, index)
        phrase = (piece.word,) if kind == "LABEL" else _phrase(spelt, index, known)
        span = piece.span.through(pieces[index + len(phrase) - 1].span)
        word = words.RESPELT.get(phrase) or ("" if phrase not in words.KINDS else " ").join(phrase)
        kind = (len(phrase) == 1 and kind) or words.KINDS.get(tuple(word.split()), "WORD")
        word = word.removesuffix("'s") if kind in ("WORD", "LABEL") else word
        yield piece if piece.kind and len(phrase) == 1 else word_at(span, word, kind)
        index += len(phrase)


def _phrase(spelt: list[str], index: int, known: set[str]) -> tuple[str, ...]:
    """The longest listed phrase here, or two words that the problem elsewhere writes as one."""
    for length in range(words.PHRASE_LENGTHS.get(spelt[index], 0), 1, -1):
        phrase = tuple(spelt[index : index + length])
        if phrase[0] == "and" and " ".join(phrase) in words.OPEN_ENDS:  # "Male and under 40."
            if any(word.replace(",", "").isdigit() for word in spelt[max(index - 3, 0) : index]):
                return phrase
        elif phrase in words.KINDS or phrase in words.RESPELT:
            return phrase
    pair = tuple(spelt[index : index + 2])
    is_compound = "".join(pair).rstrip("s") in known and min(map(len, pair)) > 2
    return pair if is_compound and (pair[0],) not in words.KINDS else pair[:1]


def _own_kind(pieces: list[Token], index: int) -> str | None:
    """The kind of a piece that no list of words can settle."""
    before, piece, after = (at(pieces, index + step) for step in (-1, 0, 1))
    if not piece.word.strip("_"):  # A blank to fill in.
        return "IGNORED"
    if piece.word in words.SURE and before.kind == "AMOUNT":
        return "CHANCE"
    if piece.word == "no" and after.word == "." and at(pieces, index + 2).value:  # "No. 2."
        return "IGNORED" if words.stem(before.word) in words.NUMBERED else "WORD"
    if piece.word in (".", "?", "!"):
        is_slip = after.span.text[:1].islower() and (
            after.word == "of" or _is_species(before, after)
        )
        is_title = before.is_capital and before.word != "no"
        is_short = before.word in words.ABBREVIATIONS and (is_title or bool(after.value))
        return "IGNORED" if is_slip or is_short else "STOP"
    return (
        "LABEL" if _LETTER.fullmatch(piece.span.text) and _is_label(before, piece, after) else None
    )


def _is_species(initial: Token, name: Token) -> bool:
    """ "E. coli", but not "…from machine E. what is…"."""
    is_initial = _LETTER.fullmatch(initial.span.text) and not initial.follows(*words.NUMBERED)
    return bool(is_initial) and (name.word,) not in words.KINDS and not name.form


def _is_label(before: Token, letter: Token, after: Token) -> bool:
    """Whether "A" and "I" name something, and are not the article and the pronoun."""
    if letter.word == "i":
        is_named = before.word.isalpha() and (before.word,) not in words.KINDS
        return (is_named and before.form in (None, "base")) or after.word in (",", "and")
    if letter.word != "a" or not (before.word in ".?!:" or letter.starts_line):
        return True
    is_verb = after.form == "s" or words.KINDS.get((after.word,)) in ("IS", "AUX")
    is_verb &= after.word != "can"
    return (
        is_verb
        or after.word in (",", "and", "(", ":")
        or (after.value is not None and after.kind == "AMOUNT" and letter.starts_line)
    )


def _without_ignored(tokens: list[Token]) -> Iterator[Token]:
    """Without "in fact", or the commas around it."""
    kinds = ["", "", *(token.kind for token in tokens), "", ""]
    aside = ["COMMA", "IGNORED", "COMMA"]
    for index, token in enumerate(tokens):
        is_around = aside in (kinds[index : index + 3], kinds[index + 2 : index + 5])
        follows_verb = {"AUX", "IS"} & {kinds[index + 1], kinds[index - 1]}
        if token.word == "known to" and kinds[index + 1] == "COMMA":  # "A bolt, known to be bent,"
            yield token._replace(kind="IF")
        elif token.kind != "IGNORED" and not (is_around and follows_verb):
            yield token


def _cut(tokens: list[Token]) -> Iterator[list[Token]]:
    """A capital "If" or "What" starts a sentence, even if the last one has no full stop."""
    sentence: list[Token] = []
    for token in tokens:
        is_opener = token.word.partition(" ")[0] in _OPENERS
        is_opener |= token.starts_line and bool(sentence) and sentence[-1].value is not None
        if sentence and is_opener and token.span.text[:2].istitle():
            yield [*sentence, word_at(sentence[-1].span, ".", "STOP")]
            sentence = []
        sentence.append(token)
        if token.kind == "STOP":
            yield sentence
            sentence = []
    if sentence:
        yield [*sentence, word_at(sentence[-1].span, ".", "STOP")]
