"""Verbs that give a verdict in one word: "fails the test", "rejects", "convicts".

Alone, such a verb is an event like any other. Beside "positive" or "correctly" it is a result.
"""

from grammar.prose import words
from grammar.prose.text.tokens import Token, at, has, split


def with_rulings(tokens: list[Token]) -> list[Token]:
    roots = {words.SYNONYMS.get(root, (root,))[0] for root in (words.root(t.word) for t in tokens)}
    roots |= {words.OPPOSITES[root][0] for root in roots & words.OPPOSITES.keys()}
    found = {index: side for index in range(len(tokens)) if (side := _side(tokens, index))}
    if not (found and roots & words.UNWANTED and _is_mixed(tokens, found)):
        return tokens
    return [t._replace(kind=found[i], is_light=False) if i in found else t for i, t in enumerate(tokens)]


def _side(tokens: list[Token], index: int) -> str | None:
    token, ahead = tokens[index], tokens[index + 1 : index + 5]
    if token.kind != "WORD" or token.is_name:
        return None
    if token.stem in ("pass", "fail"):  # A pump that fails is no verdict.
        is_test = any(other.stem in words.EXAMINATIONS for other in ahead)
        is_judged = is_test or has(ahead[:1], "AMOUNT") or at(ahead, 0).word == "it"
        return ("POSITIVE" if token.stem == "fail" else "NEGATIVE") if is_judged else None
    if token.stem == "clear" and token.form == "base" and not has(ahead[:1], "AMOUNT"):
        return None
    return "POSITIVE" if token.stem in words.CONDEMNING else "NEGATIVE" if token.stem in words.CLEARING else None


def _is_mixed(tokens: list[Token], found: dict[int, str]) -> bool:
    """Whether the problem has another way to say the same."""
    told = [t for s in split(tokens, "STOP") if has(s, "AMOUNT", "ASK") for t in s]
    families = {words.OPPOSITES.get(root, (root,))[0] for root in (words.root(tokens[i].word) for i in found)}
    return len(families) > 1 or has(told, "POSITIVE", "NEGATIVE", "RIGHT", "SAYS", "DETECTS", "MISSES")
