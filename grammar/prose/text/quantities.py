"""Numbers as prose writes them: "80 percent", "two thirds", "1 out of every 800", "3 to 1"."""

import re
from contextlib import suppress

from flint import fmpq

from grammar.language.message import Fact
from grammar.language.numbers import Amount, unambiguous
from grammar.lexer import Stuck
from grammar.parser import parse
from grammar.prose.text.tokens import Token, Unread
from grammar.span import Span

_SMALL = "one|two|three|four|five|six|seven|eight|nine"
_SCALE = r"(?:hundred|thousand|million|billion|trillion)\b"
_DIGITS = r"""(?:
    (?: [0-9]{1,3} (?:,[0-9]{3}|[ ]000)+ (?![0-9]) | [0-9]+,[0-9]{1,2}(?=[ ]?(?:%|per)) | 0,[0-9]+
      | [0-9]*\.[0-9]+ | [0-9]+ )
    (?: e-?[0-9]+ | \^-?[0-9]+ )? (?![0-9]|(?:st|nd|rd|th)\b) )"""
_NUMBER = rf"""(?:
    (?: {_DIGITS}
      | (?:twen|thir|for|fif|six|seven|eigh|nine)ty (?:[ ](?:{_SMALL}))? \b
      | (?:zero|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|{_SMALL}) \b
      | (?:a[ ])?{_SCALE}
    ) (?:[ ]{_SCALE})* )"""
_PERCENT = r"(?:\s*%|[\s-]*per[ ]?cent\b)"
_EVERY = r"(?:every\s+|each\s+|a\s+(?=[0-9]))?"
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7}
_PARTS |= {"eighth": 8, "ninth": 9, "tenth": 10, "twelfth": 12, "twentieth": 20, "hundredth": 100}

QUANTITY = rf"""(?<!\w) (?! (?<=least[ ])one\b | (?<=exactly[ ])one\b | (?<=only[ ])one[ ]of ) (?:
    (?:(?P<parts>a|{_SMALL})[ -] | (?=half)) (?P<part>{"|".join(_PARTS)})s?\b       # two thirds
        (?P<of_one>(?:[ ]of)?(?:[ ](?:a|one|1))?{_PERCENT})?                    # half a percent
  | (?:(?=(?P<one>one\b|1\s)))? (?P<number>{_NUMBER}|once(?=\s+(?:in|out\s+of|per)\s)) (?:
        (?P<and_half>\s+(?:and\s+(?:a|one)[ -]half|1/2))? (?P<percent>{_PERCENT})
      | (?: \s*/\s*
          | \s+ (?:in|per|out\s+of) \s+ {_EVERY}                                # 1 in every 800
          | \s+ (?P<noun>[a-z]+) \s+                                            # 1 woman in 100
            (?: out\s+of | per | (?<=chance\s)in | (?(one)in|(?!))
              | in(?=\s+(?:every|a\s|10|one\s|[0-9]+,)) )
            \s+ {_EVERY}
          | \s+ (?:out\s+)? of \s+ (?:every\s+|(?P<these>the|these|those)\s+)?  # 9 of these 10
        ) (?P<whole>(?>{_NUMBER})) (?!{_PERCENT})
      | (?:\s+to\s+|\s?:\s?) (?P<against>(?>{_NUMBER})) (?!{_PERCENT})          # 3 to 1
    )? )"""


def quantity(match: re.Match[str], span: Span) -> list[Token]:
    """The number that matched, then any word that stood within it: "1 *woman* in 100"."""
    word = span.text.lower()
    if match["part"]:
        parts = _amount(match["parts"] or "a", span).value
        share = parts / _PARTS[match["part"].lower()] / (100 if match["of_one"] else 1)
        return [Token("AMOUNT", word, span, value=share)]
    value = _amount(match["number"], span).value
    if match["percent"]:
        value += fmpq(bool(match["and_half"]), 2)
        return [Token("AMOUNT", word, span, value=value / 100)]
    if match["against"]:
        total = value + _amount(match["against"], span).value
        return [Token("ODDS", word, span, value=value / total if total else value)]
    if not match["whole"]:
        return [Token("COUNT" if value.q == 1 else "AMOUNT", word, span, value=value)]
    if not (whole := unambiguous(_amount(match["whole"], span))):
        raise Unread(span, "{} divides by zero.")
    is_count = "/" not in word and "every" not in word
    inner = [
        Token("", match[group].strip().lower(), Span(span.source, *match.span(group)))
        for group in ("noun", "these")
        if match[group]
    ]
    return [
        Token("AMOUNT", word, span, value=value / whole, whole=whole if is_count else None),
        *inner,
    ]


def _amount(text: str, span: Span) -> Amount:
    if text.lower() in ("a", "once"):
        return Amount(fmpq(1), "plain", span)
    with suppress(Stuck):
        match parse(text):
            case [Fact(Amount() as amount)]:
                return amount
    raise Unread(span, "I couldn't read the number {}.")
