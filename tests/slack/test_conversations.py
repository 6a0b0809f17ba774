"""Follow-ups and edits."""

import asyncio

import pytest
from sqlalchemy import update

from bot.storage import schema
from tests.slack.hosting import both_databases
from tests.slack.samples import (
    AT_TEN_PERCENT,
    AT_TEN_PERCENT_NEGATIVE,
    EVEN,
    EVEN_ANSWER,
    HEAVY,
    MAMMOGRAM,
    NEGATIVE,
    POSITIVE,
)

TEN = "what if the prior is 10%?"


def age(connection, seconds):
    table = schema.conversations
    connection.execute(update(table).values(expires=table.c.expires - seconds))


@both_databases
async def test_anyone_in_a_thread_may_follow_up_even_after_a_restart(bot, alice, bob):
    first = await alice.mention(MAMMOGRAM)
    await alice.mention(EVEN)  # Another thread.
    await bot.restart()
    second = await bob.mention(TEN, under=first)
    assert second.headline.startswith(AT_TEN_PERCENT)
    assert second.thread == first.thread
    await bob.mention("help", under=first)
    assert (await alice.mention("undo", under=first)).headline.startswith(POSITIVE)


async def test_a_direct_conversation_and_the_threads_in_it_each_go_their_own_way(alice):
    first = await alice.dm(MAMMOGRAM)
    assert (await alice.dm(TEN)).headline.startswith(AT_TEN_PERCENT)
    aside = await alice.dm("and if negative?", under=first)
    assert aside.headline.startswith(NEGATIVE)
    assert aside.thread == first.ts
    assert (await alice.dm("and if negative?")).headline.startswith(AT_TEN_PERCENT_NEGATIVE)


async def test_a_bare_number_answers_the_bots_own_question(alice):
    await alice.command("sensitivity 80%, false positive 9.6%")
    assert (await alice.command("1%")).headline.startswith(POSITIVE)


async def test_a_typed_yes_finishes_a_word_problem_and_can_be_shared(bot, alice):
    asked = await alice.command(
        "Farm A supplies 70% of the eggs and farm B the rest. 2% of A's eggs are cracked, as are "
        "6% of B's. An egg leaks in its box. What is the probability that it came from farm B?"
    )
    assert asked.headline.startswith("Was this observed")
    await bot.restart()
    answered = await alice.command("yes")
    assert answered.headline.startswith("56.3%")  # 18 against 14.
    assert (await alice.click(answered, "Share")).headline.startswith("56.3%")
    assert (await alice.click(asked, "No, the opposite")).headline.startswith("29.1%")  # 282, 686.


@both_databases
async def test_a_command_follows_up_only_ones_own_recent_one(bot, database, alice, bob):
    await alice.command(MAMMOGRAM)
    await bot.restart()
    assert AT_TEN_PERCENT not in (await bob.command(TEN)).text
    assert AT_TEN_PERCENT not in (await alice.command(TEN, channel="C2")).text
    assert (await alice.command(TEN)).headline.startswith(AT_TEN_PERCENT)
    assert (await alice.command("undo")).headline.startswith(POSITIVE)
    await bot.restart()
    await database.run(age, 31 * 60)
    assert AT_TEN_PERCENT not in (await alice.command(TEN)).text


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_a_slow_write_at_a_restart_does_not_replace_a_later_one(bot, database, alice):
    def stall_the_first_write(connection):
        connection.exec_driver_sql("""
            CREATE SEQUENCE writes;
            CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$
            BEGIN IF nextval('writes') = 1 THEN PERFORM pg_sleep(1); END IF; RETURN NEW; END $$;
            CREATE TRIGGER stall BEFORE INSERT ON conversations
            FOR EACH ROW EXECUTE FUNCTION stall()
        """)

    def has_stalled(connection):
        return connection.exec_driver_sql("SELECT is_called FROM writes").scalar()

    await database.run(stall_the_first_write)
    await alice.command(EVEN)
    while not await database.run(has_stalled):
        pass
    await alice.command(MAMMOGRAM)
    await bot.restart()
    assert (await alice.command("negative")).headline.startswith(NEGATIVE)


