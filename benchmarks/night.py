"""The unmodified bot dealing the first round of a full card night, under Discord's limits."""

import re
import time

from benchmarks.figures import Row, figure, together
from benchmarks.processes import new_home, running
from tests.wire.calls import Call
from tests.wire.loopback import Discord, until
from tests.wire.payloads import ALICE, CREATE_THREADS

_PEOPLE = [ALICE + 10 * number for number in range(64)]
_ROUND_TRIP_SECONDS = 0.1


async def measure_night() -> list[Row]:
    with new_home() as home:
        async with Discord(rate_limits=True) as discord:
            discord.limits.global_limit = 50
            threadless = discord.add_channel(denied=CREATE_THREADS)
            async with running(discord, home):
                in_threads = await _seconds_to_seat(discord, discord.channels[0], _PEOPLE)
                others = [person + 1 for person in _PEOPLE]
                in_channel = await _seconds_to_seat(discord, threadless, others)
    return [
        together(
            figure("A night of 64 at hold'em: all seated and pinged", in_threads, " s", at_most=15),
            figure("without threads", in_channel, " s", at_most=15),
            figure("requests refused", sum(c.status >= 400 for c in discord.calls), at_most=0),
        )
    ]


async def _seconds_to_seat(discord: Discord, channel: int, people: list[int]) -> float:
    """From the press of Start, until everyone has been pinged with a link to their table."""
    discord.delay, mark = 0, len(discord.calls)
    await discord.say(people[0], channel, "!night holdem")
    [sign_up] = await until(lambda: [c for c in discord.shown(mark) if "1 has joined" in c.text])
    message = discord.messages[int(sign_up.message["id"])]
    for person in people[1:]:
        await discord.reply_to(discord.click(person, message, "Join"))
    await until(lambda: f"{len(people)} have joined" in message["content"])

    discord.delay, mark, began = _ROUND_TRIP_SECONDS, len(discord.calls), time.perf_counter()
    await discord.click(people[0], message, "Start")

    def calls() -> list[Call]:
        return [call for call in discord.shown(mark) if "Go to your table" in call.text]

    await until(lambda: sorted(each for call in calls() for each in call.notified) == people)
    links = re.findall(r"/channels/\d+/\d+/(\d+)", " ".join(call.text for call in calls()))
    tables = " ".join(discord.messages[int(each)]["content"] for each in links)
    if tables.count("Seal") != len(people) // 8:
        raise RuntimeError("people were pinged to tables that had not been dealt")
    return calls()[-1].at - began
