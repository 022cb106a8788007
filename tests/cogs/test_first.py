"""Who goes first."""

import re

import pytest

from cardcore import highest_first, parse_table_cards


def rows(message):
    return re.findall(r"^\*\*#\d+\*\* (.+): ([\w ]+?)( 👑)?$", message.content, re.MULTILINE)


def names(message):
    return sorted(name for name, _, _ in rows(message))


async def test_high_card_lists_everyone_highest_first_and_stores_nothing(chat):
    before = chat.dump()
    result = await chat.say('!highcard @bob Orc "Big Bad"')
    assert names(result) == [chat.bob.mention, "`Big Bad`", "`Orc`"]
    cards = parse_table_cards(" ".join(card for _, card, _ in rows(result)))
    assert highest_first(cards) == [0, 1, 2] and [bool(row[2]) for row in rows(result)] == [1, 0, 0]
    assert cards[0].name in result.attachments[0].description and chat.dump() == before


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Ann Ty D'Arcy", ["Ann", "D'Arcy", "Ty"]),
        ("Goblin 1, Goblin 2 and Big Bad", ["Big Bad", "Goblin 1", "Goblin 2"]),
        ("\nOrc\nBig Bad\nOrc", ["Big Bad", "Orc", "Orc"]),
        ("“Big Bad” vs Orc # who hits first?", ["Big Bad", "Orc"]),
        ("between Ann or Bob + Cy, please", ["Ann", "Bob", "Cy"]),
        ("for Orc Goblin,", ["Goblin", "Orc"]),
        ("Goblin #A, Goblin #B.", ["Goblin #A", "Goblin #B"]),
        ("@everyone `x` " + "z" * 99, ["'x'", "z" * 32 + "…", "＠everyone"]),
    ],
)
async def test_names_as_people_type_them(chat, typed, read):
    assert names(await chat.say(f"!highcard {typed}")) == [f"`{name}`" for name in read]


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
    assert "Orc" not in chat.dump() and f"{54 - left} discards" in await chat.text("!deck")


async def test_next_round_deals_once_and_can_be_pressed_again_after_a_refusal(chat):
    await chat.say("!deck draw 49")
    dealt = await chat.slash("deck initiative", names="Ann Orc")
    assert "no jokers" in dealt.content
    assert "press **Next round**" in await chat.text("!deck initiative round 2")
    assert "`/deck shuffle`" in (await chat.click(dealt, "Next round")).content
    await chat.say("!deck shuffle")
    await chat.click(dealt, "Next round")
    assert "already" in (await chat.click_as_it_was(dealt, "Next round")).content
    assert "50 cards left" in await chat.text("!deck")
