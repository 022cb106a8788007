"""A game master's controls: the lock, and a round of initiative that changes."""

import sys
from random import Random

import discord
import pytest

from cardbot.storage import decks
from cardcore import DECK, JOKER, TAROT, Pack, Table
from tests.cogs.test_first import as_released, names, rows
from tests.decks import move_cards
from tests.effort import slow
from tests.rows import each_row

DAY = 24 * 60 * 60
LOCKED = "This deck is locked."


@pytest.fixture
async def moderator(chat):
    role = chat.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    member = chat.guild.add_member(chat.env.create_user("mod"), roles=[role])
    await chat.env.settle()
    return member


async def put_out(chat, table):
    place = decks.DeckPlace(chat.channel.id, None, chat.guild.id)
    await chat.bot.store.write(move_cards, place, lambda _: table, Table.new)


def initiative(chat, slash):
    async def send(action=None, words=None):
        if not slash:
            return await chat.say(f"!deck initiative {action or ''} {words or ''}")
        options = {"action": action, "names": words}
        return await chat.slash("deck initiative", **{k: v for k, v in options.items() if v})

    return send


async def test_a_lock_keeps_the_game_masters_commands_from_others(chat):
    await chat.say("!deck lock")
    await chat.say("!deck new jokers")
    dealt = await chat.say("!deck initiative Ann Orc")
    await chat.restart()
    before = chat.dump()
    refusals = [await chat.click(dealt, "Next round", chat.bob)]
    for name in ("new", "gather", "shuffle", "initiative", "lock", "unlock"):
        refusals.append(await chat.say(f"!deck {name}", chat.bob))
        refusals.append(await chat.slash(f"deck {name}", chat.bob))
    for words in ("remove 2", "init Cy Di", "init add Cy", "init remove Orc", "init end"):
        refusals.append(await chat.say(f"!deck {words}", chat.bob))
    for refusal in refusals:
        assert f"Only {chat.alice.mention}, or somebody with Manage Messages" in refusal.content
    assert chat.dump() == before
    await chat.click(dealt, "Next round")
    assert "round 2" in chat.last().content
    for words in ("draw", "deal 2", "play all"):
        await chat.say(f"!deck {words}", chat.bob)
    shown = await chat.text("!deck", chat.bob)
    assert "47 cards left" in shown and f"Locked by {chat.alice.mention}" in shown
    assert "has unlocked" in (await chat.slash("deck unlock")).content
    await chat.say("!deck initiative end")
    assert "54 cards left" in await chat.text("!deck shuffle", chat.bob)
    assert "Locked" not in await chat.text("!deck")
    assert "isn't locked" in await chat.text("!deck unlock")


async def test_manage_messages_passes_a_lock_and_can_take_it_over(chat, moderator):
    await chat.slash("deck lock")
    assert "52 cards left" in await chat.text("!deck shuffle", moderator)
    assert "52 cards left" in (await chat.slash("deck gather", moderator)).content
    assert f"Locked by {chat.alice.mention}" in await chat.text("!deck")
    await chat.say("!deck lock", moderator)
    assert f"Only {moderator.mention}," in await chat.text("!deck shuffle")


async def test_a_yes_to_a_question_from_before_the_lock_is_refused(chat):
    await chat.say("!deck deal 3 me @bob")
    question = await chat.say("!deck new", chat.bob)
    await chat.say("!deck lock")
    assert LOCKED in (await chat.click(question, "Yes", chat.bob)).content
    assert "holds 3 cards" in await chat.text("!deck")


async def test_a_lock_lapses_after_a_week_without_a_move(chat, monkeypatch):
    async def on_day(day, typed):
        monkeypatch.setattr(sys.modules["cogs.deck.dealer"], "now", lambda: day * DAY)
        return await chat.text(typed, chat.alice if day == 0 else chat.bob)

    await on_day(0, "!deck lock")
    await on_day(6, "!deck draw")
    assert LOCKED in await on_day(12.9, "!deck shuffle")
    assert "Locked" not in await on_day(13.1, "!deck")
    await on_day(13.1, "!deck draw")
    assert "52 cards left" in await on_day(13.2, "!deck shuffle")


@pytest.mark.parametrize("slash", [False, True])
async def test_names_join_and_leave_a_round(chat, slash):
    send = initiative(chat, slash)
    started = await send(None, "Ann, Big Bad, Orc")
    await chat.restart()
    added = await send("add", f"{chat.bob.mention} (scout), orc")
    assert {row[:2] for row in rows(started)} < {row[:2] for row in rows(added)}
    assert {"`orc 2`", f"{chat.bob.mention} `(scout)`"} < set(names(added))
    assert "round 1**" in added.content and "47 cards left" in added.content
    assert "no jokers" in started.content and "no jokers" not in added.content
    fewer = await send("remove", f"big bad {chat.bob.mention} ORC")
    assert names(fewer) == ["`Ann`", "`orc 2`"] and "47 cards left" in fewer.content
    again = await send("next")
    assert names(again) == names(fewer) and "round 2**" in again.content
    assert "is over" in (await send("end")).content and "Ann" not in chat.dump()
    assert "45 cards left" in await chat.text("!deck")
    assert "No round is going on" in (await send()).content