async def test_a_command_waits_for_the_heavy_one_that_it_follows_up(slack, alice):
    await alice.command(HEAVY, wait=False)
    await alice.command(TEN, wait=False)
    await slack.until(lambda: len(slack.messages) == 2)
    assert slack.messages[1].headline.startswith(AT_TEN_PERCENT)


@pytest.mark.parametrize(("days", "remembered"), [(89, True), (91, False)])
async def test_a_thread_lasts_ninety_days(bot, database, alice, days, remembered):
    first = await alice.mention(MAMMOGRAM)
    await bot.restart()
    await database.run(age, days * 24 * 3600)
    assert (AT_TEN_PERCENT in (await alice.mention(TEN, under=first)).text) == remembered


@both_databases
async def test_two_follow_ups_at_once_lose_neither(slack, alice, bob):
    first = await alice.mention(MAMMOGRAM)
    slack.fail("chat.postMessage", 0.2)
    await asyncio.gather(alice.mention(TEN, under=first), bob.mention("negative", under=first))
    await slack.until(lambda: len(slack.messages) == 3)
    assert slack.messages[-1].headline.startswith(AT_TEN_PERCENT_NEGATIVE)


async def test_sharing_does_not_give_away_the_steps_before(alice, bob):
    await alice.command(EVEN)
    await alice.command("prior 1%")
    shared = await alice.click(await alice.command("prior 2%"), "Share")
    assert "prior 2%" in shared.text
    assert "prior 50%" not in str(shared.payload) and "prior 1%" not in str(shared.payload)
    assert "nothing to undo" in (await bob.mention("undo", under=shared)).text


@pytest.mark.parametrize("view", ["why?", "check 50%"])
async def test_sharing_keeps_the_view_that_was_asked_for(alice, view):
    await alice.command(EVEN)
    await alice.command("prior 1%")
    private = await alice.command(view)
    shared = await alice.click(private, "Share")
    assert shared.text.startswith(private.text) and "prior 50%" not in str(shared.payload)


@both_databases
@pytest.mark.parametrize("way", ["mention", "dm"])
async def test_an_edit_updates_the_reply_in_place(slack, bot, alice, way):
    say = getattr(alice, way)
    reply = await say(EVEN)
    await bot.restart()
    assert await alice.edit(alice.last_event, MAMMOGRAM) is reply
    assert reply.headline.startswith(POSITIVE)
    assert len(slack.messages) == 1
    following = await say("negative", under=reply if way == "mention" else None)
    assert following.headline.startswith(NEGATIVE)


async def test_an_edited_follow_up_builds_on_what_came_before_it(alice):
    first = await alice.mention(MAMMOGRAM)
    await alice.mention(TEN, under=first)
    assert (await alice.edit(alice.last_event, "negative")).headline.startswith(NEGATIVE)


async def test_editing_an_old_question_leaves_the_thread_where_it_is(alice):
    first = await alice.mention(MAMMOGRAM)
    question = alice.last_event
    await alice.mention(TEN, under=first)
    assert (await alice.edit(question, EVEN)).headline.startswith(EVEN_ANSWER)
    following = await alice.mention("negative", under=first)
    assert following.headline.startswith(AT_TEN_PERCENT_NEGATIVE)


async def test_the_latest_version_stands_whatever_order_they_arrive_in(slack, bot, alice):
    original = alice.mention_event(EVEN)
    earlier, latest = alice.edit_event(original, "help"), alice.edit_event(original, MAMMOGRAM)
    for event in (latest, original, earlier):
        await alice.send(event, wait=False)
    await bot.stop()
    (reply,) = slack.shown
    assert reply.headline.startswith(POSITIVE)


async def test_an_edit_is_answered_anew_if_the_reply_was_deleted(alice):
    reply = await alice.mention(EVEN)
    reply.deleted = True
    again = await alice.edit(alice.last_event, MAMMOGRAM)
    assert again is not reply
    assert again.headline.startswith(POSITIVE)
