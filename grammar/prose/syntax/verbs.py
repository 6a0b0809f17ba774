"""Find a clause's main verb, which parts "women with cancer" from "test positive"."""

from enum import IntEnum

from grammar.prose.text.tokens import HELPERS, REPORTING, RESULTS, Token, Tokens, at, has, says

PREPOSITIONS = ("OF", "FOR", "WITH", "TO", "AS")
BEFORE_NOUNS = ("DETERMINER", "THEIR", "FEW", *PREPOSITIONS)


class _Verb(IntEnum):
    """How sure it is that a word is the main verb. The first of the surest is taken."""

    NO = 0
    FAINT = 1
    DOUBTFUL = 2
    LIKELY = 3
    SURE = 4


def parted(clause: Tokens, is_group: bool = False) -> tuple[Tokens, Tokens]:
    """The subject and the predicate. A group, as in "30% of …", starts with its subject."""
    best, place, index = _Verb.NO, len(clause), 0
    while index < len(clause):
        token = clause[index]
        if token.kind in ("AND", "OR", "BUT", "THAT", "PRONOUN") and best >= _Verb.LIKELY:
            break
        if token.kind == "AND" and at(clause, index + 1).kind in HELPERS:
            # "Snore and do not smoke" has two verbs, even if the first is not in the list.
            place = place if best or is_group else max(index - 1, 0)
            break
        if token.kind == "THAT" and index:
            index = _end_of_relative(clause, index)
            continue
        if (score := _as_verb(clause, index, is_group)) > best:
            best, place = score, index
        if score >= _Verb.LIKELY and token.kind in REPORTING:
            break
        index += 1
    place -= place < len(clause) and at(clause, place - 1).word == "being"
    while place < len(clause) and modifies_verb(at(clause, place - 1)):
        helper, verb = at(clause, place - 2), clause[place]
        is_past_do = helper.word in ("do", "does", "did") and verb.form in ("s", "ed")
        is_between = is_past_do or (helper.kind in HELPERS and verb.kind in HELPERS)
        if is_between and clause[place - 1].word == "not":  # "Those who do not have a cough."
            break
        place -= 1
    return clause[:place], clause[place:]


def is_sure_verb(clause: Tokens, index: int, is_group: bool) -> bool:
    return _as_verb(clause, index, is_group) >= _Verb.LIKELY


def may_be_verb(clause: Tokens, index: int) -> bool:
    return clause[index].kind in HELPERS or bool(clause[index].form or _by_place(clause, index))


def has_verb(clause: Tokens, is_group: bool = False) -> bool:
    return bool(parted(clause, is_group)[1])


def starts_with_verb(clause: Tokens) -> bool:
    first = next((token for token in clause if not modifies_verb(token)), at((), 0))
    after = at(clause, clause.index(first) + 1) if first.kind else first
    is_noun = (
        first.is_capital or after.kind in HELPERS or (first.is_plural and after.form == "base")
    )
    is_verb = first.may_be_finite or (first.is_plural and _acts_on_share(clause))
    return first.kind in HELPERS or (is_verb and not is_noun)


def _acts_on_share(clause: Tokens) -> bool:
    """An unlisted verb shows by its place, as in "…and scorches 6% of them"."""
    return has(clause[1:2], "AMOUNT") and says(clause[3:4], "them", "these")


def verdict_in(tokens: Tokens) -> int | None:
    """The place of the "as" or the "to be" that brings in a verdict."""
    for index, token in enumerate(tokens):
        if token.kind == "AS" or (token.word, at(tokens, index + 1).word) == ("to", "be"):
            return index
    return None


def _as_verb(clause: Tokens, index: int, is_group: bool) -> _Verb:
    before, token = at(clause, index - 1), clause[index]
    if token.kind in HELPERS:
        is_finite = token.word not in ("having", "being") and before.kind != "TO"
        return _Verb.SURE if is_finite else _Verb(before.kind != "AS")
    if before.kind == "TO" and token.form == "base":
        return _Verb.FAINT
    is_noun = before.kind in BEFORE_NOUNS or before.word.endswith((" of", " from"))  # "Free of."
    if is_noun or (is_group and not index) or _is_adjective(clause, index):
        return _Verb.NO
    return _by_form(clause, index, is_group) if token.form else _by_place(clause, index)


