"""Filling a bot's database before it starts."""

import time
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from sqlalchemy import Connection

import cardcore
from cardbot.config.settings import Settings
from cardbot.matches import events
from cardbot.matches.decide import decide
from cardbot.matches.table import GameTable
from cardbot.storage import bookkeeping, matches, prompts, schema
from cardbot.storage.matches import Seat
from cardbot.storage.opening import open_database
from cardbot.storage.prompts import Prompt
from tests.wire.loopback import Discord
from tests.wire.payloads import ALICE, BOB, BOT_ID, snowflake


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
    with _database(home) as connection:
        prompts.save(connection, rows, [])
        if players:
            records = [blank | {"user_id": n, "won": n} for n in range(1, players + 1)]
            connection.execute(schema.records.insert(), records)


async def waiting_table(
    discord: Discord, channel: int, due: float, *, reminded: bool, clock: int = 120
) -> GameTable:
    """Two people's hold'em, whose mover times out at `due` if `reminded`, or else is reminded.

    Its message is blank until the bot edits it.
    """
    message_id = int((await discord.say(BOT_ID, channel, ""))["id"])
    guild = discord.places[channel][0]
    began = due - (clock if reminded else clock / 2)
    table = GameTable(
        id=message_id,
        game="holdem",
        version=cardcore.newest_version("holdem"),
        seed=Random(guild).randbytes(32),
        server_id=guild,
        guild_id=guild,
        channel_id=channel,
        bot_can_post=True,
        seats=(Seat(ALICE), Seat(BOB)),
        started=True,
        house_rules={"clock": clock},
    )
    table = _after(table, events.Opened(), began)
    table = _after(table, events.Shown(message_id, table.display.table_wanted), began)
    if reminded:
        table = _after(table, events.TimeUp(), due - 1)
        table = _after(table, events.Reminded(table.display.reminder_wanted, None), due - 1)
    return table


def seed_tables(home: Path, tables: list[GameTable]) -> None:
    """Store tables as a bot that stopped just now would have left them."""
    with _database(home) as connection:
        for table in tables:
            matches.save(connection, None, table)
        # Without this, the whole of each turn so far would be taken for an outage.
        bookkeeping.put(connection, "alive 0 of 1", str(time.time()))


def _after(table: GameTable, event: events.Event, moment: float) -> GameTable:
    after = decide(table, event, moment, Settings().prompt_seconds)
    assert after
    return after


@contextmanager
def _database(home: Path) -> Generator[Connection]:
    engine = open_database(f"sqlite:///{home}/data/cardbot.db")
    with engine.begin() as connection:
        yield connection
    engine.dispose()
