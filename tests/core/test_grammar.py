from lark import Lark
from lark.lexer import Lexer

from grammar.parser import GRAMMAR


class NoLexer(Lexer):
    """Phrases overlap on purpose, and our own lexer chooses; only the rules are on trial here."""

    def __init__(self, configuration):
        pass

    def lex(self, text):
        return iter(())


def test_the_grammar_has_no_conflicts():
    assert Lark(GRAMMAR, parser="lalr", lexer=NoLexer, strict=True).rules
