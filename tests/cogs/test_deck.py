import re

import pytest

from cardbot.demo.screen import controls_of, label_of
from cardbot.storage import decks
from cardcore import STANDARD, parse_cards
from tests.rows import each_row


def line(message, number=1):
    return message.content.splitlines()[number]


async def open_hand(chat, player=None):
    hand = await chat.click(await chat.say("!deck hand", player), "My hand", player)
    assert hand.flags.ephemeral
    return hand


async def pick(chat, hand, verb, count):
    """Tap the first cards in one of a private hand's menus."""
    [menu] = [menu for menu in controls_of(hand) if label_of(menu).startswith(verb + " face")]
    values = [option.value for option in menu.options[:count]]
    await chat.alice.select(hand, values, custom_id=menu.custom_id)


async def test_a_fresh_deck_needs_no_set_up(chat):
    shown = await chat.say("!deck")
    assert line(shown, 0) == "52 cards left" and chat.picture(shown)
    assert line(await chat.slash("deck show"), 0) == "52 cards left"


async def test_drawing_goes_through_the_deck_and_never_reshuffles(chat):
    seen = []
    for command, left in [
        ("!Deck Draw", "51 cards"),
        ("!deck draw a card", "50 cards"),
        ("!deck draw 49 cards", "1 card"),
    ]:
        drawn = await chat.say(command)
        assert line(drawn, 2) == f"{left} left"
        assert parse_cards(drawn.attachments[0].description) == parse_cards(line(drawn))
        seen += line(drawn).split()
    assert line(await chat.say("!deck")) == "51 discards, newest last: " + " ".join(seen[-49:])
    refusal = await chat.text("!deck draw 2")
    assert "1 card left" in refusal and "`!deck shuffle`" in refusal
    seen.append(line(await chat.slash("deck draw")))
    assert len(set(seen)) == 52
    assert "0 cards left" in await chat.text("!deck draw")


async def test_dealing_and_shuffling(chat):
    dealt = await chat.say(f"!deck deal 5 each to me and {chat.bob.mention}")
    assert line(dealt) == "42 cards left"
    hands = [line(await chat.click(dealt, "My hand", p)) for p in (chat.alice, chat.bob)]
    assert len(set(" ".join(hands).split())) == 10
    assert parse_cards(hands[0]) == sorted(parse_cards(hands[0]))
    assert "no cards" in (await chat.click(dealt, "My hand", chat.player("carol"))).content

    await chat.slash("deck deal", count=2, player1=chat.bob)
    await chat.say("!deck draw 10")
    assert "40 cards left" in await chat.text("!deck shuffle")
    assert (await chat.text("!deck")).splitlines()[1:] == [
        f"{chat.alice.mention} holds 5 cards",
        f"{chat.bob.mention} holds 7 cards",
        "Made of 1 deck, with no jokers",
    ]
    assert line(await chat.slash("deck hand")) == hands[0]


async def test_playing_by_typing_and_by_tapping(chat):
    await chat.say("!deck deal 5")
    hand = await open_hand(chat)
    cards = line(hand).split()
    played = await chat.say(f"!deck play {cards[4].lower()}, {cards[3]}")
    assert played.content.splitlines()[1:] == [
        f"{cards[4]} {cards[3]}",
        "3 still in hand, 47 cards left",
    ]
    await pick(chat, hand, "Play", 2)
    assert line(chat.channel.last_message) == " ".join(cards[:2])
    assert line(chat.fresh(hand)) == cards[2]
    await pick(chat, chat.fresh(hand), "Discard", 1)
    assert chat.offered(hand) == ["Draw"]
    assert line(await chat.say("!deck")).endswith(f"{cards[0]} {cards[1]} ??")


async def test_a_stale_menu_cannot_play_a_card_that_has_gone(chat):
    await chat.say("!deck deal 5")
    hand = await open_hand(chat)
    first, *rest = line(hand).split()
    await chat.say(f"!deck play {first}")
    await chat.restart()
    await pick(chat, hand, "Play", 2)
    assert "out of date" in line(chat.fresh(hand), 0) and line(chat.fresh(hand), 2).split() == rest
    assert "holds 4 cards" in await chat.text("!deck")


