"""The ways to part a run of words into an event and its conditions, each with its strain."""

from collections.abc import Callable, Iterable, Iterator

from grammar.prose.syntax.claims import Parse, Phrase
from grammar.prose.syntax.predicates import predicates
from grammar.prose.syntax.verbs import has_verb, parted, starts_with_verb
from grammar.prose.text.tokens import (
    OPENERS,
    RESULTS,
    Tokens,
    at,
    find,
    has,
    says,
    split,
    supplied,
    tells,
)
from grammar.prose.words import FLAWS, STRAIN, TESTED

_Parses = Iterator[Parse]
_FOR_WHOM = ("for", "among", "amongst", "after", "under", "during")


def _aside(words: Tokens) -> _Parses:
    yield Parse()


def _noun(words: Tokens) -> _Parses:
    """What is counted, if that is all that the words say."""
    if len(words) < 4 and not has(words, "THAT", "WITH", "NOT"):
        yield Parse(STRAIN["described_size"] * (len(words) > 1 or not words[0].is_plural))


def _setting(words: Tokens) -> _Parses:
    yield Parse(givens=(Phrase("setting", words),))


def _subject(words: Tokens) -> _Parses:
    strain = STRAIN["subject_with_verdict"] * (has(words[:1], "OF") and has(words, "AS"))
    is_passive = has(words[:-2], "IS") and says(words[-1:], "by", "in", "among")
    strain += STRAIN["passive_subject"] * (is_passive and not has(words[-2:], "NOT"))
    yield Parse(strain, givens=(Phrase("subject", words),) if words else ())


def _owner(words: Tokens) -> _Parses:
    """In "Ann has a 70% chance of going", the event may be that Ann goes."""
    yield from _subject(words)
    if has(words[-1:], "AUX") and words[-2:][0].is_capital:
        yield Parse(STRAIN["owner_is_event"], words[:-1])


def _event(words: Tokens, is_share: bool = False, verb: int = 0) -> _Parses:
    """One event, or two ("are unemployed women"), or one and its condition ("is late in fog")."""
    as_one = STRAIN["event_for_whom"] * says(words[:1], *_FOR_WHOM)
    yield Parse(as_one + STRAIN["event_with_whom"] * _ends_in_whom(words), words)
    if has(words, "AND", "OR") or says(words, "neither"):
        return
    telling = [index for index, token in enumerate(words) if token.is_telling]
    end = len(words) - 1 if has(words[-1:], "NOT") else max(telling, default=0) + 1
    for index in range(telling[0] + 1, end) if telling else ():
        head, tail = words[:index], words[index:]
        link = _link(head, tail)
        is_subject = not tells(words[verb:index])  # "Mould appears in a damp store."
        may_be_condition = not is_share and not (verb and link == "object")
        is_definite = verb < index and not says(words[:1], "a", "an")
        may_be_condition &= not is_subject or (is_definite and link in ("for_whom", "place"))
        if may_be_condition and (strain := STRAIN.get(f"condition_{link}")) is not None:
            strain += STRAIN["event_is_subject"] * is_subject
            yield Parse(strain, head, (Phrase("condition", tail),))
        if (strain := STRAIN.get(f"joint_{link}")) is not None:
            yield Parse(strain, (*head, supplied(tail[0], "", "AND"), *tail))


def _ends_in_whom(words: Tokens) -> bool:
    return any(_is_whom(words[index:]) for index in range(1, len(words) - 3))


def _is_whom(words: Tokens) -> bool:
    """ "For a patient who smokes", "on a day on which it rains"."""
    is_anyone = says(words[1:2], "a", "an") or at(words, 1).is_plural
    is_placed = says(words[:1], "for", "among", "on", "in", "by")
    return is_placed and is_anyone and has(words[2:5], "THAT")


def _link(head: Tokens, tail: Tokens) -> str | None:
    """How the end of a phrase hangs on its start."""
    last, first = head[-1], tail[0]
    is_in_someone = first.word == "in" and any(token.stem in TESTED for token in tail[1:3])
    if _is_bound(tail) and has(head, "IS") and last.is_plural:  # "Are women under 30."
        return "bound"
    if first.word in _FOR_WHOM or first.kind == "IF" or is_in_someone or _is_whom(tail):
        return "for_whom"
    if first.kind in ("FOR", "OF", "TO"):
        return "place"
    if first.kind in ("WITH", "THAT") or first.word == "without":
        return "who" if has(head, "IS") else "with"
    may_be_verb = last.kind in ("WORD", "DETECTS", "MISSES", "JUDGES")
    may_be_verb |= last.kind in RESULTS and bool(last.form)  # "Rejects."
    if not may_be_verb or first.is_joined or first.kind == "LABEL":
        return None
    if first.kind == "DETERMINER":
        return "object"
    if not (first.is_telling or first.kind == "NOT"):
        return None
    return "noun" if has(head, "IS") else "bare_object" if last.form in ("s", "base") else "word"


def _is_bound(words: Tokens) -> bool:
    return any(token.word.startswith(("<", ">")) for token in words[1:3])


def _parted(words: Tokens, is_group: bool) -> _Parses:
    """A subject and what is said of it."""
    for strain, verb in predicates(words, is_group):
        if not has(words[verb - 1 : verb], "AND", "OR", "RIGHT", "WRONG", "SAYS", "DETERMINER"):
            strain += STRAIN["second_subject"] * _has_second_subject(words[verb:])
            subject = next(_subject(words[:verb])).strained(strain)
            yield from map(subject.joined, _event(words[verb:], is_share=is_group))


def _has_second_subject(predicate: Tokens) -> bool:
    """ "Is chosen and a red one is drawn"."""
    later = split(predicate, "AND")[1:]
    return any(has(part[:1], "DETERMINER") and has(part, "IS") for part in later)


