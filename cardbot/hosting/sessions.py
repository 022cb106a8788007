"""Staying within the gateway sessions that Discord allows a day, past which it resets the token.

Discord's own count is the budget: it covers every shard, process and restart, and needs no disk.
"""

import asyncio
import logging

from cardbot.reconnecting import ReconnectingBot

log = logging.getLogger(__name__)

# From here down, what is left is spread over the time until the count is reset.
_LOW = 100
# Never spent, because other processes may be acting on the same count.
_RESERVE = 20
_SHORTEST_WAIT_SECONDS = 5


async def wait_for_session(bot: ReconnectingBot) -> int:
    """Wait until a session may be started. Return how many shards Discord advises."""
    needed = _LOW
    while True:
        advised, limits = await bot.fetch_gateway_terms()
        if limits.remaining > needed:
            return advised
        share = limits.reset_after / 1000 / max(limits.remaining - _RESERVE, 1)
        wait = max(share, _SHORTEST_WAIT_SECONDS)
        log.warning(
            "Only %d of the day's %d gateway sessions are left, and Discord resets the token if "
            "they run out. Waiting %d s to connect. Look for whatever keeps restarting the bot.",
            limits.remaining,
            limits.total,
            wait,
        )
        await asyncio.sleep(wait)
        needed = _RESERVE
