"""The buttons are where the player is: on the table, or at the bottom of the chat."""

import pytest

from tests.dealing import arrange, everyone_moves, offering, table_of_two

pytestmark = pytest.mark.no_pictures


def counted(requests):
    return [each for each in requests if "/channels/" in each.path]


def labelled(chat, message, start):
    return next(label for label in chat.offered(message) if label.startswith(start))


def private_views(chat, player):
    return [each for each in chat.channel.history(viewer=player) if each.flags.ephemeral]


async def chatter(chat, count):
    for _ in range(count):
        await chat.say("nice weather", chat.bob)


async def test_holdem_is_played_on_the_table_with_no_request_that_counts(chat):
    arrange(chat, lambda match: match.to_move == 0, "holdem", 2)
    table = await table_of_two(chat, "!holdem")
    assert [each.label for each in table.components[-1].children] == ["My hand", "Details", "Leave"]
    refusal = await chat.click(table, "Fold", chat.bob)
    assert refusal.flags.ephemeral and refusal.content == f"It's {chat.alice.mention}'s move."
    assert not counted(await chat.requests(chat.fill_in(table, "Other…", "70")))
    await chatter(chat, 10)
    assert not counted(await chat.requests(chat.click(chat.fresh(table), "Call 50", chat.bob)))
    [moved] = offering(chat, "Leave")
    assert moved.id == chat.last().id != table.id and "Check" in chat.offered(moved)


async def test_check_or_fold_changes_only_the_private_view_and_outlives_a_restart(chat):
    arrange(chat, lambda match: match.to_move == 0, "holdem", 2)
    table = await table_of_two(chat, "!holdem")
    view = await chat.click(table, "My hand", chat.bob)
    for label in ("Check/fold", "✓ Check/fold (press to undo)", "Check/fold"):
        requests = await chat.requests(chat.click(chat.fresh(view), label, chat.bob))
        assert len(requests) == 1 and label not in chat.offered(view)
    await chat.restart()
    await chat.click(table, labelled(chat, table, "Call"))
    assert "call\\ncheck" in chat.dump()


async def test_a_buried_view_comes_down_when_its_turn_comes_and_still_follows(chat):
    arrange(chat, lambda match: match.to_move == 0, "eights", 2)
    table = await table_of_two(chat, "!eights")
    view = await chat.click(table, "My hand", chat.bob)
    for count in (5, 10):  # the second time, the table comes down too
        await chatter(chat, count)
        await chat.alice.send(chat.channel, "draw")
        await chat.alice.send(chat.channel, "pass")
        [moved] = private_views(chat, chat.bob)
        assert moved.id == chat.last(chat.bob).id != view.id
        await chat.bob.send(chat.channel, "draw")
        assert "Pass" in chat.offered(moved)
        await chat.bob.send(chat.channel, "pass")
        view = moved


async def test_a_slash_command_opens_the_hand_of_a_solo_game(chat):
    await chat.slash("hearts")
    [view] = private_views(chat, chat.alice)
    assert "Pass three cards…" in chat.offered(view)
    await chat.slash("eights", table=True)
    await chat.slash("blackjack")
    assert len(private_views(chat, chat.alice)) == 1


async def test_a_result_comes_down_under_one_message(chat):
    for remarks, restarts in [(0, False), (1, False), (1, True)]:
        arrange(chat, everyone_moves)
        table = await chat.say("!blackjack")
        await chatter(chat, remarks)
        if restarts:
            await chat.restart()
        result = await chat.click(table, "Stand")
        assert result.id == chat.last().id and "Verify" in chat.offered(result)
        assert (result.id != table.id) == bool(remarks) and not offering(chat, "Stand")
