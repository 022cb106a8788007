"""A move costs the same however many came before it."""

import copy
import pickle
import tracemalloc
from itertools import pairwise

import pytest

from cardcore import Match, verify
from cardcore.history import History


@pytest.fixture(scope="module")
def raised():
    """One street of minimum raises, after each number of moves."""
    moments = [Match.start("holdem", 2, bytes(32), options={"chips": 1_000_000, "blind": 1})]
    for number in range(3000):
        moments.append(moments[-1].play(f"raise {4 + 2 * number}"))
    return moments


def most_bytes_for_a_move(moments):
    most = 0
    for before, after in pairwise(moments):
        tracemalloc.start()
        before.replay(after.last_move)
        most = max(most, tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    return most


def test_a_late_move_copies_no_more_than_an_early_one(raised):
    assert most_bytes_for_a_move(raised[-100:]) < 1.5 * most_bytes_for_a_move(raised[:100])


def test_verifying_never_reads_back_through_a_history(raised, monkeypatch):
    end = raised[-1].stop()
    receipt = end.receipt()
    with monkeypatch.context() as patch:
        patch.delattr(History, "__iter__")
        verified = verify(receipt)
    assert verified == end
    assert verified.moves == tuple(f"raise {bet}" for bet in range(4, 6004, 2))
    assert [action.number for action in verified.seen_by(0).actions] == list(range(3000))


def test_two_futures_of_one_match_do_not_share_a_move(raised):
    for match in raised[62:67]:
        assert match.play("call").moves == (*match.moves, "call")
        assert match.play("fold").moves == (*match.moves, "fold")


def test_a_very_long_history_can_be_copied_and_pickled():
    history = History()
    for number in range(70_000):
        history = history.with_item(number)
    for twin in (copy.deepcopy(history), pickle.loads(pickle.dumps(history))):
        assert (twin, hash(twin)) == (history, hash(history))
        assert twin.with_item(0) != history
