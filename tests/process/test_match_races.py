"""Matches in the real process, while Discord is slow to answer or says nothing at all."""

import asyncio
from contextlib import contextmanager
from itertools import chain, count
from random import Random

import pytest

from cardcore import Match
from tests.dealing import everyone_moves
from tests.reading import rounds_in
from tests.wire.loopback import controls_in, until
from tests.wire.payloads import ADMIN_ID, ALICE, BOB
from tests.wire.process import BOT

RIGGED_BOT = """
import runpy, sys
sys.path[0] = {folder!r}
import cardcore
from cardbot.chat import names
from cardbot.matches import table
from cardbot.matches.timing import outages

cardcore.new_seed = lambda: {seed!r}
if {short_turns}:
    table.USUAL_MOVE_SECONDS = 8  # so that a busy machine shows the reminder before the time is up
    outages._PROBE_SECONDS = names._PATIENCE_SECONDS = 0.5
runpy.run_path({bot!r}, run_name="__main__")
"""


def labels(message):
    return [control.get("label") for control in controls_in(message)]


@pytest.fixture
def lobby_of_two(discord, connect, tmp_path):
    """Starts a bot whose every deal is one that is `wanted`, and seats Alice and Bob."""

    async def lobby_of_two(game, wanted, short_turns=False):
        seeds = (Random(number).randbytes(32) for number in count())
        seed = next(seed for seed in seeds if wanted(Match.start(game, 2, seed)))
        script, paths = tmp_path / "rigged.py", {"folder": str(BOT.parent), "bot": str(BOT)}
        script.write_text(RIGGED_BOT.format(seed=seed, short_turns=short_turns, **paths))
        await (await connect(script=script)).logged("Ready")
        lobby = (await discord.ask(ALICE, f"!{game} table")).message
        return (await discord.reply_to(discord.click(BOB, lobby, "Join"))).message

    return lobby_of_two


@contextmanager
def holding(discord, wanted):
    """Keep the first request that is `wanted` waiting. Gives a list that it is put in."""
    route, held, released = discord._route, [], asyncio.Event()

    async def slow_route(call, *arguments):
        if not held and wanted(call):
            held.append(call)
            await released.wait()
        return await route(call, *arguments)

    discord._route = slow_route
    try:
        yield held
    finally:
        discord._route = route
        released.set()


async def test_a_move_made_during_a_repost_leaves_one_table_which_is_current(discord, lobby_of_two):
    def live_tables():
        return [message for message in discord.messages.values() if "Stand" in labels(message)]

    lobby = await lobby_of_two("blackjack", everyone_moves)
    old = (await discord.reply_to(discord.click(ALICE, lobby, "Start"))).message
    with holding(discord, lambda call: call.kind == "create") as repost:
        await discord.say(BOB, discord.channels[0], "!blackjack")
        await until(lambda: repost)
        mark = len(discord.calls)
        await discord.click(ALICE, old, "Stand")
        await until(lambda: any(call.kind == "callback" for call in discord.calls[mark:]))
    await until(lambda: [table["content"] != old["content"] for table in live_tables()] == [True])
    [table] = live_tables()
    assert table["id"] != old["id"]
    await discord.click(BOB, table, "Stand")
    await until(lambda: "Play again" in labels(table))
    assert live_tables() == []


async def test_my_hand_does_not_wait_for_another_players_edit(discord, lobby_of_two):
    lobby = await lobby_of_two("holdem", lambda match: match.to_move == 0)
    table = (await discord.reply_to(discord.click(ALICE, lobby, "Start"))).message
    hand = (await discord.reply_to(discord.click(ALICE, table, "My hand"))).message
    [call] = [label for label in labels(hand) if label.startswith("Call")]
    with holding(discord, lambda request: request.kind == "edit") as edit:
        await discord.click(ALICE, hand, call)
        await until(lambda: edit)
        bobs = await discord.reply_to(discord.click(BOB, table, "My hand"))
    assert bobs.message["flags"] & 64 and "Check" in labels(bobs.message)