async def test_hidden_cards_appear_nowhere_public(chat, caplog):
    caplog.set_level("DEBUG", "cardbot")
    caplog.set_level("DEBUG", "cogs")

    async def play_in_secret():
        await chat.say("!deck gather")
        since = chat.channel.last_message.id
        await chat.say("!deck deal 6")
        hand = await open_hand(chat)
        cards = line(hand).split()
        await pick(chat, hand, "Discard", 1)
        assert (await chat.slash("deck discard", cards=cards[1])).flags.ephemeral
        assert (await chat.say(f"!deck discard {cards[2]}")).reference is None
        for command in (f"!deck play {cards[3]} {cards[0]}", "!deck play", "!deck"):
            await chat.say(command)
        await chat.click(await chat.slash("forgetme"), "Yes")
        await chat.say("!deck")
        public = [m for m in chat.channel.history(viewer=chat.bob) if m.author.bot and m.id > since]
        return cards, [
            (
                message.content,
                [control.custom_id for control in controls_of(message)],
                [
                    (a.filename, a.description, chat.picture(message).tobytes())
                    for a in message.attachments
                ],
            )
            for message in public
        ]

    # Whatever Bob sees is the same, byte for byte, whichever cards Alice held.
    first_cards, first_view = await play_in_secret()
    second_cards, second_view = await play_in_secret()
    assert first_cards != second_cards and first_view == second_view
    assert first_view[-1][0].startswith("46 cards left\n6 discards, newest last: ?? ?? ?? ?? ??\n")
    assert not set(re.findall(r"\w+", caplog.text)) & {*first_cards, *second_cards}


@each_row(
    ("wish", "left"),
    [("", 52), ("2", 104), ("jokers", 54), ("8 jokers", 432), ("two decks, no jokers", 104),
     ("3 yes", 162), ("with jokers 2", 108), ("1 without jokers", 52), ("2 🃏", 108),
     ("with two jokers", 54), ("1 deck 2 jokers", 54), ("2 decks with 4 jokers", 108),
     ("2 decks with jokers", 108), ("2 decks and no jokers", 104)],
)  # fmt: skip
async def test_a_new_deck(chat, wish, left):
    assert line(await chat.say(f"!deck new {wish}")) == f"{left} cards left"


async def test_a_new_deck_asks_first_if_anyone_holds_cards(chat):
    await chat.say("!deck deal 5 @bob")
    await chat.click(await chat.say("!deck new"), "No")
    assert "47 cards left" in await chat.text("!deck")
    question = await chat.slash("deck new", decks=2, jokers=True)
    await chat.click(question, "Yes")
    news = chat.channel.last_message
    assert news.id != question.id and news.content.splitlines() == [
        f"{chat.alice.mention} starts again from 2 decks with 4 jokers.",
        "108 cards left",
    ]
    assert "holds" not in await chat.text("!deck")


@pytest.mark.parametrize(
    ("move", "at_stake"),
    [("board 3", "The board has 3 cards."), ("draw", "The discard pile has 1 card.")],
)
async def test_a_new_deck_asks_first_about_a_board_or_discards(chat, move, at_stake):
    await chat.say(f"!deck {move}")
    before = await chat.text("!deck")
    question = await chat.say("!deck new")
    assert question.content.startswith(at_stake) and await chat.text("!deck", chat.bob) == before
    await chat.click(question, "Yes")
    assert line(chat.last()) == "52 cards left"


async def test_the_largest_replies_fit(chat):
    await chat.say("!deck new 8 jokers")
    assert len(line(await chat.say("!deck draw 52")).split()) == 52
    await chat.say("!deck deal 25")
    hand = await open_hand(chat)
    cards = STANDARD.parse(line(hand))
    assert len(cards) == 25 > len(set(cards))
    assert "more than the 25" in await chat.text("!deck deal 1")
    await pick(chat, hand, "Play", 25)
    assert STANDARD.parse(line(chat.channel.last_message)) == cards

    crowd = [chat.player(f"player{n}").mention for n in range(80)]
    assert "40 players at a time" in await chat.text("!deck deal 1 " + " ".join(crowd))
    for half in (crowd[:40], crowd[40:]):
        await chat.say("!deck deal 1 " + " ".join(half))
    assert "and 45 more players" in await chat.text("!deck")


async def test_mistakes_change_nothing_and_say_what_to_do(chat):
    await chat.say("!deck deal 5")
    before = chat.dump()
    for command, cure in [
        ("dance", "`!help deck`"),
        ("draw 0", "a whole number, from 1 up"),
        ("draw -1", "a whole number, from 1 up"),
        ("draw 2.5", "a whole number, from 1 up"),
        ("draw 48", "47 cards left"),
        ("deal", "1 to 25"),
        ("deal 26", "1 to 25"),
        ("deal 5 carol", "pick players"),
        (f"deal 5 <@{chat.bot_id}>", "Bots can't"),
        ("play joker", "don't hold that card"),
        ("discard 1S", "no valid rank"),
        ("new 9", "1 to 8"),
        ("new lots", "1 to 8"),
        ("new with 3 jokers", "1 to 8"),
    ]:
        assert cure in await chat.text(f"!deck {command}"), command
    assert chat.dump() == before