@pytest.mark.parametrize("slash", [False, slow(True)])
@pytest.mark.parametrize(("words", "number"), [(None, 2), ("next", 2), ("orc ANN", 2), ("A B", 1)])
async def test_typing_it_again_reshuffles_after_a_joker(chat, slash, words, number):
    await put_out(chat, Table((JOKER, *DECK, JOKER)))
    await chat.say("!deck initiative Ann Orc")
    await chat.restart()
    reply = await initiative(chat, slash)(None, words)
    if number == 1:
        await chat.click(reply, "Yes")
    again = chat.last().content
    assert f"round {number}**, with the discards shuffled" in again and "52 cards left" in again


async def test_a_latecomers_joker_counts_even_after_they_leave(chat):
    await put_out(chat, Table((*DECK[:2], JOKER, *DECK[2:], JOKER)))
    await chat.say("!deck initiative Ann Orc")
    assert rows(await chat.say("!deck initiative add Wolf"))[0][:2] == ("`Wolf`", "Joker")
    await chat.click(await chat.say("!deck initiative remove Wolf"), "Next round")
    assert "shuffled back in\n" in chat.last().content and len(rows(chat.last())) == 2


async def test_a_change_that_cannot_be_made_says_why(chat):
    assert "No round is going on" in await chat.text("!deck initiative add Orc")
    await chat.say("!deck initiative me Goblin Goblin")
    before = chat.dump()
    for words, why in [
        ("add", "Say who, like `!deck initiative add Orc`"),
        ("add Wolf me", "in this round already"),
        ("add " + "x " * 18, "up to 20 names, and this one has 3"),
        ("remove me Wolf", "`Wolf` isn't in this round"),
        ("remove goblin", "could be any of these"),
    ]:
        assert why in await chat.text(f"!deck initiative {words}"), words
    assert "no names" in (await chat.slash("deck initiative", names="me", action="end")).content
    assert chat.dump() == before


@each_row("typed", ["Add, End", '"Add" End', '"End" Add'])
async def test_its_words_can_still_be_names(chat, typed):
    assert names(await chat.say(f"!deck initiative {typed}")) == ["`Add`", "`End`"]


async def test_names_written_right_to_left_last_from_round_to_round(chat):
    dealt = await chat.say("!deck initiative גובלין גובלין Orc")
    await chat.click(dealt, "Next round")
    assert len(set(names(dealt))) == 3 and names(chat.last()) == names(dealt)


@pytest.mark.parametrize("since", ["next", "add Cy", "remove Orc", "end"])
async def test_a_button_is_outdated_by_any_change_to_its_round(chat, since):
    dealt = await chat.say("!deck initiative Ann Bob Orc")
    await chat.say(f"!deck initiative {since}")
    before = chat.dump()
    assert "out of date" in (await chat.click(dealt, "Next round")).content
    assert chat.dump() == before


@each_row("fields", [2, 4, 5])
async def test_a_released_button_deals_a_round_that_can_then_be_changed(chat, fields):
    dealt = as_released(chat, await chat.say("!deck initiative Ann Orc"), fields)
    await chat.click(dealt, "Next round")
    added = await chat.say("!deck initiative add Wolf")
    assert "round 2**" in added.content and names(added) == ["`Ann`", "`Orc`", "`Wolf`"]


@pytest.mark.parametrize("command", ["new", "gather"])
async def test_starting_again_ends_the_round_but_not_the_lock(chat, command):
    await chat.say("!deck lock")
    await chat.say("!deck initiative Ann Orc")
    await chat.click(await chat.say(f"!deck {command}"), "Yes")
    assert "No round is going on" in await chat.text("!deck initiative show")
    assert "Locked by" in await chat.text("!deck")
    await chat.say("!deck draw")  # until this, the round was kept for `undo`
    assert "Orc" not in chat.dump()


async def test_forgetme_takes_a_player_their_names_and_their_lock(chat):
    await chat.say("!deck initiative Ann @bob (scout), Orc")
    await chat.say("!deck initiative add Wolf", chat.bob)
    await chat.say("!deck lock", chat.bob)
    await chat.click(await chat.say("!forgetme", chat.bob), "Yes", chat.bob)
    assert str(chat.bob.id) not in chat.dump()
    assert names(await chat.say("!deck initiative")) == ["`Ann`", "`Orc`"]


async def test_tarot_goes_by_its_own_order_with_no_word_of_jokers(chat):
    await put_out(chat, Table(TAROT.cards, pack=TAROT))
    dealt = await chat.say("!deck initiative Ann Orc")
    assert [row[1] for row in rows(dealt)] == [TAROT.cards[1].name, TAROT.cards[0].name]
    assert "joker" not in dealt.content
    asked = await chat.say("!deck initiative " + f"{chat.bob.mention} ({'x' * 30}), " * 20)
    await chat.click(asked, "Yes")
    longest = chat.last()
    assert len(rows(longest)) == 20 and longest.attachments


async def test_a_players_own_cards_stay_text_and_fit(chat):
    texts = [f"@everyone **{number}** ".ljust(100, "x") for number in range(60)]
    await put_out(chat, Table.new(rng=Random(1), pack=Pack.from_texts("loot", texts)))
    assert "too long for one message" in await chat.text("!deck initiative " + "Orc " * 20)
    await chat.click(await chat.say("!deck initiative " + "Orc " * 14), "Next round")
    dealt = chat.last()
    assert dealt.content.count(": `＠everyone **") == 14 and not dealt.attachments
    assert "too long for one message" in await chat.text("!deck initiative add A B C")
    assert "32 cards left" in await chat.text("!deck")
