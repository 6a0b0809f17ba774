"""Tell the event from its condition, within the words that a pattern leaves whole."""

from dataclasses import replace

from grammar.prose import words
from grammar.prose.syntax.claims import Claim
from grammar.prose.syntax.clauses import has_verb, parted
from grammar.prose.text.tokens import REPORTING, Token, Tokens, at, has, says, tells, word_at

_SHARES = ("percent", "percentage", "proportion", "fraction", "share")
_OWNED = ("its", "their", "his", "her", "our", "my")
_OF_CONDITIONS = ("prevalence", "incidence", "base rate")


def around_chance(before: Tokens, noun: Token, link: Tokens | None, named: Tokens = ()) -> Claim:
    """The event stands before the word for probability ("the failure rate"), or after it."""
    subject, predicate = parted(before)
    if not predicate and not noun.follows("with", "a"):
        subject, predicate = _owner_and_rest(before)
    if link and all(token.stem in words.INTRODUCING for token in predicate if token.is_telling):
        predicate = ()  # "She estimates her chance of passing as 0.6."
    predicate += named
    if noun.word in _OF_CONDITIONS and not tells(
        before + named + (link or ())[: 9 * (at(link or (), 0).kind == "OF")]
    ):
        predicate = (word_at(noun.span, "condition"),)
    is_for_whom = (
        link
        and link[0].kind == "FOR"
        and not has(link, "TO")
        and not has_verb(link[1:])
        and not _is_gerund(link[1:])
    )
    if not link or is_for_whom or (tells(predicate) and link[0].kind != "THAT"):
        return Claim(None, subject, predicate, conditions=(link,) if link else ())
    claim = _after_chance(link, is_share=noun.word in _SHARES)
    if tells(claim.subject) and tells(subject):
        return replace(claim, conditions=(*claim.conditions, subject))
    return replace(claim, subject=subject + claim.subject)


def supplied(text: Tokens, amount: Token, group: Tokens) -> Claim:
    """A verb may reach past the group: "marks 2% of letters as spam", "buys 70% of it from X"."""
    subject, predicate = parted(text)
    if (
        not predicate
        and len(text) > 1
        and text[-1].kind == "WORD"
        and text[-1].word.endswith(("s", "ed"))
    ):
        subject, predicate = text[:-1], text[-1:]
    end = len(group)
    if has(predicate, *REPORTING):
        end = next(
            (
                i
                for i, token in enumerate(group)
                if token.kind == "AS" or (token.word, at(group, i + 1).word) == ("to", "be")
            ),
            end,
        )
        if predicate[-1].kind == "THAT":
            end = len(parted(group, is_group=True)[0])
    elif not tells(predicate) and not has(subject, "LABEL") and _apportions(predicate, group):
        links = ("from", "to", "by", "via", "using", "through") + ("at", "in", "on") * (
            group[0].word in _OWNED
        )
        end = next((i for i, token in enumerate(group) if token.word in links), end)
    return Claim(amount, subject, predicate + group[end:], group[:end], form="supply")


def _is_gerund(text: Tokens) -> bool:
    first = at(text, at(text, 0).kind == "NOT")
    return first.form == "ing" or first.word in ("being", "having")


def _apportions(predicate: Tokens, group: Tokens) -> bool:
    return group[0].word in _OWNED or any(token.stem in words.TRADING for token in predicate)


def _owner_and_rest(text: Tokens) -> tuple[Tokens, Tokens]:
    """ "Machine A's" and "defect", in "machine A's defect rate"."""
    for end in range(len(text), 0, -1):
        if text[end - 1].span.text.endswith("'s") or text[end - 1].kind in ("THEIR", "LABEL"):
            return text[:end], text[end:]
    return (), text


def _after_chance(link: Tokens, is_share: bool) -> Claim:
    """What follows the word for probability: "that a smoker coughs", "of cancer in smokers"."""
    text = link[1:]
    subject, predicate = parted(text, is_group=is_share)
    if is_share and not predicate and has(text, "THAT"):
        place = max(index for index, token in enumerate(text) if token.kind == "THAT")
        subject, predicate = text[:place], text[place + 1 :]
    describes = at(predicate, 0).form == "ed" and at(predicate, 1).kind in ("FOR", "WITH", "AS")
    is_clause = (
        bool(predicate) and not describes and (is_share or (tells(subject) and tells(predicate)))
    )
    is_clause &= not (at(predicate, 0).form == "ing" and says(subject[1:], "for", "among"))
    if link[0].kind == "THAT" or is_clause:
        return Claim(None, subject, predicate)
    for index, token in enumerate(text):
        is_purpose = token.word == "for" and at(text, index - 1).kind in ("POSITIVE", "NEGATIVE")
        if token.kind == "FOR" and tells(text[:index]) and not is_purpose:
            return Claim(predicate=text[:index], conditions=(text[index:],))
    return Claim(predicate=text)
