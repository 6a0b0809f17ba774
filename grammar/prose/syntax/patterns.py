"""A statement to a claim, by the patterns in patterns.lark."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import lark
from lark.lexer import Lexer

from grammar.prose.syntax.claims import Claim
from grammar.prose.syntax.clauses import has_verb, parted
from grammar.prose.syntax.phrases import around_chance, supplied
from grammar.prose.syntax.skeleton import skeleton
from grammar.prose.text.tokens import Tokens, Unread, at

_MOST_TERMINALS = 24


class _Clause(NamedTuple):
    role: str
    tokens: Tokens


@dataclass(eq=False, repr=False)
class _Words:
    """A terminal's tokens, in a box that Lark does not spell out or compare."""

    tokens: Tokens


class _Skeleton(Lexer):
    def __init__(self, _: object) -> None: ...

    def lex(self, parts: list[tuple[str, Tokens]]) -> Iterator[lark.Token]:  # type: ignore[override]
        return (lark.Token(terminal, _Words(tokens)) for terminal, tokens in parts)


@lark.v_args(inline=True)
class _Rules(lark.Transformer[lark.Token, Claim]):
    def __default_token__(self, token: lark.Token) -> Any:
        return token.value.tokens

    def start(self, *parts: Claim | _Clause) -> Claim:
        (claim,) = (part for part in parts if isinstance(part, Claim))
        clauses = [part for part in parts if isinstance(part, _Clause)]
        leads, trails, asides = (
            tuple(clause.tokens for clause in clauses if clause.role == role)
            for role in ("lead", "trail", "aside")
        )
        if claim.form == "share" and not claim.predicate and parts[-1] == ("aside", *asides[-1:]):
            # "In 11% of sick people, the test is negative."
            claim, asides = replace(claim, predicate=asides[-1]), asides[:-1]
        return replace(
            claim, leads=leads, conditions=claim.conditions + trails, asides=claim.asides + asides
        )

    def lead(self, word: Tokens, text: Tokens) -> _Clause:
        return _Clause("lead", word + text)

    def trail(self, word: Tokens, text: Tokens) -> _Clause:
        return _Clause("trail", word + text)

    def aside(self, *texts: Tokens) -> _Clause:
        text = sum(texts, ())
        is_lead = text[0].word in ("otherwise", "with", "without")
        return _Clause("lead" if is_lead else "aside", text)

    def link(self, word: Tokens, text: Tokens) -> Tokens:
        return word + text

    def share(self, *parts: Tokens) -> Claim:
        *on, amount, text = parts
        group, predicate = parted(text, is_group=True)
        for index in range(1, len(group) * bool(on)):  # "On 5% of nights a fox comes."
            if text[index - 1].is_plural and text[index].kind in ("DETERMINER", "PRONOUN"):
                return Claim(amount[0], *parted(text[index:]), text[:index])
        return Claim(amount[0], (), predicate, group, form="share")

    def supply(self, text: Tokens, amount: Tokens, group: Tokens) -> Claim:
        subject, predicate = parted(group, is_group=True)
        is_clause = at(predicate, 0).kind in ("IS", "AUX") or at(predicate, 0).form == "base"
        if is_clause and not (has_verb(text) and parted(text)[0]):
            # "Each year 30% of pupils take the bus."
            return Claim(amount[0], (), predicate, subject, asides=(text,), form="share")
        return supplied(text, amount[0], group)

    def frequency(self, text: Tokens | None, amount: Tokens, link: Tokens | None) -> Claim:
        return Claim(amount[0], *parted(text or ()), conditions=(link,) if link else ())

    def frequency_first(self, amount: Tokens, text: Tokens) -> Claim:
        return Claim(amount[0], *parted(text))

    def chance(self, text: Tokens | None, noun: Tokens, link: Tokens | None, *rest: Any) -> Claim:
        *inner, amount, last = rest
        claim = around_chance(text or (), noun[0], link or last or ())
        more = [clause.tokens for clause in inner] + ([last] if link and last else [])
        return replace(claim, amount=amount[0], conditions=(*claim.conditions, *more))

    def chance_after(self, text: Tokens | None, amount: Tokens, *rest: Any) -> Claim:
        named, noun, link = rest
        return replace(
            around_chance(text or (), noun[0], link or (), named or ()), amount=amount[0]
        )

    def measure(self, before: Tokens | None, amount: Tokens, after: Tokens | None) -> Claim:
        if before:
            subject, verb = parted(before)
            is_headcount = amount[0].kind == "COUNT" and after  # "Insures 2,000 drivers."
            return Claim(amount[0], subject, (() if is_headcount else verb) + (after or ()))
        return self._bare(amount, after or (), is_group=False)

    def remnant(self, amount: Tokens, link: Tokens) -> Claim:
        return self._bare(amount, link, is_group=True)

    def part(self, _: Tokens, whole: Tokens | None, amount: Tokens, text: Tokens | None) -> Claim:
        return Claim(amount[0], (), text or (), whole or (), form="part")

    def question(self, text: Tokens | None, noun: Tokens, link: Tokens) -> Claim:
        return around_chance(parted(text or ())[1][1:], noun[0], link)

    def interrupted_question(self, *parts: Any) -> Claim:
        *_, condition, clause = parts
        return Claim(None, *parted(clause), conditions=(condition.tokens,))

    def named_question(self, text: Tokens, _: Tokens | None) -> Claim:
        return Claim(predicate=text)

    def _bare(self, amount: Tokens, text: Tokens, is_group: bool) -> Claim:
        """A number that starts its statement: "10 men smoke", or only "10 men"."""
        group, predicate = parted(text, is_group)
        if (predicate and text[0].kind != "THAT") or not text:
            return Claim(amount[0], (), predicate, group, form="share")
        return Claim(amount[0], predicate=text, form="remnant")


_PARSER = lark.Lark((Path(__file__).parent / "patterns.lark").read_text("utf-8"), lexer=_Skeleton)


def claim_in(statement: Tokens) -> Claim:
    parts = list(skeleton(statement))
    if len(parts) > _MOST_TERMINALS:
        raise Unread(statement)
    try:
        tree = _PARSER.parse(parts)
    except lark.UnexpectedInput as error:
        raise Unread(statement) from error
    return replace(_Rules().transform(tree), tokens=statement)
