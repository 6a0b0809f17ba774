"""What was seen, where the story tells it apart from the question: "A hen tests positive."."""

import re
from itertools import pairwise

from grammar.prose import reasons, words
from grammar.prose.matching.facts import CORRECT, RESULT, Event, Fact, Outcome, Use, distinct
from grammar.prose.matching.marks import verdicts_in
from grammar.prose.matching.mentions import Mention
from grammar.prose.meaning.alternatives import with_alternatives
from grammar.prose.meaning.scene import Scene
from grammar.prose.syntax.verbs import parted
from grammar.prose.text.tokens import (
    REPORTING,
    Token,
    Tokens,
    Unread,
    at,
    has,
    says,
    says_any,
    supplied,
)

_NO_CROWD = {"result", "they"} | words.UNITS


def with_observation(question: Fact, groups: list[list[Event]], scene: Scene) -> Fact:
    if question.is_given_either:
        return question
    question = question if question.target else _about_report(question, scene)
    claim, asked = question.claim, {outcome.event for outcome in question.target}
    asked = with_alternatives(asked, groups)
    if CORRECT in asked and question.parse.givens:  # "That this result is a false positive."
        asked.discard(RESULT)
    is_last = claim is scene.questions[-1].claim
    late = [r for r in scene.late_remarks if is_last or r[0].span.start < claim.span.end]
    late += claim.asides
    if any(map(_tells_of_either, late)):
        if question.given or len(scene.lexicon.entries) != 2 or any(has(r, "NOT") for r in late):
            raise Unread(late[-1], reasons.UNTOLD)
        return question._replace(is_given_either=True)
    if clue := scene.assumed.clue:
        _check_nothing_else_is_known(late, asked, has_clue=True, scene=scene)
        uses = (u for u in question.uses if u.is_target or not (u.outcome or u.mention.marks))
        return question._replace(given=(clue,), uses=tuple(uses))
    seen = _clues(late, asked, question, scene)
    _check_nothing_else_is_known(late, asked, bool(seen or question.given), scene)
    if not seen and not question.given and _is_stated(asked, scene):
        seen = _clues(late[-1:], asked, question, scene, may_be_many=True)
    if not seen and not question.given:
        seen = _seen_earlier(question, asked, scene)
        untold = [remark for remark in late if says(remark, "who", "which", "whose", "found")]
        if untold and not seen:
            raise Unread(untold[0], reasons.UNTOLD)
    given = distinct([*question.given, *(use.outcome for use in seen if use.outcome)])
    return question._replace(given=given, uses=question.uses + tuple(seen))


def _tells_of_either(remark: Tokens) -> bool:
    is_of_one = not (has(remark, "IF") or _is_general(parted(remark)[0], at((), 0)))
    return (
        says(remark, "at least one")
        and has(remark, "EITHER")
        and (has(remark, "THAT") or is_of_one)
    )


def _about_report(question: Fact, scene: Scene) -> Fact:
    """After "the test says that he is ill", "that he really is" asks whether he is ill."""
    heard = (use.outcome for remark in scene.late_remarks for use in _heard(remark, scene))
    reports = distinct(outcome for outcome in heard if outcome and outcome.is_reported)
    if len(reports) != 1 or reports[0].is_denied:
        raise Unread(question.claim.span, reasons.WHICH)
    holds = reports[0].holds != has(question.parse.event, "NOT")
    return question._replace(target=(Outcome(reports[0].event, holds),))


def _clues(
    remarks: list[Tokens],
    asked: set[Event],
    question: Fact,
    scene: Scene,
    may_be_many: bool = False,
) -> list[Use]:
    """Where some words name an event in full, those that only hint at one do not count."""
    heard = (use for remark in remarks for use in _heard(remark, scene, may_be_many))
    clues = [
        u for u in heard if u.outcome and (u.outcome.is_reported or u.outcome.event not in asked)
    ]
    full = [use for use in clues if _is_full(use, scene)]
    clues = [u for u in clues if u in full or not says_any(u.mention.tokens[-1:], words.DRAWING)]
    is_disputed = any(use.outcome and ~use.outcome == own.outcome for use in clues for own in full)
    return full if (full or question.given) and not is_disputed else clues


