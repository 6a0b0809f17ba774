"""Quiz rounds, records and practice, through the real app."""

import asyncio
import json
import re
from copy import copy

import pytest
from sqlalchemy import select, update

from bot.storage import schema
from tests.slack.double import Person
from tests.slack.double.shown import View
from tests.slack.hosting import both_databases, both_transports
from tests.study.test_practice import posterior, rates

QUIZ = "quiz prior 1%, sensitivity 80%, false positive 9.6%"
HOSTILE = ["<!channel> & <@UBOB|x", "*a* _b_ ~c~ ``` :smile:", "'); DROP TABLE rounds; {0} %s 漢"]


async def start(host, text=QUIZ, **options):
    seen = len(host.slack.shown)
    await host.command(text, wait=False, **options)
    return await shown(host.slack, seen, lambda it: "Guess" in it.buttons)


async def shown(slack, seen, test):
    return await slack.until(lambda: next(filter(test, slack.shown[seen:]), None))


async def form(person, card):
    seen = len(person.slack.shown)
    await person.click(card, "Guess", wait=False)
    return await shown(person.slack, seen, lambda it: type(it) is View and it.only_for == person.id)


async def guess(person, card, typed):
    """The form's errors, if it has any."""
    return await person.submit(await form(person, card), wait=False, guess=typed)


async def reveal(person, card):
    seen = len(person.slack.shown)
    await person.click(card, "Reveal", wait=False)
    return await shown(person.slack, seen, lambda it: getattr(it, "thread", None) == card.ts)


async def told(person, text):
    seen = len(person.slack.shown)
    await person.command(text, wait=False)
    return (await shown(person.slack, seen, lambda it: it.only_for == person.id)).text


async def play(bot, host, guesses, text=QUIZ, **options):
    card = await start(host, text, **options)
    for person, typed in guesses.items():
        assert not await guess(person, card, typed)
    revealed = await reveal(host, card)
    await bot.restart()  # So that the results are stored.
    return revealed


def mentions(connection, word):
    """The tables that have a row with this in it."""
    tables = schema.metadata.sorted_tables
    return {t.name for t in tables for row in connection.execute(select(t)) if word in str(row)}


@both_databases
@both_transports
async def test_a_round_with_fifty_guesses_at_once_and_a_restart(slack, bot, alice, bob):
    card = await start(alice)
    assert "What is the chance of the condition after a positive result?" in card.text
    assert not await guess(bob, card, "61.7%")
    waiting = await form(bob, card)
    await bot.restart()
    assert not await bob.submit(waiting, wait=False, guess="25/322")

    crowd = [Person(slack, f"U{number}") for number in range(50)]
    typed = ["80%"] * 30 + ["1 in 125"] * 15 + ["0.45"] * 5
    errors = await asyncio.gather(*map(guess, crowd, [card] * 50, typed))
    assert not any(errors)
    await slack.until(lambda: "51 people have guessed so far" in card.text)
    for surface in slack.shown:
        if "Your guess of" not in surface.text:  # Only the guesser sees that.
            assert not re.search(r"7\.8|25/322|61\.7|0\.45|45%|125", json.dumps(surface.blocks))

    text = (await reveal(alice, card)).text
    assert "The answer is 7.8%. 1 of 51 got it." in text
    assert "30 guesses look like the conditional read backwards" in text
    assert "15 guesses look like a product that was never divided" in text
    assert "from 0.8% to 80%" in text and "So of the 1,030 who test positive" in text
    assert re.findall("<@(.*?)>", text) == ["UBOB"] and "Closest: <@UBOB>" in text
    assert not card.buttons
    await bot.restart()
    table = await told(crowd[49], "scores")
    assert "1. <@UBOB>: 100 points from 1 round" in table
    assert "<@U49>: 10 points" in table  # Odds of 9 to 11 are 9.7 times 25 to 297.


async def test_a_generated_round_can_be_solved_from_its_card(bot, alice, bob):
    card = await start(alice, "quiz easy test")
    assert "made up" in card.text
    await guess(bob, card, str(posterior(card.text)))
    assert "1 of 1 got it" in (await reveal(alice, card)).headline


