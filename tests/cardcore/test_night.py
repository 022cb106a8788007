from random import Random

import pytest

from cardcore.errors import NightError
from cardcore.night.scoring import Score, scores, seating, standings
from cardcore.night.settings import NightSettings, read_settings
from cardcore.parsing.phrases import Phrases


@pytest.mark.parametrize(
    ("places", "absent", "points"),
    [
        ((1, 2), (), [100, 0]),
        ((1, 2, 3, 4), (), [100, 67, 33, 0]),
        ((1, 1, 3, 4), (), [83, 83, 33, 0]),
        ((1, 2, 2, 4, 5), (), [100, 63, 63, 25, 0]),
        ((1, 1), (), [50, 50]),
        ((1, 2, 3, 4), (2, 3), [100, 67, 0, 0]),
    ],
)
def test_points_are_the_share_of_the_others_beaten(places, absent, points):
    assert [score.points for score in scores(places, absent)] == points


def test_a_table_is_won_only_by_somebody_who_stayed():
    assert scores((1, 1, 3)) == [Score(75, 1), Score(75, 1), Score(0, 0)]
    assert scores((1, 2), absent={0, 1}) == [Score(), Score()]


def test_tables_won_decide_between_equal_points_and_then_the_place_is_shared():
    assert standings([Score(150, 0), Score(150, 1), Score(151, 0), Score(150, 1)]) == [4, 2, 1, 2]


@pytest.mark.parametrize(("game", "most"), [("holdem", 8), ("eights", 6), ("hearts", 4)])
def test_everyone_is_seated_once_at_the_fewest_balanced_tables(game, most):
    for count in range(2, 65):
        people = range(1, count + 1)
        tables = seating(game, people, Random(count))
        sizes = [sum(map(bool, seats)) for seats in tables]
        assert sorted(each for seats in tables for each in seats if each) == [*people]
        assert len(tables) == -(-count // most) and min(sizes) >= max(2, max(sizes) - 1)
        assert [*map(len, tables)] == ([4] * len(tables) if game == "hearts" else sizes)


def test_any_two_can_meet_and_anyone_can_have_any_seat():
    rng = Random(1)
    tables = [seats for _ in range(200) for seats in seating("hearts", range(1, 7), rng)]
    assert {other for seats in tables if 1 in seats for other in seats} == {None, *range(1, 7)}
    assert {seats.index(None) for seats in tables} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("", NightSettings()),
        ("Texas hold'em", NightSettings("holdem")),
        ("hearts 4 rounds 20m in 2h", NightSettings("hearts", 4, 1200, 7200)),
        ("in an hour, crazy 8s, two rounds", NightSettings("eights", 2, wait=3600)),
        ("poker 20 minute rounds starting in 1h 30m", NightSettings("holdem", None, 1200, 5400)),
        ("hearts rounds:1 length:half an hour", NightSettings("hearts", 1, 1800)),
        ("eights at <t:1800000000:F>", NightSettings("eights", moment=1800000000)),
        ("holdem 20m clock 30s", NightSettings("holdem", length=1200, house_rules="clock 30s")),
        ("holdem clock 1m", NightSettings("holdem", house_rules="clock 1m")),
        ("holdem 30s a move 20m", NightSettings("holdem", length=1200, house_rules="30s a move")),
        ("holdem chips 1,500 4 rounds", NightSettings("holdem", 4, house_rules="chips 1,500")),
        ("hearts to 100 10m", NightSettings("hearts", length=600, house_rules="to 100")),
    ],
)
def test_settings_are_read_in_any_order(text, read):
    assert read_settings(text) == read


def test_a_language_may_say_in_with_several_words():
    phrases = Phrases({("later", "in"): ["daqui", "daqui a"]})
    assert read_settings("20m daqui a 2h", phrases) == NightSettings(length=1200, wait=7200)


@pytest.mark.parametrize(
    ("reason", "texts"),
    [
        ("game", ["blackjack", "war 2 rounds"]),
        ("rounds", ["0 rounds", "hearts 11 rounds"]),
        ("length", ["hearts 4m", "hearts 61m", "length long"]),
        ("time zone", ["holdem 8pm", "holdem friday", "holdem at 20:00", "tonight"]),
        ("twice", ["hearts holdem", "10m, 20m", "in 2h <t:1800000000>"]),
        ("start", ["in 8 days", "in 0m", "<t:999>", "<t:605801>"]),
    ],
)
def test_what_cannot_be_is_refused_with_its_reason(reason, texts):
    for text in texts:
        with pytest.raises(NightError) as caught:
            read_settings(text).start_time(now=1000)
        assert caught.value.reason == reason, text
    assert read_settings("in a week").start_time(now=1000) == 605800
