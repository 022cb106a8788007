"""The shared deck with any pack, and laying down, removing and listing cards."""

import re
from collections import Counter
from random import Random

import pytest

from cardbot.demo.screen import controls_of, label_of
from cardbot.storage import decks
from cardcore import DECK, STANDARD, TAROT, Pack, Table
from tests.decks import move_cards
from tests.effort import slow

HOSTILE = ["@everyone", "<@123> `x` **b**", "https://example.org", "||spoiler||", "# Big", "Hand"]
LOOT = Pack.from_texts("loot", [*HOSTILE, *(f"Gem no. {n}!" for n in range(30))])
LONG = Pack.from_texts("long", [f"{n:03} " + "ש" * 96 for n in range(500)])


def put(chat, table):
    with chat.engine.begin() as connection:
        place = decks.DeckPlace(chat.channel.id, None, chat.guild.id)
        move_cards(connection, place, lambda _: table, Table.new)


def stored(chat):
    with chat.engine.connect() as connection:
        return decks.get(connection, chat.channel.id)


async def test_a_book_stays_on_show_until_it_is_gathered(chat):
    put(chat, Table(DECK).deal(5, [chat.bob.id]))
    laid = await chat.say("!deck lay down 4c 2c 3c", chat.bob)
    assert laid.content.splitlines()[1:] == ["2C 3C 4C", "2 still in hand, 1 set laid down"]
    await chat.slash("deck lay", chat.bob, cards="all")
    assert "5 cards still laid down" in await chat.text("!deck shuffle", chat.bob)
    await chat.restart()
    assert "holds 0 cards\n2 sets laid down:\n2C 3C 4C\n5C 6C" in await chat.text("!deck")
    await chat.say("!deck deal 1")
    question = await chat.say("!deck gather")
    assert "1 player has laid cards down" in question.content
    await chat.click(question, "Yes")
    assert "laid down" not in await chat.text("!deck") and len(stored(chat).stock) == 52


async def test_forgetme_takes_away_what_was_laid_down(chat):
    put(chat, Table(DECK).deal(2, [chat.alice.id]).lay(chat.alice.id, DECK[:2]))
    question = await chat.say("!forgetme")
    await chat.click(question, chat.offered(question)[0])
    assert str(chat.alice.id) not in chat.dump() and len(stored(chat).discards) == 2


async def test_removed_cards_stay_out_until_a_new_deck(chat):
    assert "Name the ranks" in await chat.text("!deck remove")
    assert "no valid rank" in await chat.text("!deck remove 2 3 banana")
    assert (await chat.text("!deck remove 2 3 4 5 6")).endswith("32 cards left")
    assert "None of those" in await chat.text("!deck remove 2")
    assert "no cards at all" in await chat.text("!deck remove 2 to ace")
    assert "QS\n31 cards left" in (await chat.slash("deck remove", cards="queen of spades")).content
    assert "31 cards left\n21 removed cards stay out" in await chat.text("!deck gather")
    assert "Made of 1 deck, with no jokers\n21 cards removed" in await chat.text("!deck")
    await chat.click(await chat.say("!deck new"), "Yes")
    assert "52 cards left" in chat.last().content


async def test_removing_says_nothing_of_who_holds_what(chat):
    put(chat, Table(DECK).deal(1, [chat.bob.id]).draw())
    assert await chat.text("!deck remove 2C") == await chat.text("!deck remove AS")
    assert "takes 1 card out" in await chat.text("!deck remove 3C")


async def test_the_discards_are_listed_newest_first(chat):
    assert await chat.text("!deck discards") == "The discard pile is empty."
    put(chat, Table(DECK).draw(2).deal(1, [1]).discard(1, [DECK[2]]).draw())
    listing = (await chat.slash("deck discards")).content
    assert listing == "4 discards, newest first\n5C ?? 3C 2C\nEach ?? is face down."


