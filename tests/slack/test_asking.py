"""The three ways to ask, over both transports."""

import pytest

from tests.slack.hosting import both_transports
from tests.slack.samples import HEAVY, MAMMOGRAM, NEGATIVE, POSITIVE


@both_transports
async def test_a_command_is_answered_privately_in_its_acknowledgement(slack, alice):
    reply = await alice.command(MAMMOGRAM, channel="CNOTJOINED")
    assert reply.headline.startswith(POSITIVE)
    assert reply.payload["text"].startswith(POSITIVE)
    assert "1,030" in reply.text
    assert reply.only_for == alice.id
    assert not {"response_url", "chat.postMessage"} & set(slack.calls)


@both_transports
async def test_a_heavy_command_is_answered_afterwards(slack, alice):
    reply = await alice.command(HEAVY)
    assert reply.headline.startswith(POSITIVE)
    assert reply.only_for == alice.id
    assert "response_url" in slack.calls


@both_transports
async def test_a_mention_is_answered_in_its_thread(alice):
    reply = await alice.mention(MAMMOGRAM)
    assert reply.headline.startswith(POSITIVE)
    assert (reply.channel, reply.thread, reply.only_for) == ("C1", alice.last_event["ts"], None)
    assert "Share" not in reply.buttons


@both_transports
async def test_a_direct_message_is_answered_in_place(alice):
    reply = await alice.dm(MAMMOGRAM)
    assert reply.headline.startswith(POSITIVE)
    assert (reply.channel, reply.thread) == (alice.direct_channel, None)


@both_transports
async def test_sharing_posts_the_answer_to_the_channel(slack, alice, bob):
    private = await alice.command(MAMMOGRAM)
    shared = await alice.click(private, "Share")
    assert (shared.channel, shared.thread, shared.only_for) == ("C1", None, None)
    assert shared.headline == private.headline
    assert "Shared by <@UALICE>" in shared.text
    assert (await bob.mention("and if negative?", under=shared)).headline.startswith(NEGATIVE)
    await slack.until(lambda: private.deleted)


@pytest.mark.parametrize(
    ("channel", "advice"), [("CNOTJOINED", "/invite <@UBOT>"), ("DOTHERS", "in a channel")]
)
async def test_sharing_where_the_bot_cannot_post_says_what_to_do(alice, channel, advice):
    private = await alice.command(MAMMOGRAM, channel=channel)
    explanation = await alice.click(private, "Share")
    assert advice in explanation.text
    assert explanation.only_for == alice.id
    assert not private.deleted


async def test_a_suggestion_is_one_click(alice):
    puzzled = await alice.command(MAMMOGRAM.replace("sensitivity", "sensitivty"))
    assert "Share" not in puzzled.buttons
    (label,) = puzzled.buttons
    assert (await alice.click(puzzled, label)).headline.startswith(POSITIVE)


async def test_a_bare_mention_gets_help_whose_examples_run(alice):
    overview = await alice.mention("")
    assert "Read as:" in (await alice.click(overview, next(iter(overview.buttons)))).text


@pytest.mark.parametrize(
    "text",
    [
        f"{MAMMOGRAM} <@UBOT>",
        f"<@UBOT> {MAMMOGRAM} :thinking_face: :+1::skin-tone-3:",
        f"<@UBOT|bayesbot>: *{MAMMOGRAM}*",
        f"<@UBOT> ```{MAMMOGRAM}```",
        f"<@UBOT>\n&gt; “{MAMMOGRAM}”",
        "prior `1%`, <@UBOT> _*sensitivity*_\u00a080%, false positive *9.6*%",
        "<@UBOT> prior <tel:0.0100000|0.0100000>, sensitivity 80%, false positive 9.6%",
    ],
)
async def test_slacks_markup_is_taken_off(alice, text):
    reply = await alice.send(alice.mention_event("") | {"text": text})
    assert reply.headline.startswith(POSITIVE)
