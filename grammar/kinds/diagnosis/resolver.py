"""A worksheet to a question, or to what it lacks."""

from importlib import import_module

from flint import fmpq

from engine.diagnosis import Diagnosis
from engine.evidence import Evidence, Match, Rates, Ratios, Result, Source
from engine.measures import Derivation
from grammar.kinds.diagnosis import measures, roles
from grammar.kinds.diagnosis.inputs import Inputs, inputs_from
from grammar.kinds.diagnosis.measures import Value
from grammar.kinds.diagnosis.worksheet import Piece, Worksheet
from grammar.kinds.repeats import runs
from grammar.language.bayes import Asked, Stated
from grammar.language.message import Fact, same_name
from grammar.language.notation import Chain, Probability, Statement, Whether
from grammar.language.numbers import Range
from grammar.problems import Incomplete, Invalid, Unclear
from grammar.span import quoted

_MEANINGS = {
    "sensitivity": "How often is the test positive when the condition is there?",
    "false_positive": "How often is the test positive when the condition is not there?",
    "prior": "How likely was it before any evidence?",
    "positive_ratio": "A positive result has its own likelihood ratio, which the LR- does not fix.",
    "negative_ratio": "A negative result has its own likelihood ratio, which the LR+ does not fix.",
    "random_match": "How often would someone who is not the source match by coincidence?",
}
_NOTATION = (Probability, Statement, Chain, Whether)
_EXAMPLES = {"sensitivity": "80%", "positive_ratio": "8", "negative_ratio": "0.2"}


def resolve(facts: list[Fact]) -> object:
    if any(type(fact.clause) in _NOTATION for fact in facts):
        names = roles.names_in(facts)
        as_measures = [roles.as_measure(fact, names) for fact in facts]
        if any(type(fact.clause) in _NOTATION for fact in as_measures) or roles.asks_prior(
            facts, names
        ):
            return import_module("grammar.kinds.facts").resolve(facts)
        facts = as_measures
    if any(type(fact.clause) is Stated and type(fact.clause.value) is Range for fact in facts):
        return import_module("grammar.kinds.ranges").resolve(facts)
    sheet = Worksheet(facts)
    match sheet.question and sheet.question.clause:
        case None | Asked("posterior" | "posterior_odds"):
            return diagnosis_of(sheet)
        case Asked("opposite"):
            return diagnosis_of(sheet)._replace(asked="opposite")
        case Asked("ppv" | "npv" as asked):
            return _after_result(sheet, asked == "ppv")._replace(asked=asked)
        case Asked("false_discovery"):
            return _after_result(sheet, positive=True)._replace(asked="opposite")
        case Asked("false_omission"):
            return _after_result(sheet, positive=False)
        case Asked("likelihood_ratio") if "posterior" not in sheet.values:
            return diagnosis_of(sheet)._replace(asked="likelihood_ratio")
    return import_module("grammar.kinds.backwards").resolve(sheet)


def diagnosis_of(sheet: Worksheet) -> Diagnosis:
    if not sheet.pieces:
        raise Incomplete(
            "I need some evidence to weigh.",
            "Give a test's rates, as in “sensitivity 80%, false positive 9.6%”, or a likelihood "
            "ratio, as in “LR 8”.",
        )
    is_alone = len(sheet.pieces) == 1
    prior, posterior = sheet.values.get("prior"), sheet.values.get("posterior")
    known = {"prior": prior.number} if prior else {}
    evidence: list[Evidence] = []
    basis: list[Derivation] = []
    for piece in sheet.pieces:
        source: Source | None = piece.contrast or _match(piece)
        if source is None:
            if not piece.results and piece.values.keys() == {"negative_ratio"}:
                piece.results = [Result(positive=False)]
            inputs = inputs_of(piece, sheet)
            source = _test(piece, inputs)
            known, posterior = (inputs.known, None) if is_alone else (known, posterior)
            basis += inputs.basis
        is_unseen = piece.contrast and sheet.has_sightings
        results = runs(piece.results or [Result()] * (not is_unseen))
        evidence.append(Evidence(source, results, piece.name))
    if posterior:
        raise unusable(posterior)
    return Diagnosis(
        known.get("prior"),
        tuple(evidence) if is_alone else _all_named(evidence),
        "posterior",
        sheet.names,
        sheet.population,
        sheet.suspects,
        tuple(basis),
    )


