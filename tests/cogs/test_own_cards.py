import discord
import pytest

from cardbot.storage import card_lists, decks
from cardcore import DECK, Pack, Table
from tests.decks import move_cards

LOOT = "!deck save loot: Sword, Shield, 3x Potion"


def stored(chat, key="loot"):
    with chat.engine.connect() as connection:
        saved = card_lists.get(connection, card_lists.Owner(chat.guild.id, 0), key)
    return saved and saved.texts


def table(chat):
    with chat.engine.connect() as connection:
        return decks.get(connection, chat.channel.id)


async def test_a_list_is_saved_added_to_shown_and_played(chat):
    assert "5 cards:\n`Sword`\n`Shield`\n`Potion` ×3" in await chat.text(LOOT)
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


async def test_refusals_name_their_cause_and_change_nothing(chat):
    await chat.say("!deck save loot: 300x Coin")
    before = chat.dump()
    reserved = ("tarot", "The Majors", "jokers", "2 decks", "two", "deck", "wild jokers", "3 loot")
    for typed, cause in [
        *((f"save {name}: Axe", "Choose another name") for name in reserved),
        ("save " + "n" * 33 + ": Axe", "up to 32 characters"),
        ("save 🎲: Axe", "needs a letter"),
        ("save gear", "a name and then the cards"),
        ("save gear: 9999999x Potion", "up to 500 cards"),
        ("save gear: " + "a" * 101, "up to 100 characters"),
        ("save gear: Axe\n!deck new gear", "one at a time"),
        ("add loot: 201x Gem", "up to 500 cards"),
        ("add gear: Axe", "no list called `gear`"),
        ("delete gear", "no list called `gear`"),
        ("new gear", "no list called `gear`"),
        ("new 2 loot", "up to 500"),
        ("new tarot with jokers", "only with the standard"),
    ]:
        assert cause in await chat.text(f"!deck {typed}"), typed
    assert chat.dump() == before


async def test_fifty_lists_are_the_most_and_fit_a_message(chat):
    with chat.engine.begin() as connection:
        for number in range(50):
            saved = card_lists.CardList(f"{'n' * 30}{number:02}", chat.alice.id, ["Axe"])
            owner = card_lists.Owner(chat.guild.id, 0)
            card_lists.change(connection, owner, saved.name, lambda _, saved=saved: saved)
    assert "up to 50 lists" in await chat.text(LOOT)
    assert (await chat.text("!deck list")).count("n" * 30) == 50
    assert "now has 2" in await chat.text(f"!deck add {saved.name}: Bow")


async def test_only_the_author_or_a_moderator_changes_a_list(chat):
    await chat.say(LOOT)
    for typed in ("save loot: Axe", "add loot: Axe", "delete loot"):
        assert "Manage Messages" in await chat.text(f"!deck {typed}", chat.bob)
    role = chat.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    moderator = chat.guild.add_member(chat.env.create_user("mod"), roles=[role])
    await chat.env.settle()
    await chat.click(await chat.say("!deck save loot: Axe", moderator), "Yes", moderator)
    assert stored(chat) == ["Axe"]


async def test_who_may_change_a_list_is_checked_again_at_the_yes(chat):
    await chat.say("!deck save loot: Bow")
    role = chat.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    moderator = chat.guild.add_member(chat.env.create_user("mod"), roles=[role])
    await chat.env.settle()
    asked = [
        await chat.say(f"!deck {typed}", moderator) for typed in ("save loot: Axe", "delete loot")
    ]
    chat.env.backend.remove_member_role(chat.guild.id, moderator.id, role.id)
    await chat.env.settle()
    for question in asked:
        await chat.click(question, "Yes", moderator)
        assert stored(chat) == ["Bow"]
        assert "Only they, or somebody with Manage Messages" in chat.last(moderator).content


@pytest.mark.parametrize(("typed", "left"), [("save loot: Axe", ["Axe"]), ("delete loot", None)])
async def test_a_yes_acts_only_on_the_list_that_was_asked_about(chat, typed, left):
    await chat.say("!deck save loot: Bow")
    await chat.click(await chat.say(f"!deck {typed}"), "No")
    question = await chat.say(f"!deck {typed}")
    await chat.say("!deck add loot: Rope")
    await chat.click(question, "Yes")
    assert "has changed" in chat.last().content and stored(chat) == ["Bow", "Rope"]
    question = await chat.say(f"!deck {typed}")
    await chat.restart()
    await chat.click(question, "Yes")
    assert stored(chat) == left


async def test_the_question_about_a_new_deck_outlives_a_restart(chat):
    await chat.say(LOOT)
    await chat.say("!deck draw")
    question = await chat.say("!deck new 2 loot")
    await chat.restart()
    await chat.click(question, "Yes")
    assert [card.name for card in table(chat).stock].count("Potion") == 6


async def test_slash_commands_open_a_form_and_suggest_names(chat):
    for verb, cards in [("save", "1. Sword, long\n2. Bow x2"), ("add", "Rope")]:
        form = await chat.alice.slash(chat.channel, f"deck {verb}")
        assert form.modal["components"][1]["component"]["style"] == 2
        await chat.alice.submit_modal(form, {"name": "Loot", "cards": cards})
    assert stored(chat) == ["Sword, long", "Bow", "Bow", "Rope"]
    choices = await chat.alice.autocomplete(chat.channel, "deck new", "pack", "ot")
    assert [choice["value"] for choice in choices] == ["tarot", "Loot"]


