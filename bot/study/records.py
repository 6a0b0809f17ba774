"""Scores and progress, in words."""

from grammar.problems import Misfit, Unclear


def only_in_slack(command: str, argument: str) -> Unclear:
    if argument.strip(" .!?"):
        return Misfit(f"“{command}” takes nothing after it.", suggestion=command)
    return Unclear(f"“{command}” works in Slack. Here I keep no record of anyone.")
