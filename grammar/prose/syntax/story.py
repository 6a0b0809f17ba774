"""A whole problem to its claims, its questions and its other remarks."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from grammar import limits
from grammar.prose import reasons, words
from grammar.prose.stock.coins import with_coins
from grammar.prose.stock.consequences import with_consequences
from grammar.prose.stock.holders import with_holders
from grammar.prose.stock.independence import without_independence
from grammar.prose.stock.lots import with_lots
from grammar.prose.stock.ratios import has_ratio, with_ratios
from grammar.prose.stock.remainder import with_groups_named_once
from grammar.prose.stock.retelling import Sentences, joined
from grammar.prose.stock.tables import with_tables
from grammar.prose.stock.wholes import with_wholes
from grammar.prose.syntax.asking import with_questions
from grammar.prose.syntax.claims import Claim, Story
from grammar.prose.syntax.lists import spelt_out
from grammar.prose.syntax.parsing import parsed, with_cells, with_later_events
from grammar.prose.syntax.preambles import with_chance
from grammar.prose.syntax.runs import with_runs
from grammar.prose.syntax.shortcuts import with_names, with_places, with_total
from grammar.prose.syntax.statements import statements
from grammar.prose.syntax.sweeping import with_amount
from grammar.prose.syntax.verbs import parted
from grammar.prose.text.numbers import with_roles
from grammar.prose.text.scanning import sentences
from grammar.prose.text.series import with_series
from grammar.prose.text.tokens import (
    ANCHORS,
    RESULTS,
    Token,
    Tokens,
    Unread,
    has,
    says,
    span_of,
    split,
    tells,
)
from grammar.prose.text.trials import without_trials
from grammar.prose.words import STRAIN

_GLOSSING = re.compile(r"[,;.(:-] ?(?:meaning|or|that is|i\.e|in other words|so that|\w+ means)\b")


def stories_of(text: str) -> Iterator[Story]:
    """ "Twice as likely" may compare two priors or, failing that, two rates."""
    found = sentences(text, frozenset())
    yield _with_emphasis(text, found, list)
    if has_ratio(found):
        yield _with_emphasis(text, found, with_ratios)


def _with_emphasis(text: str, found: Sentences, retold: Callable[[Sentences], Sentences]) -> Story:
    story = _story(retold(found))
    # In "30% have a job", a word that seldom matters is the whole event.
    events = [
        claim.parses[0].event
        for claim in story.claims + story.questions
        if claim.parses and not claim.is_headcount
    ]
    parts = (part for event in events if has(event, "AND") for part in split(event, "AND"))
    said = events + [parted(part)[1] for part in parts]
    last = [token for event in said if not tells(event) for token in event[-1:]]
    nouns = (t for t in last if t.kind == "WORD" and (t.form is None or t.follows("a", "an")))
    telling = {token.stem for token in nouns} - words.EVERYONE
    return _story(retold(sentences(text, frozenset(telling)))) if telling else story


def _story(found: Sentences) -> Story:
    story = Story(words=joined(found))
    seen: list[Tokens] = []
    unanswered = None
    for sentence in _plainly(found, story):
        asked, remarked = len(story.questions), len(story.remarks)
        try:
            seen.append(with_roles(sentence))
            _add(story, seen)
        except Unread as doubt:
            story.doubts.append(doubt)
        if story.questions[asked:] or (story.questions and _only_asks(sentence[:-1])):
            unanswered = None
        elif sentence[-1].word == "?":  # "Should she worry?" may lead up to the real question.
            story.idle.append(span_of(sentence))
            if not (story.questions and says(sentence, *words.MUSING)):
                unanswered = Unread(sentence, reasons.WHICH)
            del story.remarks[remarked:]
    story.doubts += filter(None, [unanswered])
    for step in (with_later_events, with_cells, with_runs, with_names, with_places, with_total):
        story.claims = step(story.claims)
    story.tokens = [token for sentence in seen for token in sentence]
    return story


def _plainly(found: Sentences, story: Story) -> Sentences:
    """With stock situations spelt out. The story learns of any trials, and of any doubt."""
    found = with_wholes(with_groups_named_once(found))
    found, story.consequences = with_consequences(with_holders(with_tables(found)))
    try:
        found = with_lots(found)
    except Unread as doubt:
        story.doubts.append(doubt)
    found, story.trials = without_trials([list(with_series(sentence)) for sentence in found])
    found, story.independence = without_independence(found)
    return with_coins(found)


def _add(story: Story, seen: list[Tokens]) -> None:
    """Add the latest sentence."""
    previous: Tokens = ()
    for statement in statements(with_questions(seen[-1][:-1])):
        bare = Claim(statement, span_of(statement), len(seen))
        if has(statement, *ANCHORS):
            previous = with_chance(statement, previous)
            for single, place in spelt_out(previous, story.claims, seen):
                claim = replace(parsed(bare, single), place=place)
                _add_claim(story, replace(claim, is_tentative=_is_gloss(claim, story)))
        else:
            story.remarks.append(statement)
            if sweeping := with_amount(statement):
                with suppress(Unread):
                    story.claims.append(_tentative(parsed(bare, sweeping)))
        limits.FIGURES.check(len(story.claims))
        limits.QUESTIONS.check(len(story.questions))


def _tentative(claim: Claim) -> Claim:
    """ "All come either from A or from B" most often only lists the groups."""
    strain = STRAIN["sweeping_list"] * says(claim.tokens, "either")
    return replace(claim, is_tentative=True, parses=tuple(p.strained(strain) for p in claim.parses))


def _only_asks(tokens: Sequence[Token]) -> bool:
    """ "What is this probability", after the question itself."""
    return all(token.kind in ("ASK", "IS", "DETERMINER", "CHANCE") for token in tokens)


def _is_gloss(claim: Claim, story: Story) -> bool:
    """ "…is 85% accurate, meaning that the chance of a positive result is then 0.85"."""
    if not (claim.amount and story.claims) or (last := story.claims[-1]).value != claim.value:
        return False
    between = claim.span.source[(last.amount or claim.amount).span.end : claim.amount.span.start]
    givens = [token for parse in claim.parses[:1] for _, given in parse.givens for token in given]
    is_turned = has(givens, *RESULTS)  # "…meaning that 95% of positives are ill."
    return bool(claim.value and _GLOSSING.search(between.lower())) and not is_turned


def _add_claim(story: Story, claim: Claim) -> None:
    for aside in claim.asides if claim.amount and not claim.place else ():
        is_clause = all(parted(aside))  # "…are positive, Ann tests positive."
        is_clause |= says(aside[:1], "a", "an") and has(aside[3:], *RESULTS)
        if is_clause and not claim.comes_first(aside[0]) and aside not in story.remarks:
            story.remarks.append(aside)
    if story.questions and _only_asks(claim.tokens):
        return
    if claim.parses or claim.is_count:
        (story.claims if claim.amount else story.questions).append(claim)
    else:
        story.doubts.append(Unread(claim.span))