def _is_full(use: Use, scene: Scene) -> bool:
    assert use.outcome
    event = use.outcome.event
    return event < 0 or not scene.lexicon.keys(event) & ~use.mention.words


def _check_nothing_else_is_known(
    remarks: list[Tokens], asked: set[Event], has_clue: bool, scene: Scene
) -> None:
    """ "It is not from A" and "it came from A or B" change what is asked."""
    lexicon = scene.lexicon
    for remark in remarks:
        for mention, outcome, _ in _heard(remark, scene):
            is_asked = outcome and outcome.event in asked and not outcome.is_reported
            is_found = says(mention.tokens, "found") and len(scene.lexicon.named(mention)) == 1
            if outcome and is_asked and (outcome.is_denied or is_found or not has_clue):
                raise Unread(mention.tokens, reasons.UNTOLD)
        parts = [m for m in scene.mentions.of(remark) if m.words & lexicon.weighty & lexicon.owned]
        named = {outcome.event for mention in parts for outcome in lexicon.named(mention)}
        if len(asked) > 2 and set() < named & asked < asked:
            raise Unread(remark, reasons.UNTOLD)


def _is_stated(asked: set[Event], scene: Scene) -> bool:
    return any(fact.is_prior and fact.events <= asked for fact in scene.facts)


def _seen_earlier(question: Fact, asked: set[Event], scene: Scene) -> list[Use]:
    """What the story began with: "A witness says that the cab was blue"."""
    has_prior = _is_stated(asked, scene)
    starts = [phrase[0] for _, phrase in question.parse.givens] + list(question.parse.event[:1])
    is_about_one = any(token.is_name or token.word in ("this", "he", "she") for token in starts)
    if not (has_prior or is_about_one) or says(question.claim.tokens, "random", "randomly"):
        return []
    if any(has(remark, "RIGHT", "WRONG") for remark in scene.late_remarks):
        return []  # "It does not open properly" is what was seen, whatever came before.
    early = [r for r in scene.remarks if r[0].span.start < scene.end and r[0].kind != "IF"]
    early = [remark for remark in early if not has(remark, "FEW")]  # "He has three spots."
    seen = [use for use in _clues(early, asked, question, scene) if _is_full(use, scene)]
    if seen and not has_prior:
        raise Unread(seen[0].mention.tokens, reasons.UNTOLD)
    return seen


def _heard(remark: Tokens, scene: Scene, may_be_many: bool = False) -> list[Use]:
    """What the remark says of one case. That may be many things, as in "sales rose"."""
    if _is_rule(remark) or _starts_with_many(remark):
        return []
    found = []
    subject: Tokens = ()
    remark, news = _start_of_news(remark, scene.mentions.has_judge)
    for mention in scene.mentions.of(remark):
        if _is_hedged(mention, scene):
            break
        reports = scene.lexicon.named(mention.report) if mention.report else []
        named = scene.lexicon.named(mention) + verdicts_in(mention, bool(reports))
        told = _as_told(mention.tokens)
        own, predicate = parted(told)
        subject = own if own and predicate else subject
        is_equal = has(mention.tokens if predicate else remark, "EQUAL")
        is_news = told != mention.tokens or mention.start > news
        is_seen = is_news and says(told[:1], "the")  # "Sees that the lights are on."
        is_seen |= (
            may_be_many
            and not has(told, "THAT")
            and (is_news or bool(scene.named(predicate)))
            and not _is_quantified(subject[is_news and says(subject[:1], "some") :])
        )
        if not is_equal and (is_seen or not _is_general(subject, at(predicate, 0))):
            found += [Use(mention.report or mention, outcome) for outcome in reports]
            found += [Use(mention, outcome) for outcome in named if outcome.event != CORRECT]
    return found


