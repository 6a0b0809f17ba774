"""`bayesbot ask --picture`."""

import subprocess
import sys

from tests.pictures.looking import pictures

QUESTION = "prior 1%, sensitivity 80%, false positive 9.6%"


def bayesbot(*arguments, then="sys.exit(status)"):
    code = f"import sys; from bot.cli import main; status = main(); {then}"
    return subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True)


def test_each_file_gets_the_next_picture(tmp_path):
    paths = tmp_path / "tree.png", tmp_path / "curve.png"
    done = bayesbot("ask", QUESTION, "--picture", paths[0], "--picture", paths[1])
    assert (done.returncode, done.stderr) == (0, "")
    assert [path.read_bytes() for path in paths] == [each.png for each in pictures(QUESTION)]


def test_a_picture_left_unsaved_is_mentioned(tmp_path):
    done = bayesbot("ask", QUESTION, "--picture", tmp_path / "tree.png")
    assert done.returncode == 0 and "give --picture again" in done.stderr


def test_a_file_with_no_picture_for_it_is_an_error(tmp_path):
    files = ["--picture", tmp_path / "one.png", "--picture", tmp_path / "two.png"]
    done = bayesbot("ask", "prior 1%, LR 8", *files)
    assert done.returncode == 1 and "two.png" in done.stderr


def test_a_plain_answer_does_not_load_pillow():
    assert bayesbot("ask", QUESTION, then="sys.exit('PIL' in sys.modules)").returncode == 0
