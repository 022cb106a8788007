"""A group DM has no server, like a DM with the bot, but other people read it."""

import re

import pytest

from tests.wire.loopback import controls_in, until
from tests.wire.payloads import ALICE

EPHEMERAL = 64


def cards_in(message):
    return set(re.findall(r"\b(?:10|[2-9TJQKA])[CDHS]\b", message["content"]))


@pytest.mark.parametrize("game", ["eights", "holdem"])
async def test_a_hand_is_kept_off_the_table(discord, connect, game):
    group = discord.add_group_dm()
    await connect(CARD_PICTURES="off")
    table = (await discord.reply_to(discord.slash(ALICE, group, game))).message
    assert not table["flags"] & EPHEMERAL
    assert "My hand" in [control["label"] for control in controls_in(table)]
    opened = await until(lambda: discord.newest_private.get((ALICE, group)))  # by the command
    await discord.click(ALICE, table, "My hand")
    await until(lambda: discord.newest_private[ALICE, group] is not opened)
    hand = discord.newest_private[ALICE, group]
    public = [call.message for call in discord.shown() if not call.message["flags"] & EPHEMERAL]
    assert len(cards_in(hand).difference(*map(cards_in, public))) >= 2
