"""The time of day, as deadlines are stored."""

import discord


def now() -> float:
    # Not `time.time`, which SimCord cannot move.
    return discord.utils.utcnow().timestamp()
