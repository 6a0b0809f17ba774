"""Whatever a reply holds, Slack takes it, and shows it as it was written."""

import html
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.commands.help import examples
from bot.document import Actions, Button, Headline, Note, Paragraph, Table
from bot.slack import blocks
from bot.slack.markup import as_typed
from bot.slack.tickets import Issuer
from bot.storage.conversations import State
from tests.slack.double import Person, rules
from tests.slack.samples import MAMMOGRAM, POSITIVE

HOSTILE = [
    "<!channel>",
    "<@UBOB> & co",
    "<https://x.test|y>",
    "```",
    "a `b",
    "~c~",
    ":smile:",
    "'; --",
]

fragments = st.sampled_from(
    [*HOSTILE, "*d*", "_e_", " ", "\n", "> ", "&amp;", "word", "7.8%", "漢"]
)
short = st.lists(fragments, max_size=6).map("".join)
texts = st.builds(lambda text, times: f"x{text * times}x", short, st.sampled_from([1, 1, 40, 900]))
cells = short.map(lambda text: text.replace("\n", " "))
nodes = st.one_of(
    st.builds(Paragraph, texts),
    st.builds(Note, texts),
    st.builds(Table, st.lists(st.tuples(cells, cells), min_size=1, max_size=4)),
    st.builds(Actions, st.lists(st.builds(Button, texts, texts), max_size=30)),
)


def rendered(*document):
    return blocks.message(blocks.render(document, Issuer("T1", "U1", State()).element))


@settings(derandomize=True, deadline=None)
@given(texts, st.lists(nodes, max_size=12))
def test_any_document_is_within_slacks_limits(headline, rest):
    rules.check_message(rendered(Headline(headline), *rest))


@settings(derandomize=True, deadline=None)
@given(texts)
def test_text_is_neither_lost_nor_taken_for_formatting(text):
    sent = [block["text"] for block in blocks.render([Paragraph(text)], None)]
    assert "".join("".join(html.unescape(part["text"]) for part in sent).split()) == "".join(
        text.split()
    )
    for part in sent:
        if part["type"] == "mrkdwn":
            assert not re.search(r"[*_~`<>]|:smile:|^&gt;", part["text"], re.MULTILINE)
        else:
            assert part["emoji"] is False


def test_a_cell_cannot_close_its_tables_fence():
    (block,) = rendered(Table([["```", "*1*"]]))["blocks"]
    assert block["text"]["text"].count("`") == 6


def test_a_table_too_wide_for_a_phone_has_its_names_above_its_figures():
    rows = [["", "prior", "likelihood", "posterior"], ["double-headed coin", "1%", "100%", "24.4%"]]
    assert rendered(Table(rows))["text"].split("\n") == [
        "  prior  likelihood  posterior",
        "double-headed coin",
        "     1%        100%      24.4%",
    ]


def test_a_reply_too_long_for_slack_keeps_both_ends_and_says_so():
    middle = [Paragraph(f"step {number}") for number in range(80)]
    message = rendered(Headline("first"), *middle, Note("last"), Actions([Button("Go", "go")]))
    assert message["text"].startswith("first")
    assert message["text"].endswith("last")
    assert "left out" in message["text"]
    assert message["blocks"][-1]["type"] == "actions"


@pytest.mark.parametrize(
    "text",
    [
        "P(M|~C) = 1%, P(~M|~C)?",
        "2*3*4",
        "2 * 3 * 4",
        "shoe_size_eu",
        "x <3, y> 2",
        ">= 7",
        '"a" or "b"',
    ],
)
def test_marks_that_are_not_formatting_arrive_as_typed(text):
    assert as_typed(html.escape(text, quote=False)) == text
    assert as_typed(text) == text


@pytest.mark.parametrize("name", [name for name in HOSTILE if name != "```"])
async def test_a_hostile_name_survives_every_button(alice, name):
    reply = await alice.command(f'hypothesis "{name}", {MAMMOGRAM}')
    assert reply.headline.startswith(POSITIVE)
    for label in reply.buttons.keys() - {"Picture"}:
        shown = await alice.click(reply, label)
        shown = await alice.submit(shown) if label == "Change numbers" else shown
        assert name in shown.text
        assert "<@UBOB>" not in str(shown.blocks[:-3]) + shown.payload["text"]


async def test_every_example_and_its_working_pass_both_validators(slack, bot):
    for number, example in enumerate(examples()):
        person = Person(slack, f"U{number}")
        reply = await person.command(example)
        if "Show working" in reply.buttons:
            assert "Read as:" in (await person.click(reply, "Show working")).text
    assert len(slack.messages) > number
    assert slack.violations == []


def section(text, kind="plain_text", **more):
    return {"type": "section", "text": {"type": kind, "text": text, **more}}


@pytest.mark.parametrize(
    "bad",
    [
        [section("")],
        [section("x" * 3001)],
        [section("x")] * 51,
        [section("<!here>")],
        [section("x", "mrkdwn")],
        [section("x", verbatim=True)],
        [{"type": "actions", "elements": [blocks.button("a", "same", "1")] * 2}],
        [{"type": "actions", "elements": [blocks.button("a", "id", "1" * 2001)]}],
    ],
)
def test_the_double_is_strict(bad):
    with pytest.raises(rules.Rejected):
        rules.check_message({"text": "x", "blocks": bad})
