"""What people can do in Slack. Each module has `register(app, desk)`, which adds its listeners."""

from bot.slack import study
from bot.slack.features import buttons, command, form, home, messages, sharing, uninstall

# Bolt tries listeners in this order.
FEATURES = (command, messages, buttons, sharing, form, home, study, uninstall)
