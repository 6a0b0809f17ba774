"""Files as they are really saved, files that are no table, and files that mean harm."""

import re
import tempfile
import zipfile
from fractions import Fraction
from io import BytesIO

import duckdb
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from bot.tables.queries import confined_to
from tests.asking import ask, exact

HEADER = "Town,Größe,Note\n"
BODY = "Zürich,1.5,a\nZürich,10.25,b\nBern,9.5,c\nZürich,1200.5,d\nBern,NA,e\n"
CLEAN = HEADER + BODY
QUESTION, ANSWER = "P(Town = Zürich | Größe > 2)", Fraction(2, 3)
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")

SAVED = {
    "semicolons and decimal commas": EUROPEAN,
    "points for thousands": EUROPEAN.replace("1200", "1.200"),
    "commas for thousands": CLEAN.replace("1200.5", '"1,200.50"'),
    "money": CLEAN.replace("1200.5", '"$1,200.50"'),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "a byte order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "Windows-1252": EUROPEAN.encode("cp1252"),
    "accents apart": CLEAN.replace("ü", "u\u0308", 1),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "mixed line ends": CLEAN.replace("\n", "\r\n", 2),
    "a title": "Survey, spring\n\n" + CLEAN,
    "a title with separators": "Survey,,\n,,\n" + CLEAN,
    "Excel's separator line": "sep=;\n" + EUROPEAN,
    "empty rows": "\n" + CLEAN.replace("b\n", "b\n\n,,\n  \n") + ",,\n\n",
    "spaces": CLEAN.replace(",", " , "),
    "quotes and spaces": re.sub(r"[^,\n]+", r' "\g<0>" ', CLEAN),
    "a line break in a cell": CLEAN.replace(",b", ',"b\nand ""more"""'),
    "short rows": CLEAN.replace(",b", ""),
    "trailing separators": CLEAN.replace("\n", ",\n"),
    "an unnamed column": "".join(f"{n or ''},{li}\n" for n, li in enumerate(CLEAN.splitlines())),
    "a total and a footnote": CLEAN + "Total,1221.75,\n\nSource: a survey\n",
    "two files joined": CLEAN + CLEAN,
    "a short row far down": HEADER + BODY * 2000 + BODY.replace(",b", "") + BODY,
    "a second header far down": CLEAN + BODY * 2000 + CLEAN,
}


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(content := BytesIO())
    return content.getvalue()


