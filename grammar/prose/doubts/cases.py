"""Doubt that the question is about the case that was seen, and that the facts hold for it."""

import re
from itertools import pairwise

from grammar.prose import reasons, words
from grammar.prose.doubts.crowds import crowd_in
from grammar.prose.matching.facts import Fact, Use
from grammar.prose.matching.marks import verdicts_in
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.scene import Scene
from grammar.prose.syntax.verbs import parted
from grammar.prose.text.tokens import RESULTS, Tokens, Unread, at, has, says, says_any, split

_ANOTHER = "I couldn't tell whether {} is about the case that was seen."


def check(problem: Problem) -> None:
    scene = problem.scene
    for question in scene.questions:
        seen = [
            use.mention.tokens
            for use in question.uses
            if use.mention.start < question.claim.span.start
        ]
        _check_same_case(question, seen, scene)
        _check_same_sex(question.claim.tokens, scene)
        _check_no_third_way(question, scene)
        if judged := next(filter(_judges_result, seen), None):
            raise Unread(judged, reasons.UNTOLD)
        for remark in scene.remarks:
            if any(tokens[-1] in remark for tokens in seen):
                _check_one_case(remark, scene)
                _check_same_sex(remark, scene)
                _check_all_heard(remark, question, problem)
        if not question.given and not any(fact.claim.is_count for fact in problem.facts):
            _check_no_crowd(scene)
        if not question.given and not question.is_given_either:
            _check_nothing_was_seen(question, scene)
    for use in scene.uses:
        _check_alarm(use)
    _check_no_risk_factor(scene)
    _check_one_ailment(scene)
    for remark in scene.remarks:
        _check_two_outcomes(remark, problem)


def _judges_result(seen: Tokens) -> bool:
    """ "She has a false positive" tells more than the result."""
    return any(a.kind in ("RIGHT", "WRONG") and b.kind in RESULTS for a, b in pairwise(seen))


def _check_nothing_was_seen(question: Fact, scene: Scene) -> None:
    """After "she takes public transport", the overall chance is not the answer."""
    for remark in scene.late_remarks:
        subject, predicate = parted(remark)
        is_told = bool(subject and predicate) and not any(token.is_plural for token in subject)
        is_told &= not says(subject[:1], "every", "each", "no")
        is_chosen = says_any(remark, words.HANDLING)
        names_event = scene.names_event(remark)
        is_near = (
            remark[0].span.start < question.claim.span.start or question is scene.questions[-1]
        )
        if is_near and is_told and (names_event or not (is_chosen or question.target[1:])):
            raise Unread(remark, reasons.UNTOLD)


def _check_two_outcomes(remark: Tokens, problem: Problem) -> None:
    """After "positive, negative or inconclusive", what is not positive may not be negative."""
    scene, items = problem.scene, split(remark, "COMMA", "OR")[-3:]
    is_list = len(items) == 3 and items[2][0].follows("or") and len(items[1]) < 3
    if not is_list:
        return
    mentions = (mention for item in items for mention in scene.mentions.of(item))
    named = {o for m in mentions for o in scene.lexicon.named(m) + verdicts_in(m, False)}
    if any(~o in named for o in named) and any(o.event not in problem.listed for o in named):
        raise Unread(remark, "I read two outcomes, but {} has three.")


def _check_no_third_way(question: Fact, scene: Scene) -> None:
    """After "many games are drawn", to lose is not just to fail to win."""
    sides = {(term.root, term.is_opposite) for term in scene.stated_terms}
    named = {term.token.stem for term in scene.stated_terms}
    for term in (term for use in question.uses if use.outcome for term in use.mention.terms):
        if term.root in words.THIRD_WAYS and (term.root, term.is_opposite) not in sides:
            thirds = words.THIRD_WAYS[term.root] - named
            for token in scene.story.tokens:
                if token.stem in thirds and not token.follows("no", "never"):
                    raise Unread([token], "I found no figure for {}.")


def _check_alarm(use: Use) -> None:
    """An alarm is a positive result, but not if it does something other than ring."""
    subject, predicate = parted(use.mention.tokens)
    deed = next((token for token in predicate if token.kind == "WORD"), None)
    if says(subject[-1:], "alarm") and deed and deed.is_telling and not use.outcome:
        raise Unread(use.mention.tokens, "I couldn't tell whether {} means that it rang.")


