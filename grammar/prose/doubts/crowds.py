"""The words of a fact that name no event, and so are taken to describe everyone."""

from functools import reduce
from operator import or_

from grammar.prose.matching.facts import Fact
from grammar.prose.matching.marks import verdicts_in
from grammar.prose.matching.mentions import Mention
from grammar.prose.text.tokens import MEASURES, has


def crowd_in(fact: Fact) -> list[Mention]:
    unnamed = (mention for mention, outcome, _ in fact.uses if not outcome and not mention.report)
    return [m for m in unnamed if not verdicts_in(m, False) and not has(m.tokens, *MEASURES)]


def crowd_words(facts: list[Fact], but: Fact) -> int:
    return reduce(or_, (m.words for fact in facts if fact is not but for m in crowd_in(fact)), 0)
