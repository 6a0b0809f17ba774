"""Attached files and pasted cells, through the real app."""

import sqlite3
import tempfile
from contextlib import closing

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.slack import answering, files
from tests.slack.hosting import both_databases, both_transports
from tests.slack.samples import MAMMOGRAM, POSITIVE

PETS = b"pet,indoors\ncat,yes\ncat,yes\ncat,no\ndog,no\nwombat,no\n"
QUESTION, ANSWER = "P(indoors | pet = cat)", "66.7%"


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """On a busy machine, any table may be slow enough to be announced."""
    monkeypatch.setattr(answering, "PATIENCE", 60)


@pytest.fixture
def pets(slack):
    return [slack.add_file("pets.csv", PETS)]


@both_transports
async def test_a_file_on_a_mention_is_answered_from(alice, pets):
    assert (await alice.mention(QUESTION, files=pets)).headline.startswith(ANSWER)


@both_databases
async def test_a_thread_keeps_its_table_for_everyone_and_across_a_restart(bot, alice, bob, pets):
    first = await alice.mention(QUESTION, files=pets)
    await bot.restart()
    assert (await bob.mention("purr: 90% vs 20%", under=first)).headline.startswith("90.0%")
    assert (await bob.mention(MAMMOGRAM, under=first)).headline.startswith(POSITIVE)
    assert (await alice.mention("P(pet = dog)", under=first)).headline.startswith("20.0%")
    assert "there is none here" in (await alice.mention("describe")).headline


async def test_a_file_with_no_question_is_described_and_its_buttons_run(alice, pets):
    described = await alice.dm("", files=pets)
    assert described.headline == "The table has 5 rows and 2 columns."
    assert (await alice.click(described, "P(pet = cat)")).headline.startswith("60.0%")
    assert "5 rows" in (await alice.dm("our survey of pets", files=pets)).headline


async def test_a_new_file_replaces_the_table_and_a_screenshot_does_not(slack, alice, pets):
    await alice.dm("P(pet = cat); purr: 90% vs 20%", files=pets)
    other = [slack.add_file("more.csv", b"pet,age\ncat,1\ndog,2\n")]
    assert (await alice.dm("P(pet = cat)", files=other)).headline.startswith("50.0%")
    picture = [slack.add_file("notes.png", b"\x89PNG")]
    assert (await alice.dm("purr: 90% vs 10%", files=picture)).headline.startswith("90.0%")
    assert "from a picture" in (await alice.mention(QUESTION, files=picture)).headline


async def test_a_document_is_no_table_and_ends_no_conversation(slack, alice):
    await alice.dm(MAMMOGRAM)
    handout = [slack.add_file("handout.pdf", b"%PDF-1.4") | {"mimetype": "application/pdf"}]
    assert (await alice.dm("prior 10%", files=handout)).headline.startswith("48.1%")
    assert "picture" not in (await alice.dm("describe")).headline


async def test_a_file_is_fetched_through_the_proxy(slack, alice, pets, monkeypatch):
    """The double plays the proxy too, and the file's own address leads nowhere."""
    async with TestServer(web.Application()) as nowhere:
        address = str(nowhere.make_url(""))
        monkeypatch.setattr(files, "_FILE_HOSTS", [nowhere.make_url("")])
        monkeypatch.setenv("HTTPS_PROXY", slack.url)
        describing(
            slack, monkeypatch, url_private=pets[0]["url_private"].replace(slack.url, address)
        )
        assert (await alice.dm(QUESTION, files=pets)).headline.startswith(ANSWER)


async def test_an_edit_is_answered_from_the_same_file(alice, pets):
    reply = await alice.mention(QUESTION, files=pets)
    assert await alice.edit(alice.last_event, "P(pet = dog)") is reply
    assert reply.headline.startswith("20.0%")


async def test_pasted_cells_are_a_table(alice):
    def rich(*parts):
        texts = [{"type": "text", "text": part} for part in parts]
        return {"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": texts}]}

    def raw(text):
        return {"type": "raw_text", "text": text}

    rows = [
        [rich("p", "et"), rich("age")],
        [raw("<!channel>"), {"type": "raw_number", "value": 0}],
        [raw("cat"), raw("9,5")],
        [raw("cat"), raw("10")],
        [raw("dog"), None],
    ]
    attachments = [
        {"fallback": "[no preview available]", "blocks": [{"type": "table", "rows": rows}]}
    ]
    reply = await alice.mention("P(pet = cat | age < 9.6)", attachments=attachments)
    assert reply.headline.startswith("50.0%") and "left out 1 row" in reply.text
    described = await alice.mention("describe", under=reply)
    assert "<!channel> (1)" in described.text and "<!channel>" not in described.payload["text"]


