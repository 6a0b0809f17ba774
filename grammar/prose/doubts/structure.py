"""Doubt a reading that no author would have meant, though its numbers work out."""

from itertools import pairwise

from grammar.prose import reasons, words
from grammar.prose.matching.facts import CORRECT, Fact
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.scene import Scene
from grammar.prose.text.tokens import RESULTS, Unread, find, has, says


def check(problem: Problem) -> None:
    facts, questions = problem.facts, problem.questions
    measured = {outcome.event for fact in facts + questions for outcome in fact.target}
    ways = {(fact.target[0].event, fact.given[0].event) for fact in facts if fact.given}
    for fact in facts + questions:
        if any(outcome.event not in measured for outcome in fact.given):
            raise Unread(fact.claim.span, "I found no probability for the condition in {}.")
        if _names_one_twice(fact) or (_is_run_on(fact) and not _expects_joint(fact, facts)):
            raise Unread(fact.parse.event, reasons.TANGLED)
    for mention, outcome, is_target in problem.scene.uses:
        is_alone = any(token.span.text == "alone" and token.is_light for token in mention.tokens)
        if is_alone and outcome and not is_target and not problem.groups:
            raise Unread(mention.tokens, reasons.TANGLED)
    _check_no_opposite(problem)
    for fact in facts:
        if _is_part_of_whole(fact) or _measures_its_own_group(fact):
            raise Unread(fact.claim.span, reasons.OF_WHOM)
        is_turned = fact.given and (fact.given[0].event, fact.target[0].event) in ways
        if is_turned and not _is_needed_both_ways(facts):
            raise Unread(fact.claim.span, reasons.SIDES)
    for fact, later in pairwise(facts):
        is_cell = later.claim.follows(fact.claim) and fact.claim.shares == 4
        if is_cell and len(later.target) != len(fact.target):
            raise Unread(later.claim.span, reasons.TANGLED)
    if {0, 1} & set(problem.answers) and not any(map(_is_certain, facts)):
        raise Unread(questions[0].claim.span, "As I read it, {} leaves nothing to chance.")
    _check_accuracy(problem.scene)
    for fact in (fact for fact in problem.spare if fact.claim.value is not None):
        if not (fact.claim.is_count and fact.value == 1):  # That only describes everyone.
            _check_spare(fact, problem)


def _measures_its_own_group(fact: Fact) -> bool:
    """In "by 50% of the girls", the girls are the whole and no event."""
    tokens = fact.claim.tokens
    after = tokens[(find(tokens, "AMOUNT") or len(tokens)) + 1 :]
    is_group = len(after) == 3 and has(after[:1], "OF") and says(after[1:2], "the")
    named = [use.mention.tokens for use in fact.uses if use.is_target]
    return is_group and any(after[-1] in mention for mention in named) and len(fact.target) == 1


def _is_needed_both_ways(facts: list[Fact]) -> bool:
    """Whether P(A | B) and P(B | A) are plainly worded, and have just one more fact beside them."""
    rates = [fact for fact in facts if fact.given]
    is_plain = all(r.parse is r.claim.parses[0] and not r.is_borrowed for r in rates)
    is_plain &= not any(has(rate.parse.event, "AS") for rate in rates)  # "An A is taken as a B."
    has_prior = len(facts) > len(rates)
    is_mutual = not has_prior or all(outcome.holds for r in rates for outcome in r.outcomes)
    return is_plain and is_mutual and len(rates) + has_prior == 3


def _check_no_opposite(problem: Problem) -> None:
    """Of four years of study, the "juniors" are not all who are not seniors."""
    many = {event for group in problem.groups if len(group) > 2 for event in group}
    rated = {o.event for fact in problem.facts for o in fact.given if o.holds} & many
    for fact in problem.facts:
        if any(not o.holds and o.event in many and rated - {o.event} for o in fact.given):
            raise Unread(fact.claim.span, reasons.OF_WHOM)
    for mention, outcome, _ in problem.scene.uses:
        if outcome and outcome.event in many and not (outcome.holds or outcome.is_denied):
            typed = (token.span.text.lower() for token in mention.tokens)
            if not (mention.is_other or any(word.startswith("non") for word in typed)):
                raise Unread(mention.tokens, reasons.UNMATCHED)


