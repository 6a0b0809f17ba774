"""Doubt a question that asks for something which the problem never mentioned."""

from grammar.prose import words
from grammar.prose.matching.facts import Fact, Use
from grammar.prose.matching.mentions import Term
from grammar.prose.meaning.problem import Problem
from grammar.prose.syntax.verbs import has_verb
from grammar.prose.text.tokens import Token, Tokens, Unread, at, has

_NEW = "I found {} here, but nowhere in the facts."


def check(problem: Problem) -> None:
    for question in problem.scene.questions:
        _check_words(question, problem)


def _check_words(question: Fact, problem: Problem) -> None:
    scene, span = problem.scene, question.claim.span
    sense = scene.mentions.glossary.sense
    outside = [t for t in scene.story.tokens if not span.holds(t.span.start)]
    outside += [token for fact in scene.facts for token in fact.claim.tokens]
    known = {sense(token)[0] for token in outside if token.stem} | words.AFFLICTED
    introduced = {token.stem for token in scene.story.tokens if token.span.start < scene.end}
    for use in question.uses:
        for term in use.mention.terms:
            token = term.token
            if _is_relative(token, use.mention.tokens) and token.stem not in introduced:
                raise Unread([token], _NEW)
            is_new = use.is_target and use.outcome and term.root not in known
            if is_new and not _only_describes(term, use, problem):
                raise Unread([token], _NEW)


def _is_relative(token: Token, clause: Tokens) -> bool:
    """As in "her son has a fever", but not in "their mother finds a dirty dish"."""
    before = token.span.source[: token.span.start].rstrip()
    is_owned = token.follows("whose", "her", "his", "their", "your") or before.endswith("'s")
    is_witness = any(other.stem in words.FRAMING or other.word == "that" for other in clause)
    is_owner = token.span.text.endswith("'s")
    return token.stem in words.RELATIVES and is_owned and not (is_witness or is_owner)


def _only_describes(term: Term, use: Use, problem: Problem) -> bool:
    """As the new words of "was woven by loom X" and "rains on the wedding day" do."""
    lexicon, tokens = problem.scene.lexicon, use.mention.tokens
    keys = [t.token for t in use.mention.terms if t.bit & lexicon.owned & lexicon.repeated]
    if not keys or not term.token.is_telling:
        return True
    if term.token.kind in ("RIGHT", "WRONG"):
        return False
    is_listed = use.outcome is not None and use.outcome.event in problem.listed
    index, first, last = map(tokens.index, (term.token, keys[0], keys[-1]))
    if index > last:
        return _may_follow(tokens, last, index, is_listed)
    return index > first or _may_lead(tokens, index, is_listed)


def _may_follow(tokens: Tokens, key: int, index: int, is_listed: bool) -> bool:
    """ "An engineering major", "Ann typed it", "rains on the wedding day"."""
    token = tokens[index]
    if has(tokens[key:index], "FOR", "OF"):
        return not token.is_name
    if is_listed and tokens[key + 1].kind == "IS" and token.follows("the"):
        return index == len(tokens) - 1 == key + 3  # "Ann was the typist."
    if not token.form:
        is_next = all(other.kind == "WORD" and other.is_joined for other in tokens[key + 1 : index])
        return is_next and tokens[key].kind != "LABEL"
    has_object = at(tokens, index + 1).word in ("it", "the", "this")
    return is_listed and has_object and not has(tokens[index:], "FOR")


def _may_lead(tokens: Tokens, index: int, is_listed: bool) -> bool:
    """The subject of the clause may, and so may a verb that links to one of a list."""
    token, link = tokens[index], tokens[index + 1]
    if token.form or token.word.endswith(("ed", "en")):
        return is_listed and (
            link.kind in ("FOR", "TO", "WITH") or link.word == "the" or token.form == "ing"
        )
    is_first = not has(tokens[:index], "IS", "AUX")
    return is_first and link.kind not in ("OF", "DETERMINER") and has_verb(tokens[index + 1 :])