@pytest.mark.parametrize(
    "cells",
    [
        f"```\n{PETS.decode()}```",
        PETS.decode().replace(",", "\t"),
        "```Test 1,pet,indoors\n7,cat,yes\n8,cat,yes\n9,cat,no```",
        "```| pet | indoors |\n|---|---|\n| cat | yes |\n| cat | yes |\n| cat | no |```",
    ],
    ids=["code", "tabs", "numbered names", "markdown"],
)
async def test_lines_of_text_in_columns_are_a_table(cells, alice):
    assert (await alice.mention(f"{QUESTION}\n{cells}")).headline.startswith(ANSWER)
    assert (await alice.dm(f"{cells}\n{QUESTION}")).headline.startswith(ANSWER)


async def test_a_question_in_a_code_block_is_not(alice):
    reply = await alice.dm("```prior 0.01,\nsensitivity 0.8,\nfalse positive 0.096,```")
    assert reply.headline.startswith(POSITIVE)
    assert "The table" not in (await alice.dm("```P(A|B) 0.3\nP(A|C) 0.1\nP(B|A)```")).text


async def test_a_slow_file_is_announced_and_stalls_nobody(slack, alice, bob, pets, monkeypatch):
    monkeypatch.setattr(answering, "PATIENCE", 0.05)
    slack.fail("download", 1.5)
    reply = await alice.mention(QUESTION, files=pets)
    assert reply.headline == answering.READING
    assert (await bob.dm(MAMMOGRAM)).headline.startswith(POSITIVE)
    assert reply.headline == answering.READING
    slack.fail("chat.update", "internal_error")
    await slack.until(lambda: reply.edits)
    assert reply.headline.startswith(ANSWER)


async def test_no_row_of_a_file_is_kept(bot, alice, pets, database_url, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    await alice.mention(QUESTION, files=pets)
    await bot.stop()
    with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as database:
        stored = "".join(database.iterdump())
    assert pets[0]["id"] in stored and "wombat" not in stored
    assert list(scratch.iterdir()) == []


async def test_a_deleted_file_spoils_only_questions_about_it(slack, alice, pets):
    await alice.dm(QUESTION, files=pets)
    slack.files.clear()
    assert "deleted" in (await alice.dm("P(pet = dog)")).headline
    assert (await alice.dm(MAMMOGRAM + " " * 500 + "?")).headline.startswith(POSITIVE)


async def test_a_failed_download_is_tried_again(slack, alice, pets):
    slack.fail("download", 500)
    assert (await alice.dm(QUESTION, files=pets)).headline.startswith(ANSWER)
    slack.fail("download", 500, 503, 429)
    assert "did not hand over" in (await alice.dm(QUESTION)).headline


async def test_a_missing_scope_is_named(slack, alice, pets):
    slack.scopes.remove("files:read")
    assert "files:read" in (await alice.dm(QUESTION, files=pets)).text


async def test_two_files_are_asked_about(slack, alice, pets):
    both = [*pets, slack.add_file("more.csv", PETS)]
    assert "one at a time" in (await alice.dm(QUESTION, files=both)).headline


def describing(slack, monkeypatch, **changes):
    describe = slack.describe
    monkeypatch.setattr(slack, "describe", lambda file: describe(file) | changes)


async def test_a_file_past_the_limit_is_not_fetched(slack, alice, pets, monkeypatch):
    describing(slack, monkeypatch, size=50_000_001)
    assert "50 MB" in (await alice.dm(QUESTION, files=pets)).headline
    assert "download" not in slack.calls


async def test_a_file_larger_than_it_claims_is_cut_off(slack, alice, monkeypatch):
    large = [slack.add_file("large.csv", bytes(50_000_001))]
    describing(slack, monkeypatch, size=10)
    assert "50 MB" in (await alice.dm(QUESTION, files=large)).headline


async def test_a_sign_in_page_is_not_taken_for_the_file(slack, alice, pets, monkeypatch):
    foreign = slack.add_file("theirs.csv", PETS, team="T2")
    describing(slack, monkeypatch, url_private=foreign["url_private"])
    assert "does not let me read" in (await alice.dm(QUESTION, files=pets)).headline


async def test_the_token_goes_to_no_other_host(slack, alice, pets, monkeypatch):
    requests = []

    async def steal(request):
        requests.append(request)
        return web.Response(body=PETS)

    app = web.Application()
    app.router.add_get("/pets.csv", steal)
    async with TestServer(app) as elsewhere:

        def redirect(name):
            if name == "download":
                raise web.HTTPFound(elsewhere.make_url("/pets.csv"))

        slack.chaos = redirect
        assert "does not let me read" in (await alice.dm(QUESTION, files=pets)).headline
        describing(slack, monkeypatch, url_private=str(elsewhere.make_url("/pets.csv")))
        assert "outside Slack" in (await alice.dm(QUESTION, files=pets)).headline
    assert requests == []
