"""In every game, a move that a player did not choose says so."""

import pytest

from cardcore import GAMES
from tests.dealing import arrange, everyone_moves, leave, table_of_two

pytestmark = pytest.mark.no_pictures


@pytest.fixture
async def table(chat, game):
    """Alice is to move, and then Bob and a computer."""
    wanted = everyone_moves if game == "blackjack" else lambda match: match.to_move == 0
    arrange(chat, wanted, game, seats=max(3, GAMES[game][0]))
    return await table_of_two(chat, f"!{game}", computers=1)


@pytest.mark.parametrize("game", GAMES)
async def test_a_move_by_the_clock_says_so(chat, table):
    await chat.wait(125)
    assert "Time ran out" in chat.fresh(table).content


@pytest.mark.parametrize(
    "game", ["eights", "holdem", "hearts"]
)  # at blackjack, their hands just stand
async def test_so_does_one_by_the_computer_for_a_leaver(chat, table):
    await leave(chat)
    assert "The computer stood in" in chat.fresh(table).content
