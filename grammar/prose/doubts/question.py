"""Doubt a question that asks for something which the problem never mentioned."""

from collections import defaultdict
from itertools import pairwise

from grammar.prose import reasons, words
from grammar.prose.doubts.crowds import crowd_in, crowd_words
from grammar.prose.matching.facts import RESULT, Fact, Use
from grammar.prose.matching.mentions import Term
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.scene import Scene
from grammar.prose.syntax.verbs import has_verb, parted
from grammar.prose.text.tokens import REPORTING, Token, Tokens, Unread, at, find, has, says

_TURNING = ("against", "before")
_NEW = "I found {} here, but nowhere in the facts."


def check(problem: Problem) -> None:
    scene = problem.scene
    for question in scene.questions:
        span, tokens = question.claim.span, question.claim.tokens
        turning = [word for word in _TURNING if words.stem(word) not in scene.stated]
        is_open = any(_moves_bound(token, scene) for token in tokens)
        if says(tokens, *turning) or is_open or says(tokens, "prior", "prior probability"):
            raise Unread(span, reasons.WHICH)
        if not question.given and "how many" in span.text.lower():
            raise Unread(span, "I can give a probability, but {} asks for a count.")
        _check_verdict(question, scene)
        _check_asked_once(question, scene)
        _check_not_rate(question, problem)
        _check_nothing_dropped(question, scene)
        _check_not_passive(question, scene)
        _check_no_second_event(question, scene)
        _check_not_setting(question, scene)
        _check_words(question, problem)


def _moves_bound(token: Token, scene: Scene) -> bool:
    """ "45 or over" is the opposite of "under 45", but it is not "over 45"."""
    if token.word not in words.OPEN_ENDS or token.stem in scene.stated:
        return False
    side = words.ABOVE if token.word in words.ABOVE else words.BELOW
    bounds = {t.word for f in scene.facts for t in f.claim.tokens} & (words.ABOVE | words.BELOW)
    return not bounds or bool(bounds & side)


def _check_nothing_dropped(question: Fact, scene: Scene) -> None:
    """In a question about two events, a word for just one of them cannot be passed over."""
    if not (question.target[1:] or question.is_given_either):
        return
    named: dict[int | None, int] = defaultdict(int)
    for mention, outcome, _ in (use for fact in scene.facts for use in fact.uses):
        named[outcome and outcome.event] |= mention.telling
    own = (named[0] ^ named[1]) & ~named[None]
    for mention in crowd_in(question):
        subject = (
            parted(mention.tokens)[0]
            if question.target[1:] and not has(mention.tokens[:1], "OF")
            else mention.tokens
        )
        if any(
            t.bit & own and not t.token.form and not t.token.is_plural and t.token in subject
            for t in mention.terms
        ):
            raise Unread(mention.tokens, reasons.TANGLED)


def _check_asked_once(question: Fact, scene: Scene) -> None:
    """ "A rejected part was rightly rejected" is not about how many parts are rejected."""
    for mention, _, is_target in question.uses:
        keys = (t for t in mention.terms if t.bit & mention.telling & scene.lexicon.owned)
        roots = [
            b.root
            for a, b in pairwise([None, *keys])
            if not (a and a.root == b.root and b.token.span.start - a.token.span.end == 1)
        ]
        results = [
            t.stem if t.kind == "JUDGES" else "+"
            for t in mention.tokens
            if t.kind in ("POSITIVE", "NEGATIVE", "JUDGES")
        ]
        if is_target and any(len(set(said)) < len(said) for said in (roots, results)):
            raise Unread(question.claim.span, reasons.WHICH)
    end = question.claim.span.end
    if "by mistake" in question.claim.span.source[question.claim.span.start : end + 12]:
        raise Unread(question.claim.span, reasons.WHICH)


def _check_not_rate(question: Fact, problem: Problem) -> None:
    """A question about verdicts is seldom one of the stated rates, turned into its opposite."""
    is_plain = all(outcome.event == RESULT or outcome.is_plain for outcome in question.outcomes)
    if is_plain or len(problem.questions) > 1:
        return
    asked = problem.questions[0]
    if any(f.given == asked.given and f.given and f.events == asked.events for f in problem.facts):
        raise Unread(question.claim.span, reasons.WHICH)


