"""A question asked backwards is drawn forwards, with the answer put in."""

from flint import fmpq

from bot.document import Picture
from bot.explain.backwards import Question, counts_of, forward_of
from bot.pictures import diagnosis
from bot.pictures.titles import title_of
from engine.backwards import Measurement, OddsRule, Repetition
from engine.diagnosis import Diagnosis
from engine.evidence import Evidence, Ratios


def pictures(question: Question) -> list[Picture]:
    match question:
        case Measurement():
            if (forward := forward_of(question)) and (counts := counts_of(question, forward)):
                return [diagnosis.frequencies(title_of(question), counts, forward)]
        case OddsRule(prior, ratio, _):
            found = question.answer()
            known = (found.value, ratio) if prior is None else (prior, found.odds)
            if isinstance(known[0], fmpq) and isinstance(known[1], fmpq):
                return diagnosis.pictures(Diagnosis(known[0], (Evidence(Ratios(known[1])),)))
        case Repetition():
            if times := question.answer():
                return [diagnosis.clue_by_clue(question.after(times))]
    return []
