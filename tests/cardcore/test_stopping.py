"""Ending a match where it stands, and the receipt of that."""

import json
from pathlib import Path
from random import Random

import pytest

from cardcore import GAMES, IllegalMoveError, Match, ReceiptError, verify

RELEASED = sorted(Path(__file__).with_name("receipts").glob("*-1-*.json"))
every_game = pytest.mark.parametrize("game", GAMES)


def played(game):
    """Return the moments of a match that is under way, and its end."""
    rng, moments = Random(0), [Match.start(game, GAMES[game][-1], bytes(32), ["banana"])]
    while (match := moments[-1]).to_move is not None:
        moments.append(match.play(rng.choice(match.legal_moves_of(match.to_move))))
    assert len(moments) > 2
    return [moments[0], moments[1], moments[-2]], moments[-1]


def with_fields(match, **fields):
    return json.dumps(json.loads(match.receipt()) | fields)


@every_game
def test_stopping_ends_the_moves_and_keeps_the_scores(game):
    for match in played(game)[0]:
        stopped = match.stop()
        assert (stopped.stopped, stopped.to_move) == (True, None)
        assert (
            stopped.legal_moves_of(match.to_move),
            stopped.safe_moves_of(match.to_move),
        ) == ((), ())
        assert (stopped.scores, stopped.moves) == (match.scores, match.moves)
        assert stopped.stop() == stopped != match
        assert not match.stopped
        with pytest.raises(IllegalMoveError, match="over"):
            stopped.play(match.legal_moves_of(match.to_move)[0])
        with pytest.raises(IllegalMoveError, match="over"):
            stopped.advice()


@every_game
def test_a_stopped_receipt_replays_to_the_same_place(game):
    for match in played(game)[0]:
        stopped = match.stop()
        assert json.loads(stopped.receipt())["stopped"] is True
        again = verify(stopped.receipt())
        assert (again, again.scores, again.seen_by(0)) == (
            stopped,
            match.scores,
            stopped.seen_by(0),
        )
        assert again.transcript()[-1] == "The match was stopped here."


@every_game
def test_a_match_that_is_over_cannot_be_stopped(game):
    end = played(game)[1]
    assert end.stop() == end
    assert "stopped" not in json.loads(end.stop().receipt())
    with pytest.raises(ReceiptError, match="ran to its end"):
        verify(with_fields(end, stopped=True))


@pytest.mark.parametrize(
    ("value", "cause"),
    [(False, "before the match is over"), *((each, "true or false") for each in (1, "true", None))],
)
def test_only_true_excuses_a_receipt_that_ends_early(value, cause):
    with pytest.raises(ReceiptError, match=cause):
        verify(with_fields(Match.start("eights", 2, bytes(32)).stop(), stopped=value))


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.stem)
def test_a_released_receipt_is_written_as_it_always_was(file):
    text = file.read_text(encoding="utf-8")
    assert verify(text).receipt() == text
