"""Refuse a question that reaches beyond the facts: two draws, or something never mentioned."""

from itertools import pairwise

from grammar.prose import words
from grammar.prose.meaning.facts import Fact
from grammar.prose.meaning.matcher import Matcher
from grammar.prose.meaning.mentions import Term
from grammar.prose.syntax.claims import Story
from grammar.prose.syntax.clauses import has_verb
from grammar.prose.text.tokens import Token, Tokens, Unread, at, find, has, says, span_of
from grammar.span import Span

_BEYOND = "I read one event in one case, and {} points to more than that."
_NEW = "I found {} here, but nowhere in the facts."


def check_single(tokens: Tokens, matcher: Matcher) -> None:
    """Refuse "both tests" and "two are drawn"."""
    is_joined = has(tokens, "AND", "OR")
    for index, token in enumerate(tokens):
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        if token.kind == "FEW":
            is_several = before.word not in ("the", "these") or after.stem == "test"
        elif token.kind in ("BOTH", "EITHER", "JUST_ONE"):
            is_subject = token.kind == "BOTH" and after.is_plural and not before.form
            is_several = not is_joined and (matcher.has_judge or is_subject)
        elif (token.word, after.word) == ("used", "to"):
            is_several = before.kind != "IS" and before.stem not in words.INSTRUMENTS
        else:
            is_several = _repeats(tokens, index, matcher)
        if is_several:
            raise Unread(tokens[index : index + 2], _BEYOND)


def check_one_result(story: Story) -> None:
    """ "She tested positive last week. Today she tests positive" is two tests."""
    told = story.remarks + [question.tokens for question in story.questions]
    results = [tokens for tokens in told if has(tokens, "POSITIVE", "NEGATIVE")]
    if len(results) > 1 and any(says(tokens, *words.DATES) for tokens in results):
        raise Unread(results[1], _BEYOND)


def new_words(question: Fact, story: Story, matcher: Matcher) -> Tokens:
    """The question's words that the problem never used, if they can only be describing its case.

    In the event itself, or with no condition to go by, they could change what is asked.
    """
    claim, passed = question.claim, list[Token]()
    _check_no_risk_factor(list(claim.givens), story, matcher)
    senses = _senses_outside(claim.span, story, matcher)
    for phrase in (claim.event, *claim.givens):
        for term in _new_terms(phrase, senses, matcher):
            token = term.token
            is_narrower = token.stem in words.RELATIVES or term.root in words.NARROWING
            is_other = _governs_event(token, phrase, matcher) or _is_someone_else(
                term, phrase, story, matcher
            )
            if is_narrower or is_other or not _may_describe(term, phrase, question, matcher):
                raise Unread([token], _NEW)
            if not (token.is_name or term.root in matcher.crowd | words.BYSTANDERS):
                passed.append(token)
    return tuple(passed)


def _may_describe(term: Term, phrase: Tokens, question: Fact, matcher: Matcher) -> bool:
    token = term.token
    if phrase is not question.claim.event:
        return bool(question.given) or token.is_name or term.root in words.BYSTANDERS
    if term.root in matcher.crowd or (token.is_name and token in question.claim.subject):
        return True
    is_beside = _trails(token, phrase, matcher) or _only_links(token, phrase, question)
    return is_beside and bool(question.given)


def check_observed(remark: Tokens, story: Story, matcher: Matcher) -> None:
    """An observation may add colour, but no second case and no other kind of case."""
    _check_no_risk_factor([remark], story, matcher)
    new = _new_terms(remark, _senses_outside(span_of(remark), story, matcher), matcher)
    for term in new:
        if _is_someone_else(term, remark, story, matcher):
            raise Unread([term.token], _NEW)
    # "Ann and Bob test positive", and "it was late on Monday and on Tuesday".
    for part in matcher.mentions.of(remark) if has(remark, "AND") else []:
        own = tuple(token for token in part.tokens if token.span.start >= part.start)
        if not has_verb(own) and any(term in new and term.token.is_name for term in part.terms):
            raise Unread(own, _BEYOND)


def _senses_outside(span: Span, story: Story, matcher: Matcher) -> set[tuple[str, bool]]:
    tokens = (token for token in story.tokens if not span.start <= token.span.start < span.end)
    return {matcher.mentions.glossary.sense(token) for token in tokens if token.is_telling}


