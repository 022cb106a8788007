"""Lobbies and Play again, as `decide` has them."""

import pytest

from cardbot.errors import RefusalError
from cardbot.matches import events
from cardbot.matches.decide.rematch import rematch
from cardbot.matches.showing.screens import Screens
from cardbot.storage.matches import Seat
from cardbot.wording import ENGLISH
from cardcore import GAMES
from tests.cardbot.matches.deciding import ANN, BEN, CAT, DAN, Sitting
from tests.dealing import every_presenter

SCREENS = Screens(every_presenter(), reads_messages=True)


def lobby(*others, friends=()):
    seats = (Seat(ANN, is_opener=True), *others)
    sitting = Sitting("eights", seats, started=False, invited_only=bool(friends))
    sitting.take(events.Invite(ANN, tuple(friends)))
    return sitting


def seated(sitting):
    return [seat.user_id for seat in sitting.table.seats]


def refused(sitting, event, why):
    with pytest.raises(RefusalError, match=why):
        sitting.take(event)


def played_again(sitting, user_id):
    """Play a match out, and go on to the table that Play again opens."""
    while not sitting.table.finished_at:
        sitting.move()
    sitting.wait(1)
    old = sitting.table
    new = Sitting(old.game, (user_id,), started=False, shown=False, seed=len(old.moves)).table
    sitting.table = rematch(old, new, user_id)
    sitting.take(events.Opened())
    sitting.show()
    return old


def test_only_named_friends_join_until_the_opener_opens_it_to_all():
    sitting = lobby(friends=(BEN, CAT))
    refused(sitting, events.Join(DAN), "Open to all")
    sitting.take(events.Join(CAT))
    refused(sitting, events.OpenToAll(CAT), "only they")
    sitting.take(events.OpenToAll(ANN))
    assert sitting.take(events.Join(DAN)).invited == [BEN]
    assert seated(sitting) == [ANN, BEN, CAT, DAN]


def test_a_kept_seat_is_not_given_to_a_computer_or_dealt_to():
    sitting = lobby(friends=range(2, 7))
    refused(sitting, events.AddComputer(ANN, 6), "full")
    refused(sitting, events.Start(ANN), "needs 2 players")
    sitting.take(events.Join(CAT))
    assert sitting.take(events.Start(ANN)).match.seats == 2 and seated(sitting) == [ANN, CAT]


def test_once_it_is_open_a_newcomer_can_have_the_last_kept_seat():
    sitting = lobby(friends=range(2, 7))
    sitting.take(events.OpenToAll(ANN))
    sitting.take(events.Join(99))
    assert seated(sitting) == [1, 2, 3, 4, 5, 99]


@pytest.mark.parametrize("whose", [BEN, None, CAT])
def test_the_opener_frees_any_seat(whose):
    sitting = lobby(BEN, None, friends=[CAT])
    refused(sitting, events.FreeSeat(BEN, whose, 4), "only they")
    sitting.take(events.FreeSeat(ANN, whose, 4))
    assert seated(sitting) == [each for each in (ANN, BEN, None, CAT) if each != whose]


def test_a_double_press_frees_one_computer():
    sitting = lobby(None, None)
    sitting.take(events.FreeSeat(ANN, None, 3))
    refused(sitting, events.FreeSeat(ANN, None, 3), "just changed")


def test_anyone_seated_starts_two_minutes_after_the_opener_last_acted():
    sitting = lobby(BEN, friends=[CAT])
    sitting.wait(100)
    sitting.take(events.CutCards(ANN, "still here"))
    sitting.wait(119)
    sitting.take(events.CutCards(BEN, "so am I"))
    refused(sitting, events.Start(BEN), "two minutes")
    sitting.wait(1)
    refused(sitting, events.Start(CAT), "no seat")
    assert sitting.take(events.Start(BEN)).started


def test_nobody_joins_twice():
    refused(lobby(BEN), events.Join(BEN), "already")


@pytest.mark.parametrize("blank", ["", "   ", "\u00a0", "\u200b"])
def test_a_blank_cut_is_refused(blank):
    refused(lobby(), events.CutCards(ANN, blank), "blank")


def test_play_again_moves_everyone_round_one_seat():
    sitting = Sitting("eights", (ANN, BEN, None))
    for order in ([BEN, None, ANN], [None, ANN, BEN], [ANN, BEN, None]):
        played_again(sitting, ANN)
        assert sitting.take(events.Join(BEN)).started and seated(sitting) == order


def test_play_again_deals_when_the_last_player_joins_who_may_cut_first():
    sitting = Sitting("eights", (ANN, BEN, CAT))
    played_again(sitting, ANN)
    assert not sitting.take(events.Join(BEN)).started
    sitting.restart()
    refused(sitting, events.Start(CAT), "no seat")
    sitting.take(events.CutCards(CAT, "banana"))
    assert sitting.take(events.Join(CAT)).started


def test_a_first_lobby_and_a_rematch_that_is_open_to_all_wait_for_start():
    assert not lobby(friends=[BEN]).take(events.Join(BEN)).started
    sitting = Sitting("eights")
    played_again(sitting, ANN)
    sitting.take(events.OpenToAll(ANN))
    assert not sitting.take(events.Join(BEN)).started


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("pings", [[], [CAT]])
def test_a_lobby_has_four_lines_besides_its_seats_and_seal_and_start_comes_first(game, pings):
    seats = (ANN, BEN, Seat(CAT, is_invited=True))
    sitting = Sitting(game, seats, started=False, invited_only=True, house_rules={"clock": 30})
    screen = SCREENS.public(sitting.take(events.CutCards(BEN, "banana")), pings)
    *rows, seal = ENGLISH.word(screen.text).splitlines()
    assert len(rows) == len(seats) + 4 and sitting.table.seals[-1] in seal and "Cut by <@2>" in seal
    assert ENGLISH.word(screen.controls[0].label) == "Start"


@pytest.mark.parametrize(
    ("last", "says"), [(6, "is full"), (None, "Anyone"), (Seat(6, is_invited=True), "Anyone")]
)
def test_a_lobby_says_that_it_is_full_only_when_nobody_could_join(last, says):
    assert says in ENGLISH.word(SCREENS.public(lobby(2, 3, 4, 5, last).table).text)


def test_alone_play_again_deals_at_once_and_the_computer_goes_first():
    sitting = Sitting("eights", (ANN, None))
    played_again(sitting, ANN)
    assert seated(sitting) == [None, ANN] and sitting.table.moves


def test_a_leaver_is_not_invited_again():
    sitting = Sitting("eights", (ANN, BEN, CAT))
    sitting.take(events.Leave(CAT))
    played_again(sitting, ANN)
    assert sitting.table.invited == [BEN]


@pytest.mark.parametrize(
    ("answer", "players"), [(events.Join(CAT), [BEN, CAT, ANN]), (events.Leave(CAT), [BEN, ANN])]
)
def test_the_next_round_is_dealt_once_all_have_answered(answer, players):
    sitting = Sitting("blackjack", (ANN, BEN, CAT))
    old = played_again(sitting, ANN)
    assert not sitting.take(events.Join(BEN)).started
    assert sitting.take(answer).started and seated(sitting) == players
    assert dict(sitting.table.tallies) == dict(zip(old.people, old.match.scores, strict=True))


def test_or_thirty_seconds_after_the_first_press():
    sitting = Sitting("blackjack", (ANN, BEN, CAT))
    played_again(sitting, ANN)
    sitting.wait(29)
    assert not sitting.take(events.Join(BEN)).started
    sitting.wait(1)
    assert sitting.table.started and seated(sitting) == [BEN, ANN]
