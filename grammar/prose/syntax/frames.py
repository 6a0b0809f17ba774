"""Take a statement apart at its commas: the core with the number, conditions, and asides."""

from dataclasses import dataclass, field

from grammar.prose.syntax.preambles import with_comma, without_preamble
from grammar.prose.syntax.verbs import has_verb, starts_with_verb
from grammar.prose.text.tokens import (
    ANCHORS,
    HELPERS,
    NUMBERS,
    OPENERS,
    Tokens,
    at,
    find,
    has,
    says,
    says_any,
    split,
    supplied,
    tells,
)
from grammar.prose.words import INSTRUMENTS, RATHER

_CONDITIONAL = ("without", "otherwise", "where")
_ENDINGS = ("whether", *RATHER)
_BARE = (*NUMBERS, "DETERMINER", "OTHER", "WITH", "CHANCE", "FOR", "TIME")


@dataclass
class Frame:
    core: Tokens = ()
    leads: list[Tokens] = field(default_factory=list)
    trails: list[Tokens] = field(default_factory=list)
    asides: list[Tokens] = field(default_factory=list)


def frame_of(statement: Tokens) -> Frame:
    statement, preamble = without_preamble(statement)
    parts = _with_insertions_whole(split(_with_relative_apart(with_comma(statement)), "COMMA"))
    place = next((index for index, part in enumerate(parts) if has(part, *ANCHORS)), 0)
    frame = Frame(parts[place])
    for index in reversed(range(place)):
        _add_earlier(parts[index], frame, before=parts[index - 1] if index else ())
    for index in range(place + 1, len(parts)):
        _add_later(parts[index], frame, after=parts[index + 1 :])
    _lift_conditions(frame)
    frame.asides += filter(None, preamble)
    anchor = find(frame.core, *ANCHORS) or 0
    if ends := [i for i, token in enumerate(frame.core) if token.word in _ENDINGS and i > anchor]:
        frame.core = frame.core[: ends[0]]
    rather = next((i for i, token in enumerate(frame.core) if token.word in RATHER), 0)
    if rather and at(frame.core, anchor - 1).kind == "IS":  # "That it is red rather than blue is…"
        frame.core = frame.core[:rather] + frame.core[anchor - 1 :]
    return frame


def _with_relative_apart(statement: Tokens) -> Tokens:
    """The figure of "hens are screened for a virus that is found in 4%" is the virus's."""
    that = find(statement[: find(statement, *ANCHORS) or 0], "THAT") or 0
    opening = statement[: that - len(_last_noun(statement[:that]))]
    is_sought = says(opening[-1:], "a", "an") and says(opening[-2:-1], "for")
    if is_sought and says_any(opening, INSTRUMENTS) and starts_with_verb(statement[that + 1 :]):
        return (*statement[:that], supplied(statement[that], ",", "COMMA"), *statement[that:])
    return statement


def _with_insertions_whole(parts: list[Tokens]) -> list[Tokens]:
    """The list of "gout, which harms toes, knees and wrists, affects 2%" is part of its clause."""
    whole = parts[:1]
    for part in parts[1:]:
        is_item = not (has(part, *ANCHORS, "CHANCE") or _is_condition(part) or has(part, *HELPERS))
        is_open = says(whole[-1][:1], "which", "who") and not has(whole[-1], *ANCHORS)
        if is_open and is_item and part is not parts[-1]:
            whole[-1] += part
        else:
            whole.append(part)
    return whole


def _add_earlier(part: Tokens, frame: Frame, before: Tokens) -> None:
    core = frame.core
    is_set_off = _is_inserted(part) or _is_condition(part) or _is_gloss(part, before)
    is_set_off &= not (_is_fronted(core) and has(part[:1], "FOR") and has(part, "IS"))
    has_chance = has(part, "CHANCE") and not has(core, "CHANCE", "ASK") and has(core, "IS")
    has_chance &= not says(part[:1], "which")
    is_relative = says(core[:1], "which", "who", "that") and starts_with_verb(core[1:])
    if is_relative and not has(part, "CHANCE"):
        frame.core = _last_noun(part) + core[1:]
    elif has_chance or (_lacks_subject(core) and not is_set_off):
        frame.core = part + core
    else:
        (frame.leads if _is_condition(part) else frame.asides).insert(0, part)


