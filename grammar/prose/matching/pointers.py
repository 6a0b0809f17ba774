"""Words that name no event of their own, but point to one that came before."""

from typing import Literal

from grammar.prose import words
from grammar.prose.matching.mentions import Mention
from grammar.prose.text.tokens import Tokens, at, has, says

Pointer = Literal["it", "not it", "the others", "these", "such"]


def pointer_in(mention: Mention) -> Pointer | None:
    tokens = mention.tokens
    if mention.is_reported or mention.marks:
        return None
    if has(tokens, "OTHER"):
        return "the others"
    if mention.ends_in_not:
        return "not it"
    if _ends_in_it(tokens):
        return "not it" if has(tokens, "NOT") else "it"
    if _is_these(tokens):
        return "these"
    return "such" if says(tokens[:2], "such") else None


def says_has_it(predicate: Tokens) -> bool:
    """ "Has it", "is affected" and "is one" stand for an event that the subject does not name."""
    before, last = at(predicate, len(predicate) - 2), at(predicate, len(predicate) - 1)
    is_object = last.word in ("it", "one") and (
        before.kind in ("AUX", "IS") or before.stem in words.HAVING
    )
    return is_object or (last.stem in words.HAVING and before.kind in ("IS", "NOT"))


def _ends_in_it(tokens: Tokens) -> bool:
    """ "Who have it", "if so", "if it is"."""
    last, before = at(tokens, len(tokens) - 1), at(tokens, len(tokens) - 2)
    if last.word in ("it", "one", "so", "them"):
        return before.kind in ("AUX", "IS", "WITH", "IF") or bool(before.form)
    if (before.word, last.word) == ("its", "presence"):
        return True
    return (last.kind in ("AUX", "IS") or last.word == "present") and has(tokens, "IF", "THAT")


def _is_these(phrase: Tokens) -> bool:
    """ "Of these" and "of whom", but not "of those who smoke"."""
    kept = [token for token in phrase if token.kind not in ("OF", "FOR")]
    first = at(kept, 0)
    if first.word in ("which", "whom"):
        return len(kept) == 1
    is_described = has(phrase[2:], "FOR") or has(kept, "THAT", "WITH", "NOT")
    is_general = first.word == "those" and kept[1:] and (kept[2:] or not kept[1].is_plural)
    return first.kind == "THESE" and not is_described and not is_general
