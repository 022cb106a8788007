"""Whatever was done is shown, within Discord's rate limits and deadline."""

import re
import sqlite3
from contextlib import closing

import pytest

from cardbot.commands.floods import BURST, MAX_WAITING
from tests.wire.loopback import until
from tests.wire.payloads import ALICE, BOB

FOR_EVER = 3600


def texts(discord, start, channel=None):
    shown = [call for call in discord.shown() if re.search(start, call.text)]
    return [call.text for call in shown if channel in (None, int(call.message["channel_id"]))]


def stored(folder, query):
    with closing(sqlite3.connect(folder / "data" / "cardbot.db")) as database:
        return database.execute(query).fetchone()[0]


async def test_a_burst_over_many_channels_is_all_shown_and_none_refused(discord, connect):
    channels = [discord.add_channel() for _ in range(110)]
    await connect(CARD_PICTURES="off")
    await until(lambda: discord.commands)
    discord.limits.global_limit = 50
    for number, channel in enumerate(channels):
        await discord.say(ALICE + number, channel, "!war" if number % 10 else "!deal 5")
    await until(lambda: sum(call.kind == "react" for call in discord.calls) == 22)
    assert len(discord.shown()) == 110 and {call.status for call in discord.calls} == {200}


async def test_processes_share_the_limit_by_their_shards(discord, connect):
    channels = [discord.add_channel() for _ in range(15)]
    await connect(SHARD_COUNT="4", SHARD_IDS="0", CARD_PICTURES="off")
    await until(lambda: discord.commands)
    discord.limits.global_limit = 50 // 4
    for number, channel in enumerate(channels):
        await discord.say(ALICE + number, channel, "!war")
    await until(lambda: len(discord.shown()) == 15)
    assert {call.status for call in discord.calls} == {200}


async def test_a_stop_drops_unplayed_what_it_cannot_show(discord, connect, tmp_path):
    discord.limits.per_channel, discord.limits.buckets["create"] = True, (5, FOR_EVER)
    bot = await connect(CARD_PICTURES="off")
    for player in range(20):
        await discord.say(ALICE + player, discord.channels[0], "!deck draw 2")
    await discord.ask(BOB, "!prefix", discord.channels[1])  # so all of those have arrived
    await until(lambda: len(texts(discord, "draws")) == 5 and texts(discord, "prefix"))
    assert await bot.stop() == 0
    assert [text.splitlines()[2][:2] for text in texts(discord, "draws")] == [
        str(left) for left in range(50, 40, -2)
    ]
    assert len(stored(tmp_path, "SELECT stock FROM decks").split()) == 42
    assert "Dropped 15 requests unplayed" in bot.log


async def test_typed_and_slash_moves_are_shown_in_the_order_made(discord, connect):
    await connect(CARD_PICTURES="off")
    discord.delay = 0.01
    for player in range(0, 20, 2):
        await discord.say(ALICE + player, discord.channels[0], "!deck draw")
        await discord.slash(ALICE + player + 1, discord.channels[0], "deck draw")
    await until(lambda: len(texts(discord, "draws")) == 20)
    assert [int(t.splitlines()[2][:2]) for t in texts(discord, "draws")] == list(range(51, 31, -1))


async def test_one_users_flood_does_not_hold_up_another_channel(discord, connect, tmp_path):
    discord.limits.per_channel, discord.limits.buckets["create"] = True, (5, FOR_EVER)
    bot = await connect(ACTIONS_PER_MINUTE="1", CARD_PICTURES="off")
    for _ in range(1000):
        await discord.say(ALICE, discord.channels[0], "!war")
    await discord.say(BOB, discord.channels[1], "!war")
    await until(lambda: len(texts(discord, "A single round")) == 5 + 1)
    assert stored(tmp_path, "SELECT sum(won + lost + tied) FROM records") == 6
    assert await bot.stop() == 0
    assert f"Dropped {BURST + 1 - 5} requests" in bot.log  # with the one notice to slow down