def _new_terms(phrase: Tokens, senses: set[tuple[str, bool]], matcher: Matcher) -> list[Term]:
    return [
        term
        for term in matcher.mentions.terms(phrase)
        if not matcher.knows(term.root) and (term.root, term.is_opposite) not in senses
        if term.root not in words.AFFLICTED
    ]


def _trails(token: Token, phrase: Tokens, matcher: Matcher) -> bool:
    """Whether the word stands in a phrase after the event: "will rain on her wedding day"."""
    named = [term.token for term in matcher.mentions.terms(phrase) if matcher.knows(term.root)]
    after = phrase[phrase.index(named[-1]) :] if named else ()
    link = find(after, "FOR")
    return link is not None and token in after[link:] and not token.is_name


def _only_links(token: Token, phrase: Tokens, question: Fact) -> bool:
    """The verb of "was written by a girl" or "is flying on business", but not "dies of it"."""
    link = at(phrase, phrase.index(token) + 1)
    is_one_of_list = all(outcome.event.is_alternative for outcome in question.target)
    return token.form in ("ed", "ing") and (
        link.word == "by" or (link.kind == "FOR" and is_one_of_list)
    )


def _governs_event(token: Token, phrase: Tokens, matcher: Matcher) -> bool:
    """As the verb of "who hates tea" does."""
    rest = [other for other in phrase[phrase.index(token) + 1 :] if other.kind != "DETERMINER"]
    is_verb = token.form and at(phrase, phrase.index(token) - 1).kind != "DETERMINER"
    return bool(is_verb) and any(
        t.token in rest[:1] and matcher.knows(t.root) for t in matcher.mentions.terms(phrase)
    )


def _check_no_risk_factor(phrases: list[Tokens], story: Story, matcher: Matcher) -> None:
    """After "it is more common among smokers", the facts do not hold for a smoker."""
    remarks = story.remarks + [aside for claim in story.claims for aside in claim.asides]
    compared = [
        remark for remark in remarks if says(remark, *words.COMPARATIVES) and remark not in phrases
    ]
    roots = {term.root for term in matcher.mentions.terms(*compared)}
    for term in matcher.mentions.terms(*phrases):
        if term.root in roots and not matcher.is_stated(term) and not matcher.knows(term.root):
            raise Unread([term.token], "The problem says that {} matters, but not how much.")


def _is_someone_else(term: Term, phrase: Tokens, story: Story, matcher: Matcher) -> bool:
    """ "A man", among women; "the train", after "the bus"; "in July", after "in April"."""
    before = at(phrase, phrase.index(term.token) - 1)
    phrases = [given for claim in story.claims for given in claim.givens]
    others = [other for other in matcher.mentions.terms(*phrases) if not matcher.knows(other.root)]
    rivals: list[Token] = []
    if before.word == "the" and term.root in matcher.crowd and term.token in phrase[:3]:
        subjects = [claim.subject for claim in story.claims if says(claim.subject[:1], "the")]
        rivals = [token for subject in subjects for token in subject] * (not matcher.has_judge)
    elif before.kind == "FOR" and term.token.is_name:
        rivals = [
            b for given in phrases for a, b in pairwise(given) if a.kind == "FOR" and b.is_name
        ]
    return any(other.root == term.root or other.token in rivals for other in others)


def _repeats(tokens: Tokens, index: int, matcher: Matcher) -> bool:
    token, before, after = (at(tokens, index + step) for step in (0, -1, 1))
    if token.stem not in words.REPEATING or token.word in ("time", "expectant", "means"):
        return False
    if token.word in ("all", "each", "every"):
        return bool(index) and not (token.word == "all" and before.kind in ("OF", "FOR"))
    is_bound = any(other.word[-1:].isdigit() for other in tokens[index + 1 : index + 3])
    is_bound &= token.word in words.BOUNDS | words.COMPARATIVES
    is_date = token.word in ("first", "same") and after.stem in words.UNITS
    root = matcher.mentions.glossary.sense(token)[0]
    return not (is_bound or is_date or token.word in matcher.stated or matcher.knows(root))
