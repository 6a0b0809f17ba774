"""Where pictures go."""

import pytest

from tests.slack.samples import MAMMOGRAM, POSITIVE


async def test_a_public_picture_is_uploaded_into_the_thread(slack, alice):
    reply = await alice.mention(MAMMOGRAM)
    slack.fail("upload", 503)
    await alice.click(reply, "Picture")
    assert slack.uploads
    for file in slack.uploads:
        assert (file.channel, file.thread) == ("C1", reply.thread)
        assert file.content.startswith(b"\x89PNG")
        assert file.alt


async def test_a_private_picture_goes_by_direct_message(slack, alice):
    note = await alice.click(await alice.command(MAMMOGRAM), "Picture")
    assert {file.channel for file in slack.uploads} == {alice.direct_channel}
    assert note.text.count("direct messages") == 1
    assert note.only_for == alice.id


@pytest.mark.parametrize("scope", ["files:write", "im:write"])
async def test_where_the_bot_cannot_upload_it_says_how_to_let_it(slack, alice, scope):
    slack.scopes.remove(scope)
    reply = await alice.click(await alice.command(MAMMOGRAM), "Picture")
    assert reply.headline.startswith(POSITIVE)
    assert reply.text.count(scope) == 1
    assert slack.uploads == []


async def test_a_reply_that_is_tried_again_does_not_repeat_its_pictures(slack, alice):
    reply = await alice.mention(MAMMOGRAM)
    slack.fail("chat.postMessage", "internal_error", "internal_error")
    await alice.click(reply, "Picture")
    assert slack.calls.count("files.completeUploadExternal") == 1