async def test_what_waits_for_one_channel_is_bounded(discord, connect):
    discord.limits.per_channel, discord.limits.buckets["create"] = True, (1, FOR_EVER)
    bot = await connect(CARD_PICTURES="off")
    for player in range(MAX_WAITING + 1):
        assert "Dropped" not in bot.log
        await discord.say(ALICE + player, discord.channels[0], "!war")
    await bot.logged("Dropped 1 request unplayed")
    await discord.slash(BOB, discord.channels[0], "help")
    await until(lambda: texts(discord, "Try these"))


@pytest.mark.parametrize("clock_lead", [0, -600, 600])
async def test_an_interaction_that_is_too_old_changes_nothing(discord, connect, clock_lead):
    foreign = discord.add_foreign_channel()
    discord.clock_lead, discord.deadline = clock_lead, 30
    await connect(CARD_PICTURES="off")
    played = await discord.reply_to(discord.slash(ALICE, foreign, "war"))
    discord.lag, mark = 31, len(discord.calls)
    await discord.slash(ALICE, foreign, "deck draw")
    await discord.click(ALICE, played.message, "Rematch")
    await until(lambda: [call.status for call in discord.calls[mark:]] == [404, 404])
    discord.lag = 0
    assert "52 cards" in (await discord.reply_to(discord.slash(ALICE, foreign, "deck show"))).text
    stats = await discord.reply_to(discord.slash(ALICE, foreign, "stats"))
    assert re.search(r"Won (\d), lost (\d), tied (\d)", stats.text).groups().count("0") == 2
    assert "2" not in re.search("Won .*", stats.text)[0]


async def test_a_move_whose_interaction_lapses_is_shown_in_the_channel(discord, connect):
    await connect()
    played = await discord.ask(ALICE, "!war")
    discord.deadline = 0
    drawn = await discord.reply_to(discord.slash(ALICE, discord.channels[0], "deck draw"))
    again = await discord.reply_to(discord.click(ALICE, played.message, "Rematch"))
    assert "51 cards left" in drawn.text and "Round 2" in again.text
    assert drawn.path.startswith("channels") and again.path.startswith("channels")


async def test_a_deferred_reply_is_seen_by_the_right_people(discord, connect):
    await connect()
    await discord.ask(ALICE, "!deck deal 5")
    await until(lambda: discord.commands)
    discord.lag = 2.5
    for name, text, private in [
        ("deck draw", "draws", False),
        ("deck hand", "Your hand", True),
        ("deck play", "Your hand", True),
    ]:
        mark = len(discord.calls)
        await discord.slash(ALICE, discord.channels[0], name)
        [shown] = await until(lambda: [c for c in discord.shown(mark) if text in c.text])  # noqa: B023
        assert (
            discord.calls[mark].body["type"] == 5 and bool(shown.message["flags"] & 64) == private
        )
    await until(lambda: discord.calls[-1].kind == "delete")
    assert "…" not in [message["content"] for message in discord.messages.values()]


async def test_a_click_that_waits_for_a_channel_is_acknowledged_meanwhile(
    discord, connect, tmp_path
):
    bot = await connect(CARD_PICTURES="off")
    await until(lambda: discord.commands)
    dealt = await discord.ask(ALICE, "!deck deal 5")
    hand = await discord.reply_to(discord.click(ALICE, dealt.message, "My hand"))
    discord.limits.per_channel, discord.limits.buckets["create"] = True, (2, FOR_EVER)
    await discord.ask(BOB, "!prefix")
    mark = len(discord.calls)
    await discord.pick(ALICE, hand.message, "Play")
    await until(lambda: discord.calls[mark:])
    assert discord.calls[mark].body["type"] == 6
    await bot.stop()
    assert (
        "nothing has changed" in discord.calls[-1].text and discord.calls[-1].message["flags"] & 64
    )
    assert len(stored(tmp_path, "SELECT cards FROM hands").split()) == 5
