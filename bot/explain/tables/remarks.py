"""What a reply owns up to: how the file was read, and which rows were not counted."""

from collections.abc import Iterable, Iterator

from bot.explain.wording import counted, listed, named
from grammar import writing
from grammar.kinds.tables.questions import Flaws, Settings
from grammar.span import quoted

_MOST_EXAMPLES = 3
_MAY_BE_COUNTS = ("n", "counts", "cases", "frequencies")


def on_file(settings: Settings) -> Iterator[str]:
    head = settings.head
    if head.sheet:
        yield f"I read the sheet {named(head.sheet)}."
    if others := [sheet for sheet in head.sheets if sheet != head.sheet]:
        also = f" There is also {some(others[1:])}." if others[1:] else ""
        yield f"For another, say: sheet {writing.name(others[0])}.{also}"
    if head.footer:
        yield f"I left out what stands under the table: {some(head.footer)}."
    if settings.counts:
        yield (
            f"Each row counts as many times as {named(settings.counts)} says; to count it once, "
            "add “unweighted”."
        )
    elif not settings.is_unweighted:
        for name in [name for name in head.names if name.lower() in _MAY_BE_COUNTS][:1]:
            yield (
                f"Each row counts once. If {named(name)} says how many it stands for, add "
                f"“weighted by {writing.name(name)}”."
            )


def on_flaws(flaws: Flaws) -> Iterator[str]:
    unordered = [column for column in flaws.strays if column in flaws.unordered]
    reasons = [f"{_either(flaws.missing)} is empty or NA"] if flaws.missing else []
    reasons += [f"{named(name)} is not a number ({some(flaws.strays[name])})" for name in unordered]
    if flaws.left_out:
        yield f"I left out {counted(flaws.left_out, 'row')} where {', or '.join(reasons)}."
    for column, words in flaws.strays.items():
        if column not in unordered:
            rows = counted(sum(words.values()), "row")
            yield f"In {rows}, {named(column)} has a word ({some(words)}), which equals no number."
    if flaws.lookalikes:
        asked = dict.fromkeys(flaws.lookalikes.values())
        yield f"I did not count {some(flaws.lookalikes)} as {some(asked)}."


def some(words: Iterable[str]) -> str:
    every = list(words)
    shown = [quoted(word) for word in every[:_MOST_EXAMPLES]]
    return listed(shown + [f"{len(every) - len(shown):,} more"] * (len(every) > len(shown)))


def _either(columns: Iterable[str]) -> str:
    return listed([named(column) for column in columns], "or")
