"""`!tables` and `!table end`."""

import json

import discord
import pytest

from cardbot.errors import RefusalError
from cardbot.matches import events
from cardcore import verify
from tests.cardbot.matches.deciding import ANN, BEN, CAT, DAN, Sitting
from tests.dealing import arrange, everyone_moves, table_of_two
from tests.reading import rounds_in

pytestmark = pytest.mark.no_pictures


@pytest.fixture
def moderator(chat):
    role = chat.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    return chat.guild.add_member(chat.env.create_user("mod"), roles=[role])


async def test_tables_lists_those_that_wait_for_you_first(chat):
    assert "no open table" in await chat.text("!tables")
    eights = await table_of_two(chat, "!eights")
    lobby = await chat.say("!holdem @bob")
    await chat.say("!eights", channel=chat.alice.user.dm_channel)
    assert (await chat.text("!tables")).splitlines()[1:] == [
        f"Crazy Eights: {eights.jump_url}",
        f"**Your move,** which is due <t:{round(chat.env.now().timestamp()) + 120}:R>.",
        f"Hold'em: {lobby.jump_url}",
        "It has not started yet.",
    ]
    listing = await chat.slash("tables list", chat.bob)
    assert listing.flags.ephemeral and listing.content.splitlines()[1:] == [
        f"Hold'em: {lobby.jump_url}",
        "**A seat is kept for you.**",
        f"Crazy Eights: {eights.jump_url}",
        f"It's {chat.alice.mention}'s move.",
    ]


async def test_a_moderator_ends_the_only_table(chat, moderator):
    assert "no open table" in await chat.text("!table end", moderator)
    table = await table_of_two(chat, "!eights")
    assert "Manage Messages" in await chat.text("!table end")
    assert "Manage Messages" in (await chat.slash("tables end")).content
    news = await chat.slash("tables end", moderator)
    assert news.content.startswith(f"{moderator.mention} ended a game of Crazy Eights.")
    assert not news.flags.ephemeral
    assert "A moderator ended" in chat.fresh(table).content
    assert "wins" not in chat.fresh(table).content
    receipt = (await chat.click(table, "Verify")).attachments[0]
    text = chat.env.backend.cdn.get(receipt.url).decode()
    assert json.loads(text)["stopped"] and verify(text).stopped
    assert rounds_in(await chat.text("!stats eights")) == 0


async def test_among_several_it_is_the_one_replied_to_or_chosen(chat, moderator):
    eights = await table_of_two(chat, "!eights")
    arrange(chat, everyone_moves)
    await chat.say("!blackjack")
    lobby = await chat.say("!holdem table")
    chatter = await chat.bob.send(chat.channel, "hello")
    assert "not an open table" in await chat.text("!table end", moderator, reply_to=chatter)
    assert "closed a Hold'em table" in await chat.text("!table end", moderator, reply_to=lobby)
    choice = await chat.say("!table end", moderator)
    assert f"**1** Blackjack, with {chat.alice.mention}" in choice.content
    assert "Manage Messages" in (await chat.click(choice, "End 2")).content
    await moderator.click(choice, label="End 1")
    news, moved_down, notice = chat.channel.history()[-3:]
    assert notice.content.startswith(f"{chat.alice.mention}, a moderator has ended your game")
    assert notice.content.endswith(moved_down.jump_url)
    assert "ended a game of Blackjack" in news.content and "A moderator ended" in moved_down.content
    assert "My hand" in chat.offered(eights)


@pytest.mark.parametrize("game", ["eights", "holdem"])
def test_only_a_seated_moderator_and_earlier_leavers_lose(game):
    sitting = Sitting(game, (ANN, BEN, CAT, DAN))
    sitting.take(events.Leave(DAN))
    sitting.take(events.End(BEN))
    assert sitting.results == {BEN: "lost", DAN: "lost"}
    with pytest.raises(RefusalError, match="already over"):
        sitting.take(events.End(ANN))


def test_a_seated_moderators_blackjack_hand_counts_as_it_falls():
    sitting, played_out = Sitting("blackjack", seed=1), Sitting("blackjack", seed=1)
    while played_out.table.to_move is not None:
        played_out.move("stand")
    sitting.take(events.End(ANN))
    assert sitting.records == played_out.records[:1] and list(sitting.results) == [ANN]
    sitting.restart()
