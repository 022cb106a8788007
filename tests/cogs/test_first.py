"""Who goes first."""

import re

import pytest

from cardbot.commands.entrants import read_lineup
from cardbot.storage.schema import deck_controls
from cardcore import STANDARD
from tests.effort import slow
from tests.rows import each_row


def rows(message):
    return re.findall(r"^\*\*#\d+\*\* (.+): ([\w ]+?)( 👑)?$", message.content, re.MULTILINE)


def names(message):
    return sorted(name for name, _, _ in rows(message))


async def test_high_card_lists_everyone_highest_first_and_stores_nothing(chat):
    before = chat.dump()
    result = await chat.say('!highcard @bob Orc "Big Bad"')
    assert names(result) == [chat.bob.mention, "`Big Bad`", "`Orc`"]
    cards = STANDARD.parse(" ".join(card for _, card, _ in rows(result)))
    assert STANDARD.highest_first(cards) == [0, 1, 2] and [
        bool(row[2]) for row in rows(result)
    ] == [1, 0, 0]
    assert cards[0].name in result.attachments[0].description and chat.dump() == before


@each_row(
    ("typed", "read"),
    [
        ("Ann Ty D'Arcy", ["Ann", "D'Arcy", "Ty"]),
        ("Goblin 1, Goblin 2 and Big Bad", ["Big Bad", "Goblin 1", "Goblin 2"]),
        ("\nOrc\nBig Bad\nOrc", ["Big Bad", "Orc 1", "Orc 2"]),
        ("“Big Bad” vs Orc # who hits first?", ["Big Bad", "Orc"]),
        ("between Ann or Bob + Cy, please", ["Ann", "Bob", "Cy"]),
        ("for Orc Goblin,", ["Goblin", "Orc"]),
        ("Goblin #A, Goblin #B.", ["Goblin #A", "Goblin #B"]),
        ("Ann - Bob - Cat", ["Ann", "Bob", "Cat"]),
        ("Big Bad - Orc", ["Big Bad", "Orc"]),
        ("\n- Ann\n- Big Bad", ["Ann", "Big Bad"]),
        ("Ann Bob :)", ["Ann", "Bob"]),
        ("Ann, Bob ;D", ["Ann", "Bob"]),
        ("Ann Bob to see who starts", ["Ann", "Bob"]),
        ("Ann Bob, who goes first?", ["Ann", "Bob"]),
        ('Doctor Who, "Man who wins"', ["Doctor Who", "Man who wins"]),
        ("Goblin 1 Goblin 2", ["Goblin 1", "Goblin 2"]),
        ("Goblin Goblin", ["Goblin 1", "Goblin 2"]),
        ("Goblin 1 Goblin goblin", ["Goblin 1", "Goblin 2", "goblin 3"]),
        ("3 goblins 2x Orc", ["Orc 1", "Orc 2", "goblins 1", "goblins 2", "goblins 3"]),
        ('2 dire wolves, "50 Cent"', ["50 Cent", "dire wolves 1", "dire wolves 2"]),
        ("🐉 🐺", ["🐉", "🐺"]),
        ('Ann "🐉" 🤞', ["Ann", "🐉"]),
        ("1 2 3", ["1", "2", "3"]),
        ("Orc (big, mean) Ann's wolf", ["Ann's wolf", "Orc (big, mean)"]),
        ('Dwayne "The Rock" Johnson, Orc', ['Dwayne "The Rock" Johnson', "Orc"]),
        ('Dwayne "The Rock" Johnson Orc', ['Dwayne "The Rock" Johnson', "Orc"]),
        ('Orc "Big Bad" Goblin', ["Big Bad", "Goblin", "Orc"]),
        ("@everyone `x` " + "z" * 99, ["'x'", "z" * 32 + "…", "＠everyone"]),
    ],
)
async def test_names_as_people_type_them(chat, typed, read):
    assert names(await chat.say(f"!highcard {typed}")) == [f"`{name}`" for name in read]


@each_row(
    ("typed", "rest"),
    [
        (" (scout), Orc", " `(scout)`"),
        ("'s wolf, Orc", "`'s wolf`"),
        ("’s wolf Orc", "`’s wolf`"),
        ("'s dire wolf, Orc", "`'s dire wolf`"),
        (" Orc,", ""),
    ],
)
async def test_what_belongs_to_a_mention_stays_with_it_in_every_round(chat, typed, rest):
    dealt = await chat.say(f"!deck initiative {chat.bob.mention}{typed}")
    await chat.click(dealt, "Next round")
    assert "round 2" in chat.last().content
    assert names(dealt) == names(chat.last()) == [chat.bob.mention + rest, "`Orc`"]


@pytest.mark.parametrize("command", ["highcard", "deck initiative"])
async def test_a_remark_after_the_names_is_named(chat, command):
    reply = await chat.text(f"!{command} Ann Bob to see who starts")
    assert reply.endswith("\nI didn't use `to see who starts`.")


@pytest.mark.parametrize("extra", ["🤞", "👍🏽 ❤️", ":)", ":sword:", "***", "🤞 who goes first"])
def test_what_is_no_name_is_named_as_left_out(extra):
    lineup = read_lineup(f"Ann Bob {extra}")
    assert [each.text for each in lineup.entrants] == ["Ann", "Bob"] and lineup.left_out == extra


