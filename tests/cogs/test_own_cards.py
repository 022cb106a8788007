import pytest

from cardbot.storage import card_lists, decks

LOOT = "!deck save loot: Sword, Shield, 3x Potion"


def stored(chat, key="loot"):
    with chat.engine.connect() as connection:
        saved = card_lists.get(connection, card_lists.Owner(chat.guild.id, 0), key)
    return saved and saved.texts


def table(chat):
    with chat.engine.connect() as connection:
        return decks.get(connection, chat.channel.id)


async def test_a_list_is_saved_added_to_shown_and_played(chat):
    assert "5 cards:\n`Sword`, `Shield`, `Potion` ×3" in await chat.text(LOOT)
    assert "now has 6" in await chat.text("!deck add LOOT Rope")
    assert "`loot`: 6 cards" in await chat.text("!deck list")
    assert "`Potion` ×3\n`Rope`" in await chat.text("!deck list loot", chat.bob)
    assert "6 cards left" in await chat.text("!deck new loot", chat.bob)
    await chat.click(await chat.say("!deck delete loot"), "Yes")
    assert stored(chat) is None and len(table(chat).stock) == 6


async def test_every_way_to_ask_for_a_pack(chat):
    await chat.say(LOOT)
    await chat.say("!deck save Deck of Many Things: Sun, Moon, Star")
    await chat.say("!deck save tier 2: Axe")
    await chat.say("!deck save खज़ाना: तलवार, ढाल")
    for wish, left in [
        ("tarot", 78), ("majors", 22), ("2 Tarot decks", 156), ("the major arcana", 22),
        ("2 loot", 10), ("loot 2", 10), ("two decks of the loot please", 10), ("tier 2", 1),
        ("loot, no jokers", 5), ("pack:loot decks:3", 15), ("deck of many things", 3),
        ("standard with jokers", 54), ("खज़ाना", 2), ("a deck with jokers", 54), ("", 52),
    ]:  # fmt: skip
        assert f"\n{left} card" in await chat.text(f"!deck new {wish}"), wish
    assert "10 cards left" in (await chat.slash("deck new", pack="Loot", decks=2)).content


@pytest.mark.parametrize(
    ("typed", "key", "cards"),
    [
        ("loot Sword, Shield", "loot", ["Sword", "Shield"]),
        ("loot:Sword,Shield", "loot", ["Sword", "Shield"]),
        ("loot - Sword, Shield", "loot", ["Sword", "Shield"]),
        ("magic items\n- Wand: old\n- Orb", "magic items", ["Wand: old", "Orb"]),
        ('"magic items" Wand, Orb', "magic items", ["Wand", "Orb"]),
        ("loot ```\nSword\nShield\n```", "loot", ["Sword", "Shield"]),
        ("times 10:30, 11:00", "times", ["10:30", "11:00"]),
        (
            "loot: 👨‍👩‍👧, ❤️, 1️⃣, می‌روم, ½ m², Why?",
            "loot",
            ["👨‍👩‍👧", "❤️", "1️⃣", "می‌روم", "½ m²", "Why?"],
        ),
        ("loot: " + "a b," * 400, "loot", ["a b"] * 400),
    ],
    ids=range(9),
)
async def test_a_name_and_its_cards_as_typed(chat, typed, key, cards):
    await chat.say(f"!deck save {typed}")
    assert stored(chat, key) == cards
