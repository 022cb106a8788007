"""Which typed words reach which table. What the words mean is each game's business."""

import pytest

from cardbot.storage import matches
from tests.dealing import arrange, everyone_moves, status_of, table_of_two

pytestmark = pytest.mark.no_pictures


@pytest.fixture
async def table(chat):
    """Blackjack for two, with Alice to move and then Bob."""
    arrange(chat, lambda m: everyone_moves(m) and m.play("hit").to_move == 0, seats=2)
    return await table_of_two(chat)


@pytest.mark.parametrize(
    "words", ["stand", "Stand.", " STAND! ", "!stand", "!bj stand", "@bot stand"]
)
async def test_the_movers_word_is_the_move(chat, table, words):
    assert await chat.say(words) is None
    assert chat.bob.mention in status_of(chat, table)


async def test_a_move_is_heard_at_a_table_from_before_a_restart(chat, table):
    await chat.restart(card_pictures=False)
    await chat.say("stand")
    assert chat.bob.mention in status_of(chat, table)


async def test_a_moves_word_costs_no_query_where_no_table_is_open(chat, table, monkeypatch):
    elsewhere, queries = await chat.thread(), []
    arrange(chat, everyone_moves)
    await chat.click(await chat.say("!blackjack", channel=elsewhere), "Stand")
    await chat.bot.matches._drop_old()  # as it does each hour
    monkeypatch.setattr(matches, "seated_at", lambda _, *where: queries.append(where) or [])
    for channel in (elsewhere, chat.channel):
        await chat.say("stand", channel=channel)
    assert queries == [(chat.alice.id, chat.channel.id)]


async def test_a_move_after_the_command_opens_no_table(chat, table):
    assert await chat.say("!bj hit") is None
    assert chat.fresh(table).content != table.content
    assert "aren't playing" in await chat.text("!bj hit", chat.player("carol"))


async def test_chat_stays_chat(chat, table):
    remark = await chat.bob.send(chat.channel, "What do bands do on tour?")
    for words, player, options in [
        ("stand by me", chat.alice, {}),
        ("hit me up later", chat.alice, {}),
        ("fold", chat.alice, {}),
        ("stand", chat.bob, {}),
        ("stand", chat.player("carol"), {}),
        ("stand", chat.alice, {"channel": await chat.thread()}),
        ("stand", chat.alice, {"reply_to": remark}),
    ]:
        assert await chat.say(words, player, **options) is None
        assert chat.fresh(table).content == table.content


async def test_call_me_later_is_no_call(chat):
    arrange(chat, lambda match: match.to_move == 0, "holdem", 2)
    table = await table_of_two(chat, "!holdem")
    assert await chat.say("call me later") is None and chat.fresh(table).content == table.content
    assert await chat.say("call") is None and chat.bob.mention in status_of(chat, table)


async def test_a_move_with_the_prefix_out_of_turn_gets_the_reason(chat, table):
    assert f"It's {chat.alice.mention}'s move" in await chat.text("!stand", chat.bob)
    assert chat.fresh(table).content == table.content


async def test_so_does_one_in_a_lobby(chat):
    await chat.say("!eights table")
    assert await chat.say("draw") is None and "not started" in await chat.text("!draw")


async def test_other_bots_commands_get_silence_from_the_unseated(chat, table):
    await table_of_two(chat, "!eights")
    for words in ("!draw", "!hit", "!call", "!pass"):
        assert await chat.say(words, chat.player("carol")) is None
    assert await chat.say("!fold") is None


async def test_a_word_goes_to_the_table_of_its_game(chat, table):
    arrange(chat, lambda match: match.to_move == 0, "eights", 2)
    eights = await table_of_two(chat, "!eights")
    await chat.say("draw")
    assert chat.fresh(eights).content != eights.content
    assert chat.fresh(table).content == table.content


async def test_a_word_that_two_tables_could_take_must_say_which(chat, table, monkeypatch):
    arrange(chat, lambda match: match.to_move == 0, "eights", 2)
    await table_of_two(chat, "!eights")
    monkeypatch.setattr(
        chat.bot.matches.games["eights"], "sounds_like_a_move", lambda *_, **__: True
    )
    assert await chat.say("stand") is None and "name the game" in await chat.text("!stand")
    assert chat.fresh(table).content == table.content
    await chat.say("stand", reply_to=table)
    assert chat.bob.mention in status_of(chat, table)


async def test_an_eight_takes_its_suit_from_a_later_message(chat):
    for kind in ("channel", "dm"):  # where `hearts` is also a command
        here = await chat.place(kind)
        arrange(chat, lambda m: m.to_move == 0 and "play 8C H" in m.legal_moves_of(0), "eights", 2)
        table = await chat.say("!eights", channel=here)
        assert "Type one now" in await chat.text("8c", channel=here)
        await chat.say("hmm", channel=here)
        assert await chat.say("Hearts", channel=here) is None
        assert (await chat.bot.matches._tables.of(chat.alice.id, table.channel.id))[0].moves[
            0
        ] == "play 8C H"
    assert await chat.say("hearts") is None


async def test_a_bare_move_brings_back_somebody_who_is_away(chat):
    arrange(chat, lambda match: match.to_move == 0, "eights", 2)
    table = await table_of_two(chat, "!eights")
    for _ in range(2):
        await chat.wait(125)
        await chat.say("draw", chat.bob)
        if "(away)" not in chat.fresh(table).content:
            await chat.say("pass", chat.bob)
    assert await chat.text("draw") == f"Welcome back. It's {chat.bob.mention}'s move."
    assert not any("(away)" in m.content for m in chat.channel.history(viewer=chat.alice))
