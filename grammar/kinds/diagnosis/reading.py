"""A diagnosis in canonical form."""

from engine.diagnosis import Diagnosis, Names
from engine.evidence import Contrast, Evidence, Match, Rates, Ratios, Result
from grammar import writing
from grammar.kinds.diagnosis.measures import spelling, written


def reading(question: Diagnosis) -> str:
    opening = naming(question.names)
    if question.suspects:
        opening.append(f"suspects {writing.whole(question.suspects)}")
    elif question.prior is not None:
        opening.append(written("prior", question.prior))
    sightings = _sightings(question)
    # A predictive value names its result, and so would clash with a follow-up that changes it.
    is_implied = question.asked in ("ppv", "npv") and len(question.observations()) == 1
    pieces = [_piece(evidence, is_implied) for evidence in question.evidence]
    closing = [*sightings, *population(question.population, question.names)]
    if question.asked != "posterior":
        closing.append(f"{spelling(question.asked)}?")
    separator = "; " if question.evidence[0].name else ", "
    return separator.join(filter(None, [", ".join(opening), *pieces, *closing]))


def naming(names: Names) -> list[str]:
    roles = (("hypothesis", names.hypothesis), ("evidence", names.evidence))
    return [f'{role} "{name}"' for role, name in roles if name]


def population(size: int | None, names: Names) -> list[str]:
    members = f" {writing.name(names.members)}" if names.members else ""
    return [f"out of {writing.whole(size)}{members}"] if size else []


def source_clauses(evidence: Evidence) -> list[str]:
    match evidence.source:
        case Rates(sensitivity, false_positive):
            return [written("sensitivity", sensitivity), written("false_positive", false_positive)]
        case Contrast(if_true, if_false):
            return [f"{writing.probability(if_true)} vs {writing.probability(if_false)}"]
        case Match(random_match, lab_error):
            error = [] if lab_error is None else [f"lab error {writing.probability(lab_error)}"]
            return [f"random match {writing.probability(random_match)}", *error]
        case Ratios(positive, None) if positive is not None:
            return [f"LR {writing.number(positive)}"]
        case Ratios(positive, negative):
            ratios = (("positive_ratio", positive), ("negative_ratio", negative))
            return [written(name, ratio) for name, ratio in ratios if ratio is not None]


def _piece(evidence: Evidence, is_implied: bool) -> str:
    clauses = source_clauses(evidence)
    is_usual = evidence.results == (Result(),) and not evidence.is_test
    if not (is_usual or _is_sighted(evidence) or (is_implied and evidence.results[0].times == 1)):
        clauses += [
            ("positive" if positive else "negative") + writing.times(times)
            for positive, times in evidence.results
        ]
    text = ", ".join(clauses)
    return f"{writing.label(evidence.name)} {text}" if evidence.name else text


def _is_sighted(evidence: Evidence) -> bool:
    return type(evidence.source) is Contrast and bool(evidence.name)


def _sightings(question: Diagnosis) -> list[str]:
    clues = [evidence for evidence in question.evidence if _is_sighted(evidence)]
    if all(clue.results == (Result(),) for clue in clues):
        return []
    return [sighting(clue.name, *result) for clue in clues for result in clue.results]


def sighting(clue: str, present: bool, times: int) -> str:
    return f"saw {'' if present else 'not '}{writing.name(clue)}{writing.times(times)}"
