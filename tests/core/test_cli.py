"""The installed command, as a real process."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

BAYESBOT = Path(sys.executable).with_name("bayesbot")
TEST = "prior 1%, sensitivity 90%, false positive 10%"
KEYS = "status reading value exact complement odds bounds counts suggestion verdict text"


def run(*arguments, piped=b"", **options):
    return subprocess.run([BAYESBOT, *arguments], input=piped, capture_output=True, **options)


def lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize(("message", "status"), [(TEST, 0), ("prior 1%", 1), ("prior 200%", 1)])
def test_ask_always_gives_every_key_and_a_telling_exit_status(message, status):
    done = run("ask", message, "--json")
    assert (done.returncode, done.stderr) == (status, b"")
    assert list(lines(done)[0]) == KEYS.split()


def test_a_bad_line_in_a_batch_stops_nothing():
    good = json.dumps({"message": TEST, "id": 7}).encode()
    piped = b"\n".join(
        [b"\xef\xbb\xbf" + good, b"{", b"", b"[1]", b'{"message": 3}', b"\xff", good]
    )
    assert [reply["exact"] for reply in lines(run("batch", piped=piped))] == [
        "1/12",
        *[None] * 5,
        "1/12",
    ]


def test_chat_follows_up_and_prints_no_prompts():
    done = run("chat", "--json", piped=f"{TEST}\r\nprior 10%\r\n".encode())
    assert [reply["exact"] for reply in lines(done)] == ["1/12", "1/2"]


def test_a_plain_question_loads_no_heavy_library():
    done = run("ask", TEST, env={"PYTHONPROFILEIMPORTTIME": "1", "LANG": "C"})
    loaded = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert "×" in done.stdout.decode()
    assert "lark" in loaded
    assert loaded.isdisjoint({"slack_bolt", "aiohttp", "z3", "PIL", "duckdb", "sqlalchemy"})
