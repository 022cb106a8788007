"""The sealed shuffle, starting a match, and refusing bad receipts."""

import doctest
import json
import re
from pathlib import Path
from random import Random

import pytest

import cardcore
from cardcore import DECK, CutError, Match, MatchSetupError, ReceiptError, check_cut, verify
from cardcore.games.blackjack import Blackjack
from cardcore.shuffling import Shuffler

ZEROS = bytes(32)
FAIRNESS = (Path(__file__).parents[2] / "docs" / "fairness.md").read_text(encoding="utf-8")
EXAMPLE = json.loads(re.search("```json(.*?)```", FAIRNESS, re.DOTALL)[1])


def receipt(**changes):
    return json.dumps(EXAMPLE | changes)


def test_the_known_seal_and_shuffles():
    def top(cuts):
        return " ".join(map(str, Shuffler.from_seed(ZEROS, cuts).shuffle(0, DECK)[:8]))

    assert cardcore.seals_of(ZEROS, [])[0] == "66687aadf862bd776c8fc18b8e9f8e20"
    assert top([]) == "10D JD 8H JH QH KS JC 8C"
    assert top(["banana"]) == "10D 10S 7H QD 2H JD 2S 8D"


def test_the_verifier_in_the_docs_agrees_with_ours():
    source = "".join(example.source for example in doctest.DocTestParser().get_examples(FAIRNESS))
    assert "card" not in "".join(re.findall(".*import.*", source))
    theirs, rng = {}, Random(0)
    exec(source, theirs)
    for number, cuts in [(0, []), (1, [""]), (12, ["b", "a"]), (300, ["", " é🂡 ", "e\u0301"])]:
        seed = rng.randbytes(32)
        ours = [str(card) for card in Shuffler.from_seed(seed, cuts).shuffle(number, DECK * 6)]
        assert ours == theirs["shuffle"](seed, cuts, number, theirs["DECK"] * 6)


def test_the_receipt_in_the_docs_is_what_a_match_gives():
    match = Match.start("blackjack", 3, ZEROS, ["banana"]).play("hit").play(" HIT ").play("stand")
    assert (json.loads(match.receipt()), match.scores) == (EXAMPLE, (2, -2, 0))


def test_each_match_gets_its_own_seed():
    assert Match.start("blackjack", 1).seal != Match.start("blackjack", 1).seal


def test_a_generator_gives_the_seed():
    first, again, other = (Match.start("eights", 2, rng=Random(seed)) for seed in (1, 1, 2))
    assert first == again != other
    with pytest.raises(TypeError, match="not both"):
        Match.start("eights", 2, ZEROS, rng=Random(1))


def test_a_match_cannot_be_changed():
    match = Match.start("blackjack", 1, ZEROS)
    with pytest.raises(AttributeError):
        match.moves = ("hit",)


@pytest.mark.parametrize(("seats", "told"), [(4, "has 4 seats."), (1, "has 1 seat.")])
def test_a_game_with_one_size_of_table_names_just_that(monkeypatch, seats, told):
    monkeypatch.setattr(Blackjack, "seats", range(seats, seats + 1))
    with pytest.raises(MatchSetupError) as refusal:
        Match.start("blackjack", 3)
    assert str(refusal.value) == f"A match of blackjack {told}"


def test_a_move_does_not_shuffle_or_replay(monkeypatch):
    match = Match.start("blackjack", 3, ZEROS, ["banana"])
    monkeypatch.delattr(Shuffler, "shuffle")
    assert match.play("hit").play("hit").play("stand").to_move is None


@pytest.mark.parametrize("seat", [-1, 2, True, "0"])
def test_only_a_seat_at_the_table_has_a_view(seat):
    with pytest.raises(MatchSetupError):
        Match.start("blackjack", 2).seen_by(seat)


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (("blackjack", True), MatchSetupError),
        (("blackjack", 1, b""), MatchSetupError),
        (("blackjack", 1, "0" * 32), TypeError),
        (("blackjack", 1, ZEROS, "banana"), TypeError),
        (("blackjack", 1, ZEROS, ["a\nb"]), CutError),
    ],
)
def test_a_bad_start_is_refused(arguments, error):
    with pytest.raises(error):
        Match.start(*arguments)


@pytest.mark.parametrize("text", ["a\nb", "a\r", "\u2028", "\x85", "\0", "\ud800", "x" * 101])
def test_a_bad_cut_is_refused(text):
    with pytest.raises(CutError):
        check_cut(text)


@pytest.mark.parametrize("text", ["", " **@everyone** ", "🂡" * 100])
def test_a_cut_is_kept_as_typed(text):
    assert check_cut(text) == text


def test_the_largest_receipt_verifies():
    match = Match.start("blackjack", 6, ZEROS, ["🂡" * cardcore.MAX_CUT] * cardcore.MAX_CUTS)
    while match.to_move is not None:
        match = match.play("hit")
    assert verify(match.receipt()) == match


BAD_RECEIPTS = [
    ("", "not valid JSON at line 1"),
    ("[]", "JSON object"),
    ("{}", 'no "game"'),
    ("[" * 100_000, "nested too deeply"),
    ("9" * 100_000, "huge number"),
    (receipt() + " " * cardcore.MAX_RECEIPT, "at most 1,000,000"),
    (receipt()[:-1] + ', "seats": 3}', "same field twice"),
    (receipt(scores=[9, 9, 9]), "only these fields"),
    (receipt(game=[]), '"game" must be text'),
    (receipt(game="\x1b[2J"), "no such game"),
    (receipt(version=99), "no such version"),
    (receipt(version=None), '"version" must be a whole'),
    (receipt(version=True), '"version" must be a whole'),
    (receipt(seats=3.0), '"seats" must be a whole'),
    (receipt(seats=0), "1 to 6 seats"),
    (receipt(seats=10**100), "1 to 6 seats"),
    (receipt(seed="00"), "64 hex digits"),
    (receipt(seed="0" * 64 + "\n"), "64 hex digits"),
    (receipt(cuts="banana"), '"cuts" must be a list'),
    (receipt(cuts=["\ud800"]), "broken character"),
    (receipt(cuts=[""] * 501), "at most 500 cuts"),
    (receipt(moves=[1]), '"moves" must be a list'),
    (receipt(moves=["hit", "split"]), "Move 2 is illegal. Only two cards of equal"),
    (receipt(moves=["\x1b[2J"]), "Move 1 is illegal"),
    (receipt(moves=["HIT"]), 'Move 1 must be spelt "hit"'),
    (receipt(moves=["hit"]), "before the match is over"),
    (receipt(moves=["stand"] * 50_000), "Move 4 is illegal. The match is over"),
]


@pytest.mark.parametrize(("text", "cause"), BAD_RECEIPTS, ids=[it for _, it in BAD_RECEIPTS])
def test_a_bad_receipt_is_refused_with_the_cause(text, cause):
    with pytest.raises(ReceiptError, match=cause) as refusal:
        verify(text)
    assert str(refusal.value).isprintable()


def test_each_cut_makes_a_new_seal():
    match = Match.start("blackjack", 1, bytes(32), ["banana", "é 7"])
    assert match.seals == (
        "66687aadf862bd776c8fc18b8e9f8e20",
        "5efac1e111cd8a0fcef9dc1cb6a6cd9b",
        "c58dd22256ace017df9a4434d12650f6",
    )
    assert match.seal == match.seals[0]