async def test_nobody_is_played_for_while_the_gateway_is_silent(discord, lobby_of_two, monkeypatch):
    unanswered = []

    async def ignore(request):
        unanswered.append(request)

    lobby = await lobby_of_two("blackjack", everyone_moves, short_turns=True)
    with monkeypatch.context() as silence:
        silence.setattr(discord.gateway, "_send_members", ignore)
        await discord.click(ALICE, lobby, "Start")
        await until(lambda: "Stand" in labels(discord.messages[int(lobby["id"])]))
        mark, asked = len(discord.calls), len(unanswered)
        # It asks once a second, so this is well past the end of her turn.
        await until(lambda: len(unanswered) >= asked + 10 or discord.shown(mark))
        assert discord.shown(mark) == []
    first = await until(lambda: [call for call in discord.shown(mark) if call.kind != "edit"])
    assert first[0].notified == [ALICE]


@pytest.fixture
def killed_after_the_first_message(discord, connect, tmp_path):
    """Kills a bot once Discord has a table's first message, and before it has the answer."""

    async def killed(deal):
        seeds = (Random(number).randbytes(32) for number in count())
        seed = next(seed for seed in seeds if stands_and_wins(Match.start("blackjack", 1, seed)))
        script, paths = tmp_path / "rigged.py", {"folder": str(BOT.parent), "bot": str(BOT)}
        script.write_text(RIGGED_BOT.format(seed=seed, short_turns=False, **paths))
        bot = await connect(script=script)
        await until(lambda: discord.commands)
        discord.delay = 600
        table = (await discord.reply_to(deal())).message
        await bot.kill()
        discord.delay = 0
        await (await connect()).logged("Ready")
        return table

    return killed


def stands_and_wins(match):
    return match.to_move == 0 and match.play("stand").scores[0] > 0


@pytest.mark.parametrize("typed", [True, False])
async def test_a_table_killed_after_its_first_message_goes_on_and_counts(
    discord, killed_after_the_first_message, typed
):
    channel, begin = discord.channels[0], discord.say if typed else discord.slash
    command = "!blackjack" if typed else "blackjack"
    first = await killed_after_the_first_message(lambda: begin(ALICE, channel, command))
    await (discord.say(ALICE, channel, "stand") if typed else discord.click(ALICE, first, "Stand"))
    await until(lambda: "Play again" in [*chain(*map(labels, discord.messages.values()))])
    await until(lambda: sum(bool(each["components"]) for each in discord.messages.values()) == 1)
    assert rounds_in((await discord.ask(ALICE, "!stats bj")).text) == 1


async def test_a_table_whose_message_is_not_known_is_listed_and_can_be_ended(
    discord, killed_after_the_first_message
):
    channel = discord.channels[0]
    table = await killed_after_the_first_message(lambda: discord.say(ALICE, channel, "!blackjack"))
    listing = await discord.ask(ALICE, "!tables")
    assert (
        f"Blackjack: https://discord.com/channels/{table['guild_id']}/{channel}\n" in listing.text
    )
    news = await discord.reply_to(discord.slash(ADMIN_ID, channel, "tables end"))
    assert "ended a game of Blackjack" in news.text
    await until(lambda: not any("Stand" in labels(each) for each in discord.messages.values()))
    assert sum("A moderator ended" in each["content"] for each in discord.messages.values()) == 1


async def test_a_moderator_chooses_between_two_tables_before_discord_has_answered(discord, connect):
    await connect()
    await until(lambda: discord.commands)
    lobby = (await discord.ask(ALICE, "!eights table")).message
    await discord.reply_to(discord.click(BOB, lobby, "Join"))  # so that this one's ID is stored
    discord.delay = 600
    await discord.ask(BOB, "!hearts table")
    discord.delay = 0
    choice = await discord.reply_to(discord.slash(ADMIN_ID, discord.channels[0], "tables end"))
    assert f"**1** Hearts, with <@{BOB}>" in choice.text and "**2** Crazy Eights" in choice.text


async def test_a_seat_is_kept_at_a_table_whose_message_is_not_known(
    discord, killed_after_the_first_message
):
    invitation, channel = f"!eights <@{BOB}>", discord.channels[0]
    lobby = await killed_after_the_first_message(lambda: discord.say(ALICE, channel, invitation))
    joined = await discord.ask(BOB, "!eights")
    assert f"<@{ALICE}>" in joined.text and joined.text != lobby["content"]
