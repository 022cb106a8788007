"""A hand stays private, a result counts once, and nobody loses their table or their seat."""

import pytest
from sqlalchemy import text

from cardbot.storage import matches
from tests.dealing import arrange, everyone_moves, offering, table_of_two
from tests.reading import rounds_in

pytestmark = pytest.mark.no_pictures

UNKNOWN_INTERACTION = 10062


async def test_a_hand_that_came_too_late_is_not_posted_for_all_to_see(chat):
    table = await table_of_two(chat, "!eights")

    def seen_by_bob():
        return [(message.id, message.content) for message in chat.channel.history(viewer=chat.bob)]

    before = seen_by_bob()
    chat.env.inject_error("POST", "*/callback", status=404, code=UNKNOWN_INTERACTION)
    [lapsed, *_] = await chat.requests(chat.alice.click(table, label="My hand"))
    assert lapsed.path.endswith("/callback") and seen_by_bob() == before
    assert (await chat.click(table, "My hand")).flags.ephemeral


@pytest.mark.parametrize("restart", [False, True])
async def test_play_again_does_not_count_the_result_again(chat, restart):
    arrange(chat, everyone_moves)
    table = await chat.click(await chat.say("!blackjack"), "Stand")
    record = await chat.text("!stats blackjack")
    if restart:
        await chat.restart()
    arrange(chat, everyone_moves)
    assert "Stand" in chat.offered(await chat.click(table, "Play again"))
    assert await chat.text("!stats blackjack") == record and rounds_in(record) == 1


async def test_a_write_from_before_the_last_move_is_refused(chat):
    arrange(chat, everyone_moves, seats=2)
    table = await table_of_two(chat)
    with chat.engine.connect() as connection:
        stale = matches.get(connection, connection.scalar(text("SELECT id FROM matches")))
    await chat.click(table, "Stand")
    stored = chat.dump()
    with pytest.raises(matches.ChangedError), chat.engine.begin() as connection:
        matches.save(connection, stale, stale)
    assert chat.dump() == stored


async def test_a_command_leaves_ones_table_of_another_game_alone(chat):
    arrange(chat, everyone_moves)
    blackjack = await chat.say("!blackjack")
    eights = await chat.say("!eights")
    assert "Crazy Eights" in eights.content and "My hand" in chat.offered(eights)
    assert chat.fresh(blackjack).content == blackjack.content
    assert "Verify" in chat.offered(await chat.click(blackjack, "Stand"))


async def test_only_misses_in_a_row_make_a_player_away(chat):
    await chat.restart(card_pictures=False, prompt_seconds=3600)
    await table_of_two(chat, "!eights")

    async def draw_and_pass(player):
        for move in ("draw", "pass"):
            await chat.say(move, player)

    async def alice_is_away_after_a_miss():
        await chat.wait(125)
        is_away = bool(offering(chat, "I'm back"))
        if not is_away:
            await draw_and_pass(chat.bob)
        return is_away

    assert not await alice_is_away_after_a_miss()
    await draw_and_pass(chat.alice)
    await draw_and_pass(chat.bob)
    assert not await alice_is_away_after_a_miss()
    assert await alice_is_away_after_a_miss()
