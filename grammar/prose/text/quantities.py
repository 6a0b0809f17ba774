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
_SPELT = rf"""(?:
    (?:twen|thir|for|fif|six|seven|eigh|nine)ty (?:[ ](?:{_SMALL}))?
  | zero|ten|eleven|twelve | (?:thir|four|fif|six|seven|eigh|nine)teen | {_SMALL} ) \b
  (?![ -](?:head|tail)ed)"""
_HUNDREDS = re.compile(r"(?i)(.*hundred) (?:and )?(?!thousand|\w+illion)(\w.*)")
_NUMBER = rf"""(?:
    (?: {_DIGITS}
      | {_SPELT}
      | (?:a[ ])?{_SCALE}
    ) (?:[ ]{_SCALE})* (?: (?<=hundred) (?:[ ]and)? [ ] {_SPELT} )? )"""
_PERCENT = r"(?:\s*%|[\s-]*(?:per[ ]?cent|pct)\b)"
_EVERY = r"(?:every\s+|each\s+|a\s+(?=[0-9]))?"
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7}
_PARTS |= {"eighth": 8, "ninth": 9, "tenth": 10, "eleventh": 11, "twelfth": 12, "fifteenth": 15}
_PARTS |= {"sixteenth": 16, "twentieth": 20, "fiftieth": 50, "hundredth": 100, "thousandth": 1000}

_FRACTION = rf"""
    (?: (?P<parts>(?-i:a|(?<!\w[ ])A)|one|(?:{_SMALL})(?![ ]half))[ -] | (?=half) )
    (?P<part>{"|".join(_PARTS)})s?\b                                         # two thirds
    (?P<of_one>(?:[ ]of)?(?:[ ](?:a|one|1))?{_PERCENT})?                # half a percent
"""
_PERCENTAGE = rf"""
    (?:/(?P<under>[1-9][0-9]?)(?={_PERCENT}))?                          # 1/2 percent
    (?P<and_half>\s+(?:and\s+(?:a|one)[ -]half|1/2))?                   # two and a half percent
    (?P<percent>{_PERCENT})
"""
_IN_FEW = rf"(?<=s\s)in\s(?:{_SPELT}|[0-9]{{1,3}})\s(?:have|are|do|will|were|had|can|show|make)\b"
_OUT_OF = rf"""(?:
    \s*/\s*
  | \s+ (?:in(?!\s+one\s+(?!{_SCALE}))|per|out\s+of) \s+ {_EVERY}       # 1 in every 800
  | \s+ (?:(?(one)|(?=\w+\s\w+\s{_IN_FEW}))(?P<trait>[a-z]+)\s+)??      # 1 old woman in 100
    (?P<noun>[a-z]+) \s+
    (?: out\s+of | per | (?<=chance\s)in | (?<=chances\s)in | (?<=times\s)in | (?(one)in|(?!))
      | (?={_IN_FEW})in
      | (?<=cases\s)for(?=\s+every) | in(?=\s+(?:every|a\s|10|one\s|ten\b|[0-9]+,)) ) \s+ {_EVERY}
  | \s+ (?:out\s+)? of \s+ (?!the[ ]two[ ](?:together|of)\b)
    (?: (?:every|each)\s+                                                # 9 of these 10
      | (?:the|a)\s+[a-z]+'s\s+                                         # 2 of the town's 50
      | (?P<these>the|these|those|his|her|its|our|their) \s+ (?:(?:last|past)\s+)? )?
) (?P<whole>(?>{_NUMBER})) (?!{_PERCENT})"""
_ODDS = rf"(?:\s+to\s+|:|\s:\s) (?P<against>(?>{_NUMBER})) (?!{_PERCENT})"

_EVEN = r"(?P<even>(?:fifty-fifty|50-50|even)(?=[ ]chance))"

QUANTITY = rf"""(?<!\w) (?! (?<=least[ ])one\b | (?<=exactly[ ])one\b
    | (?:(?<=only[ ])|(?<=just[ ])|(?<=precisely[ ]))one[ ]of ) (?:
    {_EVEN} | {_FRACTION}
  | (?:(?=(?P<one>one\b|1\s)))? (?P<number>{_NUMBER}|once(?=\s+(?:in|out\s+of|per)\s))
    (?: {_PERCENTAGE} | {_OUT_OF} | {_ODDS} )? )"""
PROPORTION = rf"""
    (?: (?:in[ ])? (?:the|a)[ ](?:ratio|proportions?)[ ](?:of[ ])? | (?<=are[ ])as[ ] )
    (?P<ratio>[0-9]{{1,6}} (?:(?:[ ]?:[ ]?|[ ]to[ ])[0-9]{{1,6}})+) (?![.,]?[0-9])
  | (?P<times>half|twice|(?:[2-9]|10|{_SMALL}|ten)[ ]times)
    [ ]as[ ](?:many|much|likely|often|common)\b"""


def quantity(match: re.Match[str], span: Span) -> list[Token]:
    """The number that matched, then any word that stood within it: "1 *woman* in 100"."""
    word = span.text.lower()
    if match["even"]:
        return [Token("AMOUNT", word, span, value=fmpq(1, 2))]
    if match["part"]:
        parts = _amount(match["parts"] or "a", span).value
        share = parts / _PARTS[match["part"].lower()] / (100 if match["of_one"] else 1)
        return [Token("AMOUNT", word, span, value=share)]
    value = _amount(match["number"], span).value
    if match["percent"]:
        value = value / int(match["under"] or 1) + fmpq(bool(match["and_half"]), 2)
        return [Token("AMOUNT", word, span, value=value / 100)]
    if match["against"]:
        total = value + _amount(match["against"], span).value
        return [Token("ODDS", word, span, value=value / total if total else value)]
    if not match["whole"]:
        return [Token("COUNT" if value.q == 1 else "AMOUNT", word, span, value=value)]
    if not (whole := unambiguous(_amount(match["whole"], span))):
        raise Unread(span, "{} divides by zero.")
    is_count = "/" not in word
    inner = [
        Token("", match[group].strip().lower(), Span(span.source, *match.span(group)))
        for group in ("trait", "noun", "these")
        if match[group]
    ]
    inner = [t._replace(kind="TIME") if t.word in ("time", "times") else t for t in inner]
    return [
        Token("AMOUNT", word, span, value=value / whole, whole=whole if is_count else None),
        *inner,
    ]


def proportion(match: re.Match[str], span: Span) -> Token:
    """ "In the ratio 3 : 5" is a list of shares, and "twice as many" a factor."""
    if match["times"]:
        number = (
            match["times"]
            .lower()
            .removesuffix(" times")
            .replace("twice", "2")
            .replace("half", "1/2")
        )
        factor = Token("AMOUNT", number, span, value=_amount(number, span).value)
        return Token("TIMES", span.text, span, items=(factor,))
    parts = list(map(int, re.findall(r"[0-9]+", match["ratio"])))
    shares = (Token("AMOUNT", span.text, span, value=fmpq(part, sum(parts) or 1)) for part in parts)
    return Token("LIST", span.text, span, items=tuple(shares))


def _amount(text: str, span: Span) -> Amount:
    if text.lower() in ("a", "once"):
        return Amount(fmpq(1), "plain", span)
    if parts := _HUNDREDS.fullmatch(text):
        hundreds, rest = (_amount(part, span).value for part in parts.groups())
        return Amount(hundreds + rest, "plain", span)
    with suppress(Stuck):
        match parse(text):
            case [Fact(Amount() as amount)]:
                return amount
    raise Unread(span, "I couldn't read the number {}.")
