"""The Slack app. `features/` has the listeners; the rest is what they share."""