def repacked(content, change):
    with zipfile.ZipFile(BytesIO(content)) as old, zipfile.ZipFile(out := BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return out.getvalue()


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_file_as_it_was_saved_gives_the_answer_of_a_clean_one(content, saved):
    reply = ask(QUESTION, data=saved(content))
    assert reply["exact"] == str(ANSWER), reply["text"]
    assert "not a number" not in reply["text"]


@pytest.mark.parametrize("name", ["a[1]*.csv", "t.csv.gz", "it's Town=Bern.CSV", "table.xlsx"])
def test_the_name_of_a_file_does_not_matter(name, saved):
    assert exact(QUESTION, data=saved(CLEAN, name)) == ANSWER


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("word", ["£", "µm", "Ø"])
def test_a_short_file_is_not_taken_for_another_encoding(word, encoding, saved):
    path = saved(f"Title\na,b\n{word},77\nx,35\n".encode(encoding))
    assert exact(f'P(a = "{word}")', data=path) == Fraction(1, 2)


def test_an_encoding_that_shows_only_far_down_is_found(saved):
    path = saved(("x,y\n" + "tea,1\n" * 20_000 + "café,2\n").encode("cp1252"))
    assert exact("P(x = café)", data=path) == Fraction(1, 20_001)


def test_what_stands_under_the_table_is_named_but_a_value_called_total_is_kept(saved):
    assert "under the table: “Total”" in ask("P(a)", data=saved("k,n\na,1\nb,2\nTotal,3\n"))["text"]
    knees = saved("operation,age\ntotal,60\npartial,55\ntotal,70\n")
    assert exact("P(operation = total)", data=knees) == Fraction(2, 3)


def test_a_number_with_two_readings_is_asked_about(saved):
    path = saved("x;y\n1.200;a\n950;b\n")
    assert "“1.200”" in ask("P(x > 100)", data=path)["text"]
    assert exact("P(x > 100); decimal comma", data=path) == 1
    assert exact("P(x > 100); decimal point", "P(x > 2) by y", data=path) == Fraction(1, 2)


@pytest.mark.parametrize("cell", ["-5", "−5", "5-", "(5.00)", "-$5", "$-5", "-5 €", "-0.5e1"])
def test_a_negative_number_however_it_is_written(cell, saved):
    assert exact("P(x = -5)", data=saved(f"x,y\n{cell},a\n5,b\n")) == Fraction(1, 2)


def test_another_column_can_show_the_decimal_mark(saved):
    assert exact("P(x > 100)", data=saved("x;y\n1.200;0,5\n950;2\n")) == 1


def test_a_workbook_says_which_sheet_it_read_and_another_can_be_chosen(saved):
    spring = [["Marks"], [], ["ok", "x"], [True, 0.1 + 0.2], [False, 1.234], [True, 7]]
    autumn = [["ok", "x"], [True, 1], [False, 2], [False, 3], [False, 4]]
    path = saved(
        workbook(Blank=[], Notes=[["Read me"], ["See overleaf"]], Spring=spring, Autumn=autumn),
        "marks.xlsx",
    )
    assert "I read the sheet “Spring”" in ask("P(ok)", data=path)["text"]
    assert exact("P(x = 0.3 | x < 2)", data=path) == Fraction(1, 2)
    assert exact("P(ok); sheet 4", data=path) == Fraction(1, 4)
    assert exact("sheet autumn", "P(x > 1)", "P(ok) by x", data=path) == Fraction(1, 4)
    assert exact("P(ok)", "sheet Autumn", "P(ok)", data=path) == Fraction(1, 4)
    assert "Did you mean “Autumn”" in ask("P(ok); sheet Autum", data=path)["text"]


SMALL_BOOK = workbook(Data=[["x", "y"], [1, "a"], [2, "b"]])
NO_TABLES = {
    "empty": b"",
    "only one row": b"a,b,c\n",
    "not text": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
    "a PDF": b"%PDF-1.7\n1 0 obj\n",
    "a web page": b"<!DOCTYPE html>\n<p>Sign in, please</p>\n<p>a, b</p>",
    "JSON": b'[{"a": 1, "b": 2},\n{"a": 3, "b": 4}]',
    "no columns": b"Dear all\nThe survey is now closed and I thank you\nBye\n",
    "is data, not names": b"1,F,38\n2,M,41\n3,F,39\n",
    "Row 3 of the file has 3 cells": b"a,b\nx,2\nx,4,5\nx,7\n",
    "line 3 has a stray quotation mark": b'a,b\nx,2\n"x,4\nx,7\n',
    "old .xls": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "damaged workbook": SMALL_BOOK[:-40],
    "a damaged workbook": repacked(SMALL_BOOK, lambda xml: xml.partition(b'<row r="3"')[0]),
    "1,000 columns": "\n".join(",".join(f"{r}{c}" for c in range(1001)) for r in "ab").encode(),
    "cells in a table": repacked(SMALL_BOOK, lambda xml: xml.replace(b'"B3"', b'"XFD1048576"')),
}


@pytest.mark.parametrize(("cause", "content"), NO_TABLES.items(), ids=NO_TABLES)
def test_what_is_no_table_is_refused_with_its_cause(cause, content, saved):
    reply = ask("describe", data=saved(content))
    assert reply["status"] in ("unclear", "refused") and cause in reply["text"]


def test_a_file_that_is_missing_or_a_folder_is_named(tmp_path):
    assert "can't open “lost.csv”" in ask("P(a)", data=tmp_path / "lost.csv")["text"]
    assert "not an ordinary file" in ask("P(a)", data=tmp_path)["text"]


def test_files_past_the_limits_are_refused(saved):
    with (large := saved(CLEAN)).open("ab") as file:
        file.truncate(50_000_001)
    assert "50 MB" in ask(QUESTION, data=large)["text"]
    with zipfile.ZipFile(bomb := saved(SMALL_BOOK), "a") as archive:
        archive.writestr("filler", "")
        archive.getinfo("filler").file_size = 500_000_000
    assert "500 MB" in ask(QUESTION, data=bomb)["text"]


def test_names_and_values_stay_text(saved):
    name, value = "x'); DROP TABLE rows; --", "%' OR '1'='1"
    rows = [[name, "c0"], *[[f"{n} \x1b[31m{n}\x07", "$1"] for n in range(40)], [value, "?"]]
    path = saved(rows)
    assert exact(f'P("{name}" = "{value}")', data=path) == Fraction(1, 41)
    assert "".join(ask("describe", data=path)["text"].splitlines()).isprintable()


def test_the_query_engine_reaches_its_own_file_and_no_other(saved):
    own, other = saved(CLEAN), saved(CLEAN)
    with confined_to(own) as connection:
        assert connection.execute("SELECT count(*) FROM read_text(?)", [str(own)]).fetchone() == (
            1,
        )
        for sql in (f"FROM read_text('{other}')", "SET enable_external_access = true"):
            with pytest.raises(duckdb.Error, match=r"disabled|locked"):
                connection.execute(sql)


def test_no_copy_of_the_rows_is_left_behind(saved, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    assert exact(QUESTION, data=saved(CLEAN.encode("utf-16"))) == ANSWER
    assert list(scratch.iterdir()) == []


@settings(max_examples=25, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from([*'ab1.,;\t" \n\r\0é', "NA", "\n1,a\n"]), max_size=40))
def test_any_text_gets_a_reply_and_no_apology(saved, pieces):
    ask("describe", "P(x > 0 | y = a) by y", "who?", data=saved("x,y\n" + "".join(pieces)))