def _add_later(part: Tokens, frame: Frame, after: list[Tokens]) -> None:
    core = frame.core
    is_unfinished = has(core[-1:], "THAT", "CHANCE", "ASK", "IS")
    is_unfinished |= has(core, "ASK") and not has(core, "CHANCE")
    is_joined = has(core, "ASK") and has(part[:3], "AND", "OR", "EITHER") and not frame.trails
    if _is_condition(part) and not (is_unfinished and has(part[:1], "OF")):
        frame.trails.append(part)
    elif _is_fronted(core) and has_verb(part):
        frame.core = part + core
    elif is_joined:  # "Is red, blue or green" has two "or"s.
        frame.core += tuple(token for token in part[1:3] if token.kind == "OR") + part
    elif _goes_on(core, part, is_unfinished, is_last=not after):
        frame.core += part
    else:
        frame.asides.append(part)


def _is_fronted(core: Tokens) -> bool:
    """ "In 11% of sick people, the test is negative", "with probability 0.1, it fails"."""
    is_chance = has(core[:1], "WITH") and has(core, "CHANCE") and len(core) < 5
    return (is_chance and not has(core, "ASK")) or (
        has(core[:1], "FOR") and has(core[1:2], *ANCHORS)
    )


def _goes_on(core: Tokens, part: Tokens, is_unfinished: bool, is_last: bool) -> bool:
    topic = core[find(core, "THAT") or len(core) :][1:]
    if _is_inserted(part):  # "That a pupil, who smokes will cough" lacks its second comma.
        return is_last and bool(topic) and not has_verb(topic)
    if has(part[:1], "JUST_ONE") or (says(part[:1], "that") and has(core, "CHANCE")):
        return True
    is_predicate = starts_with_verb(part) and not (
        has(core[-1:], *ANCHORS) and (has_verb(core) or has(core, "CHANCE"))
    )
    is_predicate &= not (
        has(core, "ASK") and has_verb(topic) and at(topic, len(topic) - 1).form == "s"
    )
    return is_predicate or (is_unfinished and not has(part[:1], "AS"))


def _lift_conditions(frame: Frame) -> None:
    """Take "given B" out of "the chance of A given B is 0.3"."""
    core = frame.core
    start, anchor = find(core[1:], "IF"), find(core, *ANCHORS) or 0
    if start is None:
        return
    start += 1
    if start > anchor:
        frame.core = core[:start]
        frame.trails.insert(0, core[start:])
    elif has(core[:start], "CHANCE") and at(core, anchor - 1).kind == "IS" and start < anchor - 1:
        frame.core = core[:start] + core[anchor - 1 :]
        frame.trails.insert(0, core[start : anchor - 1])


def _last_noun(part: Tokens) -> Tokens:
    """The "flu" of "there is a test for flu, which affects 1%"."""
    start = len(part)
    while (token := at(part, start - 1)).kind in ("WORD", "LABEL") and token.form not in (
        "s",
        "ed",
    ):
        start -= 1
    return part[start:]


def _lacks_subject(core: Tokens) -> bool:
    is_bare = all(token.kind in _BARE for token in core)
    is_predicate = starts_with_verb(core) or has(core[:1], "AND", "THAT")
    return not has(core[:1], "ASK") and (is_bare or is_predicate)


def _is_inserted(part: Tokens) -> bool:
    """As "chosen at random", "who smokes" and "the oldest" may be, between commas."""
    first = at(part, part[0].word.endswith("ly"))
    is_participle = first.form == "ing" or (first.form == "ed" and has(part[1:3], "FOR"))
    is_title = says(part[:1], "the") and part[-1].word.endswith("est") and len(part) < 4
    is_filler = len(part) == 1 and first.is_light
    return is_participle or is_title or is_filler or first.word in ("who", "which", "whose")


def _is_gloss(part: Tokens, before: Tokens) -> bool:
    """As the middle of "gout, a disease of the joints, affects 2%" is."""
    is_name = tells(before) and not (_is_condition(before) or has_verb(before))
    is_name &= not says(before[:1], "according")
    return is_name and says(part[:1], "a", "an", "the", "or", "meaning")


def _is_condition(part: Tokens) -> bool:
    first = at(part, has(part[:1], "AND"))
    return first.kind in (*OPENERS, "WITH") or first.word in _CONDITIONAL