def _by_form(clause: Tokens, index: int, is_group: bool) -> _Verb:
    """A listed verb may yet be a noun or a participle. Its neighbours and its subject tell."""
    before, token, after = (at(clause, index + step) for step in (-1, 0, 1))
    is_object = before.form == "s" and at(clause, index - 2).kind in ("THAT", "PRONOUN")
    if is_object and token.form == "base":  # "Who buys milk."
        return _Verb.NO
    if at(clause, index - 2).kind == "WITH" and before.form == "ed":  # "With worn brakes."
        return _Verb.NO
    if is_object and token.form == after.form == "s" and clause[index + 2 :]:
        return _Verb.NO  # "Who needs repairs speaks French."
    follows_subject = before.is_plural or before.kind == "PRONOUN" or before.word.endswith(" to")
    is_plural = any(other.is_plural for other in clause[max(index - 20, 0) : index])
    is_before_verb = after.may_be_finite and not after.is_joined
    match token.form:
        case "ed" if after.word != "by" and token.word not in ("given", "based"):
            describes = (after.kind in PREPOSITIONS or is_before_verb) and before.kind != "PRONOUN"
            describes |= not index and after.kind == "WORD"
            return _Verb.DOUBTFUL if describes else _Verb.LIKELY
        case "ing" if not is_group:
            return _Verb.FAINT
        case "s":
            is_noun = token.word == "tests" and (after.form == "base" or modifies_verb(after))
            is_verb_next = after.form == "base" and not after.may_be_noun
            is_noun |= is_verb_next and at(clause, index + 2).kind == "FOR"  # "Leaves occur in."
            is_noun |= is_group and is_plural and after.kind != "DETERMINER"
            if is_noun and not (is_group and before.is_plural and not after.kind):
                return _Verb.NO
            return _Verb.DOUBTFUL if is_group or after.kind == "OF" else _Verb.LIKELY
        case "base" if follows_subject or not (is_before_verb and not after.is_plural):
            if follows_subject or is_plural or not index:
                return _Verb.LIKELY
            is_inside = before.kind in ("WORD", "LABEL") and after.kind not in ("", "OF")
            return _Verb.DOUBTFUL if is_group else _Verb(is_inside)
    return _Verb.NO


def _by_place(clause: Tokens, index: int) -> _Verb:
    """A word that is not in the list is a verb if it follows a subject, or has an object."""
    before, token, after = (at(clause, index + step) for step in (-1, 0, 1))
    is_other_part = token.word.endswith(("ing", "ly")) or token.word[-1:].isdigit()
    if token.kind != "WORD" or token.is_light or is_other_part:
        return _Verb.NO
    if before.kind == "THESE" and token.is_plural:
        return _Verb.NO
    has_object = after.kind in ("DETERMINER", "THEIR") and before.kind == "WORD"
    is_past = token.word.endswith("ed") and after.kind not in PREPOSITIONS and index
    follows_subject = before.is_plural or before.kind == "PRONOUN"
    if follows_subject or has_object or is_past:
        return _Verb.DOUBTFUL
    agrees = token.is_plural and before.kind == "WORD" and clause[0].word in ("a", "an", "each")
    return _Verb.FAINT if agrees else _Verb.NO


def _is_adjective(clause: Tokens, index: int) -> bool:
    """The participle of "a randomly chosen person", "badly made bolts" and "left-handed"."""
    is_joined = clause[index].is_joined or at(clause, index + 1).is_joined
    is_joined |= index == 1 and clause[0].word.endswith("ly") and at(clause, 2).is_plural
    is_joined |= at(clause, index - 1).word == "without" and at(clause, index + 1).kind == "WORD"
    while modifies_verb(at(clause, index - 1)):
        index -= 1
    before = at(clause, index - 1)
    return is_joined or before.kind in ("DETERMINER", "FOR") or before.word in ("no", "non")


def _end_of_relative(clause: Tokens, start: int) -> int:
    """Where the verbs of "who do not smoke" end."""
    index = start + 1
    first = at(clause, index)
    if clause[start].word == "who" and first.is_telling and not modifies_verb(first):
        return index + 1
    while index < len(clause) and not _starts_verb(clause, index):
        index += 1
    while (verb := at(clause, index)).kind in HELPERS:
        index += 1
        while modifies_verb(at(clause, index)):
            index += 1
        if not _goes_with(verb, at(clause, index)):  # "That are sound" needs its last word.
            is_needed = clause[index - 1].kind == "IS" or first.kind == "DETERMINER"
            return index + (is_needed and index == len(clause) - 1)
    return index + 1


def _starts_verb(clause: Tokens, index: int) -> bool:
    is_noun = clause[index - 1].word == "whose" or clause[index - 1].kind == "DETERMINER"
    return clause[index].kind in HELPERS or (bool(clause[index].form) and not is_noun)


def _goes_with(helper: Token, verb: Token) -> bool:
    """Whether the two make one verb: "has been", "is tested", "does smoke"."""
    if helper.kind == "IS" or helper.word.startswith("ha"):
        return verb.form in ("ed", "ing") or verb.word.endswith(("ed", "ing", "been", "had"))
    is_unlisted = verb.kind == "WORD" and not verb.form
    return is_unlisted or verb.form == "base" or verb.word in ("have", "be", "do")


def modifies_verb(token: Token) -> bool:
    is_adverb = token.word.endswith("ly") and token.word not in ("family", "elderly", "july")
    is_adverb &= not (token.form or token.kind in RESULTS)
    is_denial = token.kind == "NOT" and token.word.endswith(" to")  # "Fails to."
    return is_adverb or is_denial or token.word in ("not", "never", "neither")