def _check_same_case(question: Fact, seen: list[Tokens], scene: Scene) -> None:
    """What was seen of Bob, or of this bolt, says nothing of Ann, or of the next one."""
    phrases = [question.parse.event, *(phrase for _, phrase in question.parse.givens)]
    asked = {_name(phrase, scene) for phrase in phrases} - {None}
    told = {_name(s, scene) for s in seen if at(s, 1).form or has(s[1:2], "IS", "AUX")} - {None}
    is_next = says(question.claim.tokens, "next") and "next" not in scene.stated
    is_next &= bool(scene.late_remarks) and not any(says(r, "next") for r in scene.late_remarks)
    if is_next or (asked and told and not asked & told):
        raise Unread(question.claim.span, _ANOTHER)


def _check_one_case(remark: Tokens, scene: Scene) -> None:
    """ "Ann and Bob test positive", "it was late on Monday and on Tuesday"."""
    days = {token.stem for token in remark if token.word.endswith("day") and token.is_name}
    days |= {token.word for token in remark if token.word in ("yesterday", "today")}
    days |= {token.word for token in remark if re.fullmatch(r"=\d{4}", token.word)}
    is_couple = _name(remark, scene) and has(remark[1:2], "AND") and _name(remark[2:], scene)
    if is_couple or len(days) > 1:
        raise Unread(remark, "I can read one case, but not {}.")


def _check_same_sex(case: Tokens, scene: Scene) -> None:
    """Figures for women say nothing of a man."""
    sense = scene.mentions.glossary.sense
    crowds = (term for fact in scene.facts for m in crowd_in(fact) for term in m.terms)
    sexes = {sense(term.token) for term in crowds if term.root in words.BYSTANDERS}
    for token in case if len(sexes) == 1 else ():
        if (
            token.kind == "WORD"
            and sense(token)[0] in words.BYSTANDERS
            and sense(token) not in sexes
        ):
            raise Unread([token], "I found no figures for {}.")


def _check_all_heard(remark: Tokens, question: Fact, problem: Problem) -> None:
    """ "Buys only tea" tells of the coffee too, and "came by public transport" of the bus."""
    scene = problem.scene
    asked = {(a.stem, b.word) for a, b in pairwise(question.parse.event) if b.kind == "FOR"}
    is_listed = question.target[0].event in problem.listed and len(problem.listed) > 2
    for mention in scene.mentions.of(remark):
        if scene.lexicon.named(mention):
            is_unheard = says(mention.tokens[1:], "only") and any(f.target[1:] for f in scene.facts)
        else:
            is_alike = any((a.stem, b.word) in asked for a, b in pairwise(mention.tokens))
            is_unheard = is_listed and is_alike and bool(mention.telling & ~scene.lexicon.idle)
        if is_unheard:
            raise Unread(mention.tokens, reasons.UNTOLD)


def _name(phrase: Tokens, scene: Scene) -> str | None:
    """Whom the phrase starts with, if the facts know nothing of them."""
    first = at(phrase, 0)
    is_name = first.is_name and first.is_telling and not (first.is_plural or first.form)
    return first.stem if is_name and first.stem not in scene.stated else None


def _check_no_crowd(scene: Scene) -> None:
    """ "In a group of 10, what is the chance that someone is ill?" is about all ten."""
    for fact in scene.facts:
        if fact.claim.is_count and fact.claim.span.start >= scene.end and fact.value != 1:
            raise Unread(
                fact.claim.span, "I couldn't tell whether the question is about all of {}."
            )


def _check_one_ailment(scene: Scene) -> None:
    """After "obesity is a risk factor for gout", "the disease" may be either."""
    opening, *rest = split(scene.story.tokens, "STOP")
    definite = (token for sentence in rest for token in sentence if token.follows("the"))
    vague = [token for token in definite if words.stem(token.span.text) in words.AILMENTS]
    cause = next((i for i, token in enumerate(opening) if token.stem in words.CAUSING), 0)
    told = {t.stem for s in rest if has(s, "AMOUNT", "ASK") for t in s if t not in vague}
    sides = opening[:cause], opening[cause + 1 :]
    if vague and all(any(t.is_telling and t.stem in told for t in side) for side in sides):
        raise Unread(vague[:1], "I couldn't tell which {} is meant.")


def _check_no_risk_factor(scene: Scene) -> None:
    """After "it is more common among smokers", the facts do not hold for a smoker."""
    story, sense = scene.story, scene.mentions.glossary.sense
    for remark in story.remarks + [aside for claim in story.claims for aside in claim.asides]:
        if says(remark, *words.RAISING) and says(remark, *words.FREQUENT):
            stated = {
                sense(t)[0] for fact in scene.facts for t in fact.claim.tokens if t.is_telling
            }
            factors = {sense(token)[0] for token in remark if token.is_telling} - stated
            for token in story.tokens:
                if token.span.start > scene.end and token.is_telling and sense(token)[0] in factors:
                    raise Unread([token], "The problem says that {} matters, but not how much.")