def _clause(words: Tokens) -> _Parses:
    """The subject is a condition ("a smoker coughs") or part of the event ("the bus is late")."""
    words = words[has(words[:1], "THAT") :]
    subject, predicate = parted(words)
    is_bare = not (tells(predicate) or says(words[-1:], "do", "does", "did"))  # "Machine A makes."
    yield from _strained(_parted(words, is_group=False), "parted_bare" if is_bare else "parted")
    whole = "whole_described" if has(subject, "THAT", "WITH", "FOR") else "whole"
    whole = "whole_lead" if has(words[:1], *OPENERS) else "whole_bare" if is_bare else whole
    yield from _strained(_event(words, verb=len(subject) * bool(predicate)), whole)
    yield from _strained(_subject(words), "only_subject_bare" if is_bare else "only_subject")


def _front(words: Tokens) -> _Parses:
    """The number goes with the last verb of "B is the older machine, and makes 30%"."""
    joint = max((index for index, token in enumerate(words) if token.kind == "AND"), default=0)
    first, last = words[:joint], words[joint + 1 :]
    if first and last and has_verb(first) and has_verb(last):
        yield from _clause(parted(first)[0] + last if starts_with_verb(last) else last)
        yield from _strained(_clause(words), "both_verbs")
    else:
        yield from _clause(words)
        may_be_verb = has(words[1:][-1:], "WORD") and words[-1].word.endswith(("s", "ed"))
        may_be_verb &= not has(words[-2:-1], "RIGHT", "WRONG")
        if may_be_verb and words[-1].is_telling and not has_verb(words):
            yield next(_subject(words[:-1])).joined(Parse(STRAIN["unlisted_verb"], words[-1:]))


def _holder(words: Tokens) -> _Parses:
    """ "Section A has"."""
    holds = has(words[-1:], "AUX") or words[-1].stem in ("contain", "hold")
    return _front(words) if holds else _strained(_front(words), "unusual_holder")


def _name(words: Tokens) -> _Parses:
    """ "Of cancer among smokers", "of a smoker getting cancer", "machine A's failure"."""
    words = words[has(words[:1], "OF", "TO") :]
    yield from _strained(_event(words), "name_whole")
    yield from _strained(_parted(words, is_group=False), "name_parted")
    that = find(words, "THAT")
    if that and starts_with_verb(words[that + 1 :]) and not _ends_in_whom(words):
        subject = Phrase("subject", words[:that])  # "The share of rings that are returned."
        yield Parse(STRAIN["name_relative"], words[that + 1 :], (subject,))


def _kind(words: Tokens) -> _Parses:
    """ "Of brand Y", which says nothing of them."""
    return iter(()) if has_verb(words[1:], is_group=True) else _name(words)


def _action(words: Tokens) -> _Parses:
    """ "For being late", "for a smoker to cough"."""
    is_action = at(words, 1).word.endswith("ing") or has(words, "TO", "IS", "AUX")
    return _strained(_name(words[1:]), "action" if is_action else "action_without_verb")


def _statement(words: Tokens) -> _Parses:
    """ "Of smokers cough", in "80% of smokers cough"."""
    parses = _parted(words[has(words[:1], "OF") :], is_group=True)
    is_predicate = starts_with_verb(words) and not has(words[1:2], "FOR")
    return iter(()) if is_predicate else parses


def _group(words: Tokens) -> _Parses:
    """A statement, or only its subject: "… and 10% of the others"."""
    yield from _statement(words)
    predicate = parted(words[1:], is_group=True)[1]
    is_whole = tells(predicate) or has(predicate[:1], "AUX", "IS")
    yield from _strained(_subject(words[1:]), "group_with_verb" if is_whole else "group_alone")


def _those(words: Tokens) -> _Parses:
    """ "5% who smoke cough" leaves out its "of those"."""
    group = (supplied(words[0], "of", "OF"), supplied(words[0], "those", "THESE"), *words)
    is_relative = says(words[:1], "who") or starts_with_verb(words[1:])
    return _group(group) if is_relative else iter(())


def _flaw(words: Tokens) -> _Parses:
    """ "Of faulty bolts", where an author means that so many of the bolts are faulty."""
    if 1 < len(words) < 4 and words[1].stem in FLAWS:
        yield Parse(event=words[1:])


def _object(words: Tokens) -> _Parses:
    """A verb may reach past its object: "buys 70% of the fruit from X"."""
    for index, token in enumerate(words[2:], 2):
        if token.kind in ("AS", "TO", "FOR", "WITH", *RESULTS, "RIGHT", "WRONG"):
            strain = STRAIN["beyond_object"] * (token.kind != "AS")
            strain += STRAIN["subject_with_verdict"] * has(words[:index], "AS")
            yield Parse(strain, words[index:], (Phrase("subject", words[1:index]),))
    said = (
        parse
        for parse in _statement(words)
        if not (parse.event[0].is_plural or parse.event[0].form == "ing")
    )
    yield from _strained(said, "verb_beyond_object")


def _strained(parses: Iterable[Parse], name: str) -> _Parses:
    return (parse.strained(STRAIN[name]) for parse in parses)


ZONES: dict[str, Callable[[Tokens], _Parses]] = {
    "aside": _aside,
    "noun": _noun,
    "setting": _setting,
    "subject": _subject,
    "owner": _owner,
    "event": lambda words: _event(words, is_share=has(words[:1], "IS")),
    "name": _name,
    "kind": _kind,
    "action": _action,
    "clause": _clause,
    "front": _front,
    "holder": _holder,
    "group": _group,
    "those": _those,
    "flaw": _flaw,
    "statement": _statement,
    "object": _object,
}
