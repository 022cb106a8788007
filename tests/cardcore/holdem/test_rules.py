"""Hold'em's moves, views and transcript, on stacked decks."""

from dataclasses import astuple

import pytest

from cardcore import HoldemSeat, IllegalMoveError, Match, PotResult, parse_cards
from cardcore.games.holdem.hand import Terms, deal
from cardcore.games.holdem.rules import Holdem, _State
from cardcore.history import History
from cardcore.shuffling import Shuffler

# With three seats, seat 1 has aces, seat 2 kings and seat 0 queens.
CARDS = "AS KS QS AH KH QH 2C 7D 9C JD 3H 4S 5S 6S 8S"


@pytest.fixture
def play(monkeypatch):
    """Plays `moves` from `stacks`, with `cards` on top of every deck."""

    def play(moves="", stacks=(1000, 1000, 1000), cards=CARDS, version=2):
        def start(self, seats, shuffler, options):
            hand = deal(Terms(version, 10, 5), 0, 0, stacks, shuffler)
            return _State(shuffler, hand, stacks, 0, History(), ())

        monkeypatch.setattr(Shuffler, "shuffle", lambda *_: tuple(parse_cards(cards)))
        monkeypatch.setattr(Holdem, "start", start)
        match = Match.start("holdem", len(stacks), version=version)
        for move in filter(None, moves.split(", ")):
            match = match.play(move)
        return match

    return play


def held(text):
    return tuple(parse_cards(text))


@pytest.mark.parametrize(
    ("moves", "chips", "raises"),
    [
        ("", 1000, {"minimum": 40, "half": 45, "pot": 70, "all-in": 1000}),
        ("", 70, {"minimum": 40, "half": 45, "all-in": 70}),
        ("", 40, {"all-in": 40}),
        ("", 21, {"all-in": 21}),
        ("", 20, {}),
        ("fold, call, check", 1000, {"minimum": 20, "pot": 40, "all-in": 980}),
    ],
)
def test_the_listed_raises(play, moves, chips, raises):
    assert play(moves, (chips, 1000, 1000)).seen_by(None).raises == tuple(raises.items())


def test_the_clock_checks_or_folds(play):
    assert (play().safe_moves_of(0), play("call, call").safe_moves_of(2)) == (("fold",), ("check",))


def test_a_raise_of_any_size_gets_one_spelling(play):
    assert play(" Raise  0123 ").moves == ("raise 123",)


@pytest.mark.parametrize(
    ("moves", "chips", "message"),
    [
        ("check", 1000, "It costs 20 to stay in"),
        ("call, call, fold", 1000, "costs nothing"),
        ("call, call, call", 1000, "costs nothing"),
        ("raise 39", 1000, "from 40 to 1,000"),
        ("raise 1001", 1000, "from 40 to 1,000"),
        ("raise 25", 30, "only raise is all-in, to 30"),
        ("raise 20", 20, "too few chips"),
        ("raise 1000, raise 1000", 2000, "too few chips"),
        ("call, raise 1000, fold, raise 2000", 2000, "Nobody else"),
        ("call, raise 100, call, raise 150, raise 400", 150, "does not reopen"),
        *[
            (move, 1000, "The moves in hold'em")
            for move in ("raise", "raise -40", "raise 40.0", "raise ٤٠", "raise " + "9" * 5000)
        ],
    ],
    ids=lambda value: str(value)[:40],
)
def test_an_illegal_move_is_refused_with_the_reason(play, moves, chips, message):
    with pytest.raises(IllegalMoveError, match=message):
        play(moves, (chips, 1000, 1000))


@pytest.mark.parametrize(
    ("later_stacks", "reopened"),
    [((160, 199), False), ((160, 200), True), ((160, 220, 250), False)],
)
def test_in_version_1_short_all_ins_reopen_the_betting_if_the_last_completes_a_raise(
    play, later_stacks, reopened
):
    stacks = (*(chips + 20 for chips in later_stacks[-1:]), 1000, 1000)
    stacks += tuple(chips + 20 for chips in later_stacks[:-1])
    moves = [*["call"] * (len(stacks) - 1), "check", "raise 100", "call"]
    match = play(", ".join(moves + [f"raise {chips}" for chips in later_stacks]), stacks, version=1)
    assert (match.to_move, bool(match.seen_by(1).raises)) == (1, reopened)


@pytest.mark.parametrize(
    ("version", "all_in", "reopened"),
    [(1, 25, True), (2, 25, False), (2, 39, False), (2, 40, True)],
)
def test_in_version_2_callers_may_raise_only_after_a_full_raise(play, version, all_in, reopened):
    match = play(f"call, call, raise {all_in}", (1000, 1000, all_in), version=version)
    for caller in (0, 1):
        assert (match.to_move, bool(match.seen_by(None).raises)) == (caller, reopened)
        match = match.play("call")


def test_in_version_2_short_all_ins_that_add_up_to_a_raise_reopen_the_betting(play):
    moves = "call, call, call, call, check, raise 100, call, raise 160, raise 220, raise 250"
    assert play(moves, (270, 1000, 1000, 180, 240)).seen_by(1).raises


def test_a_short_all_in_does_not_bar_a_seat_that_has_yet_to_act(play):
    assert play("raise 25", (25, 1000, 1000)).seen_by(1).raises


@pytest.mark.parametrize(("version", "button", "big_blind"), [(1, 1, 2), (2, 2, 1)])
def test_in_version_2_the_last_two_do_not_repeat_a_big_blind(play, version, button, big_blind):
    match = play("raise 100, call, fold", (100, 1000, 1000), version=version)
    view = match.seen_by(None)
    assert (match.still_in, view.button, view.blind_seats[1]) == ((1, 2), button, big_blind)
    assert match.play("fold").seen_by(None).button == big_blind


