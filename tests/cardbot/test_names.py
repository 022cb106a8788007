"""People's names in pictures, as the alt text reports them."""

from types import SimpleNamespace

import pytest

from cardbot.chat.known_names import KnownNames
from tests.dealing import arrange, table_of_two


def person(user_id, display_name):
    return SimpleNamespace(id=user_id, display_name=display_name, name="user.name")


@pytest.mark.parametrize(
    ("display_name", "drawn"),
    [
        ("Zoe\u0308 O'Neill", "Zoë O'Neill"),
        ("Дима", "Дима"),
        ("🔥 Sam ❤️\u200d🔥", "Sam"),
        ("Sam🎲Lee", "Sam Lee"),
        ("𝓢𝓪𝓶", "Sam"),
        ("\u202eS\u0336a\u0336m", "Sam"),
        ("花子", "user.name"),
        ("Sam 花子", "user.name"),
        ("किरण", "user.name"),
        ("🎲!", "user.name"),
    ],
)
def test_decoration_goes_and_the_username_stands_in(display_name, drawn):
    names = KnownNames()
    names.saw(1, person(2, display_name))
    assert names.of(1, 2) == drawn and names.of(3, 2) is None


def test_whoever_was_seen_longest_ago_makes_room(monkeypatch):
    monkeypatch.setattr("cardbot.chat.known_names._MOST", 2)
    names = KnownNames()
    for user_id in (1, 2, 1, 3):
        names.saw(None, person(user_id, "Sam"))
    assert [names.of(None, user_id) for user_id in (1, 2, 3)] == ["Sam", None, "Sam"]


def alt_text(chat, message):
    return chat.fresh(message).attachments[0].description


async def test_a_table_has_names_and_after_a_restart_gets_them_back_unasked(chat):
    arrange(chat, lambda match: match.to_move == 0, "eights", 2)
    table = await table_of_two(chat, "!eights")
    assert "bob" in alt_text(chat, table) and "bob" not in chat.dump()
    await chat.restart()
    view = await chat.click(table, "My hand")
    await chat.say("draw")
    for message in (table, view):
        assert "Player 2" in alt_text(chat, message)
    await chat.wait(5)
    for message in (table, view):
        assert "bob" in alt_text(chat, message)
    assert await chat.requests(chat.wait(5)) == []


async def test_chat_leaves_no_name_and_forgetme_clears_one(chat):
    await chat.say("hello", chat.bob)
    assert chat.bot.names.of(chat.guild.id, chat.bob.id) is None
    assert "alice starts with" in alt_text(chat, await chat.say("!war full"))
    await chat.click(await chat.say("!forgetme"), "Yes")
    assert chat.bot.names.of(chat.guild.id, chat.alice.id) is None