async def test_every_channel_thread_and_dm_has_its_own(chat):
    places = [
        chat.channel,
        chat.guild.create_text_channel("other"),
        await chat.thread(),
        await chat.place("dm"),
    ]
    for count, place in enumerate(places, start=1):
        assert f"{52 - count} cards left" in await chat.text(f"!deck draw {count}", channel=place)


async def test_a_deleted_channel_or_thread_drops_its_deck(chat):
    kept = chat.guild.create_text_channel("other")
    places = [await chat.thread(), await chat.thread(), chat.channel, kept]
    for place in places:
        await chat.say("!deck deal 5", channel=place)

    async def remaining_after_deleting(place):
        chat.env.backend.delete_channel(place.id)
        await chat.env.settle()
        return [bool(await chat.bot.store.read(decks.get, p.id)) for p in places]

    assert await remaining_after_deleting(places[0]) == [False, True, True, True]
    assert await remaining_after_deleting(chat.channel) == [False, False, False, True]
    assert str(chat.channel.id) not in chat.dump()


async def test_subcommands_as_phones_type_them(chat):
    for command, left in [
        ("draw.", 51),
        ("draw3", 48),
        ("Shuffle!", 52),
        ("deal me a card 🙏", 51),
    ]:
        assert f"{left} cards left" in await chat.text(f"!deck {command}"), command
    for me in ("“me”", "*myself*"):
        assert "each of" in await chat.text(f"!deck deal 1 {me} {chat.bob.mention}")


async def test_asking_about_a_move_does_not_make_it(chat):
    await chat.say("!deck draw")
    for command, topic in [
        ("new ?", "deck new"),
        ("shuffle help", "deck shuffle"),
        ("help", "deck"),
    ]:
        assert await chat.text(f"!deck {command}") == await chat.text(f"!help {topic}")
    assert "51 cards left" in await chat.text("!deck")


async def test_a_play_is_shown_even_if_the_channel_refuses_it(chat):
    await chat.say("!deck deal 5")
    hand = await open_hand(chat)
    chat.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await pick(chat, hand, "Play", 1)
    assert line(chat.channel.history(viewer=chat.bob)[-1]) == line(hand).split()[0]


async def test_in_a_dm_nobody_else_can_be_dealt_to(chat):
    dm = await chat.place("dm")
    assert "in a server" in await chat.text(f"!deck deal 5 me {chat.bob.mention}", channel=dm)
    assert "52 cards left" in await chat.text("!deck", channel=dm)


@each_row("since", ["deck deal 1", "deck draw", "deck new"])
async def test_an_old_question_cannot_wipe_a_later_game(chat, since):
    await chat.say("!deck deal 5 me @bob")
    question = await chat.say("!deck new")
    assert question.content.startswith(f"{chat.alice.mention} and {chat.bob.mention} hold cards")
    later = await chat.say(f"!{since}", chat.bob)
    if since == "deck new":
        await chat.click(later, "Yes", chat.bob)
        assert chat.last().content.startswith(f"{chat.bob.mention} starts again")
        await chat.say("!deck deal 5 me @alice", chat.bob)
    before = await chat.text("!deck", chat.bob)
    await chat.click(question, "Yes")
    assert "has changed since" in chat.channel.history(viewer=chat.alice)[-1].content
    assert await chat.text("!deck") == before and chat.offered(question) == []


async def test_replies_say_what_a_move_did(chat):
    assert "for all to see. `!deck deal 1` adds" in await chat.text("!deck draw")
    await chat.say("!deck deal 5")
    assert "adds to the cards in hand, making 7" in await chat.text("!deck deal 2")
    card = line(await open_hand(chat)).split()[0]
    assert "Everyone could read" in await chat.text(f"!deck discard {card}")
    assert "6 cards still in hands" in await chat.text("!deck shuffle")


async def test_the_advice_when_cards_run_out_keeps_the_jokers(chat):
    await chat.say("!deck new jokers")
    for _ in range(2):
        await chat.say("!deck draw 27")
    advice = re.findall("`(.+?)`", await chat.text("!deck draw"))[-1]
    assert "54 cards left" in await chat.text(advice)
