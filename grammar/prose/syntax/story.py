"""A whole problem to its claims, its questions and its other remarks."""

from dataclasses import replace

from engine.numbers import ONE, ZERO
from grammar import limits
from grammar.prose import words
from grammar.prose.syntax.breaks import FREQUENCIES, QUANTIFIERS
from grammar.prose.syntax.claims import Claim, Story
from grammar.prose.syntax.ellipsis import completed, with_later_predicates
from grammar.prose.syntax.lists import spelt_out
from grammar.prose.syntax.patterns import claim_in
from grammar.prose.syntax.references import with_referents, with_subject, without_setting
from grammar.prose.syntax.statements import statements
from grammar.prose.text.numbers import as_word, with_roles
from grammar.prose.text.scanning import sentences
from grammar.prose.text.tokens import (
    ANCHORS,
    Token,
    Tokens,
    Unread,
    at,
    find,
    has,
    says,
    span_of,
    tells,
    word_at,
)


def story_of(text: str, skips_opening: bool = False) -> Story:
    """`skips_opening` takes any counts before the first probability as beside the point."""
    story = _story(sentences(text, frozenset()), skips_opening)
    # In "30% have a job", a word that seldom matters is the whole event.
    wordless = [c for c in story.claims + story.questions if not (tells(c.event) or c.is_pointer)]
    nouns = ([t.stem for t in claim.predicate if t.kind == "WORD"][-1:] for claim in wordless)
    telling = frozenset(stem for found in nouns for stem in found) - words.EVERYONE - words.HAVING
    return _story(sentences(text, telling), skips_opening) if telling else story


def _story(found: list[list[Token]], skips_opening: bool) -> Story:
    story = Story()
    seen: list[Tokens] = []
    unanswered = None
    for sentence in found:
        asked, remarked = len(story.questions), len(story.remarks)
        try:
            tokens = with_roles(sentence)
            skips_opening &= not has(tokens, "AMOUNT", "LIST", "ASK")
            seen.append(
                tuple(as_word(t) if skips_opening and t.kind == "COUNT" else t for t in tokens)
            )
            _add(story, seen)
        except Unread as doubt:
            story.doubts.append(doubt)
        if story.questions[asked:]:
            unanswered = None
        elif sentence[-1].word == "?":  # "Should she worry?" may lead up to the real question.
            unanswered = Unread(sentence, "I couldn't tell which probability {} asks for.")
            story.idle.append(unanswered.span)
            del story.remarks[remarked:]
    story.doubts += filter(None, [unanswered])
    story.tokens = [token for sentence in seen for token in sentence]
    story.claims = with_later_predicates(story.claims)
    return story


def _add(story: Story, seen: list[Tokens]) -> None:
    """Add the latest sentence."""
    for statement in statements(seen[-1]):
        if not has(statement, *ANCHORS):
            story.remarks.append(statement)
            story.claims += _tentative(statement, len(seen))
            limits.FIGURES.check(len(story.claims))
            continue
        for single in spelt_out(statement, story.claims, seen):
            bare = Claim(tokens=single, span=span_of(statement), sentence=len(seen))
            try:
                claim = replace(claim_in(single), span=bare.span, sentence=bare.sentence)
            except Unread as doubt:
                story.doubts.append(doubt)
                story.unparsed += [replace(bare, amount=t) for t in single if t.value]
                continue
            (story.claims if claim.amount else story.questions).append(_in_context(claim, story))
            limits.QUESTIONS.check(len(story.questions))


def _in_context(claim: Claim, story: Story) -> Claim:
    claim = without_setting(with_subject(claim))
    if earlier := [other for other in story.claims[-4:] if not other.is_tentative]:
        claim = with_referents(claim, earlier)
        return completed(claim, earlier[-1]) if claim.amount else claim
    if claim.form == "share" and says(claim.predicate[-1:], "it") and not tells(claim.predicate):
        it = word_at(claim.predicate[-1].span, "condition")  # "A fever is about, and 5% have it."
        return replace(claim, predicate=(*claim.predicate[:-1], it))
    return claim


def _tentative(remark: Tokens, sentence: int) -> list[Claim]:
    """ "All A are B" as "100% of A are B", and "never" as "0% of the time"."""
    adverb = next((i for i, token in enumerate(remark) if token.word in FREQUENCIES), None)
    if adverb is not None:
        rest = remark[adverb + 1 :]
        end = find((*rest, word_at(remark[0].span, "", "IF")), "IF", "COMMA")
        statement = (*remark[:adverb], *rest[:end], *_amount(remark[adverb], "TIME"), *rest[end:])
    elif remark[0].word in QUANTIFIERS:
        statement = (*_amount(remark[0], "OF"), *remark[1 + (at(remark, 1).kind == "OF") :])
    else:
        return []
    try:
        return [
            replace(claim_in(statement), span=span_of(remark), sentence=sentence, is_tentative=True)
        ]
    except Unread:
        return []


def _amount(word: Token, then: str) -> Tokens:
    value = ZERO if word.word in ("none", "no", "never") else ONE
    return word._replace(kind="AMOUNT", value=value), word._replace(kind=then)