async def test_the_reveal_can_be_followed_up_in_its_thread(bot, alice, bob):
    revealed = await play(bot, alice, {})
    assert "Nobody guessed" in revealed.headline
    assert (await bob.mention("what if the prior is 10%?", under=revealed)).headline[:5] == "48.1%"


async def test_a_slip_is_not_pinned_on_the_closest(bot, alice, bob):
    revealed = await play(bot, alice, {bob: "80%"})
    assert "read backwards" in revealed.text and "UBOB" not in json.dumps(revealed.payload)


async def test_only_the_host_reveals_until_a_day_has_passed(alice, bob, database):
    card = await start(alice)
    assert "Only the host" in (await bob.click(card, "Reveal")).text
    earlier = update(schema.rounds).values(started=schema.rounds.c.started - 24 * 60 * 60)
    await database.run(lambda connection: connection.execute(earlier))
    assert "The answer is 7.8%" in (await reveal(bob, card)).headline


async def test_after_the_reveal_guesses_and_clicks_are_told_so(slack, bot, alice, bob):
    card = await start(alice)
    stale, waiting = copy(card), await form(bob, card)
    await asyncio.gather(reveal(alice, stale), alice.click(stale, "Reveal", wait=False))
    await bot.restart()
    assert sum("The answer is" in message.text for message in slack.messages) == 1
    assert "has been revealed" in (await bob.submit(waiting, guess="8%"))["guess"]
    assert "has been revealed" in (await bob.click(stale, "Guess")).text
    assert "revealed already" in (await alice.click(stale, "Reveal")).text
    assert "no scores" in await told(bob, "scores")


async def test_an_unreadable_guess_stays_in_the_form(alice, database):
    waiting = await form(alice, await start(alice))
    for typed in ("80", "1", "150%", "-1%", "lots", "1/0", "1e-9999", "quiz", "", "<!here> 5%"):
        assert (await alice.submit(waiting, wait=False, guess=typed))["guess"]
    assert "guesses" not in await database.run(mentions, "UALICE")


async def test_a_redelivered_guess_does_not_undo_a_later_one(slack, alice, bob):
    card = await start(alice)
    first = bob.submission_payload(await form(bob, card), guess="80%")
    await slack.link.deliver("interactive", first)
    await guess(bob, card, "7.8%")
    await slack.link.deliver("interactive", first)
    assert "1 of 1 got it" in (await reveal(alice, card)).headline


@both_databases
async def test_forged_buttons_and_forms_reach_no_round(slack, alice, bob, database):
    card, other = await start(alice), await start(bob, channel="C2")
    here = await start(bob)
    values = [each.buttons["Guess"]["value"] for each in (other, here)]
    for value in [*values, "", "0", "\0", "\ud800", "' OR 1=1 --", "x" * 2000, '["quiz"]']:
        for label in ("Guess", "Reveal"):
            seen = len(slack.shown)
            await bob.click(card, label, value=value, wait=False)
            await shown(slack, seen, lambda it: "no longer works" in it.text)
    waiting = await form(bob, card)
    for metadata in ("", "\0", "nothing C1 1.2", "a b c d", "x" * 3000):
        waiting.payload["private_metadata"] = metadata
        assert "no more guesses" in (await bob.submit(waiting, guess="5%"))["guess"]
    assert "guesses" not in await database.run(mentions, "UBOB")
    assert all("Reveal" in each.buttons for each in (card, other, here))


@pytest.mark.parametrize("name", HOSTILE)
async def test_hostile_names_stay_text(slack, bot, alice, bob, name):
    question = f'hypothesis "{name}", evidence "{name}", {QUIZ[5:]}'
    assert "read backwards" in (await play(bot, alice, {bob: "80%"}, f"quiz {question}")).text
    assert "read backwards" in await told(bob, f"check 80%: {question}")
    for surface in slack.shown:
        texts = re.findall(r'"text": "((?:[^"\\]|\\.)*)"', json.dumps(surface.payload))
        assert texts and not re.search("<(?!@UALICE>)", "".join(texts))


