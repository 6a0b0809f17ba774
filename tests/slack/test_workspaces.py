"""Several workspaces, through OAuth."""

import html
import re
import time

import pytest
from sqlalchemy import select

from bot.storage.schema import metadata
from tests.slack.double import Person
from tests.slack.hosting import both_databases
from tests.slack.outages import Locked
from tests.slack.samples import AT_TEN_PERCENT, MAMMOGRAM, POSITIVE

pytestmark = pytest.mark.parametrize("bot", ["oauth"], indirect=True)


async def allow(slack, bot, team):
    """An admin opens the install page and allows the app. Returns how their browser comes back."""
    browser = slack.link.session
    async with browser.get(f"{bot.address}/slack/install") as page:
        link = html.unescape(re.search(r'href="([^"]+authorize[^"]+)"', await page.text())[1])
        cookie = page.headers["Set-Cookie"].partition(";")[0]
    async with browser.get(f"{link}&team={team}") as allowed:
        return {"params": await allowed.json(), "headers": {"Cookie": cookie}}


async def come_back(slack, bot, request):
    async with slack.link.session.get(f"{bot.address}/slack/oauth_redirect", **request) as page:
        return page.status == 200


async def install(slack, bot, team):
    assert await come_back(slack, bot, await allow(slack, bot, team))
    return Person(slack, "UALICE", team)


def teams_stored(connection):
    tables = [table for table in metadata.sorted_tables if "team" in table.c]
    return {team for table in tables for team in connection.scalars(select(table.c.team))}


@both_databases
async def test_each_workspace_has_its_own_token_and_its_own_conversations(slack, bot):
    one, other = await install(slack, bot, "T1"), await install(slack, bot, "T2")
    await bot.restart()
    slack.calls.clear()
    first = await one.mention(MAMMOGRAM)
    same_ids = await other.mention("prior 10%", under=first)
    assert (first.team, same_ids.team) == ("T1", "T2")
    assert AT_TEN_PERCENT not in same_ids.text
    assert (await one.mention("prior 10%", under=first)).headline.startswith(AT_TEN_PERCENT)
    assert "auth.test" not in slack.calls


@both_databases
@pytest.mark.parametrize(
    "event", [{"type": "app_uninstalled"}, {"type": "tokens_revoked", "tokens": {"bot": ["UBOT"]}}]
)
async def test_uninstalling_deletes_that_workspace_alone(slack, bot, database, event):
    leaving, staying = await install(slack, bot, "T1"), await install(slack, bot, "T2")
    for person in (staying, leaving):
        await person.mention(MAMMOGRAM)
        await person.command(MAMMOGRAM)
    assert await slack.event(event, "T1")
    assert "reinstall" in (await leaving.command(MAMMOGRAM)).text
    assert (await staying.command(MAMMOGRAM)).headline.startswith(POSITIVE)
    await bot.stop()
    assert await database.run(teams_stored) == {"T2"}


async def test_news_of_an_earlier_uninstall_does_not_undo_a_later_install(slack, bot):
    alice = await install(slack, bot, "T1")
    late = slack.wrap({"type": "app_uninstalled"}) | {"event_time": int(time.time()) - 60}
    assert (await slack.link.deliver("events_api", late)).ok
    assert (await alice.dm(MAMMOGRAM)).headline.startswith(POSITIVE)


async def test_an_install_must_have_begun_here_and_cannot_be_replayed(slack, bot, database):
    genuine = await allow(slack, bot, "T1")
    made_up = {
        "params": genuine["params"] | {"state": "guess"},
        "headers": {"Cookie": "slack-app-oauth-state=guess"},
    }
    assert not await come_back(slack, bot, made_up)
    assert await come_back(slack, bot, genuine)
    genuine["params"]["code"] = (await allow(slack, bot, "T2"))["params"]["code"]
    assert not await come_back(slack, bot, genuine)
    assert await database.run(teams_stored) == {"T1"}


async def test_a_known_workspace_is_served_with_the_database_down(slack, bot, monkeypatch):
    monkeypatch.setattr("bot.slack.workspaces.REREAD_AFTER", 0)
    alice = await install(slack, bot, "T1")
    await alice.command(MAMMOGRAM)
    with Locked(bot.environment["DATABASE_URL"]).lasting():
        assert (await alice.command(MAMMOGRAM)).headline.startswith(POSITIVE)
