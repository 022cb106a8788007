"""Filling a bot's database before it starts."""

import time
from pathlib import Path

from cardbot.storage import prompts, schema
from cardbot.storage.opening import open_database
from cardbot.storage.prompts import Prompt
from tests.wire.loopback import Discord
from tests.wire.payloads import snowflake


def seed(
    discord: Discord, home: Path, *, open_prompts: int, seconds: float, players: int = 0
) -> None:
    """Add prompts that expire together in `seconds`, and players' records in the first server."""
    places = [(channel, discord.places[channel][0]) for channel in discord.channels]
    state = {"number": 1, "bare": False, "cards": "2C 3C 4C 5C 6C"}
    deadline = time.time() + seconds
    rows = [
        Prompt(
            snowflake(),
            *places[n % len(places)],
            n,
            n,
            "another-hand",
            state,
            deadline,
            deadline,
            True,
            True,
        ).as_row()
        for n in range(1, open_prompts + 1)
    ]
    blank = dict.fromkeys(schema.records.c.keys(), 0) | {"server_id": places[0][1]}
    engine = open_database(f"sqlite:///{home}/data/cardbot.db")
    with engine.begin() as connection:
        prompts.save(connection, rows, [])
        if players:
            records = [blank | {"user_id": n, "won": n} for n in range(1, players + 1)]
            connection.execute(schema.records.insert(), records)
    engine.dispose()
