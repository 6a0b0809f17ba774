"""A picture may be seen without its reply, so most carry the reply's headline."""

from bot.explain import explainer_for


def title_of(question: object) -> str:
    return explainer_for(question).explain(question).headline
