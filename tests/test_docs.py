"""The examples in the docs and in `help` are real."""

import re
import shutil
import subprocess
import sys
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


def test_the_recipe_for_a_new_kind_of_question(tmp_path):
    for package in ("bot", "grammar", "engine"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("fonts"))
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    for path, code in re.findall(r"(?ms)^```\w+ file=(\S+)\n(.*?)^```", page):
        (tmp_path / path).write_text(code, "utf-8")
    sections = tmp_path / "grammar/language/__init__.py"
    sections.write_text(sections.read_text().replace('"bayes.m', '"coupons", "bayes.m'))

    chat = [sys.executable, "-m", "bot", "chat"]
    done = subprocess.run(chat, cwd=tmp_path, input=b"collect all 6\nwhy?", capture_output=True)
    assert b"It takes 14.7 tries on average" in done.stdout  # 6 × (1 + 1/2 + … + 1/6)
    assert b"the next takes 6/k tries" in done.stdout