def test_a_seat_that_called_one_short_all_in_cannot_raise_the_next(play):
    moves = "call, call, call, check, raise 100, raise 160, call, raise 220"
    match = play(moves, (240, 1000, 180, 1000))
    assert match.seen_by(None).raises
    assert (after := match.play("call")).legal_moves_of(after.to_move) == ("fold", "call")


def test_only_its_owner_sees_a_hand_and_a_folded_one_is_never_shown(play):
    match = play("fold")
    hidden = (None, None)
    assert [seat.cards for seat in match.seen_by(0).seats] == [held("QS QH"), hidden, hidden]
    assert [seat.cards for seat in match.seen_by(1).seats] == [(), held("AS AH"), hidden]
    assert [seat.cards for seat in match.seen_by(None).seats] == [(), hidden, hidden]
    (result,) = play("fold, raise 1000, call").seen_by(None).results
    assert [(shown.seat, shown.cards, shown.name) for shown in result.shown] == [
        (1, held("AS AH"), "Pair of aces"),
        (2, held("KS KH"), "Pair of kings"),
    ]


def test_a_hand_won_by_folds_shows_nothing_and_returns_the_uncalled_bet(play):
    match = play("raise 300, fold, fold")
    (result,) = match.seen_by(0).results
    assert (result.board, result.shown, result.pots) == ((), (), (PotResult(50, (0,)),))
    assert match.scores == (1030, 990, 980)


def test_side_pots_and_a_seat_that_is_out(play):
    match = play("raise 100, raise 300, call, raise 50", (100, 1000, 1000))
    view = match.seen_by(None)
    assert (view.pots, view.blind_seats, view.to_call) == ((300, 400), (1, 2), 50)
    assert view.seats[0] == HoldemSeat(0, 0, (None, None), folded=False, all_in=True, out=False)
    view = match.play("fold").seen_by(0)
    assert view.results[0].pots == (PotResult(300, (1,)), PotResult(400, (1,)))
    assert view.seats[0] == HoldemSeat(0, 0, (), folded=False, all_in=False, out=True)
    assert (view.button, view.blind_seats) == (2, (2, 1))


def test_pots_with_the_same_winners_are_shared_as_one(play):
    cards = "AS AD 4C 5C 6C KS KD 4D 5D 6D AC KC 9H 9S 2H"
    moves = "raise 101, raise 202, raise 303, call, call"
    match = play(moves, (303, 303, 303, 101, 202), cards)
    assert [pot.amount for pot in match.seen_by(None).results[0].pots] == [505, 404, 303]
    assert match.scores == (0, 606, 606, 0, 0)


def test_the_actions_are_those_of_this_hand_and_the_last(play):
    view = play("fold, fold, raise 60, fold, call, check, raise 40, raise 940, fold").seen_by(0)
    assert [astuple(action) for action in view.actions] == [
        (2, 1, 0, 1, "raise", 60, False),
        (3, 1, 0, 2, "fold", 10, False),
        (4, 1, 0, 0, "call", 40, False),
        (5, 1, 1, 0, "check", 0, False),
        (6, 1, 1, 1, "bet", 40, False),
        (7, 1, 1, 0, "raise", 940, True),
        (8, 1, 1, 1, "fold", 40, False),
    ]
    assert [(result.hand_number, result.moves) for result in view.results] == [(0, 2), (1, 9)]


def test_the_end_of_a_match(play):
    view = play("raise 1000, call, call").seen_by(None)
    assert (view.to_move, view.to_call, view.raises, view.pots) == (None, 0, (), ())
    assert [(seat.stack, seat.bet, seat.all_in, seat.out) for seat in view.seats] == [
        (0, 0, False, True),
        (3000, 0, False, False),
        (0, 0, False, True),
    ]
    assert (view.results[-1].knocked_out, view.actions[-1].all_in) == ((0, 2), True)


def test_the_transcript_has_folded_cards_and_hands_without_a_move(play):
    match = play("fold, raise 1000, call", (5, 1000, 1000))
    assert match.transcript() == [
        "Hand 0: seat 0 has the button.",
        "Seat 1, with 1000 in chips, is dealt AS AH.",
        "Seat 2, with 1000 in chips, is dealt KS KH.",
        "Seat 0, with 5 in chips, is dealt QS QH.",
        "Seat 1 posts a small blind of 10.",
        "Seat 2 posts a big blind of 20.",
        "Seat 0 folds.",
        "Seat 1 raises to 1000, all-in.",
        "Seat 2 calls 980, all-in.",
        "The flop is 2C 7D 9C.",
        "The turn is JD.",
        "The river is 3H.",
        "Seat 1 shows AS AH: pair of aces.",
        "Seat 2 shows KS KH: pair of kings.",
        "Seat 1 wins the pot of 2000.",
        "Seat 2 is out.",
        "Hand 1: seat 1 has the button.",
        "Seat 0, with 5 in chips, is dealt AS QS.",
        "Seat 1, with 2000 in chips, is dealt KS AH.",
        "Seat 1 posts a small blind of 10.",
        "Seat 0 posts a big blind of 5, all-in.",
        "The flop is KH QH 2C.",
        "The turn is 7D.",
        "The river is 9C.",
        "Seat 0 shows AS QS: pair of queens.",
        "Seat 1 shows KS AH: pair of kings.",
        "Seat 1 wins the pot of 10.",
        "Seat 0 is out.",
    ]
