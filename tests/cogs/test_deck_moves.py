"""Moving cards between hands, the discards and the board."""

import re

import pytest

from cardbot.demo.screen import controls_of, label_of


def cards_in(hand):
    lines = hand.content.splitlines()
    return lines[lines.index("Your hand") + 1].split()


async def open_hand(chat, player=None):
    return await chat.slash("deck hand", player)


async def choose(chat, hand, menu, values, player=None):
    [control] = [c for c in controls_of(chat.fresh(hand)) if label_of(c).startswith(menu)]
    offered = {option.value.partition("=")[2]: option.value for option in control.options}
    picked = [offered.get(value, value) if isinstance(value, str) else value for value in values]
    result = await (player or chat.alice).select(hand, picked, custom_id=control.custom_id)
    return result.response.message


async def test_giving_by_tapping_tells_the_table_only_how_many(chat):
    await chat.say("!deck deal 5 me @bob")
    hand = await open_hand(chat)
    gift = cards_in(hand)[:2]
    assert "yours already" in (await choose(chat, hand, "Give cards to", [chat.alice])).content
    other = chat.guild.add_member(chat.env.create_user("other", bot=True))
    assert "Bots can't" in (await choose(chat, hand, "Give cards to", [other])).content
    await choose(chat, hand, "Give cards to", [chat.bob])
    await chat.restart()
    await choose(chat, hand, "Give face down", gift)
    news = chat.last(chat.bob)
    assert news.content == f"{chat.alice.mention} gives {chat.bob.mention} 2 cards face down"
    assert news.attachments[0].description == "2 face down"
    assert set(gift) < set(cards_in(await open_hand(chat, chat.bob)))
    assert len(cards_in(chat.fresh(hand))) == 3


async def test_giving_by_typing_and_by_slash(chat):
    await chat.say("!deck deal 5")
    first, second, *_ = cards_in(await open_hand(chat))
    news = await chat.say(f"!deck give {first} to @bob")
    assert news.reference is None and first not in news.content.split()
    assert "Everyone could read" in news.content
    assert (await chat.slash("deck give", cards=second, player=chat.bob)).flags.ephemeral
    assert cards_in(await open_hand(chat, chat.bob)) == [first, second]
    assert "Which do you give" in (await chat.slash("deck give", player=chat.bob)).content
    way = await chat.say("!deck give cards to @bob")
    assert "Which do you give" in (await chat.click(way, "My hand")).content
    assert "Which do you give" not in (await chat.click(way, "My hand", chat.bob)).content
    assert "3 cards face down" in await chat.text("!deck give my whole hand to @bob")


async def test_taking_names_the_cards_and_stops_at_one_that_is_face_down(chat):
    await chat.say("!deck deal 1")
    await chat.say("!deck discard all")
    drawn = (await chat.text("!deck draw 3")).splitlines()[1].split()
    assert "Only the top 3 can" in await chat.text("!deck take 4", chat.bob)
    assert (await chat.text("!deck take the top card", chat.bob)).splitlines()[1] == drawn[2]
    assert (await chat.slash("deck take", count=2)).content.splitlines()[1].split() == drawn[:2]
    assert "face down" in await chat.text("!deck take")


async def test_the_board_stays_on_show_until_it_is_cleared(chat):
    for command in ("board 3", "draw 7", "board", "shuffle"):
        await chat.say(f"!deck {command}")
    board = (await chat.slash("deck board")).content.splitlines()[1]
    await chat.restart()
    assert len(board.split()) == 5 and f"47 cards left\nBoard: {board}\n" in await chat.text(
        "!deck"
    )
    await chat.say("!deck board clear")
    assert f"5 discards, newest last: {board}\nMade of" in await chat.text("!deck")


@pytest.mark.parametrize(("verb", "shown"), [("play", True), ("discard", False)])
async def test_the_whole_hand_by_typing_and_by_its_button(chat, verb, shown):
    for way in ("typed", "button"):
        await chat.say("!deck deal 6")
        hand = await open_hand(chat)
        await (
            chat.say(f"!deck {verb} all")
            if way == "typed"
            else chat.click(hand, f"{verb.title()} all")
        )
        news = chat.last(chat.bob).content
        assert (" ".join(cards_in(hand)) in news) == shown and "0 still in hand" in news


