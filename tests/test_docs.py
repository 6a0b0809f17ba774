"""The examples in the docs and in `help` are real."""

import re
from pathlib import Path

import pytest

from bot.commands.help import examples
from bot.terminal import plain_text
from tests.asking import ask, replies

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCKS = [
    pytest.param(found[2], found[1] and ROOT / found[1], id=f"{page.name}:{number}")
    for page in PAGES
    for number, found in enumerate(
        re.finditer(r"(?ms)^```bayes(?: data=(\S+))?\n(.*?)^```", page.read_text("utf-8")), 1
    )
]


def squeezed(text):
    return " ".join(text.split())


@pytest.mark.parametrize(("block", "data"), BLOCKS)
def test_each_line_under_a_message_is_in_its_reply(block, data):
    turns = [turn.splitlines() for turn in re.split(r"(?m)^> ", block)[1:]]
    answers = replies(*[message for message, *_ in turns], data=data)
    for (message, *lines), reply in zip(turns, answers, strict=True):
        assert any(lines) or reply.is_answer, message
        for line in lines:
            assert squeezed(line) in squeezed(plain_text(reply))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("message", list(examples()))
def test_help_examples_run(message):
    assert ask(message)["status"] in ("answered", "bounded")
