"""What releases a3e6638 and 35ab913 offered still works. Add to these lists; never take away.

`tests/cardcore/test_interface.py` does the same for `cardcore`, and
`matches/test_released_tables.py` and `test_released_b9cad1f.py` for stored data and buttons.
"""

import pytest

from bot import _parser
from cardbot.config.settings import Settings, load_settings
from cardbot.storage import prompts
from cardbot.storage.prompts import Prompt
from tests.rows import each_row

pytestmark = pytest.mark.no_pictures

TEXT, WHOLE, SWITCH, USER = 3, 4, 5, 6
# Each option's type, and whether it is required.
SLASH = {
    "compare": {"first": (TEXT, True), "second": (TEXT, True)},
    "deal": {"count": (WHOLE, True)},
    "war": {"friend": (USER, False), "full": (SWITCH, False)},
    "deck show": {},
    "deck draw": {"count": (WHOLE, False)},
    "deck deal": {"count": (WHOLE, True)} | {f"player{n}": (USER, False) for n in range(1, 7)},
    "deck hand": {},
    "deck play": {"cards": (TEXT, False)},
    "deck discard": {"cards": (TEXT, False)},
    "deck shuffle": {},
    "deck new": {"decks": (WHOLE, False), "jokers": (SWITCH, False)},
    "stats": {"member": (USER, False)},
    "leaderboard": {},
    "forgetme": {},
    "prefix": {"new": (TEXT, False)},
    "help": {"command": (TEXT, False)},
}
# What 35ab913 added.
GAME_OPTIONS = {f"friend{n}": (USER, False) for n in ("", 2, 3, 4, 5)} | {"table": (SWITCH, False)}
SLASH |= {
    "blackjack": GAME_OPTIONS,
    "eights": GAME_OPTIONS,
    "holdem": GAME_OPTIONS,
    "deck give": {"cards": (TEXT, False), "player": (USER, False)},
    "deck take": {"count": (WHOLE, False)},
    "deck board": {"count": (WHOLE, False), "clear": (SWITCH, False)},
    "deck initiative": {"names": (TEXT, True)},
    "deck gather": {},
    "highcard": {"names": (TEXT, True)},
    "stats": SLASH["stats"] | {"game": (TEXT, False)},
    "leaderboard": {"game": (TEXT, False)},
}
GAME_NAMES = {
    "Blackjack": ("blackjack", "bj"),
    "Crazy Eights": ("eights", "crazy8", "crazy8s", "crazyeights"),
    "Hold'em": ("holdem", "poker"),
}
TYPED = {
    "compare AS 2H": "Card 1 is greater",
    "deal 5": "Hand for",
    "war": "A single round",
    "war full": "A full game",
    "deck": "52 cards left",
    "deck show": "52 cards left",
    "deck draw 2": "50 cards left",
    "deck shuffle": "52 cards left",
    "deck new 2 jokers": "108 cards left",
    "deck deal 5": "103 cards left",
    "deck hand": "see your hand",
    "deck play": "see your hand",
    "deck discard": "see your hand",
    "stats": "War record",
    "leaderboard": "Most rounds",
    "forgetme": "Delete it all?",
    "prefix": "The prefix here",
    "help": "Try these",
}


async def test_chat_commands(chat):
    for typed, reply in TYPED.items():
        assert reply in await chat.text(f"!{typed}"), typed


@pytest.mark.parametrize(("title", "names"), GAME_NAMES.items())
async def test_game_commands(chat, title, names):
    await chat.restart(card_pictures=False)
    for name in names:
        for words in ("", "table", "lobby", "@bob"):
            table = await chat.say(f"!{name} {words}", chat.player(name + words.strip("@")))
            assert title in table.content and chat.offered(table), (name, words)
            assert ("Join" in chat.offered(table)) == bool(words), (name, words)
        for command in ("stats", "leaderboard"):
            assert title in await chat.text(f"!{command} {name}"), (command, name)


@each_row(("title", "names"), GAME_NAMES.items())
async def test_game_slash_commands(chat, title, names):
    for number, options in enumerate([{}, {"table": True}, {"friend": chat.bob}]):
        table = await chat.slash(names[0], chat.player(f"opener{number}"), **options)
        assert title in table.content and ("Join" in chat.offered(table)) == bool(options)
    for command in ("stats", "leaderboard"):
        assert title in (await chat.slash(command, game=names[0])).content


@pytest.mark.parametrize("slash", [False, True])
async def test_deck_commands_move_the_cards(chat, slash):
    for name, words, options, then in [
        ("deal", "2", {"count": 2}, f"{chat.alice.mention} holds 2 cards"),
        ("give", "all @bob", {"cards": "all", "player": chat.bob}, f"{chat.bob.mention} holds 2"),
        ("board", "3", {"count": 3}, "47 cards left"),
        ("board", "clear", {"clear": True}, "3 discards"),
        ("take", "3", {"count": 3}, f"{chat.alice.mention} holds 3 cards"),
        ("initiative", "Orc, Elf", {"names": "Orc, Elf"}, "45 cards left"),
    ]:
        await (
            chat.slash(f"deck {name}", **options) if slash else chat.say(f"!deck {name} {words}")
        )
        assert then in await chat.text("!deck"), name
    await chat.click(
        await (chat.slash("deck gather") if slash else chat.say("!deck gather")), "Yes"
    )
    assert "52 cards left" in await chat.text("!deck")


