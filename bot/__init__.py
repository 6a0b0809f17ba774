"""Slack, the terminal, and the wording of replies."""