async def test_draw_adds_a_card_in_place_and_an_old_button_moves_nothing(chat):
    await chat.say("!deck deal 2")
    old, hand = await open_hand(chat), await open_hand(chat)
    assert len(cards_in(await chat.click(hand, "Draw"))) == 3
    assert chat.last(chat.bob).content.endswith("draws 1 card face down\n3 in hand, 49 cards left")
    for label in ("Draw", "Discard all"):
        assert "out of date" in (await chat.click_as_it_was(old, label)).content
    assert "holds 3 cards" in await chat.text("!deck")


async def test_gathering_keeps_the_decks_and_asks_only_for_other_peoples_cards(chat):
    for command in ("new 2 decks with jokers", "deal 5", "draw 2"):
        await chat.say(f"!deck {command}")
    assert "108 cards left" in await chat.text("!deck gather")
    await chat.say("!deck deal 5 @bob")
    question = await chat.say("!deck gather")
    assert question.content.startswith(f"{chat.bob.mention} holds cards")
    await chat.click(question, "Yes")
    assert chat.last().content.startswith(f"{chat.alice.mention} gathers")
    assert "108 cards left\nMade of 2 decks with 4 jokers" in await chat.text("!deck")


async def test_mistakes_change_nothing(chat):
    await chat.say("!deck deal 25 @bob")
    await chat.say("!deck deal 2")
    before = chat.dump()
    for command, cause in [
        ("give all @bob", "more than the 25"),
        ("give joker @bob", "don't hold"),
        ("give all", "Pick one player"),
        ("give all @alice", "yours already"),
        ("play all AS", "`ALL`"),
        ("take", "0 discards"),
        ("take 0", "a whole number, from 1 up"),
        ("board 0", "a whole number, from 1 up"),
        ("board clear", "empty already"),
        ("board 3 face down", "`down`"),
        ("draw 2 from the discards", "`discards`"),
        ("draw 3 to the board", "`board`"),
        ("gather half", "`half`"),
    ]:
        assert cause in await chat.text(f"!deck {command}"), command
    assert chat.dump() == before


async def test_unused_words_are_refused_with_the_right_command(chat):
    await chat.say("!deck draw 5")
    before = chat.dump()
    for command, word, cure in [
        ("draw 1 from omens", "omens", "deck draw 3"),
        ("draw the deck", "deck", "deck draw 3"),
        ("draw 2 decks", "decks", "deck draw 3"),
        ("take 1 from the deck", "deck", "deck deal 1"),
        ("take the pile", "pile", "deck take 2"),
        ("take the discards", "discards", "deck take 2"),
        ("take the discard pile", "pile", "deck take 2"),
        ("take 2 each", "each", "deck take 2"),
        ("board show", "show", "deck"),
        ("board 3 from omens", "omens", "deck board 3"),
        ("shuffle everything", "everything", "deck gather"),
    ]:
        refusal = await chat.text(f"!deck {command}")
        assert f"`{word}`" in refusal and f"`!{cure}`" in refusal, command
    assert chat.dump() == before


async def test_a_move_may_say_where_its_cards_come_from(chat):
    for command, result in [
        ("draw 6 cards from the deck", "46 cards left"),
        ("draw 2 off the top of the deck face up", "44 cards left"),
        ("board 3 from the deck", "41 cards left"),
        ("take 2 from the discard pile", "2 in hand"),
        ("take 2 discards", "4 in hand"),
        ("take the top card of the pile", "5 in hand"),
        ("take the top discard", "6 in hand"),
    ]:
        assert result in await chat.text(f"!deck {command}"), command


async def hand_with_twins(chat):
    await chat.say("!deck new 8")
    await chat.say("!deck deal 25")
    hand = await open_hand(chat)
    return hand, next(card for card in cards_in(hand) if cards_in(hand).count(card) > 1)