def _check_accuracy(scene: Scene) -> None:
    """ "95% accurate, meaning that 95% of the sick test positive" says nothing of the healthy."""
    for fact in (f for f in scene.facts if f.is_prior and f.target[0].event == CORRECT):
        tokens = fact.claim.tokens
        if fact.target[0].holds and has(tokens, "WRONG") and not has(tokens, "RIGHT", "NOT"):
            raise Unread(fact.claim.span, reasons.OF_WHAT)  # "Identifies it incorrectly."
        echoes = [c for c in scene.story.claims if c.value == fact.value and c is not fact.claim]
        if len(echoes) == 1 and has(echoes[0].tokens, *RESULTS, "DETECTS"):
            raise Unread(echoes[0].span, "I couldn't tell whether {} holds both ways.")


def _check_spare(fact: Fact, problem: Problem) -> None:
    """A fact is beside the point only if nothing else speaks of it, and it changes no figure."""
    scene = problem.scene
    named = {use.mention for use in fact.uses if use.is_target}
    spare = {use.mention for other in problem.spare for use in other.uses}
    others = [use.mention for use in scene.uses if use.mention not in spare]
    others += [m for remark in scene.late_remarks for m in scene.mentions.of(remark)]
    idle = scene.mentions.glossary.bits(words.EVERYONE)
    tokens = fact.claim.tokens
    is_change = any(t.stem in words.CHANGING or t.word.endswith(" to") for t in tokens)
    is_change |= any(a.kind == "TO" and b.kind == "AMOUNT" for a, b in pairwise(tokens))
    is_beside = any(f.claim.sentence == fact.claim.sentence and f.given for f in problem.facts)
    if not fact.given and any(other.target[1:] for other in scene.statements):
        # Among events that overlap, "28% include lilies" is one more, whatever includes roses.
        named = {own for own in named if set(own.terms[-1:]).isdisjoint(scene.strangers(own))}
    is_akin = any(own.words & other.words & ~idle for own in named for other in others)
    if is_change or is_akin or (is_beside and fact.given):
        raise Unread(fact.claim.span, "I couldn't tell whether {} bears on the question.")


def _is_part_of_whole(fact: Fact) -> bool:
    """ "Old cars with rust make up 5% of sales" is no rate among old cars."""
    tokens = fact.claim.tokens
    place = find(tokens, "AMOUNT") or 0
    verbs = [token for token in tokens[max(place - 2, 0) : place] if token.stem in words.FORMING]
    if has(tokens[place - 1 : place], "IS") and says(tokens[place + 2 :][:1], "all"):
        return bool(fact.given)
    named = [m for m, outcome, is_target in fact.uses if outcome and not is_target]
    is_subject = bool(named) and all(fact.claim.comes_first(m.tokens[0]) for m in named)
    return (
        bool(verbs) and is_subject and has(tokens[place + 1 :][:1], "OF") and not fact.claim.leads
    )


def _names_one_twice(fact: Fact) -> bool:
    named = [use.outcome for use in fact.uses if use.is_target and use.outcome]
    return fact.value is not None and len(set(named)) < len(named)


def _is_run_on(fact: Fact) -> bool:
    """Two events with no "and" between them, like "unemployed women"."""
    if len(fact.target) < 2 or fact.joint != "and" or fact.claim.is_count or fact.is_independence:
        return False
    event = fact.parse.event
    is_joined = has(event, "AND", "OR", "BOTH", "EITHER", "JUST_ONE")
    return fact.parse.is_run_on or not (is_joined or says(event, "neither", "only"))


def _expects_joint(fact: Fact, facts: list[Fact]) -> bool:
    if fact.value is None:
        return fact.parse.is_run_on and not fact.given
    has_part = any(other.is_prior and other.events < fact.events for other in facts)
    has_part |= len(facts) == 2 and any(f.given and f.events == fact.events for f in facts)
    return has_part or sum(len(other.target) > 1 for other in facts) > 2


def _is_certain(fact: Fact) -> bool:
    return fact.value in (0, 1) and not fact.claim.is_count