async def test_who_goes_first(chat):
    replies = [await chat.say(f"!{name} Orc, Elf") for name in ("highcard", "deck init")]
    for reply in [*replies, await chat.slash("highcard", names="Orc, Elf")]:
        assert all(word in reply.content for word in ("#1", "#2", "Orc", "Elf"))
    assert "50 cards left" in await chat.text("!deck")


async def test_slash_options(chat):
    for name, released in SLASH.items():
        root, *member = name.split()
        twin = chat.bot.tree.get_command(root)
        twin = twin.get_command(*member) if member else twin
        now = {option.name: (option.type.value, option.required) for option in twin.parameters}
        for option, (kind, required) in released.items():
            assert now[option] in {(kind, required), (kind, False)}, name  # it may become optional
        assert not any(now[added][1] for added in now.keys() - released.keys()), name


def test_settings(tmp_path):
    given = {
        "DISCORD_TOKEN": ("a.b", "a.b"),
        "COMMAND_PREFIX": ("?", "?"),
        "DATABASE_URL": ("sqlite:///x.db", "sqlite:///x.db"),
        "PROMPT_SECONDS": ("5", 5),
        "CARD_PICTURES": ("off", False),
        "ACTIONS_PER_MINUTE": ("0", 0),
        "HEALTH_PORT": ("80", 80),
        "HEALTH_HOST": ("0.0.0.0", "0.0.0.0"),
        "SHARD_COUNT": ("4", 4),
        "SHARD_IDS": ("0-1", (0, 1)),
        "LOG_LEVEL": ("debug", "DEBUG"),
    }
    loaded = load_settings({name: text for name, (text, _) in given.items()}, tmp_path)
    assert loaded == Settings(**{name.lower(): value for name, (_, value) in given.items()})


@pytest.mark.parametrize(
    "line", ["", "--or-demo", "check", "demo", "demo --browser", "backup a", "copy-data a b"]
)
def test_the_command_line(line):
    assert callable(_parser().parse_args(line.split()).run)


async def posted(chat, custom_id, kind=2, **fields):
    """A message of the bot's, with a control as that release wrote it."""
    message = await chat.say("!prefix")
    control = {"type": kind, "custom_id": custom_id, **(fields or {"style": 1, "label": "Press"})}
    stored = chat.env.backend.get_message(chat.channel.id, message.id)
    stored.components = [{"type": 1, "components": [control]}]
    return chat.fresh(message)


async def test_buttons_and_menus(chat):
    rematch = await posted(chat, f"cardbot:rematch:{chat.alice.id}")
    assert (await chat.click(rematch, "Press")).content.startswith("A single round")
    await chat.say("!deck deal 5")
    hand = await chat.click(await posted(chat, "cardbot:hand:"), "Press")
    cards = hand.content.splitlines()[1].split()
    options = [{"label": card, "value": f"{place}={card}"} for place, card in enumerate(cards)]
    for verb, option in zip(("play", "discard"), options, strict=False):
        menu = await posted(chat, f"cardbot:{verb}:", 3, options=options)
        await chat.alice.select(menu, [option["value"]], custom_id=f"cardbot:{verb}:")
        assert f"{verb}s" in chat.channel.last_message.content


@pytest.mark.parametrize(
    ("kind", "state", "answer", "result"),
    [
        ("card", {"cards": "AS"}, "2H", "Card 1 is greater"),
        ("count", {"number": 3, "bare": True}, "5", "Hand 3"),
        ("another-hand", {"number": 1, "bare": False, "cards": "2C"}, "yes", "Hand 2"),
        ("another-hand", {"number": 1, "bare": False, "cards": "2C"}, "no", "2C"),
        ("challenge", {"full": True}, "yes", "A full game"),
        ("forget-me", {}, "yes", "deleted everything"),
        ("new-deck", {"decks": 2, "jokers": True}, "yes", "108 cards left"),
    ],
)
async def test_open_questions(chat, kind, state, answer, result):
    message = await posted(chat, f"cardbot:answer:{answer}")
    later = chat.env.now().timestamp() + 100
    asker = chat.bob if kind == "challenge" else chat.alice
    place = message.id, chat.channel.id, chat.guild.id
    prompt = Prompt(*place, chat.alice.id, asker.id, kind, state, later, later, False, True, True)
    await chat.bot.store.write(prompts.save, [prompt.as_row()], [])
    await chat.restart()
    await (chat.click(message, "Press") if answer in ("yes", "no") else chat.say(answer))
    assert result in chat.channel.last_message.content
