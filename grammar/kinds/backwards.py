"""Questions that leave out an input and give the posterior, or that ask for another measure."""

from flint import fmpq

from engine.backwards import Measurement, OddsRule, Repetition
from engine.evidence import Result
from engine.measures import INPUTS, MEASURES
from grammar import values, writing
from grammar.kinds.diagnosis import reading as diagnosis_reading
from grammar.kinds.diagnosis.measures import RATIOS, spelling, written
from grammar.kinds.diagnosis.reading import naming
from grammar.kinds.diagnosis.resolver import diagnosis_of, inputs_of, missing, unusable
from grammar.kinds.diagnosis.worksheet import Piece, Worksheet
from grammar.language.bayes import Asked, HowMany
from grammar.problems import Unclear


def resolve(sheet: Worksheet) -> Measurement | OddsRule | Repetition:
    assert sheet.question
    match sheet.question.clause:
        case HowMany(positive, target):
            values.check_percent_signs([target])
            return _repetition(sheet, positive, values.probability(target, sheet.question.span))
        case Asked("likelihood_ratio" | "positive_ratio") if _lacks_only_ratio(sheet):
            return OddsRule(sheet.values["prior"].number, None, sheet.values["posterior"].number)
        case Asked("prior") if _lacks_only_prior(sheet):
            posterior = sheet.values.pop("posterior")
            if not isinstance(ratio := diagnosis_of(sheet).ratio().odds, fmpq):
                raise unusable(posterior)
            return OddsRule(None, ratio, posterior.number)
        case Asked("likelihood_ratio"):
            return _measurement(sheet, "positive_ratio")
        case Asked(measure) if measure in MEASURES:
            return _measurement(sheet, measure)
    raise Unclear(
        f"{sheet.question.span.quoted} has no number.", suggestion=sheet.question.span.removed()
    )


def reading(question: Measurement | OddsRule | Repetition) -> str:
    match question:
        case Measurement(inputs, basis, asked, names):
            found = {step.found for step in basis}
            clauses = [written(n, inputs[n]) for n in INPUTS if n in inputs and n not in found]
            for step in basis:
                number = step.value.odds if step.measure in RATIOS else step.value.value
                if step.found in INPUTS and isinstance(number, fmpq):
                    clauses.append(written(step.measure, number).replace("PPV", "posterior"))
            return ", ".join([*naming(names), *clauses, f"{spelling(asked)}?"])
        case OddsRule(prior, ratio, posterior):
            if prior is not None:
                given = f"{written('prior', prior)}, {written('posterior', posterior)}"
                return f"{given}, likelihood ratio?"
            assert ratio is not None
            return f"LR {writing.number(ratio)}, {written('posterior', posterior)}, prior?"
        case Repetition(diagnosis, target):
            results = "positives" if diagnosis.evidence[0].results[0].positive else "negatives"
            facts = diagnosis_reading(question.after(0))
            return f"{facts}, how many {results} to reach {writing.probability(target)}?"


def _lacks_only_ratio(sheet: Worksheet) -> bool:
    return len(sheet.values) == 2 and not any(p.values or p.contrast for p in sheet.pieces)


def _lacks_only_prior(sheet: Worksheet) -> bool:
    """With anything but one result of one test, the prior comes from the odds."""
    return sheet.values.keys() == {"posterior"} and not (
        _is_one_result(sheet)
        and _piece(sheet).values.keys() - RATIOS - {"random_match", "lab_error"}
    )


def _is_one_result(sheet: Worksheet) -> bool:
    return len(sheet.pieces) <= 1 and sum(result.times for result in _piece(sheet).results) <= 1


def _piece(sheet: Worksheet) -> Piece:
    return sheet.pieces[0] if sheet.pieces else Piece("", "")


def _measurement(sheet: Worksheet, asked: str) -> Measurement:
    assert sheet.question
    piece = _piece(sheet)
    if not _is_one_result(sheet) or piece.contrast or "random_match" in piece.values:
        raise Unclear(
            f"I can work out {sheet.question.span.quoted} only for one result of one test.",
            suggestion=sheet.question.span.removed(),
        )
    known, basis, unused = inputs_of(piece, sheet)
    if unused.keys() == {"positive_ratio", "negative_ratio"}:
        piece.results = []
        if rates := diagnosis_of(sheet).evidence[0].source.rates:
            known |= rates._asdict()
    for name in MEASURES[asked].needs:
        if name not in known:
            lacking = [other for other in INPUTS if other not in known and other != name]
            raise missing(lacking[0] if unused and lacking else name, piece)
    return Measurement(known, basis, asked, sheet.names)


def _repetition(sheet: Worksheet, positive: bool, target: fmpq) -> Repetition:
    assert sheet.question
    if not _is_one_result(sheet):
        raise Unclear(
            f"{sheet.question.span.quoted} needs just one test, with no results so far.",
            "I count the results from the prior.",
        )
    _piece(sheet).results = [Result(positive)]
    if (diagnosis := diagnosis_of(sheet)).prior is None:
        raise missing("prior")
    return Repetition(diagnosis, target)