def _start_of_news(remark: Tokens, has_judge: bool) -> tuple[Tokens, int]:
    """Without the "finds that" of "she picks one and finds that it leaks", and where it stood."""
    for index, verb in enumerate(remark[1:], 1):
        if verb.kind in ("NOT", "OR") or verb.word in words.HEDGES:
            break
        is_framing = verb.stem in words.FRAMING or (verb.kind == "SAYS" and not has_judge)
        has_hearer = at(remark, index + 1).word in ("us", "you", "me", "him")
        news = remark[index + 1 + has_hearer :]
        is_clause = has_hearer or says(news[:1], "that", "he", "she", "they")
        if is_framing and verb.form and is_clause:
            told = news[says(news[:1], "that") :]
            return (*remark[:index], supplied(verb, ";", "BUT"), *told), verb.span.end
    return remark, remark[-1].span.end


def _as_told(clause: Tokens) -> Tokens:
    """Without the "records show that" of "records show that it broke down"."""
    that = next((index for index, token in enumerate(clause) if token.word == "that"), 0)
    return clause[that + 1 :] if that > 1 and clause[that - 1].form else clause


def _is_rule(remark: Tokens) -> bool:
    """ "If a bolt is bent, it is scrapped", "it says that she is ill when she is not"."""
    is_supposed = has(remark[:1], "IF") and says(remark[1:2], "a", "an") and has(remark, "PRONOUN")
    is_gloss = has(remark, *REPORTING) and any(
        a.word == "when" and b.kind == "PRONOUN" for a, b in pairwise(remark)
    )
    is_gloss |= says(remark, "no") and says(remark, "than")  # "No one has more than one."
    return is_gloss or (is_supposed and not has(remark, "AND", "THAT")) or says(remark[:1], "only")


def _is_hedged(mention: Mention, scene: Scene) -> bool:
    """ "May cough", "coughs or sneezes", "was thought to cough"."""
    source, end = mention.tokens[0].span.source, mention.tokens[-1].span.end
    spelt = set(re.sub(r"gone \w+", "", source[mention.start : end].lower()).split())
    spelt -= {term.token.word for term in mention.terms if term.bit & scene.lexicon.weighty}
    return bool(spelt & words.HEDGES) or source.startswith(" or ", end)


def _starts_with_many(clause: Tokens) -> bool:
    """ "Chips that fail…" and "flagged emails…" look as if they started with their verb."""
    first, second = at(clause, 0), at(clause, 1)
    return (first.is_plural and second.kind == "THAT") or (first.form == "ed" and second.is_plural)


def _is_quantified(subject: Tokens) -> bool:
    if has(subject[1:2], "PRONOUN"):  # "All we know is that…"
        return False
    is_some = says(subject[:1], "some") and at(subject, 1).stem not in words.UNITS
    return is_some or says(
        subject[:1], "all", "every", "each", "many", "most", "anyone", "everyone"
    )


def _is_general(subject: Tokens, verb: Token) -> bool:
    """Whether the subject is things in general, and not one case."""
    start = subject[:3]
    if _is_quantified(subject):
        return True
    nouns = start[:1] + tuple(token for token in start[1:] if not token.is_name)
    nouns = nouns[:-1] if at(nouns, 2).form == "s" else nouns  # "The rat turns."
    is_many = any(token.is_plural and token.stem not in _NO_CROWD for token in nouns)
    is_many &= verb.word not in ("is", "was", "has")  # "James is late."
    is_owned = has(start, "OF", "FOR") or says(start, "his", "her", "its", "my", "your")
    is_named = at(subject, 1).is_name or says(start[:1], "a", "an", "one")
    return is_many and not is_owned and not is_named
