"""A night with a fake clock, and nothing else: no Discord and no database."""

from dataclasses import replace

import pytest

from cardbot.errors import RefusalError
from cardbot.matches import events as table_events
from cardbot.nights import events, results, screens
from cardbot.nights.decide import Stop, decide
from cardbot.storage.game_records import GameRecord
from cardbot.storage.nights import Night, Phase, Player
from cardbot.wording import ENGLISH
from cardcore.night.scoring import Score
from tests.cardbot.matches.deciding import ANN, BEN, CAT, DAN, Sitting
from tests.dealing import every_presenter

NOON = 1_800_000_000.0
BIG = 10**18


class Evening:
    def __init__(self, people=(ANN, BEN, CAT), **settings):
        self.now, self.records = NOON, []
        plan = {"game": "holdem", "rounds": 3, "length": 900, "house_rules": {"clock": 45}}
        where = dict.fromkeys(("id", "server_id", "guild_id", "channel_id", "message_id"), BIG)
        opener = Player(people[0], is_opener=True)
        self.night = Night(**where, **plan | settings, seed=bytes(32), players=(opener,))
        self.take(events.Opened(), *map(events.Join, people[1:]))

    def take(self, *happenings):
        for event in happenings:
            before, self.night = self.night, decide(self.night, event, self.now)
            self.records += results.gains(before, self.night)
        return self.night

    def refusal(self, event):
        with pytest.raises(RefusalError) as caught:
            self.take(event)
        return str(caught.value)

    def time_up(self):
        waited, self.now = self.night.due_at - self.now, self.night.due_at
        self.take(events.TimeUp())
        return waited

    def deal(self):
        self.take(events.Start(self.night.opener, self.night.round + 1), events.Dealt())

    def score(self, points):
        scores = {each: Score(n, int(n == 100)) for each, n in points.items()}
        return self.take(events.Scored(self.night.round, scores))

    @property
    def seated(self):
        return sorted(p for n in self.night.table_ids for p in self.night.seats_at(n) if p)


def test_it_starts_by_itself_at_its_time_or_is_called_off():
    evening, lonely = Evening(starts_at=NOON + 7200), Evening([ANN], starts_at=NOON + 7200)
    assert evening.take(events.TimeUp()).phase is Phase.SIGN_UP
    assert evening.time_up() == lonely.time_up() == 7200
    assert evening.seated == [ANN, BEN, CAT]
    assert (lonely.night.stopped, lonely.night.due_at, lonely.records) == (Stop.TOO_FEW, None, [])


def test_a_sign_up_with_no_time_closes_a_day_after_its_last_press():
    evening = Evening()
    evening.now += 5000
    evening.take(events.Join(DAN))
    assert (evening.time_up(), evening.night.stopped) == (86400, Stop.IDLE)
    assert "is over" in evening.refusal(events.Join(9))


def test_only_the_opener_or_a_moderator_starts_and_ends_it():
    evening = Evening()
    for event in (events.Start(BEN, 1), events.End(BEN)):
        assert "<@1>'s night" in evening.refusal(event)
    assert "two people" in Evening([ANN]).refusal(events.Start(ANN, 1))
    evening.take(events.Leave(ANN), events.Start(ANN, 1))  # an organiser need not play
    assert evening.seated == [BEN, CAT]
    assert evening.take(events.End(DAN, is_moderator=True)).stopped == Stop.ENDED


def test_no_round_is_dealt_or_counted_twice():
    evening = Evening()
    evening.deal()
    first = evening.night.table_ids
    assert "already begun" in evening.refusal(events.Start(ANN, 1))
    scored = evening.score({ANN: 100, BEN: 50, CAT: 0})
    again = events.Scored(1, {ANN: Score(100, 1)})
    assert evening.take(again, events.Dealt(), events.Called(6)) is scored
    assert "already begun" in evening.refusal(events.Start(ANN, 1))
    assert evening.time_up() == 120
    playing = evening.take(events.Dealt())
    assert evening.take(again) is playing
    assert not {*first.values()} & {*playing.table_ids.values()}


