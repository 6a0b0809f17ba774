"""A student who knows the answer, or else guesses among a few choices."""

from flint import fmpq

from engine.numbers import ONE
from grammar.prose import words
from grammar.prose.puzzles.table import Figure, Puzzle, Row
from grammar.prose.puzzles.tale import Tale, amounts_in, is_denied
from grammar.prose.text.tokens import Tokens, at, has, says, says_any, span_of

_CONVENTION = "whoever knows the answer gets it right"
_EITHER = words.KNOWING | words.GUESSING


def puzzle(tale: Tale) -> Puzzle | None:
    tokens = tale.tokens
    is_guessed = says(tokens, "random", "randomly", "coin") or says_any(tokens, words.GUESSING)
    if not (is_guessed and says_any(tokens, words.KNOWING)) or says_any(tokens, words.HALF_KNOWING):
        return None
    stated = [clause for clause in tale.clauses if has(clause, "AMOUNT")]
    rates = [clause for clause in stated if _is_right(clause) is not None]
    prior, luck = _prior([c for c in stated if c not in rates]), _luck(rates, tale.told)
    question = tale.known + tale.asked
    is_single = all(_is_name(question, i) for i, t in enumerate(question) if t.kind == "COUNT")
    if not (prior and luck and is_single and tale.is_familiar(question, words.OF_GUESSES)):
        return None
    knows, seen = _knows(tale.asked), _seen(tale)
    if (knows is None) != (seen is None) or _knows(tale.known) is not None:
        return None
    if (is_right := _is_right(tale.asked) if seen is None else seen) is None:
        return None
    sure = Figure(ONE, prior.source)
    rows = [
        Row("knows", prior, sure if is_right else sure.complement),
        Row("guesses", prior.complement, luck if is_right else luck.complement),
    ]
    asked = None if knows is None else rows[not knows]
    return Puzzle(rows, "right" if is_right else "wrong", tale.question, asked, _CONVENTION)


def _seen(tale: Tale) -> bool | None:
    """Whether the answer was right, if the question or the sentence before it says."""
    last, places = tale.told[-1], [tale.known]
    if not has(last, "AMOUNT", "IF") and _knows(last) is None:
        places.append(last)
    if _knows(tale.asked) is not None and has(tale.asked[1:], "THAT"):
        places.append(tale.asked)  # "That he knew the answer to a question that he got right."
    return next((seen for seen in map(_is_right, places) if seen is not None), None)


def _prior(clauses: list[Tokens]) -> Figure | None:
    """The chance of knowing, if that is all that these clauses give."""
    found = set()
    for clause in clauses:
        amounts, knows = amounts_in(clause), _knows(clause)
        if len(amounts) != 1 or knows is None:
            return None
        found.add(amounts[0] if knows else 1 - amounts[0])
    return Figure(found.pop(), span_of(clauses[0])) if len(found) == 1 else None


def _luck(rates: list[Tokens], told: list[Tokens]) -> Figure | None:
    """The chance of a right guess: as stated, or one in the number of choices."""
    found = []
    for clause in rates:
        amounts = amounts_in(clause)
        if len(amounts) != 1 or _knows(clause) is not False:
            return None
        found.append(Figure(amounts[0] if _is_right(clause) else 1 - amounts[0], span_of(clause)))
    for sentence in told:
        for index, token in enumerate(sentence):
            counted = sentence[index : index + 3]
            if token.word == "true" and says(counted, "false"):
                found.append(Figure(fmpq(1, 2), span_of(counted)))
            elif token.kind == "COUNT" and token.value and _are_choices(sentence, index):
                found.append(Figure(1 / token.value, span_of(counted)))
            elif token.kind == "COUNT" and not _is_name(sentence, index):
                return None
    return found[0] if len({figure.value for figure in found}) == 1 else None


def _are_choices(sentence: Tokens, index: int) -> bool:
    """ "4 options" and "one of the 8 pictures", but not "4 wrong options" or "at least 4"."""
    before, counted = sentence[:index][-3:], sentence[index : index + 3]
    is_picked = counted[0].word.startswith("one of ") or counted[0].follows("among")
    is_named = says_any(counted, words.CHOICES)
    is_part = has(counted, "WRONG", "OTHER") or says(before, "but", "except", *words.BOUNDS)
    return (is_named or (is_picked and not says(counted, "questions"))) and not is_part


def _is_name(sentence: Tokens, index: int) -> bool:
    """ "Question 7", "the right one"."""
    return sentence[index].word == "one" or at(sentence, index - 1).word in ("question", "no", "#")


def _knows(clause: Tokens) -> bool | None:
    """None if the clause speaks of neither knowing nor guessing, or of both."""
    sides = {token.stem in words.KNOWING for token in clause if token.stem in _EITHER}
    return sides.pop() != is_denied(clause) if len(sides) == 1 else None


def _is_right(clause: Tokens) -> bool | None:
    """None if it does not say. To know "the right answer" is not yet to give it."""
    verdicts = [
        token.kind == "RIGHT"
        for index, token in enumerate(clause)
        if token.kind in ("RIGHT", "WRONG") and token.word not in ("true", "false")
        if at(clause, index - 2).stem not in words.KNOWING
    ]
    is_turned = is_denied(clause) and _knows(clause) is None
    return verdicts[0] != is_turned if len(verdicts) == 1 else None
