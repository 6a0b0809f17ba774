"""Words that name no event are taken to describe everyone. These checks doubt that."""

from dataclasses import replace

from grammar.prose import words
from grammar.prose.meaning.facts import Event, Fact
from grammar.prose.meaning.matcher import Matcher
from grammar.prose.meaning.mentions import Term
from grammar.prose.syntax.claims import Story
from grammar.prose.text.tokens import Unread, at, find, has

_WHO = "I couldn't tell whether {} means everyone or one group."
_ANYONE = ("someone", "somebody", "anyone", "there", "they", "no", "one")


def check(facts: list[Fact], groups: list[list[Event]], story: Story, matcher: Matcher) -> None:
    """`facts` ends with the questions."""
    _check_one_population(story, matcher)
    stated = [fact for fact in facts if fact.value is not None]
    overall = [fact for fact in stated if not fact.given]
    # An unknown group, as in "5% of joggers cough", would pass for the overall chance of a cough.
    conditional = {
        e for fact in stated if fact.given for e in replace(fact, given=()).variables(groups)
    }
    is_joined = any(
        len(fact.target) > 1 and has(fact.claim.event, "AND", "OR", "BOTH") for fact in stated
    )
    for fact in overall:
        if fact.variables(groups) & conditional or not (
            conditional or is_joined or fact is facts[0]
        ):
            _check_everyone(fact, story, matcher, is_first=fact is facts[0])
            if conditional and fact is not facts[0]:
                _check_no_other_words(fact, story)
    for question in facts[len(stated) :]:
        if not question.given:
            _check_everyone(question, story, matcher)
            _check_one_case(question, stated, story)


def _check_one_population(story: Story, matcher: Matcher) -> None:
    """Not men here and women there, nor test A here and test B there."""
    phrases = [phrase for claim in story.claims + story.questions for phrase in claim.givens]
    seen: dict[str, Term] = {}
    for term in matcher.mentions.terms(*phrases):
        if not matcher.knows(term.root) and term.root not in words.AFFLICTED:
            first = seen.setdefault("a label" if term.token.kind == "LABEL" else term.root, term)
            if (first.root, first.is_opposite) != (term.root, term.is_opposite):
                raise Unread([term.token], "I found no probability for {} itself.")


def _check_everyone(fact: Fact, story: Story, matcher: Matcher, is_first: bool = False) -> None:
    """The fact's group must be in words that other claims use for theirs."""
    claim, terms = fact.claim, matcher.mentions.terms
    if claim.is_count and len(fact.target) > 1:
        return
    others = [other for other in story.claims + story.questions if other.span != claim.span]
    shared = {term.sense for other in others for term in terms(*other.givens)}
    shared |= {term.sense for other in others if other.is_count for term in terms(other.event)}
    sets_scene = is_first and not has(claim.group, "OTHER", "NOT")
    is_about_one = fact.value is None and at(claim.subject, 0).word not in ("a", "an")
    for phrase in claim.givens:
        for term in terms(phrase[: find(phrase, "FOR")] if sets_scene else phrase):
            is_name = term.token.is_name and (sets_scene or is_about_one)
            is_bystander = fact.value is None and term.root in words.BYSTANDERS
            if not (term.sense in shared or is_name or is_bystander):
                raise Unread([term.token], _WHO)


def _check_no_other_words(fact: Fact, story: Story) -> None:
    """Even a word that seldom matters may mark a group here, as in "10% of the usual welds"."""
    others = (other for other in story.claims + story.questions if other.span != fact.claim.span)
    shared = {token.stem for other in others for phrase in other.givens for token in phrase}
    for token in fact.claim.group + fact.claim.subject * (fact.claim.subject in fact.claim.givens):
        if token.is_light and token.kind == "WORD" and token.stem not in shared | words.EVERYONE:
            raise Unread([token], _WHO)


def _check_one_case(question: Fact, facts: list[Fact], story: Story) -> None:
    """ "In a group of 10, what is the chance that someone is ill?" is about all ten."""
    if any(fact.claim.is_count for fact in facts):
        return
    subject = question.claim.subject or question.claim.event
    for claim in story.claims:
        is_late = all(claim.span.start > fact.claim.span.start for fact in facts)
        if claim.is_count and (is_late or at(subject, 0).word in _ANYONE):
            raise Unread(claim.span, "I couldn't tell whether the question is about all of {}.")
