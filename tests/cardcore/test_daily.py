from datetime import datetime
from random import Random

from cardcore import Match, daily
from tests.cardcore.hearts.rivals import ducker


def test_a_day_runs_by_utc():
    midnight = datetime.fromisoformat("2031-01-01T00:00Z").timestamp()
    assert daily.day_of(midnight) == daily.day_of(midnight - 0.001) + 1
    assert daily.end_of(daily.day_of(midnight - 0.001)) == midnight


def test_only_a_moon_of_your_own_beats_a_zero():
    scores = {}
    for number in range(400):
        match = Match.start("hearts", 4, Random(number).randbytes(32), options=daily.OPTIONS)
        while match.movers:
            match = match.play(ducker(match.seen_by(match.to_move), None))
        moon, score = match.seen_by(None).results[0].moon, daily.score_of(match)
        assert moon is not None or score == match.scores[0]
        scores["none" if moon is None else "own" if moon == 0 else "another's"] = score
        if len(scores) == 3:
            break
    assert scores["own"] < 0 and scores["another's"] == 26
