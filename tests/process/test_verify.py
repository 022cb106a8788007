"""`cardbot verify`."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from cardbot.errors import SetupError
from cardbot.hosting.verifying import verify_file
from cardbot.matches.receipts import receipt
from cardcore import Match

BOT = Path(__file__).parents[2] / "bot.py"


def finished(*cuts):
    match = Match.start("blackjack", 2, bytes(32), cuts)
    while match.to_move is not None:
        match = match.play(match.advice())
    return match


def run(folder, name):
    (folder / ".env").write_bytes(b"\xff\0DATABASE_URL='")
    environment = os.environ | {"DATABASE_URL": "nonsense", "DISCORD_TOKEN": ""}
    command = [sys.executable, BOT, "verify", name]
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, timeout=60
    )


def test_it_prints_the_seal_cards_and_moves_whatever_the_settings(tmp_path):
    match = finished("banana")
    (tmp_path / "match.json").write_text(match.receipt())
    result = run(tmp_path, "match.json")
    assert (result.returncode, result.stderr) == (0, "")
    lines = [f"Seal: {match.seal}", 'Cuts: "banana"', *match.transcript()]
    assert set(lines) <= set(result.stdout.splitlines())
    assert {file.name for file in tmp_path.iterdir()} == {".env", "match.json"}


def test_a_missing_file_exits_2_with_the_cause(tmp_path):
    result = run(tmp_path, "gone.json")
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr == "Cannot read gone.json: No such file or directory.\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_it_reads_a_file_as_an_editor_saves_it(tmp_path, encoding):
    match, file = finished("é🂡"), tmp_path / "match.json"
    text = json.dumps(json.loads(match.receipt()), indent=2, ensure_ascii=False)
    file.write_text(text, encoding=encoding, newline="\r\n")
    assert "\n".join(match.transcript()) in verify_file(file)


def as_sent_in_the_chat(match):
    return receipt(SimpleNamespace(can_attach=False), SimpleNamespace(match=match)).text


@pytest.mark.parametrize(
    "copy",
    [
        lambda sent: sent,
        lambda sent: sent[sent.index("```") :] + "\n",
        lambda sent: sent.replace("```json", "").replace("```", ""),
    ],
    ids=["the whole message", "the fence alone", "as it looks on screen"],
)
def test_it_reads_a_receipt_copied_from_the_chat(tmp_path, copy):
    match, plain, copied = finished("```json {}```"), tmp_path / "plain", tmp_path / "copied"
    plain.write_text(match.receipt())
    copied.write_text(copy(as_sent_in_the_chat(match)), newline="\r\n")
    assert verify_file(copied) == verify_file(plain)


def test_a_second_receipt_is_refused_at_its_place_in_the_file(tmp_path):
    sent, file = as_sent_in_the_chat(finished()), tmp_path / "two"
    file.write_text(f"{sent}\n{sent}")
    with pytest.raises(SetupError, match=f"not valid JSON at line {len(sent.splitlines())},"):
        verify_file(file)


def test_a_stopped_match_is_not_reported_as_played_out(tmp_path):
    file = tmp_path / "match.json"
    file.write_text(Match.start("holdem", 2, bytes(32)).play("fold").stop().receipt())
    assert verify_file(file).splitlines()[-5:-1] == [
        "The match was stopped here.",
        "",
        "Scores when it stopped: seat 0 has 990, seat 1 has 1010",
        "A receipt does not say why a match was stopped, or who was given the win.",
    ]


def test_a_reader_that_has_had_enough_causes_no_complaint(tmp_path):
    (tmp_path / "match.json").write_text(finished().receipt())
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as closed_pipe:
        command = [sys.executable, BOT, "verify", tmp_path / "match.json"]
        result = subprocess.run(command, stdout=closed_pipe, stderr=subprocess.PIPE, timeout=60)
    assert (result.returncode, result.stderr) == (0, b"")


def test_a_cut_cannot_control_the_terminal(tmp_path):
    file = tmp_path / "match.json"
    file.write_text(finished("\x1b[2J\x7f\x9b\u202e", '", "').receipt())
    assert r'Cuts: "\u001b[2J\u007f\u009b\u202e", "\", \""' in verify_file(file).splitlines()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not valid JSON"),
        (b"\x89PNG\r\n", "not UTF-8 or UTF-16"),
        (b" " * 4_100_000, "too large"),
        (b"{}", 'no "game"'),
    ],
    ids=["empty", "picture", "huge", "other JSON"],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, data, cause):
    file = tmp_path / "match.json"
    file.write_bytes(data)
    with pytest.raises(SetupError, match=cause):
        verify_file(file)


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(SetupError, match="Cannot read"):
        verify_file(tmp_path)
