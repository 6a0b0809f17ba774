"""Find a clause's main verb, which parts "women with cancer" from "test positive"."""

from grammar.prose.text.tokens import REPORTING, Token, Tokens, at

_GRAMMAR_VERBS = ("IS", "AUX")
_BEFORE_NOUNS = ("DETERMINER", "THEIR", "OF", "FOR", "WITH", "TO", "AS", "FEW")
_PREPOSITIONS = ("OF", "FOR", "WITH", "TO", "AS")
_DOUBTFUL, _LIKELY, _SURE = 1, 2, 3


def parted(clause: Tokens, is_group: bool = False) -> tuple[Tokens, Tokens]:
    """The subject and the predicate. A group, as in "30% of …", starts with its subject."""
    best, place = 0, len(clause)
    index = 0
    while index < len(clause):
        token = clause[index]
        if token.kind in ("AND", "OR", "BUT", "THAT", "PRONOUN") and best >= _LIKELY:
            break
        if token.kind == "AND" and at(clause, index + 1).kind in _GRAMMAR_VERBS:
            # "Cough and do not smoke" has two verbs, though the first is not in the list.
            place = place if best or is_group else max(index - 1, 0)
            break
        if token.kind == "THAT" and index:
            index = _end_of_relative(clause, index)
            continue
        if (score := _as_verb(clause, index, is_group)) > best:
            best, place = score, index
        if score >= _LIKELY and token.kind in REPORTING:
            break
        index += 1
    while place < len(clause) and _modifies_verb(at(clause, place - 1)):
        place -= 1
    return clause[:place], clause[place:]


def has_verb(clause: Tokens, is_group: bool = False) -> bool:
    return bool(parted(clause, is_group)[1])


def _as_verb(clause: Tokens, index: int, is_group: bool) -> int:
    """How sure it is that the main verb stands here."""
    before, token, after = (at(clause, index + step) for step in (-1, 0, 1))
    if token.kind in _GRAMMAR_VERBS:
        is_finite = token.word not in ("having", "being") and before.kind != "TO"
        return _SURE if is_finite else _DOUBTFUL * (before.kind != "AS")
    if before.kind == "TO" and token.form == "base":
        return _DOUBTFUL
    if (
        before.kind in _BEFORE_NOUNS
        or token.is_joined
        or (is_group and not index)
        or _is_adjective(clause, index)
    ):
        return 0
    follows_plural = before.is_plural or before.kind == "PRONOUN"
    match token.form:
        case "ed":
            if after.word == "by":
                return 0
            describes = after.kind in _PREPOSITIONS or after.form in ("base", "s", "ed")
            return _DOUBTFUL if describes and before.kind != "PRONOUN" else _LIKELY
        case "ing":
            return 0 if is_group else _DOUBTFUL
        case "s":
            is_noun = token.word == "tests" and (after.form == "base" or _modifies_verb(after))
            return (
                0 if is_noun or (is_group and _has_plural(clause[:index])) else _LIKELY - is_group
            )
        case "base" if token.kind != "NOT" or index:
            agrees = follows_plural or not index or _has_plural(clause[:index]) or is_group
            is_noun = (
                not follows_plural and after.form in ("base", "s", "ed") and not after.is_plural
            )
            return _LIKELY if agrees and not is_noun else 0
    is_word = token.kind == "WORD" and not token.word.endswith(("ing", "ly"))
    is_past = token.word.endswith("ed") and after.kind not in _PREPOSITIONS and index
    return _DOUBTFUL if is_word and (follows_plural or is_past) else 0


def _is_adjective(clause: Tokens, index: int) -> bool:
    """The participle of "a randomly chosen person" and "non-infected people"."""
    while _modifies_verb(at(clause, index - 1)):
        index -= 1
    return (
        at(clause, index - 1).kind == "DETERMINER"
        or at(clause, index - 1).word == "no"
        or at(clause, index).word == "non"
    )


def _end_of_relative(clause: Tokens, start: int) -> int:
    """Where the verbs of "who do not smoke" end."""
    index = start + 1
    while index < len(clause) and not (clause[index].kind in _GRAMMAR_VERBS or clause[index].form):
        if index == start + 1 and clause[start].word == "who" and clause[index].is_telling:
            return index + 1
        index += 1
    while (verb := at(clause, index)).kind in _GRAMMAR_VERBS:
        index += 1
        while _modifies_verb(at(clause, index)):
            index += 1
        if not _goes_with(verb, at(clause, index)):
            return index
    return index + 1


def _goes_with(helper: Token, verb: Token) -> bool:
    """Whether the two make one verb: "has been", "is tested", "does smoke"."""
    if helper.kind == "IS" or helper.word.startswith("ha"):
        return verb.form in ("ed", "ing") or verb.word in ("been", "had", "being")
    return verb.form == "base" or verb.word in ("have", "be")


def _modifies_verb(token: Token) -> bool:
    return token.word.endswith("ly") or token.word in ("not", "never", "non")


def _has_plural(tokens: Tokens) -> bool:
    return any(token.is_plural for token in tokens)
