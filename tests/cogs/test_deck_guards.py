"""A game on the shared deck is its players', with no lock."""

import sys

import discord

from tests.rows import each_row

IN_USE = "A game is going on with this deck."
DAY = 24 * 60 * 60
RESETS = ("new", "gather", "shuffle", "remove 2", "lock")


async def test_a_passer_by_cannot_reset_a_game_even_after_a_restart(chat):
    carol = chat.player("carol")
    await chat.say(f"!deck deal 5 {chat.bob.mention}")
    await chat.restart()
    before = chat.dump()
    for words in RESETS:
        assert IN_USE in await chat.text(f"!deck {words}", carol)
    assert IN_USE in (await chat.slash("deck shuffle", carol)).content
    assert chat.dump() == before
    assert "draws" in await chat.text("!deck draw", carol)


async def test_the_holder_the_dealer_and_a_moderator_can(chat):
    role = chat.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    moderator = chat.guild.add_member(chat.env.create_user("mod"), roles=[role])
    await chat.say(f"!deck deal 5 {chat.bob.mention}")
    for player in (chat.alice, chat.bob, moderator):
        assert "Shuffled" in await chat.text("!deck shuffle", player)


async def test_somebody_who_has_folded_their_own_deal_is_a_passer_by_again(chat):
    await chat.say("!deck deal 5")
    await chat.say("!deck deal 1", chat.bob)
    await chat.say("!deck discard all", chat.bob)
    assert IN_USE in await chat.text("!deck gather", chat.bob)


async def test_a_passer_by_cannot_end_or_replace_a_round(chat):
    carol = chat.player("carol")
    dealt = await chat.say(f"!deck initiative {chat.bob.mention} Orc")
    before = chat.dump()
    for words in (*RESETS, "init end", "init Cy Di", "init remove Orc", "init"):
        assert IN_USE in await chat.text(f"!deck {words}", carol)
    assert IN_USE in (await chat.click(dealt, "Next round", carol)).content
    assert chat.dump() == before
    assert "Initiative is over" in await chat.text("!deck init end", chat.bob)


async def test_after_a_day_with_no_move_the_deck_is_anyones(chat, monkeypatch):
    start = 1_800_000_000
    monkeypatch.setattr(sys.modules["cogs.deck.dealer"], "now", lambda: start)
    await chat.say("!deck deal 5")
    monkeypatch.setattr(sys.modules["cogs.deck.dealer"], "now", lambda: start + DAY - 60)
    assert IN_USE in await chat.text("!deck shuffle", chat.bob)
    monkeypatch.setattr(sys.modules["cogs.deck.dealer"], "now", lambda: start + DAY + 60)
    await chat.say("!deck draw", chat.bob)  # which does not revive the game
    assert "Shuffled" in await chat.text("!deck shuffle", chat.bob)


@each_row(
    ("setup", "reset", "warning"),
    [
        ("init Ann Orc", "gather", "Round 1 of initiative would end."),
        ("init Ann Orc", "new", "Round 1 of initiative would end."),
        ("board 3", "gather", "The board has 3 cards."),
        ("remove 2", "new", "4 removed cards would come back."),
    ],
)
async def test_a_reset_asks_before_a_round_a_board_or_removals_go(chat, setup, reset, warning):
    await chat.say(f"!deck {setup}")
    shown = await chat.text("!deck")
    question = await chat.say(f"!deck {reset}")
    assert warning in question.content and await chat.text("!deck") == shown
    await chat.click(question, "Yes")
    assert "52 cards left" in await chat.text("!deck")
