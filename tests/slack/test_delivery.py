"""What Slack sends that must not be answered, and each way that answering can fail."""

import asyncio
import time

import pytest

from tests.slack.double import Person
from tests.slack.double.link import signed
from tests.slack.hosting import Bot, BotProcess, both_databases, both_transports
from tests.slack.outages import outage_for
from tests.slack.samples import AT_TEN_PERCENT, EVEN, HEAVY, MAMMOGRAM, POSITIVE


async def status_of(slack, bot, body, headers):
    url = f"{bot.address}/slack/events"
    async with slack.link.session.post(url, data=body, headers=headers) as response:
        return response.status


async def test_forged_stale_and_garbled_requests_are_rejected(slack, bot, alice):
    event, secret = slack.wrap(alice.mention_event(MAMMOGRAM)), slack.SIGNING_SECRET
    body, headers = signed("events_api", event, secret)
    for request in (
        signed("events_api", event, "another secret"),
        signed("events_api", event, secret, time.time() - 6 * 60),
        (body.replace("80%", "81%"), headers),
        (body, {"Content-Type": "application/json"}),
    ):
        assert await status_of(slack, bot, *request) == 401
    for garbled in ("{", b"\xff", "[]"):
        assert await status_of(slack, bot, garbled, headers) in (400, 401)
    await bot.stop()
    assert slack.shown == []


async def test_slack_can_verify_the_address_and_a_host_its_health(slack, bot):
    challenge = {"type": "url_verification", "challenge": "abc"}
    assert await slack.link.deliver("events_api", challenge) == (True, {"challenge": "abc"})
    async with slack.link.session.get(f"{bot.address}/healthz") as response:
        assert response.status == 200


@both_transports
@both_databases
async def test_a_message_delivered_many_times_is_answered_once(slack, bot, alice):
    message = alice.mention_event(MAMMOGRAM)
    event = slack.wrap(message)
    deliveries = [slack.link.deliver("events_api", event, retry) for retry in (1, 2, 3)]
    assert all(each.ok for each in await asyncio.gather(*deliveries))
    await bot.restart()
    assert await slack.event(message)
    await bot.stop()
    assert len(slack.shown) == 1


@both_databases
async def test_two_processes_answer_a_doubly_delivered_event_once(slack, database_url):
    alice = Person(slack, "UALICE")
    one, other = BotProcess(slack, database_url), BotProcess(slack, database_url)
    await asyncio.gather(one.start(), other.start())  # Both find the tables missing.
    try:
        events = [slack.wrap(alice.mention_event(MAMMOGRAM)) for _ in range(20)]
        await asyncio.gather(
            *(
                slack.link.deliver("events_api", event, to=each.address)
                for event in events
                for each in (one, other)
            )
        )
    finally:
        await asyncio.gather(one.stop(), other.stop())
    assert sorted(m.thread for m in slack.shown) == [event["event"]["ts"] for event in events]


async def test_bots_and_other_events_are_acknowledged_and_ignored(slack, bot, alice):
    direct = {"type": "message", "channel_type": "im", "channel": alice.direct_channel}
    said = direct | {"user": alice.id, "text": MAMMOGRAM, "ts": "1.0"}
    for event in (
        alice.mention_event(MAMMOGRAM, bot_id="BOTHER"),
        said | {"bot_id": "BOTHER", "subtype": "bot_message"},
        said | {"user": slack.BOT, "bot_id": "BBOT"},
        said | {"user": "USLACKBOT"},
        direct | {"subtype": "message_deleted", "ts": "2.0", "previous_message": said},
        direct | {"subtype": "message_changed", "message": said, "previous_message": said},
        {"type": "app_home_opened", "user": alice.id, "tab": "messages"},
    ):
        assert await slack.event(event)
    for event in (said | {"channel_type": "channel"}, {"type": "reaction_added"}):
        unasked_for = slack.wrap(said) | {"event": event}
        assert (await slack.link.deliver("events_api", unasked_for)).ok
    await bot.stop()
    assert slack.shown == []


@pytest.mark.parametrize("fault", [429, 500, 502, "internal_error"])
async def test_a_passing_failure_is_tried_again(slack, alice, fault):
    slack.fail("chat.postMessage", fault)
    assert (await alice.mention(MAMMOGRAM)).headline.startswith(POSITIVE)


async def test_rejected_blocks_go_as_plain_text(slack, alice):
    slack.fail("chat.postMessage", "invalid_blocks")
    slack.fail("response_url", "invalid_blocks")
    for reply in (await alice.mention(MAMMOGRAM), await alice.command(HEAVY)):
        assert reply.blocks == []
        assert reply.text.startswith(POSITIVE)
        assert "Read as:" in reply.text


async def test_a_private_reply_whose_address_has_expired_goes_by_direct_message(slack, alice):
    slack.fail("response_url", "expired_url", "expired_url")
    reply = await alice.command(HEAVY)
    assert reply.headline.startswith(POSITIVE)
    assert reply.channel == alice.direct_channel