def _check_not_passive(question: Fact, scene: Scene) -> None:
    """ "Cake is bought by a customer who buys no tea" is about such customers, not the cake."""
    everyone = crowd_words(scene.facts, but=question) | scene.mentions.glossary.bits(words.EVERYONE)
    for mention, outcome, is_target in question.uses:
        is_agent = says(mention.tokens, "by") and says(mention.tokens, "who") and question.given
        agents = (
            t for t in mention.terms if t.token.follows("a", "an") and t.bit & ~scene.lexicon.owned
        )
        if (
            outcome
            and is_target
            and is_agent
            and any(term.bit & (everyone | scene.lexicon.idle) for term in agents)
        ):
            raise Unread(question.claim.span, reasons.WHICH)
        if outcome and not is_target and says(mention.tokens, "whether"):
            raise Unread(question.claim.span, reasons.WHICH)


def _check_no_second_event(question: Fact, scene: Scene) -> None:
    """ "A woman who was ticketed" is not just a woman, if the facts tell of being ticketed."""
    stated = [use for fact in scene.facts for use in fact.uses if use.outcome]
    for mention, outcome, is_target in question.uses:
        if is_target and outcome and has(mention.tokens, "THAT"):
            own = {t.root for m, o, _ in stated if o and o.event == outcome.event for t in m.terms}
            others = {t.root for use in stated if use.is_target for t in use.mention.terms} - own
            verbs = (t for t in mention.terms if t.token.form or t.token.word.endswith("ed"))
            if any(term.root in others and term.token.is_telling for term in verbs):
                raise Unread(mention.tokens, reasons.TANGLED)


def _check_not_setting(question: Fact, scene: Scene) -> None:
    """ "On a day on which it rains" and "one who is tall is…" give conditions, not the event."""
    for mention, outcome, is_target in question.uses:
        if is_target and outcome and says(mention.tokens, "such") and not mention.telling:
            raise Unread(question.claim.span, reasons.WHICH)
        tokens, that = mention.tokens, find(mention.tokens, "THAT")
        if is_target and outcome and that:
            end = len(tokens) if tokens[that - 1].kind == "FOR" else len(parted(tokens)[0])
            keys = (t.token for t in mention.terms if t.bit & scene.lexicon.owned & mention.telling)
            is_setting = tokens[that - 1].kind == "FOR" or end < len(tokens)
            if is_setting and all(that < tokens.index(key) < end for key in keys):
                raise Unread(question.claim.span, reasons.WHICH)


def _check_verdict(question: Fact, scene: Scene) -> None:
    """ "A flagged parcel is stolen" does not ask whether it is flagged, as stolen or at all."""
    for mention, outcome, is_target in question.uses:
        is_relative = mention.marks and has(mention.tokens, "THAT") and not mention.report
        if is_target and is_relative and not outcome and mention.telling & scene.lexicon.weighty:
            raise Unread(question.claim.span, reasons.WHICH)
        verb = find(mention.tokens, *REPORTING)
        if is_target and mention.report and has(mention.tokens[:verb], "POSITIVE", "NEGATIVE"):
            raise Unread(question.claim.span, reasons.WHICH)  # "A positive test indicates flu."
        if is_target and outcome and outcome.is_reported and verb is not None:
            said = mention.tokens[verb:]
            if said[0].form == "ed" and has(said, "IS", "AUX") and not has(said[:3], "TO"):
                raise Unread(question.claim.span, reasons.WHICH)


def _check_words(question: Fact, problem: Problem) -> None:
    scene, span = problem.scene, question.claim.span
    sense = scene.mentions.glossary.sense
    outside = [t for t in scene.story.tokens if not span.start <= t.span.start < span.end]
    outside += [token for fact in scene.facts for token in fact.claim.tokens]
    known = {sense(token)[0] for token in outside if token.stem} | words.AFFLICTED
    for use in question.uses:
        for term in use.mention.terms:
            token = term.token
            is_kin = token.stem in words.RELATIVES and term.root not in known
            if is_kin and token.follows("whose", "her", "his", "their", "your"):
                raise Unread([token], _NEW)
            is_new = use.is_target and use.outcome and term.root not in known
            if is_new and not _only_describes(term, use, problem):
                raise Unread([token], _NEW)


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
