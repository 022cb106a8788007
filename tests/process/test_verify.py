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
from cardbot.matches.showing.receipts import Receipts
from cardbot.wording import ENGLISH
from cardcore import Match

BOT = Path(__file__).parents[2] / "bot.py"
PLAYERS = ["Player 1", "Player 2"]


def finished(*cuts):
    match = Match.start("blackjack", 2, bytes(32), cuts)
    while match.to_move is not None:
        match = match.play(match.advice())
    return match


def run(folder, name, encoding="utf-8"):
    (folder / ".env").write_bytes(b"\xff\0DATABASE_URL='")
    environment = os.environ | {"DATABASE_URL": "nonsense", "DISCORD_TOKEN": ""}
    environment["PYTHONIOENCODING"] = encoding
    command = [sys.executable, BOT, "verify", name]
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding=encoding, timeout=60
    )


@pytest.mark.quick
def test_it_prints_the_seal_cards_and_moves_whatever_the_settings(tmp_path):
    match = finished("banana")
    (tmp_path / "match.json").write_text(match.receipt())
    result = run(tmp_path, "match.json")
    assert (result.returncode, result.stderr) == (0, "")
    lines = [f"Seal before any cut: {match.seal}", 'Cut 1: "banana"', *match.transcript(PLAYERS)]
    assert set(lines) <= set(result.stdout.splitlines())
    assert {file.name for file in tmp_path.iterdir()} == {".env", "match.json"}


def test_a_missing_file_exits_2_with_the_cause(tmp_path):
    result = run(tmp_path, "gone.json")
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr == "Cannot read gone.json: No such file or directory.\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_it_reads_a_file_as_an_editor_saves_it(tmp_path, encoding):
    match, file = finished("é🂡"), tmp_path / "match.json"
    text = json.dumps(json.loads(match.receipt()), indent=2, ensure_ascii=False)
    file.write_text(text, encoding=encoding, newline="\r\n")
    assert "\n".join(match.transcript(PLAYERS)) in verify_file(file)


def as_sent_in_the_chat(match):
    table = SimpleNamespace(match=match, seals=match.seals, seat_of=lambda _: 0)
    return ENGLISH.word(Receipts(names=None, page_url=None).in_text(table, user_id=1).text)


@pytest.mark.parametrize(
    "copy",
    [
        lambda sent: sent,
        lambda sent: sent[sent.index("```") :] + "\n",
        lambda sent: sent.replace("```json", "").replace("```", ""),
        lambda sent: sent + "\nthanks",
    ],
    ids=["the whole message", "the fence alone", "as it looks on screen", "with words after it"],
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
        "Scores when it stopped: Player 1 has 990; Player 2 has 1,010",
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


def test_it_prints_each_seal_after_the_cut_that_made_it(tmp_path):
    file = tmp_path / "match.json"
    file.write_text(finished("banana", "é 7").receipt())
    lines = verify_file(file).splitlines()
    assert lines[:8] == [
        "Game: blackjack, version 1",
        "Players: 2, numbered in the order of their seats",
        "Seal before any cut: 66687aadf862bd776c8fc18b8e9f8e20",
        'Cut 1: "banana"',
        "Seal after cut 1: 5efac1e111cd8a0fcef9dc1cb6a6cd9b",
        'Cut 2: "é 7"',
        "Seal after cut 2: c58dd22256ace017df9a4434d12650f6",
        "",
    ]
    assert "find the seal that you noted" in lines[-1]


@pytest.mark.parametrize(
    ("game", "options", "shown"),
    [
        ("holdem", {}, []),
        ("holdem", {"chips": 5000, "blind": 10}, ["Option chips: 5,000 (usually 1,000)"]),
        ("eights", {"actions": False}, ["Option actions: off (usually on)"]),
    ],
)
def test_it_prints_only_the_options_that_differ(tmp_path, game, options, shown):
    match, file = Match.start(game, 2, bytes(32), options=options), tmp_path / "match.json"
    file.write_text(match.stop().receipt())
    heading = verify_file(file).partition("\n\n")[0].splitlines()
    assert heading[2:] == [*shown, f"Seal: {match.seal}", "Cuts: none"]


@pytest.mark.parametrize("cut", ["é", "切る", "שלום", "नमस्ते", "می\u200cروم", "👩\u200d🚀"])
def test_a_cut_in_any_script_is_printed_as_itself(tmp_path, cut):
    file = tmp_path / "match.json"
    file.write_text(finished(cut).receipt())
    assert f'Cut 1: "{cut}"' in verify_file(file).splitlines()


@pytest.mark.parametrize(
    ("encoding", "shown"), [("utf-8", "é切"), ("cp1252", r"é\u5207"), ("ascii", r"\xe9\u5207")]
)
def test_what_a_terminal_cannot_show_is_escaped(tmp_path, encoding, shown):
    (tmp_path / "match.json").write_text(finished("é切").receipt())
    result = run(tmp_path, "match.json", encoding)
    assert (result.returncode, result.stderr) == (0, "")
    assert f'Cut 1: "{shown}"' in result.stdout.splitlines()


def test_a_cut_cannot_control_the_terminal(tmp_path):
    file = tmp_path / "match.json"
    file.write_text(finished("\x1b[2J\x7f\x9b\u202e\u2067\u061c" + '", "').receipt())
    assert r'Cut 1: "\u001b[2J\u007f\u009b\u202e\u2067\u061c\", \""' in verify_file(file)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n", "not UTF-8"),
        ("{}".encode("utf-16"), "Save As.*UTF-8"),
        (b" " * 4_100_000, "too large"),
        (b"{}", 'no "game"'),
    ],
    ids=["empty", "picture", "UTF-16", "huge", "other JSON"],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, data, cause):
    file = tmp_path / "match.json"
    file.write_bytes(data)
    with pytest.raises(SetupError, match=cause):
        verify_file(file)


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(SetupError, match="Cannot read"):
        verify_file(tmp_path)
