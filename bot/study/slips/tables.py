"""Slips with a question about a table: the right rows, counted out of the wrong ones."""

from collections.abc import Iterator

from flint import fmpq

from bot.explain.tables.details import phrase
from bot.study.slips import Slip, bayes, opposite
from grammar.kinds.tables.questions import Question


def slips(question: Question) -> Iterator[Slip]:
    query = question.query
    claim = f"that {phrase(query.event)}"
    if query.clues:
        yield bayes.prior_only(query.chance(query.given).value, claim)
    elif query.given:
        group, others = query.counts(None)
        both, rest = query.counts(query.given)
        it = bayes.Inference(
            claim,
            f"that {phrase(query.given)}",
            f"where {phrase(query.event)}",
            fmpq(group, group + others),
            fmpq(both, group + others),
            fmpq(both + rest, group + others),
            (group, both, both + rest),
        )
        yield from (bayes.inverse(it), bayes.joint(it))
        yield from (bayes.prior_only(it.prior, claim), bayes.evidence_only(it))
    yield opposite(query.answer())
