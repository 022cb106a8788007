from random import Random

import pytest

from cardcore import Match


def finished(game, seats, seed, **options):
    rng = Random(seed)
    match = Match.start(game, seats, rng.randbytes(32), options=options)
    while match.to_move is not None:
        legal = match.legal_moves_of(match.to_move)
        match = match.play(legal[0] if game == "eights" else rng.choice(legal))
    return match


def fewest_first(values):
    return tuple(sorted(values).index(value) + 1 for value in values)


@pytest.mark.parametrize("seed", range(3))
def test_the_fewest_points_or_cards_come_first_and_equals_share_a_place(seed):
    hearts, eights = finished("hearts", 4, seed, to=1), finished("eights", 6, seed)
    assert hearts.places() == fewest_first(hearts.scores)
    assert eights.places() == fewest_first(eights.seen_by(None).counts)


def test_at_holdem_whoever_lasted_longer_is_placed_higher():
    match = finished("holdem", 6, 1)
    results = match.seen_by(None).results
    fell_in = {seat: each.hand_number for each in results for seat in each.knocked_out}
    assert len(set(fell_in.values())) > 1
    assert match.places() == fewest_first([-fell_in.get(seat, 10**6) for seat in range(6)])


def test_the_absent_come_last_in_their_own_order():
    match = finished("hearts", 4, 0, to=1)
    assert len(set(match.scores)) == 4
    best, second, third, worst = sorted(range(4), key=match.scores.__getitem__)
    places = match.places(absent={best, third})
    assert [places[seat] for seat in (second, worst, best, third)] == [1, 2, 3, 4]