async def test_lists_in_a_dm_are_that_persons_alone(chat):
    hers, his = chat.alice.user.dm_channel, chat.bob.user.dm_channel
    assert "3 cards" in await chat.text("deck save loot\nWar\nDeal\nHelp", channel=hers)
    assert "no list called" in await chat.text("!deck new loot", chat.bob, his)
    assert "no lists here" in await chat.text("!deck list")
    assert "3 cards left" in await chat.text("!deck new loot", channel=hers)


async def test_a_long_list_comes_as_a_file(chat):
    cards = [f"{number:03} {'é' * 96}" for number in range(500)]
    with chat.engine.begin() as connection:
        saved = card_lists.CardList("loot", chat.alice.id, cards)
        card_lists.change(connection, card_lists.Owner(chat.guild.id, 0), "loot", lambda _: saved)
    [file] = (await chat.say("!deck list loot")).attachments
    assert chat.env.backend.cdn.get(file.url).decode().splitlines() == cards
    await chat.deny("attach_files")
    shown = await chat.say("!deck list loot")
    assert cards[0] in shown.content and "Attach Files" in shown.content and not shown.attachments


async def test_a_card_stays_text(chat):
    reply = await chat.text("!deck save loot: @everyone, a`b **c**, https://example.com")
    assert "`＠everyone`\n`a'b **c**`\n`https：//example.com`" in reply


async def test_forgetme_deletes_a_players_lists_but_not_a_deck_in_play(chat):
    await chat.say(LOOT)
    await chat.say("!deck save gear: Axe", chat.bob)
    await chat.say("!deck new loot")
    warning = await chat.say("!forgetme")
    assert "keeps its cards" in warning.content
    await chat.click(warning, "Yes")
    assert (stored(chat), stored(chat, "gear")) == (None, ["Axe"])
    assert len(table(chat).stock) == 5 and str(chat.alice.id) not in chat.dump()


async def test_a_list_comes_as_a_file(chat, monkeypatch):
    sheet = '\ufeffname,count\r\n"Mira, the Bold",2\r\nPotion,3\r\n'.encode()
    reply = await chat.say("!deck save loot: see attached", attachments=[("loot.csv", sheet)])
    assert "`Mira, the Bold` ×2\n`Potion` ×3\nI didn't use `see attached`" in reply.content
    await chat.slash("deck add", name="loot", file=("more.json", b'["Sun"]'))
    assert stored(chat)[-2:] == ["Potion", "Sun"]
    for data, cause in [(b"\x89PNG", "not UTF-8"), (b'{"a": 1}', "not a list"), (b"", "no cards")]:
        assert cause in (await chat.say("!deck save gear", attachments=[("a", data)])).content
    monkeypatch.delattr(discord.Attachment, "read")
    too_big = await chat.say("!deck save gear", attachments=[("a.txt", b"a" * 102_401)])
    assert "over 100 KB" in too_big.content and stored(chat, "gear") is None


async def test_a_list_is_split_shortened_and_put_on_the_table(chat):
    reply = await chat.say("!deck save loot:\nSword, Shield, 3x Potion\nRope, Torch, 50 gold")
    await chat.click(reply, "Split at commas", chat.bob)
    assert len(stored(chat)) == 2
    await chat.click(reply, "Split at commas")
    assert "Manage Messages" in await chat.text("!deck unlist loot: Rope", chat.bob)
    assert "hasn't that many" in await chat.text("!deck unlist loot: 4x potion")
    reply = await chat.say("!deck unlist loot: 1x potion, rope")
    assert stored(chat) == ["Sword", "Shield", "Potion", "Potion", "Torch", "50 gold"]
    await chat.say("!deck draw")
    await chat.click(reply, "Put it on the table")
    assert len(table(chat).stock) == 51
    await chat.click(chat.last(), "Yes")
    assert "takes 1 card out" in await chat.text("!deck remove 1x potion")
    assert "hasn't that many" in await chat.text("!deck remove 2x potion")
    assert [card.name for card in table(chat).stock].count("Potion") == 1


async def test_only_the_cards_that_were_typed_leave_a_hand(chat):
    def hold(pack, cards):
        held = Table((), hands={chat.alice.id: tuple(cards)}, pack=pack)
        with chat.engine.begin() as connection:
            place = decks.DeckPlace(chat.channel.id, None, chat.guild.id)
            move_cards(connection, place, lambda _: held)

    texts = ["🔴 5", "🔵 5", "🟢 7", "🍎", "🍌", "Rope", "Potion", "Potion", "Trap: <:pit:12>"]
    pack = Pack.from_texts("odd", texts)
    hold(pack, pack.cards)
    assert "`Rope`\n`Potion` ×2\n`Trap: :pit:`" in (await chat.slash("deck hand")).content
    for typed, said in [
        ("play 🔴 7", "no card called `🔴 7`"),
        ("play all 🔴", "no card called"),
        ("play 🔵 5", "plays\n`🔵 5`\n"),
        ("play 🍌, Rope", "plays\n`🍌`, `Rope`\n"),
        ("play 🍎", "plays\n`🍎`\n"),
        ("play Potion ×2", "plays\n`Potion`, `Potion`\n"),
        ("give trap: :pit: to @bob", "1 card face down"),
    ]:
        assert said in await chat.text(f"!deck {typed}"), typed

    hold(Table.new().pack, [card for card in DECK if card.rank.value in "5JK"])
    question = await chat.text("!deck lay 5s")
    assert "one spade" in question and question == await chat.text("!deck lay 5s", chat.bob)
    assert await chat.text("!deck lay jacks, twos") == await chat.text("!deck lay sixes, twos")
    assert "JC JD JH JS" in await chat.text("!deck lay all my jacks")
    assert "4 cards face down" in await chat.text("!deck give kings @bob")
    assert "A range is of whole ranks" in await chat.text("!deck remove 2H to 6H")
