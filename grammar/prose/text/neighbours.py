"""Words whose kind depends on a number nearby: "only 5%", "a 5% risk", "the remaining 20%"."""

from itertools import takewhile

from grammar.prose import words
from grammar.prose.text.tokens import JOINTS, Token, at, has, word_at


def beside_numbers(tokens: list[Token], index: int) -> Token:
    before, token, after = (at(tokens, index + step) for step in (-1, 0, 1))
    if token.kind == "TIME" and before.kind not in ("AMOUNT", "REST", "LIST"):
        return word_at(token.span, "time")._replace(is_light=True)
    if token.word == "just" and before.form and after.value is None:  # "Likes just tea."
        return word_at(token.span, "only")._replace(is_light=True)
    return token._replace(kind=_kind(tokens, index))


def _kind(tokens: list[Token], index: int) -> str:
    earlier, before, token, after = (at(tokens, index + step) for step in (-2, -1, 0, 1))
    match token.word:
        case "just":
            return "IGNORED"
        case "only" | "exactly" | "fully" if at(
            tokens, index + 1 + (after.word in ("a", "an"))
        ).value:
            return "IGNORED"
        case "only" if before.kind == "AMOUNT" and after.kind in ("STOP", *JOINTS):
            return "IGNORED"
        case "but" if before.kind == "IS" and after.kind == "AMOUNT":  # "There is but one in ten."
            return "IGNORED"
        case "even" if after.kind == "FOR" and before.kind in JOINTS:
            return "IGNORED"
        case "were" if before.kind in ("AMOUNT", "TIME") and after.word == "there":
            return "IF"
        case "that" if after.word == "of" and before.kind in JOINTS:  # "And that of snow is…"
            is_named = has(takewhile(_is_in_clause, tokens[index:]), "CHANCE")
            return "CHANCE" if has(tokens[:index], "CHANCE") and not is_named else token.kind
        case "against" | "including" if after.kind == "AMOUNT":
            return "BUT"
        case "for" if after.word == "every" and earlier.kind == "COUNT":  # "3 men for every 2…"
            return "AND"
        case "for" | "every" if index < 2 and _opens_ratio(tokens):
            return "IGNORED"
        case "risk" if before.kind == "AMOUNT" or before.word in ("the", "their"):
            return "CHANCE"
        case "can" if before.kind == "DETERMINER":
            return "WORD"
        case "balance" if before.word != "the":
            return "WORD"
        case "then" if before.kind in ("IS", "AUX"):
            return "IGNORED"
    if token.kind in ("OTHER", "REST") and _ends_shares(tokens, index):
        return "REST"
    is_whole_phrase = earlier.kind in ("", *JOINTS) or (earlier.form and after.kind == "STOP")
    if token.kind == "REST" or (token.word == "others" and is_whole_phrase):
        return "OTHER" if _names_group(tokens, index) else "REST"
    return token.kind


def _opens_ratio(tokens: list[Token]) -> bool:
    """ "For every 4 men there are 3 women" counts both."""
    is_opened = [token.word for token in tokens[:2]] == ["for", "every"]
    return is_opened and has(tokens[2:3], "COUNT") and has(tokens[3:], "COUNT")


def _ends_shares(tokens: list[Token], index: int) -> bool:
    """ "Ann on 45% of days, and Beth on the others", "… and otherwise Beth"."""
    token, after = tokens[index], at(tokens, index + 1)
    is_when = token.word == "otherwise" and after.kind in ("FOR", "WITH", "TO", "DETERMINER")
    is_when |= token.word == "remaining" and after.stem in words.OCCASIONS
    if is_when and has(tokens[:index], "AMOUNT") and not has(tokens, "IF", "ASK"):
        behind = takewhile(_is_in_clause, reversed(tokens[:index]))
        return not has((*behind, *tokens[index:]), "AMOUNT")
    is_last = after.kind == "STOP" or (after.is_plural and at(tokens, index + 2).kind == "STOP")
    is_placed = token.word == "otherwise" or at(tokens, index - 2).kind == "FOR"
    clause = takewhile(lambda other: other.kind != "AND", reversed(tokens[:index]))
    amounts = sum(other.kind == "AMOUNT" for other in tokens)
    is_alone = token.kind == "OTHER" and (amounts == 1 or (amounts and token.word == "otherwise"))
    return is_last and is_placed and bool(is_alone) and not has(clause, "AMOUNT")


def _names_group(tokens: list[Token], index: int) -> bool:
    """ "Of the rest" and "the remaining 20%" do. "The rest are women" is a number."""
    start = index - (at(tokens, index - 1).kind == "DETERMINER")
    before, after = at(tokens, start - 1), at(tokens, index + 1)
    is_share = after.kind in ("STOP", "OF") and at(tokens, start - 2).value is None
    behind = list(takewhile(_is_in_clause, reversed(tokens[max(index - 20, 0) : index])))
    is_share |= has(behind, "IS") and not has(behind, "AMOUNT", "ASK", "IF")  # "B is used for…"
    if before.kind == "OF" or (before.kind == "FOR" and not is_share):
        return True
    ahead = takewhile(_is_in_clause, tokens[index + 1 : index + 20])
    return after.value is not None or has(ahead, "AMOUNT")


def _is_in_clause(token: Token) -> bool:
    return token.kind not in JOINTS
