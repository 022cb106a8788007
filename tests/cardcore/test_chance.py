import random
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from cardcore import DECK, WAR_ORDER, Card, CountError, Outcome, Table, deal, play_game, play_round
from tests.effort import effort

CHI_SQUARE_LIMIT = 87.97  # 51 degrees of freedom, exceeded by chance 1 time in 1,000


@pytest.mark.parametrize("count", range(1, 53))
def test_a_hand_is_sorted_and_has_no_repeats(count):
    hand = deal(count, Random(count))
    assert len(set(hand)) == count
    assert hand == [card for card in DECK if card in hand]


@pytest.mark.parametrize("count", [0, -1, 53, 2.5, "5", True])
def test_impossible_hands_are_refused(count):
    with pytest.raises(CountError):
        deal(count)


@pytest.mark.parametrize(
    "draw",
    [
        lambda rng: [Card.random(rng)],
        lambda rng: deal(5, rng),
        lambda rng: [play_round(rng).first],
        lambda rng: [play_round(rng).second],
    ],
    ids=["random", "deal", "first", "second"],
)
def test_every_card_is_equally_likely(draw):
    rng = Random(1)
    seen = Counter(card for _ in range(effort(3000, 15_000)) for card in draw(rng))
    expected = seen.total() / 52
    assert sum((seen[card] - expected) ** 2 / expected for card in DECK) < CHI_SQUARE_LIMIT


def test_a_round_ties_one_time_in_seventeen_and_favours_nobody():
    rng = Random(2)
    rounds = [play_round(rng) for _ in range(34_000)]
    assert all(r.first != r.second for r in rounds)
    assert all(
        (r.outcome is Outcome.WON) == (WAR_ORDER.compare(r.first, r.second) > 0) for r in rounds
    )
    seen = Counter(r.outcome for r in rounds)
    assert seen[Outcome.TIED] == pytest.approx(2_000, abs=3 * 43)  # three standard deviations
    assert seen[Outcome.WON] == pytest.approx(16_000, abs=3 * 92)


def test_a_seed_repeats_but_the_default_generator_ignores_the_global_seed():
    assert deal(26, Random(3)) == deal(26, Random(3))
    random.seed(3)
    first = deal(26)
    random.seed(3)
    assert deal(26) != first


@pytest.mark.parametrize(
    "draw",
    [
        Card.random,
        lambda: deal(5),
        play_round,
        play_game,
        Table.new,
        Table(DECK).shuffle,
    ],
    ids=["random", "deal", "round", "game", "new", "shuffle"],
)
def test_by_default_the_operating_system_alone_decides(draw, monkeypatch):
    def given_bytes_from(seed):
        # Where `SystemRandom` gets its bytes. Any generator with a state of its own ignores them.
        monkeypatch.setattr("random._urandom", Random(seed).randbytes)
        return [draw() for _ in range(8)]

    assert given_bytes_from(1) == given_bytes_from(1) != given_bytes_from(2)


@pytest.mark.parametrize(
    "draw", [Card.random, play_round, play_game, Table.new, Table(DECK).shuffle]
)
def test_a_given_generator_alone_decides(draw):
    def given(rng):
        return [draw(rng=rng) for _ in range(8)]

    assert given(Random(1)) == given(Random(1)) != given(Random(2))


def test_every_order_of_a_shuffle_is_equally_likely():
    rng, table = Random(4), Table(DECK[:4]).draw(2)
    seen = Counter(table.shuffle(rng).stock for _ in range(2400))
    assert len(seen) == 24
    assert sum((count - 100) ** 2 / 100 for count in seen.values()) < 49.73  # 1 time in 1,000


def test_the_rules_need_only_the_standard_library():
    without_site_packages = [
        sys.executable,
        "-S",
        "-c",
        "import cardcore; print(len(cardcore.DECK))",
    ]
    output = subprocess.check_output(without_site_packages, cwd=Path(__file__).parents[2])
    assert output.strip() == b"52"
