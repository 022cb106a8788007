"""Answering an interaction when it was deferred, or when Discord's answer was lost."""

import pytest

from tests.wire.loopback import controls_in, until
from tests.wire.payloads import ALICE, BOB

LATE = 2.5  # an interaction this old is deferred at once


async def shown(discord, text, since=0):
    return (await until(lambda: [call for call in discord.shown(since) if text in call.text]))[0]


def texts(discord):
    return [message["content"] for message in discord.messages.values()]


@pytest.mark.parametrize("lag", [0, LATE])
@pytest.mark.parametrize("game", ["war", "blackjack"])
async def test_an_invitation_notifies_the_friend_once(discord, connect, game, lag):
    await connect()
    discord.lag = lag
    await discord.slash(ALICE, discord.channels[0], game, friend=BOB)
    invitation = await shown(discord, f"<@{BOB}>")
    assert invitation.notified == [BOB] and controls_in(invitation.message)
    await until(lambda: texts(discord) == [invitation.text])


@pytest.mark.parametrize("place", ["user install", "private thread"])
async def test_a_deferred_challenge_that_lapses_loses_its_buttons(discord, connect, place):
    thread = discord.add_private_thread(discord.channels[0])
    channel = thread if place == "private thread" else discord.add_foreign_channel()
    await connect(PROMPT_SECONDS="1")
    discord.lag = LATE
    await discord.slash(ALICE, channel, "war", friend=BOB)
    challenge = await shown(discord, "challenges")
    await until(lambda: not controls_in(discord.messages[int(challenge.message["id"])]))


async def test_a_press_that_keeps_the_picture_names_it(discord, connect):
    await connect()
    dealt = await discord.reply_to(discord.slash(ALICE, discord.channels[0], "deal", count=5))
    declined = await discord.reply_to(discord.click(ALICE, dealt.message, "No"))
    assert declined.message["attachments"] == dealt.message["attachments"] != []


async def test_a_press_that_takes_the_buttons_off_keeps_the_picture(discord, connect):
    await connect()
    challenge = await discord.ask(ALICE, f"!war <@{BOB}>")
    played = await discord.reply_to(discord.click(BOB, challenge.message, "Accept"))
    bare = await discord.reply_to(discord.click(BOB, played.message, "Rematch"))
    assert bare.message["id"] == played.message["id"] and not controls_in(bare.message)
    assert bare.message["attachments"] == played.message["attachments"] != []


@pytest.mark.parametrize("lag", [0, LATE])
async def test_a_table_whose_response_was_sent_twice_stays_open(discord, connect, lag):
    bot = await connect()
    discord.lost_callbacks, discord.lag = 1, lag
    await discord.slash(ALICE, discord.channels[0], "blackjack", friend=BOB)
    await until(lambda: [call.status for call in discord.calls if call.kind == "callback"][1:])
    lobby = await shown(discord, f"<@{BOB}>")
    await discord.reply_to(discord.slash(ALICE, discord.channels[1], "deck show"))
    discord.lag, mark = 0, len(discord.calls)
    await discord.click(BOB, lobby.message, "Join")
    [joined, *_] = await until(lambda: [c for c in discord.shown(mark) if c.kind == "callback"])
    assert joined.message["id"] == lobby.message["id"] and "failed" not in bot.log


async def test_a_press_whose_response_was_sent_twice_is_no_failure(discord, connect):
    bot = await connect()
    challenge = await discord.ask(ALICE, f"!war <@{BOB}>")
    played = await discord.reply_to(discord.click(BOB, challenge.message, "Accept"))
    discord.lost_callbacks, mark = 1, len(discord.calls)
    await discord.click(BOB, played.message, "Rematch")
    await until(lambda: discord.shown(mark)[1:] or "failed" in bot.log)
    assert "to a rematch" in discord.shown(mark)[-1].text and "failed" not in bot.log
