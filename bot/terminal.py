"""A reply as plain text."""

from unicodedata import east_asian_width

from bot.document import Actions, Node, Picture, Reply, Table

_LONGEST_CELL = 24
_GAP = "  "


def plain_text(reply: Reply) -> str:
    headline, *rest = filter(None, map(_text, reply.nodes))
    has_second_line = bool(rest) and type(reply.nodes[1]) is not Table
    return (headline + ("\n" if has_second_line else "\n\n") + "\n\n".join(rest)).rstrip()


def aligned(table: Table) -> str:
    """For a fixed-width font: names to the left, and figures to the right."""
    rows = [[_shortened(cell) for cell in row] for row in table.rows]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for name, *cells in rows:
        padded = [
            " " * (w - _width(cell)) + cell for cell, w in zip(cells, widths[1:], strict=True)
        ]
        lines.append(_GAP.join([name + " " * (widths[0] - _width(name)), *padded]).rstrip())
    return "\n".join(lines)


def _text(node: Node) -> str:
    match node:
        case Table():
            return aligned(node)
        case Picture(_, alt):
            return f"Picture: {alt}"
        case Actions():
            return ""
    return node.text


def _shortened(cell: str) -> str:
    """Long names are cut. Figures never are."""
    is_long_name = len(cell) > _LONGEST_CELL and not cell.rstrip("%")[-1].isdigit()
    return cell[: _LONGEST_CELL - 1] + "…" if is_long_name else cell


def _width(text: str) -> int:
    return len(text) if text.isascii() else sum(1 + (east_asian_width(c) in "WF") for c in text)
