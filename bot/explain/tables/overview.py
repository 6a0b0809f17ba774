"""A table with no question: its size, its columns, and three questions that run."""

from decimal import Decimal

from bot.document import Actions, Button, Headline, Node, Note, Paragraph, Reply
from bot.explain.tables import remarks
from bot.explain.wording import counted
from grammar import writing
from grammar.kinds.tables.questions import Overview, Profile

_MOST_VALUES, _MOST_IN_WORKING, _LONGEST_VALUE, _MOST_GROUPS = 6, 30, 40, 12
_LONGEST_NUMBER = 20


def explain(overview: Overview) -> Reply:
    width = len(overview.settings.head.names)
    size = f"The table has {counted(overview.rows, 'row')} and {counted(width, 'column')}."
    nodes: list[Node] = [Headline(size), _columns(overview, _MOST_VALUES)]
    if questions := _questions(overview):
        nodes.append(Paragraph("\n".join(["Ask, for example:", *[f"• {q}" for q in questions]])))
        nodes.append(Actions([Button(question, question, "follow up") for question in questions]))
    if sentences := " ".join(remarks.on_file(overview.settings)):
        nodes.append(Note(sentences))
    return Reply("answered", nodes)


def working(overview: Overview) -> list[Node]:
    return [_columns(overview, _MOST_IN_WORKING)]


def _columns(overview: Overview, most: int) -> Paragraph:
    lines = [f"{column.name}: {_contents(column, most)}" for column in overview.columns]
    if others := overview.settings.head.names[len(lines) :]:
        lines.append(f"And {remarks.some(others)}.")
    return Paragraph("\n".join(lines))


def _contents(column: Profile, most: int) -> str:
    if column.extremes:
        low, high = (_figure(end, column) for end in column.extremes)
        parts = [f"numbers from {low} to {high}" if low != high else f"always {low}"]
        if column.words:
            parts.append(f"not numbers: {remarks.some(column.words)}")
    else:
        values = [f"{_cut(word)} ({rows:,})" for word, rows in list(column.words.items())[:most]]
        if others := len(column.words) - len(values):
            values.append("and many more" if column.missing is None else f"and {others:,} more")
        parts = [", ".join(values)] if values else []
    if column.missing:
        parts.append(f"{column.missing:,} empty or NA")
    return "; ".join(parts)


def _questions(overview: Overview) -> list[str]:
    """Columns of few values make the best events, and one that numbers the rows the worst."""
    usable = [c for c in overview.columns if c.name != overview.settings.counts and _events(c)]
    ranked = sorted(usable, key=lambda column: _rank(column, overview.rows))
    if not ranked:
        return []
    event, *others = _events(ranked[0])
    questions = [f"P({event})"]
    questions += [f"P({event} | {_events(column)[0]})" for column in ranked[1:3]]
    if len(ranked) > 2 and _is_category(ranked[2]):
        questions[-1] = f"{questions[1]} by {writing.name(ranked[2].name)}"
    questions += [f"P({other})" for other in others]
    return [*questions, f"P({event}); witness: 80% vs 20%"][:3]


def _events(column: Profile) -> list[str]:
    name = writing.name(column.name)
    if column.middle is not None:
        middle = _figure(column.middle, column).replace(",", "")
        return [f"{name} >= {middle}", f"{name} < {middle}"] * (abs(column.middle.adjusted()) < 99)
    words = [word for word in column.words if len(word) <= _LONGEST_VALUE]
    return [f"{name} {sign} {writing.name(word)}" for word in words[:1] for sign in ("=", "!=")]


def _rank(column: Profile, rows: int) -> int:
    if column.extremes:
        low, high = column.extremes
        return 2 if low in (0, 1) and high == low + rows - 1 else 1
    return 0 if _is_category(column) else 3


def _is_category(column: Profile) -> bool:
    is_repeated = max(column.words.values(), default=0) > 1
    return not column.extremes and 1 < len(column.words) <= _MOST_GROUPS and is_repeated


def _figure(number: Decimal, column: Profile) -> str:
    return f"{_number(number * 100)}%" if column.has_percentages else _number(number)


def _number(number: Decimal) -> str:
    if abs(number.adjusted()) > _LONGEST_NUMBER:
        return f"{number:.3e}" if number else "0"
    text = f"{number:,f}" if abs(number) >= 10_000 else f"{number:f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def _cut(word: str) -> str:
    return word if len(word) <= _LONGEST_VALUE else f"{word[:_LONGEST_VALUE]}…"
