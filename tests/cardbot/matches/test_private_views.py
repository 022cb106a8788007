"""A private view keeps up with the table, and offers no moves once it cannot."""

import pytest

from cardbot.demo.screen import controls_of
from cardbot.matches.buttons import Press
from tests.dealing import arrange, leave, offering, table_of_two

pytestmark = pytest.mark.no_pictures


def offers_moves(chat, view):
    ids = [control.custom_id for control in controls_of(chat.fresh(view))]
    return any(Press.read(each.split(":", 2)[2]).action == "move" for each in ids)


@pytest.fixture
async def table(chat):
    """Eights for two, with Alice to move."""
    await chat.restart(card_pictures=False)
    chat.dealt = arrange(chat, lambda match: match.to_move == 0, "eights", 2)
    return await table_of_two(chat, "!eights")


async def test_it_shows_a_card_drawn_by_typing_and_gets_its_moves_on_its_turn(chat, table):
    alices, bobs = [await chat.click(table, "My hand", each) for each in (chat.alice, chat.bob)]
    assert offers_moves(chat, alices) and not offers_moves(chat, bobs)
    await chat.say("draw")
    [drawn] = set(chat.dealt.play("draw").seen_by(0).hand) - set(chat.dealt.seen_by(0).hand)
    assert str(drawn) in chat.fresh(alices).content and str(drawn) not in chat.fresh(bobs).content
    await chat.say("pass")
    assert offers_moves(chat, bobs) and not offers_moves(chat, alices)


async def test_it_loses_its_moves_when_the_clock_moves(chat, table):
    view = await chat.click(table, "My hand")
    assert offers_moves(chat, view)
    await chat.wait(125)
    assert not offers_moves(chat, view)


async def test_it_shows_the_end_and_a_leavers_shows_nothing(chat, table):
    alices, bobs = [await chat.click(table, "My hand", each) for each in (chat.alice, chat.bob)]
    await leave(chat)
    assert chat.fresh(alices).content == "You have left this game." and chat.offered(alices) == []
    assert "wins!" in chat.fresh(bobs).content and chat.offered(bobs) == [
        "Play again",
        "Verify",
        "Details",
    ]


async def test_a_second_view_ends_the_first(chat, table):
    first, second = [await chat.click(table, "My hand") for _ in range(2)]
    assert chat.offered(first) == [] and offers_moves(chat, second)


async def test_one_that_can_be_edited_no_more_keeps_its_moves_only_if_nobody_waits(chat, table):
    alices, bobs = [await chat.click(table, "My hand", each) for each in (chat.alice, chat.bob)]
    await chat.wait(15 * 60)  # Alice is soon away, so nothing hurries Bob
    assert chat.offered(alices) == ["Refresh"] and offers_moves(chat, bobs)
    await chat.click(chat.fresh(alices), "Refresh")
    assert str(chat.dealt.seen_by(0).hand[0]) in chat.fresh(alices).content


@pytest.mark.parametrize("computers", [0, 1])
async def test_it_hears_of_a_return_by_the_command(chat, computers):
    await chat.restart(card_pictures=False)
    arrange(chat, lambda match: match.to_move == 0, "eights", 2 + computers)
    table = await table_of_two(chat, "!eights", computers)
    view = await chat.click(table, "My hand")
    await chat.wait(125)
    await chat.say("draw", chat.bob)
    await chat.say("pass", chat.bob)
    await chat.wait(125)
    await leave(chat, chat.bob)
    assert chat.offered(view) == ["I'm back", "Details", "How to play"]
    await chat.say("!eights")
    assert offering(chat, "I'm back") == []
    assert offers_moves(chat, chat.last()) if computers else "wins!" in chat.fresh(view).content
