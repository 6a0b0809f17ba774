"""One LALR parser, built from every section of the language."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

from lark import Lark
from lark.parsers.lalr_analysis import Shift

from grammar import limits
from grammar.language import SECTIONS
from grammar.language.everyday.cues import heeded
from grammar.language.message import Command, Fact
from grammar.lexer import Lexer
from grammar.vocabulary import Vocabulary

_FOLDER = Path(__file__).parent / "language"
_FILES = [_FOLDER / f"{section.replace('.', '/')}.lark" for section in SECTIONS]
GRAMMAR = "\n".join(file.read_text("utf-8") for file in _FILES)
_MODULES = [import_module(f"grammar.language.{section}") for section in SECTIONS]
_RULES = [module.Rules() for module in _MODULES if hasattr(module, "Rules")]


def _transformer() -> SimpleNamespace:
    """Lark's `v_args(inline=True)` would do the same, through three more calls a rule."""

    def spread(method: Callable[..., object]) -> Callable[[list[object]], object]:
        return lambda parts: method(*parts)

    methods = [(rules, name) for rules in _RULES for name in vars(type(rules)) if name[0] != "_"]
    return SimpleNamespace(**{name: spread(getattr(rules, name)) for rules, name in methods})


# Beside the bytecode, and not in a temporary folder where anyone could plant a pickle.
_CACHE = _FOLDER / "__pycache__"
with suppress(OSError):
    _CACHE.mkdir(exist_ok=True)

_lark = Lark(
    GRAMMAR,
    parser="lalr",
    lexer="basic",
    transformer=_transformer(),
    cache=str(_CACHE / "parser.pickle"),
)
VOCABULARY = Vocabulary(_lark.terminals, _lark.lexer_conf.ignore)
_TABLES = _lark.parse_interactive().parser_state.parse_conf


def parse(text: str, commands: bool = True) -> list[Fact] | Command:
    """Raises `Stuck` if the text is not in the language, or a `Problem` with one of its numbers.

    Without `commands`, a command word is a word like any other, as in `check engine: LR 8`.
    """
    parser = _lark.parse_interactive()
    state = parser.parser_state
    stack = state.state_stack
    lexer = Lexer(text, VOCABULARY, lambda first, then=None: _fits(tuple(stack), first, then))
    for token in lexer.tokens(commands):
        state.feed_token(token)  # type: ignore[arg-type]
        if len(stack) > limits.NESTING.most:
            limits.NESTING.check(len(stack))
    parsed: list[Fact] | Command = parser.feed_eof()  # type: ignore[no-untyped-call]
    return parsed if isinstance(parsed, Command) else heeded(parsed, lexer.cues)


def parse_facts(text: str) -> list[Fact]:
    """For text that cannot be a command, such as a reading."""
    facts = parse(text, commands=False)
    assert isinstance(facts, list)
    return facts


@lru_cache(maxsize=4096)
def _fits(states: tuple[int, ...], terminal: str, then: str | None) -> bool:
    """Whether the parser, with this stack of states, could take one or two terminals next.

    An LALR table may reduce on a terminal and only then refuse it, so this is a dry run.
    """
    table, stack = _TABLES.states, list(states)
    while entry := table[stack[-1]].get(terminal):
        action, target = entry
        if action is not Shift:
            del stack[len(stack) - len(target.expansion) :]
            stack.append(table[stack[-1]][target.origin.name][1])
        elif then:
            stack.append(target)
            terminal, then = then, None
        else:
            return True
    return terminal == "$END" and stack[-1] == _TABLES.end_state
