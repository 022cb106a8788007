import re
import subprocess
import sys

from tests.wire.process import BOT, clean_environment


def play(folder, arguments, *lines):
    return subprocess.run(
        [sys.executable, BOT, *arguments],
        input="\n".join(lines),
        cwd=folder,
        env=clean_environment(PYTHONUTF8="1"),
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )


def test_a_piped_session(tmp_path):
    lines = ["!deal 5", ":yes", ":yes", ":as bob", ":yes", "@bot war", ":as alice", ":no", ":no"]
    demo = play(tmp_path, ["demo"], *lines)
    assert (demo.returncode, demo.stderr) == (0, "")
    assert "Hand 3 for @alice" in demo.stdout and "Hand 4" not in demo.stdout
    assert "  @bob: " in demo.stdout
    assert demo.stdout.count("No message has that reaction") == 1
    assert not list(tmp_path.iterdir())


def test_menus_and_forms_in_the_terminal(tmp_path):
    lines = ["!deck deal 25 @bob", ":as bob", ":click my hand", ":play joker", ":discard 1S"]
    lines += [":give alice", ":back", ":discard all"]
    lines += ["!bj table", ":cut", "banana", ":start", ":stand", ":verify"]
    demo = play(tmp_path, ["demo"], *lines)
    assert "(only bob sees this)" in demo.stdout and demo.stderr == ""
    assert demo.stdout.count("That did not work") == 2
    for shown in ("give to @alice?", "discards 25 cards", "Cut by @bob", '"banana"'):
        assert shown in demo.stdout


def test_a_form_of_several_boxes_and_cards_by_name_in_the_terminal(tmp_path):
    lines = ["!eights table", ":rules", "yes", "", "", "1d"]
    lines += ["!deck new majors", "!deck deal 22", ":my hand", ":play the fool"]
    demo = play(tmp_path, ["demo"], *lines)
    assert "That did not work" not in demo.stdout and demo.stderr == ""
    assert "House rules: 2s can be stacked · 1 day a move" in demo.stdout
    assert "@alice plays\n  The Fool" in demo.stdout


def test_a_pass_at_hearts_in_the_terminal(tmp_path):
    with subprocess.Popen(
        [sys.executable, BOT, "demo"],
        cwd=tmp_path,
        env=clean_environment(PYTHONUTF8="1"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as demo:
        print("!hearts\n:my hand", file=demo.stdin, flush=True)
        hand = next(line for line in demo.stdout if "Your hand:" in line)
        shown, _ = demo.communicate(f":pass {' '.join(hand.split()[-3:])}\n", timeout=60)
    assert re.search("You got .* from 🤖 Bit", shown)


def test_with_no_token_make_run_says_so_and_starts_the_demo(tmp_path):
    demo = play(tmp_path, ["--or-demo"], "!compare 2D KH")
    assert demo.returncode == 0
    assert "No DISCORD_TOKEN" in demo.stdout and "Card 1 is greater than Card 2" in demo.stdout