def test_a_latecomer_plays_next_and_whoever_was_away_must_join_again():
    evening = Evening([ANN, BEN, CAT, 5])
    evening.deal()
    evening.take(events.Join(DAN), events.Join(CAT))  # Cat is away, but has said that she is back
    assert evening.seated == [ANN, BEN, CAT, 5]
    evening.score({ANN: 100})
    evening.take(events.Join(5))
    evening.deal()
    assert evening.seated == [ANN, CAT, DAN, 5]
    evening.take(events.Leave(DAN))
    evening.score({ANN: 33, DAN: 100, 5: 67})
    evening.deal()
    assert evening.seated == [ANN, 5]
    assert "last round" in evening.refusal(events.Join(BEN))
    evening.score({ANN: 0, 5: 100})
    points = [(place, p.user_id, p.points) for place, p in results.standings(evening.night)]
    assert points == [(1, 5, 167), (2, ANN, 133), (3, DAN, 100), (4, BEN, 0), (4, CAT, 0)]
    losers = (GameRecord(each, lost=1) for each in (ANN, DAN, BEN, CAT))
    evening.take(events.Tidied(), events.TimeUp())
    assert evening.records == [GameRecord(5, won=1, points=1), *losers]


def test_it_ends_early_if_fewer_than_two_are_left_after_the_break():
    evening = Evening()
    evening.deal()
    assert evening.score({BEN: 100}).phase is Phase.BREAK
    evening.time_up()
    assert (evening.night.stopped, results.winners(evening.night)) == (Stop.TOO_FEW, [BEN])


def test_threads_opened_as_it_is_ended_are_still_archived():
    evening = Evening()
    evening.take(events.Start(ANN, 1), events.End(ANN), events.Placed((7,)), events.Tidied())
    assert (evening.time_up(), evening.night.phase) == (120, Phase.ARCHIVING)
    assert evening.take(events.Tidied()).due_at is None


def test_a_full_night_fits_in_its_messages_and_names_everyone():
    people = range(BIG, BIG + 64)
    evening, game = Evening(people, rounds=2), every_presenter()["holdem"]
    assert "is full" in evening.refusal(events.Join(ANN))
    nights = [evening.night]
    evening.deal()
    nights += [evening.night, evening.score({each: 100 - each % 2 for each in people})]
    tied = (p._replace(points=1000, tables_won=p.user_id % 2 + 9) for p in evening.night.players)
    tied = replace(evening.night, players=tuple(p._replace(is_in=False) for p in tied))
    nights += [tied, decide(tied, events.End(BIG), NOON)]
    for night in nights:
        pages = [ENGLISH.word(page.text) for page in screens.everyone(night)]
        assert max(map(len, [ENGLISH.word(screens.public(game, night, {}).text), *pages])) < 1800
        assert all(f"<@{each}>" in "".join(pages) for each in people)
    table = replace(Sitting("holdem", people[:8]).table, number=16, guild_id=BIG, channel_id=BIG)
    call = screens.call(nights[1], [replace(table, message_id=BIG)] * 6)
    assert len(ENGLISH.word(call.text)) < 1900


def test_eights_stops_at_the_finishing_time_and_the_fewest_cards_win():
    sitting = Sitting("eights", (ANN, BEN, CAT), house_rules={"length": 300, "clock": 290})
    for _ in range(4):
        sitting.move()
    sitting.wait(299)
    assert not sitting.table.finished_at
    sitting.wait(1)
    counts = sitting.table.match.seen_by(None).counts
    assert sitting.table.finished_at and min(counts) < max(counts)
    assert [*sitting.results.values()] == ["won" if n == min(counts) else "lost" for n in counts]


@pytest.mark.parametrize("game", ["holdem", "hearts", "eights"])
def test_a_table_that_everyone_has_walked_away_from_ends_all_the_same(game):
    sitting = Sitting(game, (ANN, BEN, CAT, DAN), house_rules={"length": 900, "clock": 45})
    sitting.take(table_events.Leave(DAN))
    sitting.wait(900 + 180)
    assert sitting.table.finished_at
    assert DAN not in results.scores_at([sitting.table])
