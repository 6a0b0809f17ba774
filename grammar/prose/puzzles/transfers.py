"""One ball is moved from one urn to another, and then one is drawn from that."""

from collections.abc import Iterable
from itertools import pairwise

from engine.numbers import ZERO
from grammar.prose import words
from grammar.prose.puzzles.table import Figure, Puzzle, Row
from grammar.prose.puzzles.tale import Tale, has_new_word
from grammar.prose.puzzles.urns import Urn, is_name, urns_in
from grammar.prose.text.tokens import Token, Tokens, at, says

_CONVENTION = "each is taken at random, and that the one moved counts in the second draw"


def puzzle(tale: Tale) -> Puzzle | None:
    start = next((index for index, sentence in enumerate(tale.told) if _moves(sentence)), 0)
    found = [list(urns_in(sentence)) for sentence in tale.told[:start]]
    urns = {urn.name: urn for own in found for urn in own}
    if len(urns) != 2 or not _has_no_other_figure(tale, urns):
        return None
    if any(earlier and not later for earlier, later in pairwise(found)):
        return None  # After the counts comes something like "a red ball falls out".
    steps = _without_ranks(t for sentence in (*tale.told[start:], tale.known) for t in sentence)
    contents = {token.stem for sentence in tale.told[:start] for token in sentence}
    if has_new_word(steps, contents | words.OF_TRANSFERS) or not (move := _move(steps, urns)):
        return None
    giver, taker = (urns[token.word] for token in move if is_name(token))
    draw, asked = steps[len(move) :], _without_ranks(tale.asked)
    is_about_moved, colours = _moves(asked) > 0, giver.balls | taker.balls
    visited = {token.word for token in draw + asked * (not is_about_moved) if is_name(token)}
    named, seen, sought = (_colours(part, set(colours)) for part in (move, draw, asked))
    if visited != {taker.name} or named or len(seen) != is_about_moved or len(sought) != 1:
        return None
    drawn = (seen or sought)[0]
    rows = {colour: _row(colour, drawn, giver, taker) for colour in giver.balls}
    if says(steps + asked, "not", "no", "non", "before") or (
        is_about_moved and sought[0] not in rows
    ):
        return None
    row = rows[sought[0]] if is_about_moved else None
    return Puzzle(list(rows.values()), f"{drawn} drawn", tale.question, row, _CONVENTION)


def _without_ranks(tokens: Iterable[Token]) -> Tokens:
    """The "second" of "the second ball" names no urn."""
    pairs = pairwise([*tokens, at((), 0)])
    return tuple(a for a, b in pairs if not (a.word in words.ORDINALS and b.stem in words.BALLS))


def _row(moved: str, drawn: str, giver: Urn, taker: Urn) -> Row:
    chance = (taker.balls.get(drawn, ZERO) + int(moved == drawn)) / (taker.size + 1)
    prior = Figure(giver.balls[moved] / giver.size, giver.source)
    return Row(f"{moved} moved", prior, Figure(chance, taker.source))


def _moves(tokens: Tokens) -> int:
    return sum(token.stem in words.TRANSFERRING for token in tokens)


def _move(steps: Tokens, urns: dict[str, Urn]) -> Tokens:
    """The words up to the second urn, if they say "from the one … to the other"."""
    places = [index for index, token in enumerate(steps) if is_name(token)][:2]
    if {steps[place].word for place in places} != urns.keys() or _moves(steps) != 1:
        return ()
    move = steps[: places[1] + 1]
    links = [token.word for token in move if token.kind in ("FOR", "TO") and token.word != "at"]
    return move if links[:1] == ["from"] and links[1:] in (["to"], ["into"], ["in"]) else ()


def _has_no_other_figure(tale: Tale, urns: dict[str, Urn]) -> bool:
    figures = (token for token in tale.tokens if token.value not in (None, 1))
    return all(
        is_name(token) or any(urn.source.holds(token.span.start) for urn in urns.values())
        for token in figures
    )


def _colours(tokens: Tokens, colours: set[str]) -> list[str]:
    return list(dict.fromkeys(token.word for token in tokens if token.word in colours))
