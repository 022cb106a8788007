"""People's moves that need no press at their turn: Check/fold, and Hearts' last trick."""

from dataclasses import replace

import pytest

from cardbot.matches import events
from cardbot.matches.decide.play import OutdatedError
from tests.cardbot.matches.deciding import ANN, BEN, CAT, PEOPLE, Sitting


def at_holdem():
    """Return the table, and its people in the order in which they move: the big blind last."""
    sitting = Sitting("holdem", (ANN, BEN, CAT))
    seats, first = sitting.table.seats, sitting.table.to_move
    return sitting, *(seats[(first + n) % 3].user_id for n in range(3))


def choose(sitting, person, wanted=True):
    table = sitting.table
    sitting.take(events.ChooseEarly(person, table.match.hands_finished, len(table.moves), wanted))


def test_check_or_fold_is_secret_and_comes_out_as_if_pressed():
    (early, _, second, third), (pressed, *_) = at_holdem(), at_holdem()
    before = early.table.display
    for person in (second, third):
        choose(early, person)
    assert early.table.display == before  # so nothing is redrawn
    early.restart()
    early.move("call")
    for move in ("call", "fold", "check"):
        pressed.move(move)
    unseen = {"revision": 0, "display": before}
    assert replace(early.table, **unseen) == replace(pressed.table, **unseen)
    assert early.mover == third  # who has used it, and so is asked on the flop


def test_it_can_be_taken_back():
    sitting, _, second, _ = at_holdem()
    choose(sitting, second)
    choose(sitting, second, wanted=False)
    sitting.move("call")
    assert sitting.table.moves == ("call",)


def test_it_lapses_with_the_hand_and_so_does_its_button():
    sitting, _, _, big_blind = at_holdem()
    choose(sitting, big_blind)
    for move in ("fold", "fold", "call"):
        sitting.move(move)
    assert sitting.mover == big_blind and len(sitting.table.moves) == 3
    with pytest.raises(OutdatedError):
        sitting.take(events.ChooseEarly(big_blind, 0, 0))


def test_a_press_that_crosses_with_the_turn_plays_once():
    sitting, _, _, big_blind = at_holdem()
    press = events.ChooseEarly(big_blind, 0, 0)
    sitting.move("call")
    sitting.move("call")
    sitting.take(press)
    assert sitting.table.moves == ("call", "call", "check")
    with pytest.raises(OutdatedError):
        sitting.take(press)


def test_the_last_trick_at_hearts_plays_itself_and_is_news():
    sitting = Sitting("hearts", PEOPLE)
    for _ in range(4 + 12 * 4):
        sitting.move(sitting.table.match.legal_moves_of(sitting.table.to_move)[0])
    table = sitting.table
    assert table.match.hands_finished == 1 and table.made_by == "p" * (4 + 13 * 4)
    assert table.first_new_move == max(seat.last_move for seat in table.seats) == 4 + 12 * 4 - 1
