"""The rows of a CSV file, whatever its encoding and its separator."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from io import StringIO
from json import detect_encoding

from bot.tables.layout import Cells, NoTable

_DELIMITERS = "\t;,|"
_SAMPLE_CHARACTERS = 8192
_CONTROL = re.compile("[\x01-\x08\x0e-\x1f]")
_MOST_KINDS_OF_CONTROL = 3
_MARKDOWN_RULE = re.compile(r"(?m)^\|?(?: *:?-{3,}:? *\|)+(?: *:?-{3,}:?)? *(?=\r?$)")
_OUTER_BARS = re.compile(r"(?m)^\|(.*)\| *(?=\r?$)")
_OTHER_FORMATS = {
    "a PDF": re.compile("%PDF"),
    "a web page or XML": re.compile(r"(?i)\s*<(?:!doctype|html|\?xml|table|svg)"),
    "JSON": re.compile(r'\s*(?:\{\s*"|\[\s*[{\[])'),
}


def decoded(data: bytes) -> str:
    """Statistical detection misreads short files, so only what is not Unicode is Windows-1252."""
    try:
        return checked(data.decode(detect_encoding(data)))
    except UnicodeDecodeError:
        return checked(data.decode("cp1252", "replace"))


def checked(text: str) -> str:
    if len(set(_CONTROL.findall(text, 0, _SAMPLE_CHARACTERS))) > _MOST_KINDS_OF_CONTROL:
        raise NoTable("it is not text in UTF-8, UTF-16 or Windows-1252")
    for kind, start in _OTHER_FORMATS.items():
        if start.match(text):
            raise NoTable(f"it is {kind}")
    return text


def delimiter_of(text: str) -> str:
    """The one that parts the most rows, and of those the one that parts them most evenly."""

    def merit(delimiter: str) -> tuple[float, float]:
        lines = StringIO(text[:_SAMPLE_CHARACTERS].replace("\0", ""), newline="")
        rows = [*filter(None, csv.reader(lines, delimiter=delimiter, skipinitialspace=True))]
        whole = rows[:-1] if len(text) > _SAMPLE_CHARACTERS and len(rows) > 1 else rows
        widths = Counter(len(row) for row in whole if len(row) > 1)
        count = len(whole) or 1
        return widths.total() / count, max(widths.values(), default=0) / count

    return max(_DELIMITERS, key=merit)


def rows_of(text: str, delimiter: str) -> Iterator[Cells]:
    if delimiter == "|" and (rule := _MARKDOWN_RULE.search(text, 0, _SAMPLE_CHARACTERS)):
        text = _OUTER_BARS.sub(r"\1", text[: rule.start()] + text[rule.end() :])
    unpadded = re.sub(rf'" +(?=[{delimiter}\r\n]|$)', '"', text)
    lines = StringIO(unpadded, newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 0
    try:
        for row in reader:
            yield row
            line = reader.line_num
    except csv.Error:
        raise NoTable(f"line {line + 1:,} has a stray quotation mark or a huge cell") from None
