"""Doubt that all the facts are about one population, in the same circumstances."""

from itertools import pairwise, product

from grammar.prose import reasons, words
from grammar.prose.doubts.crowds import crowd_in, crowd_words
from grammar.prose.matching.facts import Fact, Use
from grammar.prose.matching.mentions import Mention, Term
from grammar.prose.matching.pointers import pointer_in
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.scene import Scene
from grammar.prose.text.tokens import Unread, at, has, says, says_any

_NO_FIGURE = "I found no probability for {} itself."


def check(problem: Problem) -> None:
    scene = problem.scene
    for fact in scene.statements:
        is_share = fact.claim.run and not fact.given
        if not (is_share or fact.is_given_either) and (fact.claim.amount or not fact.given):
            _check_ifs(fact, scene)
        if (
            fact.is_prior
            and fact.claim.value
            and any(says(lead, "otherwise") for lead in fact.claim.leads)
        ):
            raise Unread(fact.claim.span, reasons.OF_WHOM)
        _check_pointers(fact, scene)
        _check_crowd_is_no_event(fact, scene)
    _check_no_contrast(scene)
    _check_none_left_out(scene)
    _check_all_counted(problem)
    years = [token for fact in scene.facts for token in fact.claim.tokens if token.word == "year"]
    if any(year.follows("last") for year in years) and any(y.follows("this") for y in years):
        raise Unread(years[-1:], "I couldn't tell whether the figures are for the same {}.")


def _check_ifs(fact: Fact, scene: Scene) -> None:
    """ "If a bolt is chosen" and "if elected" only set the scene, but "if it is cold" does not."""
    known = crowd_words(scene.statements, but=fact) & ~scene.lexicon.weighty
    for mention in crowd_in(fact):
        tokens = mention.tokens
        sets_scene = (
            at(tokens, 1).form == "ed"
            or at(tokens, 1).word.endswith("ed")
            or says_any(tokens, words.HANDLING)
        )
        if fact.given:  # "If she passes it", and "when you return".
            stems = {term.token.stem for term in mention.terms}
            is_echo = pointer_in(mention) and stems <= _said_before(fact, scene)
            sets_scene |= bool(is_echo) or _is_about_us(mention)
        sets_scene |= bool(fact.claim.place) and says(tokens[:2], "they", "these")  # Those listed.
        is_fresh = mention.telling & ~known and not mention.ends_in_not
        if has(tokens[:1], "IF") and is_fresh and not sets_scene:
            raise Unread(tokens, reasons.UNMATCHED)


def _check_pointers(fact: Fact, scene: Scene) -> None:
    """ "Those who own one" have it, but "those who neglect it" may not."""
    for mention in crowd_in(fact):
        verb = at(mention.tokens, len(mention.tokens) - 2)
        is_pointer = pointer_in(mention) in ("it", "not it") and not _is_about_us(mention)
        is_deed = is_pointer and verb.form and verb.is_telling
        if is_deed and verb.stem not in _said_before(fact, scene):
            raise Unread(mention.tokens, reasons.UNMATCHED)


def _check_crowd_is_no_event(fact: Fact, scene: Scene) -> None:
    """ "Those who play the violin" are not everyone, if only some play the violin."""
    events = [m.telling for m, outcome, is_target in scene.uses if outcome and is_target]
    for mention in crowd_in(fact):
        is_described = has(mention.tokens[:2], "THESE") and has(mention.tokens[:3], "THAT")
        if is_described and mention.telling and mention.telling in events:
            raise Unread(mention.tokens, reasons.OF_WHOM)


def _said_before(fact: Fact, scene: Scene) -> set[str]:
    return {t.stem for t in scene.story.tokens if t.span.start < fact.claim.span.start}


def _is_about_us(mention: Mention) -> bool:
    return says(mention.tokens[:2], "you", "we", "i")


def _check_no_contrast(scene: Scene) -> None:
    """Not men here and women there, nor test A and test B, nor April and July."""
    has_labels = any(entry.labels & scene.lexicon.owned for entry in scene.lexicon.entries)
    seen: dict[object, Term] = {}
    uses = [(fact, use) for fact in scene.statements for use in fact.uses]
    for fact, use in uses:
        for term in _idle_terms(use, fact, scene):
            if term.token.is_supplied and term.root.isdigit():
                raise Unread(fact.claim.span, reasons.UNPLACED)
            first = seen.setdefault(_kind(term, use, fact), term)
            is_stray = has_labels and term.token.kind == "LABEL" and fact.claim.amount
            if is_stray or (first.root, first.is_opposite) != (term.root, term.is_opposite):
                raise Unread([term.token], _NO_FIGURE)


def _check_none_left_out(scene: Scene) -> None:
    """Beside boxes A and C, a box B that no fact speaks of was missed."""
    named = [m for m, outcome, _ in scene.uses if outcome and m.labels & scene.lexicon.owned]
    nouns = {a.stem for m in named for a, b in pairwise(m.tokens) if b.kind == "LABEL"}
    nouns &= words.NUMBERED
    known = {token.word for mention in named for token in mention.tokens}
    for noun, label in pairwise(scene.story.tokens if len(named) > 1 else ()):
        if label.kind == "LABEL" and noun.stem in nouns and label.word not in known:
            raise Unread([noun, label], _NO_FIGURE)


def _check_all_counted(problem: Problem) -> None:
    """Of "three shifts", the second is not "the rest" after the first."""
    scene = problem.scene
    counted = [(a, b) for a, b in pairwise(scene.story.tokens) if a.kind == "FEW" and b.is_plural]
    for group, (few, noun) in product(problem.groups, counted):
        named = (o for m, o, _ in scene.uses if any(t.stem == noun.stem for t in m.tokens))
        if (few.value or 0) > len(group) and {o.event for o in named if o}.issuperset(group):
            raise Unread([few, noun], "I found figures for only some of the {}.")


def _idle_terms(use: Use, fact: Fact, scene: Scene) -> list[Term]:
    keys = scene.lexicon.owned if use.outcome else 0
    is_one_of_equals = not use.is_target and any(has(r, "EQUAL") for r in scene.remarks)
    if not (is_one_of_equals or (use.is_target and fact.claim.run)):
        keys &= scene.lexicon.repeated | use.mention.labels
    return [term for term in use.mention.terms if not term.bit & keys]


def _kind(term: Term, use: Use, fact: Fact) -> object:
    """Two words of one kind set two groups apart."""
    is_rate, stem = bool(fact.claim.amount and fact.given), term.token.stem
    is_crowd = not use.outcome and not use.mention.marks
    if term.token.kind == "LABEL" and is_rate:
        return "a label"
    if term.token.word.startswith(("<", ">")):  # "Over 50" here, and "under 50" there.
        return term.root
    if term.root in words.BYSTANDERS or (is_rate and is_crowd and term.root in words.TWO_SIDED):
        return term.root
    kinds: list[object] = [group for group in words.TIMES if stem in group]
    kinds += [(group, use.is_target) for group in words.CONTRASTS if is_rate and stem in group]
    return kinds[0] if kinds else (term.root, term.is_opposite)
