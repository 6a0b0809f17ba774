"""A strict stand-in for Slack, which the real app reaches over real HTTP and a real WebSocket.

    async def test_a_click(alice):
        reply = await alice.command("prior 1%, sensitivity 80%, false positive 9.6%")
        negative = await alice.click(reply, "If negative")
        assert negative.headline.startswith("0.22%") and negative.only_for == alice.id

`Person` does what people do and returns what the bot then shows. `Slack` holds all that was shown,
and fails on demand. Whatever real Slack would reject goes in `Slack.violations`, which must be
empty when a test ends.
"""

from tests.slack.double.people import Person
from tests.slack.double.server import Slack

__all__ = ["Person", "Slack"]
