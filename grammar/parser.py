"""One LALR parser, built from every section of the language."""

from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from lark import Lark
from lark.parsers.lalr_analysis import Shift
from lark.parsers.lalr_parser_state import ParserState

from grammar import limits
from grammar.language import SECTIONS
from grammar.language.message import Command, Fact
from grammar.lexer import Lexer
from grammar.vocabulary import Vocabulary

_FOLDER = Path(__file__).parent / "language"
GRAMMAR = "\n".join((_FOLDER / f"{section}.lark").read_text("utf-8") for section in SECTIONS)
_RULES = tuple(import_module(f"grammar.language.{section}").Rules for section in SECTIONS)

# Beside the bytecode, and not in a temporary folder where anyone could plant a pickle.
_CACHE = _FOLDER / "__pycache__"
with suppress(OSError):
    _CACHE.mkdir(exist_ok=True)

_lark = Lark(
    GRAMMAR,
    parser="lalr",
    lexer="basic",
    transformer=type("Rules", _RULES, {})(),
    cache=str(_CACHE / "parser.pickle"),
)
VOCABULARY = Vocabulary(_lark.terminals, _lark.lexer_conf.ignore)


def parse(text: str, commands: bool = True) -> list[Fact] | Command:
    """Raises `Stuck` if the text is not in the language, or a `Problem` with one of its numbers.

    Without `commands`, a command word is a word like any other, as in `check engine: LR 8`.
    """
    parser = _lark.parse_interactive()
    state = parser.parser_state
    for token in Lexer(text, VOCABULARY, partial(_fits, state)).tokens(commands):
        state.feed_token(token)  # type: ignore[arg-type]
        if len(state.state_stack) > limits.NESTING.most:
            limits.NESTING.check(len(state.state_stack))
    parsed: list[Fact] | Command = parser.feed_eof()  # type: ignore[no-untyped-call]
    return parsed


def _fits(state: ParserState[Any], *terminals: str) -> bool:
    """Whether the parser could take the terminals next.

    An LALR table may reduce on a terminal and only then refuse it, so this is a dry run.
    """
    table = state.parse_conf.states
    if terminals[0] not in table[state.state_stack[-1]]:
        return False
    stack = state.state_stack[:]
    for terminal in terminals:
        while entry := table[stack[-1]].get(terminal):
            action, target = entry
            if action is Shift:
                stack.append(target)
                break
            del stack[len(stack) - len(target.expansion) :]
            stack.append(table[stack[-1]][target.origin.name][1])
        else:
            return terminal == "$END" and stack[-1] == state.parse_conf.end_state
    return True
