"""What a result leads to may stand for it: "only the boards that pass the test are shipped"."""

import re

from grammar.prose import words
from grammar.prose.stock.retelling import Sentences
from grammar.prose.text.tokens import ANCHORS, RESULTS, Token, has, says, says_any, shape_of

# A rule is found by its shape: r for a result, i for "is", v for a participle, o for "only if".
_LETTERS = dict.fromkeys(RESULTS, "r") | {"IS": "i", "DONE": "v", "NOT": "n"}
_LETTERS |= {"THAT": "t", "WITH": "t", "IF": "f", "only": "o", "AND": "&", "COMMA": "&"}
_RULES = (
    re.compile(r"(?:^|&)o? {1,3}t[ i]{0,2}(?P<result>r) {0,2}i(?P<verb>v) {0,5}$"),
    re.compile(r"i(?P<verb>v)of[ ti]{0,4}(?P<result>r) {0,3}$"),
)


def with_consequences(sentences: Sentences) -> tuple[Sentences, list[tuple[Token, Token]]]:
    """Without the rule, and with its verb as the result. Also the verb, beside that result."""
    stated = {token.stem for s in sentences if has(s, "AMOUNT") for token in s}
    for rule in sentences:
        if (found := _parts(rule)) and found[0].stem not in stated | words.HANDLING:
            verb, result = found
            rest = [sentence for sentence in sentences if sentence is not rule]
            if any(token.word == verb.word for sentence in rest for token in sentence):
                told = [[_as(result, t) if t.word == verb.word else t for t in s] for s in rest]
                return told, [found]
    return sentences, []


def _parts(rule: list[Token]) -> tuple[Token, Token] | None:
    """Its verb and its result, if the sentence is a rule for every case."""
    is_general = says(rule, "only", "everyone", "all") or any(t.is_plural for t in rule[:2])
    is_general &= not says(rule, "only") or says_any(rule, words.RELEASING)
    if not is_general or has(rule, *ANCHORS, "NOT") or says(rule, *words.HEDGES, "some", "most"):
        return None
    marked = (t._replace(kind="DONE") if t.kind == "WORD" and t.form == "ed" else t for t in rule)
    shape = shape_of(marked, _LETTERS)
    match = next(filter(None, (pattern.search(shape) for pattern in _RULES)), None)
    return (rule[match.start("verb")], rule[match.start("result")]) if match else None


def _as(result: Token, verb: Token) -> Token:
    return verb._replace(kind=result.kind, is_light=False)
