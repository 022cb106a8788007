"""A card night in a real process: killed as a round starts or ends, or answered slowly."""

import os
import re
import signal
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from cardcore.night.scoring import scores
from tests.wire.loopback import controls_in, until
from tests.wire.payloads import ALICE, CREATE_THREADS

PEOPLE = [ALICE + 10 * number for number in range(9)]  # the fewest that need two tables
SETTINGS = {"CARD_PICTURES": "0", "ACTIONS_PER_MINUTE": "0"}


class Evening:
    def __init__(self, discord, connect):
        self.discord, self.connect = discord, connect
        self.bot, self.fatal, self.killed = None, [], False
        discord.on_call = self._kill_if_due

    def _kill_if_due(self, call):
        """Discord has done what was asked, and the bot never hears so."""
        if self.fatal and not self.killed and self.fatal[0](call):
            self.fatal, self.killed = self.fatal[1:], True
            os.kill(self.bot.process.pid, signal.SIGKILL)

    async def until(self, found):
        """The bot is started again whenever it has been killed."""
        while await until(lambda: found() or self.killed, 20) and self.killed:
            assert await self.bot.exit_code() == -signal.SIGKILL and "Traceback" not in self.bot.log
            self.killed = False
            self.bot = await self.connect(**SETTINGS)
            await until(lambda: "Ready" in self.bot.log or self.killed)
        return found()

    def said(self, words):
        return [each for each in self.discord.messages.values() if words in each["content"]]

    async def message(self, words):
        return (await self.until(lambda: self.said(words)))[-1]

    @property
    def tables(self):
        found = [each for each in self.said("**Table ") if "Go to" not in each["content"]]
        return sorted(found, key=lambda each: int(each["id"]))

    @property
    def pinged(self):
        calls = [call for call in self.discord.calls if "Go to your table" in call.text]
        return sorted(each for call in calls for each in call.notified)

    async def go_all_in(self):
        """Until every table has its winner."""
        while table := next((t for t in self.tables if "Final places" not in t["content"]), None):
            before = table["content"]
            mover = int(re.search(r"<@(\d+)> to play", before)[1])
            await self.discord.say(mover, int(table["channel_id"]), "!holdem all in")
            await self.until(lambda before=before: not self.said(before))


def points_at(table):
    rows = re.findall(r"\*\*(\d)\w\w\*\* \W*<@(\d+)>", table["content"])
    earned = scores([int(place) for place, _ in rows])
    return {int(person): score.points for (_, person), score in zip(rows, earned, strict=True)}


def shows(words, times=1):
    seen = []
    return lambda call: words in call.text and (seen.append(call) or len(seen) == times)


@pytest.mark.parametrize("threads", [True, False], ids=["threads", "no threads"])
@pytest.mark.parametrize("moment", ["start", "end"])
async def test_a_night_adds_up_after_kill_9(discord, connect, moment, threads):
    channel = discord.add_channel(denied=0 if threads else CREATE_THREADS)
    evening = Evening(discord, connect)
    evening.bot = await connect(**SETTINGS)
    await discord.say(ALICE, channel, "!night holdem 2 rounds clock 4m")
    for count, person in enumerate(PEOPLE[1:], 1):
        await discord.click(person, await evening.message(f"**{count} ha"), "Join")

    if moment == "start":
        first_step = [lambda call: call.kind == "thread"] if threads else []
        evening.fatal = [*first_step, shows("**Table "), shows("Go to your table")]
    else:
        evening.fatal = [shows("Final places", times=2), shows("Round 1 of 2 is over")]
    for number, (words, button) in enumerate([("9 have", "Start"), ("2 is over", "Next round")], 1):
        await discord.click(ALICE, await evening.message(words), button)
        await evening.until(lambda number=number: len(evening.pinged) >= number * len(PEOPLE))
        await evening.go_all_in()
    result = await evening.message("the night!")

    assert not evening.fatal
    assert evening.pinged == sorted(PEOPLE * 2)
    # A kill just as a result moves down the chat can leave two copies, with the same buttons.
    distinct = {controls_in(table)[0]["custom_id"]: table for table in evening.tables}
    earned = [points_at(table) for table in distinct.values()]
    assert len(earned) == 4
    assert sorted([*earned[0], *earned[1]]) == sorted([*earned[2], *earned[3]]) == PEOPLE
    totals = Counter()
    for each in earned:
        totals.update(each)
    rows = re.findall(r"<@(\d+)>: (\d+) point", result["content"])
    assert {int(person): int(points) for person, points in rows} == dict(totals)
    places = {int(table["channel_id"]) for table in evening.tables}
    assert (places, len(discord.threads)) == (
        ({*discord.threads}, 2) if threads else ({channel}, 0)
    )
    await discord.say(ALICE, channel, "!stats")
    [stats] = await evening.until(lambda: evening.said("**Card nights:**"))
    assert "**Card nights:** 1 played" in stats["content"]
    won = sum(each.get(ALICE) == 100 for each in earned)
    assert f"**Hold'em:** {won} won, {2 - won} lost" in stats["content"]


async def test_an_early_end_is_a_loss_even_after_kill_9(discord, connect):
    evening, channel = Evening(discord, connect), discord.channels[0]
    evening.bot = await connect(**SETTINGS)
    await discord.say(ALICE, channel, "!night holdem")
    await discord.click(PEOPLE[1], await evening.message("1 has"), "Join")
    await discord.click(ALICE, await evening.message("2 have"), "Start")
    await until(lambda: evening.pinged)
    evening.fatal = [lambda call: "ended the card night" in call.text]
    await discord.say(ALICE, channel, "!night end")
    await evening.until(lambda: not evening.fatal and evening.said("A moderator ended"))
    await discord.say(ALICE, channel, "!stats")
    assert "**Hold'em:** 0 won, 1 lost" in (await evening.message("War record"))["content"]


async def test_an_early_end_is_a_loss_however_slow_discord_is_and_archives_the_thread(
    discord, connect, tmp_path
):
    evening, channel = Evening(discord, connect), discord.channels[0]
    evening.bot = await connect(**SETTINGS)
    await discord.say(ALICE, channel, "!night holdem")
    await discord.click(PEOPLE[1], await evening.message("1 has"), "Join")
    sign_up = await evening.message("2 have")
    await evening.bot.logged("Ready")
    discord.delay = 1.5  # so the round's own work is still under way, and gets to the tables first
    await discord.click(ALICE, sign_up, "Start")
    await until(lambda: evening.pinged)
    await discord.say(ALICE, channel, "!night end")
    await until(lambda: evening.said("A moderator ended"))
    discord.delay = 0
    await discord.say(ALICE, channel, "!stats")
    [stats] = await until(lambda: evening.said("War record"))
    assert "**Hold'em:** 0 won, 1 lost" in stats["content"]

    await until(lambda: evening.said("The card night is over"))
    with closing(sqlite3.connect(tmp_path / "data" / "cardbot.db", timeout=30)) as db:
        await until(lambda: db.execute("SELECT phase FROM nights").fetchall() == [("lingering",)])
        await evening.bot.kill()
        with db:  # as if it had been down for five minutes
            db.execute("UPDATE nights SET since = since - 300, due_at = due_at - 300")
    [thread] = discord.threads
    assert not discord.is_archived(thread)
    await connect(**SETTINGS)
    await until(lambda: discord.is_archived(thread))
    assert not [call.path for call in discord.calls if call.status >= 400]