async def test_a_question_that_cannot_be_a_quiz_is_not_posted(slack, alice):
    assert "one probability" in await told(alice, "quiz prior 1% to 5%, LR 8")
    assert "medicine" in await told(alice, "quiz basket weaving")
    assert "false positive" in await told(alice, "quiz prior 1%, sensitivity 80%")
    assert all(message.only_for for message in slack.messages)
    assert "/invite" in (await alice.command("quiz", channel="C9")).text
    mend = await alice.command(QUIZ.replace("sensitivity", "sensitivty"))
    assert "Guess" in (await alice.click(mend, "Ask that")).buttons


async def test_an_edited_mention_starts_no_second_round(slack, bot, alice):
    await alice.mention("quiz")
    assert "can't be changed" in (await alice.edit(alice.last_event, "quiz hard")).text
    await bot.stop()
    assert len([each for each in slack.messages if "Guess" in each.buttons]) == 1


async def test_scores_are_a_channels_own_and_progress_is_private(slack, bot, alice, bob):
    for typed in ("80%", "80%", "7.8%", "7.8%"):
        await play(bot, alice, {bob: typed, alice: "25/619"})  # Half the odds: 25 to 594.
    await play(bot, alice, {alice: "7.8%"}, channel="C2")
    table = await told(alice, "scores")
    assert "1. <@UBOB>: 204 points from 4 rounds\n2. <@UALICE>: 200 points from 4 rounds" in table
    progress = await bob.mention("progress")
    assert progress.channel == bob.direct_channel
    assert "2 of 4 problems right" in progress.text and "The trend is up" in progress.text
    assert "read backwards: it came up twice" in progress.text


@both_databases
async def test_forget_me_leaves_nothing_of_one_person_and_the_round_goes_on(
    bot, alice, bob, database
):
    await play(bot, alice, {alice: "80%", bob: "8%"})
    card = await start(alice)
    await guess(alice, card, "5%")
    await alice.dm("practice")
    await bot.restart()
    assert {"rounds", "guesses", "results"} <= await database.run(mentions, "UALICE")
    assert "I have deleted" in await told(alice, "forget me")
    await bot.restart()
    assert await database.run(mentions, "UALICE") == set()
    assert not await guess(bob, card, "5%")
    assert "<@UBOB>: 100 points" in await told(bob, "scores")


async def test_uninstalling_deletes_the_study_data(slack, bot, alice, bob, database):
    await play(bot, alice, {bob: "8%"})
    await guess(bob, await start(alice), "5%")
    await bot.restart()
    assert {"rounds", "guesses", "results"} <= await database.run(mentions, "T1")
    assert await slack.event({"type": "app_uninstalled"})
    assert await database.run(mentions, "T1") == set()


async def test_practice_moves_to_a_direct_message_and_outlives_a_restart(slack, bot, alice):
    story = await alice.command("practice")
    assert story.channel == alice.direct_channel
    await bot.restart()
    assert (await alice.click(story, "Hint")).headline.startswith("Take ")
    solved = await alice.dm("answer")
    assert "Try this one" in (await alice.click(solved, "Next problem")).text


async def test_practice_knows_the_slips_from_rounds_and_adds_to_progress(bot, alice):
    await play(bot, alice, {alice: "80%"})
    _, hit, _ = rates((await alice.dm("quiz easy test")).text)
    assert "looks like" in (await alice.dm(f"{hit * 100}%")).headline
    assert "read backwards: it came up twice" in (await alice.dm("stop")).text
    assert "0 of 2 problems right" in (await alice.dm("progress")).text


async def test_a_question_may_start_with_a_study_word(alice):
    for name in ("quiz night", "scores", "practice run", "progress bar"):
        assert (await alice.command(f"{name}: 80% vs 20%; prior 50%")).headline[:5] == "80.0%"