async def test_a_redrawn_menu_keeps_no_old_pick(chat):
    def values(hand):
        return {option.value for option in controls_of(hand)[0].options}

    hand, twin = await hand_with_twins(chat)
    await choose(chat, hand, "Play face up", [twin])
    assert twin in cards_in(chat.fresh(hand))
    assert not values(hand) & values(chat.fresh(hand))


async def test_an_old_menu_does_not_play_the_twin_of_a_card_that_has_gone(chat):
    hand, twin = await hand_with_twins(chat)
    await chat.say(f"!deck play {twin}")
    assert "out of date" in (await choose(chat, hand, "Play face up", [twin])).content
    assert "holds 24 cards" in await chat.text("!deck")


async def test_a_menu_from_an_earlier_game_plays_nothing(chat):
    await chat.say("!deck deal 25")
    old = await open_hand(chat)
    await chat.say("!deck gather")
    await chat.say("!deck deal 25")
    again = min(set(cards_in(old)) & set(cards_in(await open_hand(chat))))
    assert "out of date" in (await choose(chat, old, "Play face up", [again])).content
    assert "holds 25 cards" in await chat.text("!deck")


async def test_giving_to_the_same_player_twice_from_one_message(chat):
    """Discord sends nothing for a pick that a menu already shows, so each menu must be new."""
    await chat.say("!deck deal 3")
    hand, pickers = await open_hand(chat), set()
    for card in cards_in(hand)[:2]:
        pickers.add(controls_of(chat.fresh(hand))[3].custom_id)
        await choose(chat, hand, "Give cards to", [chat.bob])
        await choose(chat, hand, "Give face down", [card])
    assert len(pickers) == 2 and len(cards_in(await open_hand(chat, chat.bob))) == 2


async def test_a_picker_posted_by_an_earlier_release_still_opens(chat):
    await chat.say("!deck deal 3")
    hand = await open_hand(chat)
    stored = chat.env.backend.get_message(chat.channel.id, hand.id)
    stored.components[2]["components"][0]["custom_id"] = "cardbot:give-to:"
    assert "Which do you give" in (await choose(chat, hand, "Give cards to", [chat.bob])).content


async def test_the_help_fits_a_phone_and_names_every_subcommand(chat):
    text = await chat.text("!help deck")
    assert len(text.splitlines()) == 7 and len(text) < 560
    assert all(member.name in text for member in chat.bot.get_command("deck").commands)


@pytest.mark.slow
async def test_two_players_get_through_go_fish(chat):
    """The example in docs/deck.md, by tapping alone once the cards are dealt."""
    await chat.restart(card_pictures=False)
    await chat.say("!deck deal 7 me @bob")
    players, books = [chat.alice, chat.bob], 0

    def ranks(hand, rank=None):
        held = cards_in(hand) if "Your hand" in hand.content else []
        return [card for card in held if rank in (None, card[:-1])]

    hands = [await open_hand(chat, player) for player in players]
    for turn in range(200):
        asker, other = players[turn % 2], players[1 - turn % 2]
        mine, theirs = chat.fresh(hands[turn % 2]), chat.fresh(hands[1 - turn % 2])
        # They ask well, so that the game is short.
        if gift := max((ranks(theirs, card[:-1]) for card in ranks(mine)), key=len, default=None):
            await choose(chat, theirs, "Give cards to", [asker], other)
            await choose(chat, theirs, "Give face down", gift, other)
        else:
            await chat.click(mine, "Draw", asker)
        mine = hands[turn % 2] = await open_hand(chat, asker) if gift else chat.fresh(mine)
        for rank in sorted({card[:-1] for card in ranks(mine)}):
            if len(book := ranks(mine, rank)) == 4:
                await choose(chat, mine, "Lay down", book, asker)
                books += 1
        if books == 13:
            break
    shown = await chat.text("!deck")
    assert shown.startswith("0 cards left\n<@") and "discard" not in shown
    assert sum(map(int, re.findall(r"(\d+) sets? laid down", shown))) == 13
