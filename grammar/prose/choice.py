"""Choose among the readings: the least strained fair problem, if no rival comes near it."""

from collections.abc import Iterable, Iterator
from itertools import chain

from grammar.prose import doubts, reasons
from grammar.prose.matching.glossary import Glossary, glossaries
from grammar.prose.matching.kin import kin_in
from grammar.prose.matching.mentions import Mentions
from grammar.prose.matching.search import Candidate, candidates
from grammar.prose.meaning.problem import Problem, problem_of
from grammar.prose.meaning.scene import Scene
from grammar.prose.syntax.claims import Story
from grammar.prose.text.tokens import MEASURES, REPORTING, RESULTS, Unread, has
from grammar.prose.words import LIMIT


def best_problem(story: Story) -> Problem:
    """If no reading will do, the one to offer as a draft, with its doubt."""
    strict = _first(story, glossaries(story))
    if not strict.is_sure and (kin := list(kin_in(story))):
        loose = _first(story, glossaries(story, kin))
        return loose if loose.is_sure else strict
    return strict


def _first(story: Story, glossaries: Iterable[Glossary]) -> Problem:
    drafts = []
    for glossary, has_judge in ((g, j) for g in glossaries for j in judges(story)):
        drafts.append(_best(story, Mentions(glossary, has_judge)))
        if drafts[-1].answers:
            return drafts[-1]
    return max(drafts, key=lambda draft: len(draft.facts))


def judges(story: Story) -> Iterator[bool]:
    """Whether words such as "correctly" and "says" may be those of a test or a witness."""
    plainest = [claim.parses[0] for claim in story.claims if claim.parses]
    phrases = [p.event for p in plainest] + [given.tokens for p in plainest for given in p.givens]
    stated = [token for phrase in phrases for token in phrase]
    is_test = has(stated, *RESULTS, *MEASURES)
    has_verdict = has(stated, "RIGHT", "WRONG")
    has_verdict &= has(story.tokens, *RESULTS, *REPORTING)
    if is_test or has_verdict or has(stated, *REPORTING):
        yield True
    is_judged = has_verdict and (is_test or has(stated, "JUDGES", "DETECTS"))
    if not (is_judged or has(stated, *MEASURES)):
        yield False


def _best(story: Story, mentions: Mentions) -> Problem:
    def solved(candidate: Candidate) -> Problem:
        return problem_of(Scene(story, mentions, candidate))

    found = candidates(story, mentions)
    tried = []
    for place, candidate in enumerate(found, 1):
        if candidate.strain > found[0].strain + LIMIT["lag"]:
            break
        tried.append(problem := solved(candidate))
        problem.doubt = problem.doubt or doubts.of(problem)
        if problem.is_sure:
            near = [c for c in found[place:] if c.strain <= candidate.strain + LIMIT["margin"]]
            sound = (rival for rival in map(solved, near) if _is_sound_rival(rival, problem))
            plainer = (rival for rival in tried if rival.answers not in ([], problem.answers))
            stuck = (rival for rival in tried if _lacks_only_a_clue(rival, problem))
            rival = next(chain(plainer, sound, stuck), None)
            problem.doubt = (
                _rivalry(problem, rival) if rival else _oddity(problem, candidate.strain)
            )
            return problem
        if isinstance(problem.doubt, doubts.Final):
            return problem
    return next((problem for problem in tried if problem.answers), tried[0])


def _oddity(winner: Problem, strain: int) -> Unread | None:
    """The facts can vouch for an odd parse of a fact, but not of the question."""
    statements = winner.scene.statements
    if strain > LIMIT["ceiling"] * len(statements):
        return Unread(max(statements, key=lambda fact: fact.parse.strain).claim.span)
    for question in winner.scene.questions:
        excess = question.parse.strain - question.claim.parses[0].strain
        if excess > LIMIT["question"] and not question.parse.is_run_on:
            return Unread(question.claim.span, reasons.WHICH)
    return None


def _lacks_only_a_clue(plainer: Problem, winner: Problem) -> bool:
    """Other facts are no way round an observation that could not be read."""
    theirs, own = ([bool(fact.given) for fact in p.facts] for p in (plainer, winner))
    is_stuck = plainer.doubt is not None and plainer.doubt.template == reasons.UNSEEN
    return is_stuck and theirs != own and sorted(theirs) == sorted(own)


def _is_sound_rival(rival: Problem, winner: Problem) -> bool:
    is_other = rival.answers not in ([], winner.answers)
    return is_other and not rival.asks_for_stated_rate and not doubts.of(rival)


def _rivalry(winner: Problem, rival: Problem) -> Unread:
    theirs = {fact.claim: (fact.target, fact.given) for fact in rival.scene.statements}
    own = winner.scene.statements
    unlike = (fact for fact in own if theirs.get(fact.claim) != (fact.target, fact.given))
    return Unread(next(unlike, own[-1]).claim.span, "I can read {} in two ways.")
