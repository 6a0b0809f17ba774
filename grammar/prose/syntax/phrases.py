"""Tell the event from its condition, within the words that a pattern leaves whole."""

from dataclasses import replace

from grammar.prose import words
from grammar.prose.syntax.claims import Claim
from grammar.prose.syntax.clauses import has_verb, parted, verdict_in
from grammar.prose.text.tokens import REPORTING, Token, Tokens, at, has, says, tells, word_at

_SHARES = ("percent", "percentage", "proportion", "fraction", "share")
_OF_CONDITIONS = ("prevalence", "incidence", "base rate")
_OWNED = ("its", "their", "his", "her", "our", "my")
_ROUTES = ("from", "to", "by", "via", "using", "through")


def around_chance(before: Tokens, noun: Token, link: Tokens, named: Tokens = ()) -> Claim:
    """The event stands before the word for probability ("the failure rate"), or after it."""
    subject, predicate = parted(before)
    if not predicate and not noun.follows("with", "a"):
        subject, predicate = _owner_and_rest(before)
    if link and all(token.stem in words.INTRODUCING for token in predicate if token.is_telling):
        predicate = ()  # "She estimates her chance of passing as 0.6."
    predicate += named
    is_named = tells(before + named) or (has(link[:1], "OF") and tells(link))
    if noun.word in _OF_CONDITIONS and not is_named:
        predicate = (word_at(noun.span, "condition"),)
    if not link or _is_for_whom(link) or (tells(predicate) and link[0].kind != "THAT"):
        return Claim(None, subject, predicate, conditions=(link,) if link else ())
    claim = _after_chance(link, is_share=noun.word in _SHARES)
    if tells(claim.subject) and tells(subject):
        return replace(claim, conditions=(*claim.conditions, subject))
    return replace(claim, subject=subject + claim.subject)


def supplied(text: Tokens, amount: Token, group: Tokens) -> Claim:
    """ "A makes 60% of the bolts"."""
    subject, predicate = parted(text)
    last = text[-1]
    if not predicate and text[1:] and last.kind == "WORD" and last.word.endswith(("s", "ed")):
        subject, predicate = text[:-1], (last,)
    end = _end_of_group(subject, predicate, group)
    return Claim(amount, subject, predicate + group[end:], group[:end], form="supply")


def _end_of_group(subject: Tokens, predicate: Tokens, group: Tokens) -> int:
    """A verb may reach past the group: "marks 2% of letters as spam", "buys 70% of it from X"."""
    if has(predicate, *REPORTING):
        if predicate[-1].kind == "THAT":
            return len(parted(group, is_group=True)[0])
        return verdict_in(group) or len(group)
    is_owned = group[0].word in _OWNED
    shares_out = is_owned or any(token.stem in words.TRADING for token in predicate)
    if tells(predicate) or has(subject, "LABEL") or not shares_out:
        return len(group)
    links = (*_ROUTES, "at", "in", "on") if is_owned else _ROUTES
    return next((index for index, token in enumerate(group) if token.word in links), len(group))


def _is_for_whom(link: Tokens) -> bool:
    """As "for smokers" is, and "for being late" and "for a smoker to cough" are not."""
    first = at(link, 1 + has(link[1:2], "NOT"))
    is_action = first.form == "ing" or first.word in ("being", "having") or has(link, "TO")
    return link[0].kind == "FOR" and not is_action and not has_verb(link[1:])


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
    is_whole = is_share or (tells(subject) and tells(predicate))
    if link[0].kind == "THAT" or (
        is_whole and predicate and not _only_describes(subject, predicate)
    ):
        return Claim(None, subject, predicate)
    for index, token in enumerate(text):
        is_purpose = token.word == "for" and at(text, index - 1).kind in ("POSITIVE", "NEGATIVE")
        if token.kind == "FOR" and tells(text[:index]) and not is_purpose:
            return Claim(predicate=text[:index], conditions=(text[index:],))
    return Claim(predicate=text)


def _only_describes(subject: Tokens, predicate: Tokens) -> bool:
    """As in "of bent bolts made at A", and "of an A for a student working hard"."""
    if predicate[0].form == "ed":
        return has(predicate[1:2], "FOR", "WITH", "AS")
    return predicate[0].form == "ing" and says(subject[1:], "for", "among")
