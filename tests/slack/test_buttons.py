"""Buttons, the form and the Home tab."""

import json

import pytest

from tests.slack.double import Person
from tests.slack.hosting import both_databases, both_transports
from tests.slack.samples import (
    AT_TEN_PERCENT,
    AT_TEN_PERCENT_NEGATIVE,
    EVEN,
    EVEN_ANSWER,
    MAMMOGRAM,
    NEGATIVE,
    POSITIVE,
    TWICE,
)

# Sixty equally likely suspects, and a clue that fits the first 41 times as well: 41 / (41 + 59).
NAMES = [f"suspect number {number} of the long and tiresome case" for number in range(60)]
LONG = (
    "hypotheses: "
    + ", ".join(f'"{name}" 1' for name in NAMES)
    + "; clue: "
    + ", ".join(f'"{name}" {"41%" if name == NAMES[0] else "1%"}' for name in NAMES)
)


@both_transports
async def test_a_click_on_a_private_reply_stays_private(alice):
    reply = await alice.command(MAMMOGRAM)
    negative = await alice.click(reply, "If negative")
    assert negative.headline.startswith(NEGATIVE)
    assert negative.only_for == alice.id
    assert reply.headline.startswith(POSITIVE)
    assert (await alice.command("prior 10%")).headline.startswith(AT_TEN_PERCENT_NEGATIVE)


async def test_a_click_on_a_public_reply_is_answered_in_its_thread(alice, bob):
    reply = await alice.mention(MAMMOGRAM)
    await alice.mention(EVEN, under=reply)  # The button belongs to its own reply, not the latest.
    again = await bob.click(reply, "Test again")
    assert again.headline.startswith(TWICE)
    assert (again.thread, again.only_for) == (reply.thread, None)
    assert "<@UBOB>" in again.text

    shared = await alice.click(await alice.command(MAMMOGRAM), "Share")
    assert (await bob.click(shared, "Show working")).thread == shared.ts


async def test_a_click_in_a_direct_message_is_answered_in_place(alice):
    negative = await alice.click(await alice.dm(MAMMOGRAM), "If negative")
    assert (negative.channel, negative.thread) == (alice.direct_channel, None)


@both_databases
async def test_buttons_outlive_the_process_even_for_a_long_question(bot, alice):
    short, long = await alice.command(MAMMOGRAM), await alice.command(LONG)
    assert "41.0%" in long.headline
    await bot.restart()
    assert (await alice.click(short, "If negative")).headline.startswith(NEGATIVE)
    assert (await alice.click(long, "Show working")).headline == long.headline
    assert (await alice.click(long, "Share")).headline == long.headline


async def test_a_stored_button_is_no_use_in_another_workspace(slack, alice):
    value = (await alice.command(LONG)).buttons["Show working"]["value"]
    outsider = Person(slack, "UOUTSIDER", team="T2")
    refusal = await outsider.click(await outsider.command(EVEN), "Show working", value=value)
    assert "no longer works" in refusal.text


@pytest.mark.parametrize(
    "value", ["", "{}", "[]", "[1]", '["a", null]', "[" * 2000, "0" * 64, "\0"]
)
async def test_every_button_turns_a_bad_value_away_in_private(alice, value):
    for reply in (await alice.command(MAMMOGRAM), await alice.mention(MAMMOGRAM)):
        for label in reply.buttons:
            refusal = await alice.click(reply, label, value=value)
            assert "no longer works" in refusal.text
            assert refusal.only_for == alice.id
        assert reply.headline.startswith(POSITIVE)


@pytest.mark.parametrize(
    "step", ["", "help", "undo", "<!channel> ((", "prior 1e-9999999", "\0\ud800"]
)
async def test_forged_steps_are_only_words(alice, step, caplog):
    reply = await alice.command(MAMMOGRAM)
    for label in reply.buttons:
        value = json.dumps(["negative", step])
        assert POSITIVE not in (await alice.click(reply, label, value=value)).text
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []


async def test_a_button_from_another_version_is_turned_away(alice):
    refusal = await alice.click(await alice.command(MAMMOGRAM), "Share", action_id="retired:0")
    assert "no longer works" in refusal.text


@both_transports
async def test_the_command_alone_opens_a_form_with_errors_beside_the_fields(alice):
    form = await alice.command("")
    assert form.fields == {"prior": "", "sensitivity": "", "false_positive": ""}
    errors = await alice.submit(form, prior="1%", sensitivity="180%", false_positive="lots")
    assert errors.keys() == {"sensitivity", "false_positive"}
    reply = await alice.submit(form, prior="1 in 100", sensitivity="0.8", false_positive="9,6%")
    assert reply.headline.startswith(POSITIVE)
    assert (reply.channel, reply.only_for) == ("C1", alice.id)


async def test_change_numbers_opens_the_form_filled_in_and_answers_in_the_thread(alice, bob):
    reply = await alice.mention(f'hypothesis "spam", {MAMMOGRAM}')
    form = await bob.click(reply, "Change numbers")
    assert form.fields == {"prior": "1%", "sensitivity": "80%", "false_positive": "9.6%"}
    changed = await bob.submit(form, prior="10%")
    assert changed.headline.startswith(AT_TEN_PERCENT)
    assert "spam" in changed.headline
    assert changed.thread == reply.thread


async def test_any_other_question_is_changed_as_text(alice):
    form = await alice.click(await alice.dm("prior 1%, LR 8"), "Change numbers")
    (box,) = form.fields
    assert "LR 8" in form.fields[box]
    assert (await alice.submit(form, **{box: EVEN})).headline.startswith(EVEN_ANSWER)


async def test_a_question_too_long_for_one_box_comes_back_whole(alice):
    reply = await alice.dm(LONG)
    form = await alice.click(reply, "Change numbers")
    assert len(form.fields) > 1
    assert (await alice.submit(form)).text == reply.text


async def test_a_form_that_does_not_open_says_so(slack, alice):
    slack.fail("views.open", "expired_trigger_id")
    assert "did not open" in (await alice.command("")).text


@both_transports
async def test_the_home_tab_has_examples_and_a_form_that_answer_by_direct_message(alice):
    home = await alice.open_home()
    example = await alice.click(home, next(iter(home.buttons)))
    assert "Read as:" in example.text
    assert example.channel == alice.direct_channel

    form = await alice.click(home, "Fill in a form")
    await alice.submit(form, prior="1%", sensitivity="80%", false_positive="9.6%")
    assert (await alice.dm("negative")).headline.startswith(NEGATIVE)