async def test_tarot_cards_are_typed_by_name(chat):
    fool, tower, queen = TAROT.parse("fool, tower, queen of pentacles")
    put(chat, Table((), hands={chat.alice.id: (fool, tower, queen)}, pack=TAROT))
    assert "plays\nThe Fool\n" in await chat.text("!deck play the fool")
    assert "could be any of these" in await chat.text("!deck play queen")
    assert "no card called `as`" in await chat.text("!deck play AS")
    assert "Queen of Pentacles, The Tower" in await chat.text("!deck lay tower, queen of coins")


async def test_a_players_text_stays_text_and_has_no_picture(chat):
    put(chat, Table(LOOT.cards[:6] * 2, pack=LOOT))
    drawn = await chat.say("!deck draw 6")
    hand = await chat.click(await chat.say("!deck deal 6"), "My hand")
    assert [option.label for option in controls_of(hand)[0].options] == HOSTILE
    played = await chat.say("!deck play hand")
    assert "plays\n`Hand`\n5 still in hand" in played.content
    for message in (drawn, hand, played, await chat.say("!deck"), await chat.say("!deck discards")):
        assert not message.attachments
        assert not re.search(r"@everyone|<@123>|https:", message.content)
        assert not re.search(r"\*\*|\|\||#", re.sub("`[^`]*`", "", message.content))


async def test_what_could_not_fit_a_message_is_refused_before_it_moves(chat):
    put(chat, before := Table.new(rng=Random(1), pack=LONG).deal(25, [chat.alice.id]))
    for command in ("!deck draw 20", "!deck board 20", "!deck play all", "!deck lay all"):
        assert "too long for one message" in await chat.text(command)
    assert stored(chat) == before
    assert before.stock[14].name in await chat.text("!deck draw 15")
    await chat.say("!deck board 15")
    await chat.say("!deck lay " + ", ".join(c.name[:3] for c in before.hand(chat.alice.id)[:10]))
    await chat.say("!deck draw 15")
    assert "1 set laid down" in await chat.text("!deck")
    assert "15 older ones" in await chat.text("!deck discards")
    assert "Your hand" in (await chat.slash("deck hand")).content


@pytest.mark.parametrize("pack", [STANDARD, slow(TAROT), LOOT], ids=lambda pack: pack.name)
async def test_no_command_loses_doubles_or_leaks_a_card(chat, pack):
    await chat.restart(card_pictures=False)
    rng = Random(3)
    put(chat, Table.new(rng=rng, pack=pack))
    typed = ["deal 3", "deal 2 me @bob", "draw 2", "take 1", "board 2", "board clear", "discards",
             "shuffle", "", "initiative Orc, Elf", "discard all", "remove", "gather"]  # fmt: skip
    for step in rng.sample([*typed, *typed, *["Play", "Discard", "Lay", "give"] * 3], 38):
        player, other = rng.sample([chat.alice, chat.bob], 2)
        before, mark = stored(chat), max(chat.stored_messages(), default=0)
        if step == "remove":
            await chat.slash("deck remove", cards=rng.choice(pack.cards).name)
        elif step in typed:
            await chat.say(f"!deck {step}", player)
        elif step == "give" and before.hand(player.id):
            await chat.slash(
                "deck give", player, cards=before.hand(player.id)[0].name, player=other
            )
        elif before.hand(player.id):
            hand = await chat.slash("deck hand", player)
            [menu] = [each for each in controls_of(hand) if label_of(each).startswith(step)][:1]
            await player.select(hand, [menu.options[0].value], custom_id=menu.custom_id)
        after = stored(chat)
        assert Counter([*after.gather().stock, *after.removed]) == Counter(pack.cards)
        hidden = hidden_at(before) & hidden_at(after)
        new = [m for m in chat.stored_messages().values() if m.id > mark]
        said = " ".join(m.content for m in new if m.visible_to(None))
        assert not [card for card in hidden if re.search(rf"\b{re.escape(str(card))}(?!\w)", said)]


def hidden_at(table):
    face_down = [card for card, face_up in table.discards if not face_up]
    return {*table.stock, *face_down, *(card for hand in table.hands.values() for card in hand)}
