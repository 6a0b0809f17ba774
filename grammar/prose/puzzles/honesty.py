"""Someone who sometimes lies reports what a die, a coin or a card shows."""

from grammar.prose import words
from grammar.prose.puzzles.table import Figure, Puzzle, Row
from grammar.prose.puzzles.tale import Tale, amounts_in, is_denied
from grammar.prose.stock.devices import device_in, hint_in
from grammar.prose.stock.throws import is_of_throws
from grammar.prose.text.tokens import Tokens, find, has, says, says_any, span_of

_CONVENTION = "a lie would be this same claim whatever else was thrown, as textbooks assume"


def puzzle(tale: Tale) -> Puzzle | None:
    clauses = tale.clauses
    stated = [clause for clause in clauses if has(clause, "AMOUNT")]
    if len(stated) != 1 or not (honesty := _honesty(stated[0])):
        return None
    reports = [clause for clause in (*clauses, tale.known) if has(clause, "SAYS")]
    if len(reports) != 1 or not (device := device_in(tale.tokens)):
        return None
    if hint_in((clause for clause in clauses if clause not in reports), device):
        return None
    verb = find(reports[0], "SAYS") or 0
    speaker, claim = reports[0][:verb], reports[0][verb + 1 :]
    if has(speaker, "BOTH") or not _stems(speaker) <= _stems(stated[0]):
        return None
    claim = claim[: find(claim, "COMMA")]
    faces, asked = device.faces(claim), device.faces(tale.asked)
    others = (t for t in tale.tokens if t.kind == "COUNT" and t not in claim + tale.asked)
    if not (faces and asked) or any(token.value != len(device.chances) for token in others):
        return None
    if is_denied(claim) or asked not in (faces, device.all_but(faces)):
        return None
    prior = Figure(device.chance(faces), span_of(reports[0]))
    name = span_of([token for token in claim if not is_of_throws(token)]).text
    rows = [
        Row(name, prior, honesty),
        Row(f"other than {name}", prior.complement, honesty.complement),
    ]
    return Puzzle(rows, f"says {name}", tale.question, rows[asked != faces], _CONVENTION)


def _stems(clause: Tokens) -> set[str]:
    return {token.stem for token in clause if token.is_telling}


def _honesty(clause: Tokens) -> Figure | None:
    amounts = amounts_in(clause)
    lies = says_any(clause, words.LYING)
    if len(amounts) != 1 or lies == says(clause, "truthful", "truth"):
        return None
    return Figure(amounts[0] if lies == is_denied(clause) else 1 - amounts[0], span_of(clause))