def inputs_of(piece: Piece, sheet: Worksheet) -> Inputs:
    """A test's inputs. The prior and the posterior bear on them only if it is the one test."""
    stated = dict(piece.values)
    if "lab_error" in stated:
        raise missing("random_match", piece)
    if ratio := stated.pop("likelihood_ratio", None):
        _restate(stated, "positive_ratio", ratio)
    if len(sheet.pieces) <= 1:
        if "prior" in sheet.values:
            stated["prior"] = sheet.values["prior"]
        if posterior := sheet.values.get("posterior"):
            if piece.results == [Result(positive=False)]:
                _restate(stated, "npv", posterior._replace(number=1 - posterior.number))
            elif piece.results in ([], [Result()]):
                _restate(stated, "ppv", posterior)
            else:
                raise unusable(posterior)
    return inputs_from(stated)


def missing(measure: str, piece: Piece | None = None) -> Incomplete:
    name = piece.name if piece else ""
    clause = measures.spelling(measure).replace("_", " ")
    other = " The specificity would do too." * (measure == "false_positive")
    return Incomplete(
        f"I need the {measures.title(measure)}{f' for {quoted(name)}' * bool(name)}.",
        f"{_MEANINGS[measure]} Add it, as in “{clause} {_EXAMPLES.get(measure, '5%')}”.{other}",
        wanted=f'"{name}": {clause}' if name else clause,
    )


def unusable(value: Value) -> Unclear:
    return Unclear(
        f"I can't make use of {value.clause.quoted} with the other numbers.",
        suggestion=value.clause.removed(),
    )


def _restate(stated: dict[str, Value], measure: str, value: Value) -> None:
    if (earlier := stated.setdefault(measure, value)).number != value.number:
        raise measures.conflict(measure, earlier, value)


def _match(piece: Piece) -> Match | None:
    if "random_match" not in piece.values:
        return None
    stated = dict(piece.values)
    if "false_positive" in stated:
        _restate(stated, "lab_error", stated["false_positive"])
    error = stated.get("lab_error")
    return Match(stated["random_match"].number, error.number if error else None)


def _test(piece: Piece, inputs: Inputs) -> Source:
    known, _, unused = inputs
    if "sensitivity" in known and "false_positive" in known:
        return Rates(known["sensitivity"], known["false_positive"])
    if (
        "sensitivity" in known
        or "false_positive" in known
        or unused.keys().isdisjoint(measures.RATIOS)
    ):
        if unused and "prior" not in known:
            raise missing("prior")
        raise missing("false_positive" if "sensitivity" in known else "sensitivity", piece)
    for measure in unused.keys() - measures.RATIOS:
        raise unusable(unused[measure])
    positive, negative = unused.get("positive_ratio"), unused.get("negative_ratio")
    for result in piece.results or [Result()]:
        if not (positive if result.positive else negative):
            raise missing("positive_ratio" if result.positive else "negative_ratio", piece)
    if positive and negative and not _could_be_one_test(positive.number, negative.number):
        raise Invalid(
            f"No test has both {positive.clause.quoted} and {negative.clause.quoted}.",
            "If one result raises the odds, the other must lower them.",
        )
    return Ratios(positive.number if positive else None, negative.number if negative else None)


def _could_be_one_test(positive: fmpq, negative: fmpq) -> bool:
    return (positive - 1) * (negative - 1) < 0 or positive == negative == 1


def _after_result(sheet: Worksheet, positive: bool) -> Diagnosis:
    """A predictive value names its own result, whichever was seen."""
    assert sheet.question
    for piece in sheet.pieces:
        if piece.results in ([], [Result()], [Result(positive=False)]) and len(sheet.pieces) == 1:
            piece.results = [Result(positive)]
        elif any(result.positive != positive for result in piece.results or [Result()]):
            raise Unclear(
                f"{sheet.question.span.quoted} is about one kind of result, and here are others.",
                suggestion=sheet.question.span.replaced("posterior"),
            )
    return diagnosis_of(sheet)


def _all_named(evidence: list[Evidence]) -> tuple[Evidence, ...]:
    """Among several pieces each needs a name, unless they are all bare likelihood ratios."""
    if all(not e.name and type(e.source) is Ratios and e.source.negative is None for e in evidence):
        return tuple(evidence)
    taken = {same_name(piece.name) for piece in evidence}
    named = []
    for number, piece in enumerate(evidence, 1):
        noun = "test" if type(piece.source) is Rates else "clue"
        while not piece.name and f"{noun}{number}" in taken:
            number += len(evidence)
        named.append(piece._replace(name=piece.name or f"{noun} {number}"))
    return tuple(named)
