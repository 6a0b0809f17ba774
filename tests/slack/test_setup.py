"""Starting up, the manifest, and `bayesbot doctor`."""

import pytest

from bot.slack.settings import COMMAND, SCOPES, SetupError
from tests.slack.double.server import MANIFEST
from tests.slack.hosting import Bot, both_databases, launch


async def run(command, environment):
    process = await launch(command, environment)
    output, _ = await process.communicate()
    return process.returncode, output.decode()


def test_the_manifest_asks_for_what_the_app_uses():
    assert set(MANIFEST["oauth_config"]["scopes"]["bot"]) == SCOPES.keys()
    assert [each["command"] for each in MANIFEST["features"]["slash_commands"]] == [COMMAND]


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"SLACK_BOT_TOKEN": ""}, "Set SLACK_BOT_TOKEN"),
        ({"SLACK_SIGNING_SECRET": " "}, "Set SLACK_APP_TOKEN"),
        ({"SLACK_BOT_TOKEN": "xoxb-wrong"}, "Slack rejected SLACK_BOT_TOKEN"),
        ({"SLACK_APP_TOKEN": "xapp-wrong"}, "Slack rejected SLACK_APP_TOKEN"),
        ({"SLACK_CLIENT_ID": "1.2"}, "Set both"),
        ({"SLACK_CLIENT_ID": "1.2", "SLACK_CLIENT_SECRET": "wrong"}, "Unset SLACK_BOT_TOKEN"),
        ({"SLACK_BOT_TOKEN": "xoxb-\nwrong"}, "SLACK_BOT_TOKEN holds a line break"),
        ({"DATABASE_URL": "sqlite://"}, "names no file"),
        ({"PORT": "eighty"}, "Set PORT"),
        ({"PORT": "70000"}, "Cannot listen"),
        ({"DATABASE_URL": "bayesbot.db"}, "Set DATABASE_URL"),
        ({"DATABASE_URL": "mysql://me:wrong@127.0.0.1/x"}, "mysql is not supported"),
        ({"DATABASE_URL": "sqlite:////no/such/folder/x.db"}, "unable to open"),
    ],
)
async def test_a_bad_setting_stops_start_up_with_what_to_do(slack, database_url, changes, advice):
    with pytest.raises(SetupError, match=advice) as raised:
        await Bot(slack, database_url, **changes).start()
    assert "wrong" not in str(raised.value)


@pytest.mark.parametrize("status", [502, 404])
async def test_an_outage_or_a_wrong_address_is_not_blamed_on_the_token(slack, database_url, status):
    slack.fail("auth.test", status)
    with pytest.raises(SetupError, match="Slack does not answer"):
        await Bot(slack, database_url).start()


async def test_a_port_in_use_is_named(slack, bot, database_url):
    with pytest.raises(SetupError, match="Choose another"):
        await Bot(slack, database_url, PORT=bot.address.rpartition(":")[2]).start()


async def test_serve_without_settings_says_one_sentence():
    status, output = await run("serve", {})
    assert status == 1
    assert output.startswith("Set SLACK_BOT_TOKEN")
    assert output.count("\n") == 1


@both_databases
async def test_the_doctor_passes_a_sound_set_up_and_posts_nothing(slack, database_url):
    status, output = await run("doctor", Bot(slack, database_url, "socket").environment)
    assert status == 0, output
    assert slack.calls.count("blocks.validate") > 5
    assert slack.shown == []


async def test_the_doctor_names_every_problem_at_once(slack):
    slack.scopes.remove("files:write")
    slack.fail("blocks.validate", "invalid_message")
    broken = Bot(slack, "sqlite:////no/such/folder/x.db", SLACK_APP_TOKEN="xapp-wrong")
    status, output = await run("doctor", broken.environment)
    problems = [line for line in output.splitlines() if line.startswith("FIX")]
    assert status == 1
    expected = ["DATABASE_URL", "SLACK_APP_TOKEN", "files:write", "rejects these replies"]
    assert all(name in line for name, line in zip(expected, problems, strict=True))
    assert "secret" not in output


async def test_only_its_owner_can_read_the_database_file(bot, tmp_path):
    assert {file.stat().st_mode & 0o077 for file in tmp_path.glob("bayesbot.db*")} == {0}