async def test_a_reply_that_cannot_be_delivered_is_logged_and_blocks_nothing(slack, alice, caplog):
    slack.fail("chat.postMessage", "restricted_action")
    await alice.dm(EVEN, wait=False)
    assert (await alice.dm(MAMMOGRAM)).headline.startswith(POSITIVE)
    (error,) = [record for record in caplog.records if record.levelname == "ERROR"]
    assert "not delivered" in error.message


@pytest.mark.parametrize("warning", [True, False], ids=["refreshed", "cut"])
async def test_a_dropped_socket_is_opened_again(slack, database_url, warning):
    async with Bot(slack, database_url, "socket"):
        await slack.until(lambda: slack.link.sockets)
        await slack.link.drop_sockets(warning)
        await slack.until(lambda: slack.link.sockets)
        assert (await Person(slack, "UALICE").command(MAMMOGRAM)).headline.startswith(POSITIVE)


@both_databases
async def test_a_mention_acknowledged_before_a_crash_is_answered_after_it(slack, database_url):
    slack.chaos = lambda name: 502 if name == "chat.postMessage" else None
    async with BotProcess(slack, database_url, BAYESBOT_LEASE_SECONDS="1") as bot:
        await Person(slack, "UALICE").mention(MAMMOGRAM, wait=False)
        await slack.until(lambda: "chat.postMessage" in slack.calls)
        await bot.kill()
        slack.chaos = lambda name: None
        await bot.start()
        (reply,) = await slack.until(lambda: slack.shown)
    assert reply.headline.startswith(POSITIVE)


@pytest.mark.parametrize("mode", ["http", "socket"])
async def test_sigterm_finishes_the_replies_in_flight(slack, database_url, mode):
    alice = Person(slack, "UALICE")
    slack.fail("chat.postMessage", 429)
    async with BotProcess(slack, database_url, mode) as bot:
        await alice.mention(MAMMOGRAM, wait=False)
        await alice.command(HEAVY, wait=False)
    assert [reply.headline[:4] for reply in slack.shown] == [POSITIVE, POSITIVE]
    assert bot.process.returncode == 0
    assert "ERROR" not in bot.log


@both_databases
async def test_with_the_database_down_a_plain_command_still_works(slack, database_url):
    alice, bob = Person(slack, "UALICE"), Person(slack, "UBOB")
    async with outage_for(database_url) as outage, Bot(slack, outage.url):
        mention = slack.wrap(alice.mention_event(MAMMOGRAM))
        with outage.lasting():
            assert (await alice.command(MAMMOGRAM)).headline.startswith(POSITIVE)
            assert (await alice.command("prior 10%")).headline.startswith(AT_TEN_PERCENT)
            follow_up, delivery = await asyncio.gather(
                bob.command("prior 10%"), slack.link.deliver("events_api", mention)
            )
            assert "cannot reach my database" in follow_up.text
            assert not delivery.ok
        assert (await slack.link.deliver("events_api", mention, retry=1)).ok
    assert [reply.headline[:4] for reply in slack.shown if reply.thread] == [POSITIVE]


@both_databases
async def test_an_outage_longer_than_a_lease_is_not_taken_for_a_death(slack, database_url):
    alice = Person(slack, "UALICE")
    async with (
        outage_for(database_url) as outage,
        Bot(slack, outage.url, BAYESBOT_LEASE_SECONDS="1") as one,
        Bot(slack, outage.url, BAYESBOT_LEASE_SECONDS="1") as other,
    ):
        slack.fail("chat.postMessage", 3.0, 3.0)
        for each in (one, other):
            assert await slack.event(alice.mention_event(MAMMOGRAM), to=each.address)
        await slack.until(lambda: slack.calls.count("chat.postMessage") == 2)
        with outage.lasting():
            await asyncio.sleep(1.5)
        await slack.until(lambda: len(slack.shown) >= 2)
    assert len(slack.shown) == 2


async def test_logs_have_ids_and_times_but_no_words_or_tokens(slack, database_url):
    alice, question = Person(slack, "UALICE"), f'hypothesis "gonorrhoea", {MAMMOGRAM}'
    async with BotProcess(slack, database_url) as bot:
        reply = await alice.command(question)
        await alice.click(reply, "Share", action_id="retired:0")
        await alice.click(reply, "Share")
        slack.fail("chat.postMessage", 502, "invalid_blocks", "restricted_action")
        await alice.dm(question, wait=False)
        await status_of(slack, bot, *signed("slash_commands", alice.command_payload(question), "x"))
        await status_of(slack, bot, f'{{"{question}', {})
    assert f"{alice.last_event['ts']}: not delivered" in bot.log
    assert "restricted_action" in bot.log
    assert " ms\n" in bot.log
    for private in ("gonorrhoea", "9.6%", "secret", "/hooks/"):
        assert private not in bot.log