async def test_a_fight_is_shown_and_changed_but_replaced_only_after_asking(chat):
    await chat.say("!deck initiative Ann Orc")
    second = await chat.say("!deck initiative")
    before = chat.dump()
    assert rows(await chat.say("!deck initiative show")) == rows(second)
    assert "takes no names" in await chat.text("!deck initiative show Orc")
    assert chat.dump() == before
    assert names(await chat.say("!deck initiative kill Orc")) == ["`Ann`"]
    assert names(await chat.say("!deck initiative + Wolf")) == ["`Ann`", "`Wolf`"]
    assert "use quotes" in await chat.text("!deck initiative add Dire Bear")
    await chat.say("!deck undo")
    goblins = await chat.say("!deck initiative add 3 goblins")
    assert len(rows(goblins)) == 5 and "quotes" not in goblins.content
    await chat.click(await chat.say("!deck initiative peek"), "No")
    assert rows(await chat.slash("deck initiative", action="show")) == rows(goblins)
    await chat.click(await chat.say("!deck initiative Cy Di"), "Yes")
    assert names(chat.last()) == ["`Cy`", "`Di`"] and "round 1**" in chat.last().content


async def test_the_longest_round_fits(chat):
    longest = f"{chat.bob.mention} ({'x' * 30}), " * 20
    assert len(set(names(await chat.say(f"!deck initiative {longest} # {'y' * 99}")))) == 20


async def test_one_name_plays_the_asker_and_the_limits_are_named(chat):
    assert names(await chat.say("!highcard Orc")) == [chat.alice.mention, "`Orc`"]
    both = sorted([chat.alice.mention, chat.bob.mention])
    assert (
        names(await chat.slash("highcard", names=f"me {chat.bob.mention} {chat.bob.mention}"))
        == both
    )
    assert len(rows(await chat.say("!highcard " + ("x" * 40 + " ") * 20))) == 20
    for typed in ("", "me", "x " * 21):
        assert "2 to 20" in await chat.text(f"!highcard {typed}")


async def test_rounds_of_initiative_go_on_after_a_restart_and_reshuffle_after_a_joker(chat):
    await chat.restart(card_pictures=False)
    await chat.say("!deck new jokers")
    dealt = await chat.say("!deck initiative @bob, Orc, Big Bad, `a`: b, E, F")
    expected, left = names(dealt), 48
    await chat.restart(card_pictures=False)
    for number in range(2, 12):
        had_joker = "Joker" in dealt.content
        assert (
            had_joker
            == ("will be shuffled back in" in dealt.content)
            == (rows(dealt)[0][1] == "Joker")
        )
        await chat.click(dealt, "Next round")
        assert chat.offered(dealt) == []
        dealt, left = chat.last(), 48 if had_joker else left - 6
        assert names(dealt) == expected and f"round {number}**" in dealt.content
        assert f"\n{left} cards left" in dealt.content
    assert f"{54 - left} discards" in await chat.text("!deck")


async def test_next_round_deals_once_and_can_be_pressed_again_after_a_refusal(chat):
    await chat.say("!deck draw 49")
    dealt = await chat.slash("deck initiative", names="Ann Orc")
    assert "no jokers" in dealt.content
    assert "Too few cards" in await chat.text("!deck initiative round 2")
    offer = await chat.click(dealt, "Next round")
    assert offer.content.startswith("Too few cards") and offer.flags.ephemeral
    await chat.click(offer, "Shuffle and deal round 2")
    assert names(chat.last(chat.bob)) == names(dealt)
    assert "already" in (await chat.click_as_it_was(offer, "Shuffle and deal round 2")).content
    assert "50 cards left" in await chat.text("!deck")


def as_released(chat, dealt, fields):
    """A button's ID had two fields in 1.0, then four, and five once the round was stored."""
    if fields < 5:
        with chat.engine.begin() as connection:
            connection.execute(deck_controls.delete())
    [button] = chat.env.backend.get_message(chat.channel.id, dealt.id).components[0]["components"]
    start, current, discards, reshuffle = button["custom_id"].rsplit(":", 3)
    old = [start.replace("next-round", "initiative"), "1", reshuffle, "0", discards, current]
    button["custom_id"] = ":".join(old[: fields + 1])
    return chat.fresh(dealt)


@pytest.mark.parametrize(
    ("since", "released"),
    [
        (since, released) if row == column else slow(since, released)
        for row, since in enumerate(["new", "gather", "initiative Cy Di", "Next round"])
        for column, released in enumerate([5, 2, 4, None])
    ],
)
async def test_next_round_from_an_earlier_game_or_round_changes_nothing(chat, since, released):
    await chat.say("!deck new 8 jokers")
    while "A joker" not in (dealt := await chat.say("!deck init " + "Orc " * 20)).content:
        await chat.say("!deck init end")
    dealt = as_released(chat, dealt, released) if released else dealt
    if since == "Next round":
        await chat.click(dealt, since)
        assert "round 2**, with the discards shuffled" in chat.last().content
    else:
        reply = await chat.say(f"!deck {since}")
        if "Yes" in chat.offered(reply):
            await chat.click(reply, "Yes")
    await chat.say("!deck draw 2")
    await chat.restart()
    before = chat.dump()
    press = chat.click_as_it_was if since == "Next round" else chat.click
    assert "out of date" in (await press(dealt, "Next round")).content
    assert chat.dump() == before


async def test_an_old_round_offers_to_deal_to_the_same_names(chat):
    dealt = await chat.say("!deck initiative @bob (scout), Orc")
    await chat.say("!deck draw")
    await chat.click(await chat.click(dealt, "Next round"), "Deal round 2")
    again = chat.last(chat.bob)
    assert "round 2**" in again.content and names(again) == names(dealt)


async def test_dealing_hands_does_not_outdate_a_round(chat):
    dealt = await chat.say("!deck initiative Ann Orc")
    await chat.say("!deck deal 2")
    await chat.click(dealt, "Next round")
    assert "round 2**" in chat.last().content
