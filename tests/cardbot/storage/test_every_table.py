"""Driven by the schema, so that a new table cannot be left out of erasing or copying."""

from dataclasses import replace
from functools import partial

import pytest

from cardbot.storage import (
    bookkeeping,
    card_lists,
    daily,
    deck_controls,
    decks,
    matches,
    nights,
    personal,
    prompts,
    records,
    servers,
    usage,
)
from cardbot.storage.copying import copy_data
from cardbot.storage.deck_controls import InitiativeRound, Turn
from cardbot.storage.erasing import erase_server, erase_user
from cardbot.storage.game_records import GameRecord
from cardbot.storage.matches import Cut, Seat, StoredMatch, Tally
from cardbot.storage.prompts import Prompt
from cardbot.storage.records import Result
from cardbot.storage.schema import metadata
from cardcore import DECK, Outcome, Table
from tests.decks import move_cards
from tests.wire.payloads import ALICE, BOB, guild_id

SERVER = guild_id(0)
ABOUT_NO_USER = {"bookkeeping", "decks", "match_counts", "matches", "nights", "servers"}
ABOUT_NO_SERVER = {"bookkeeping", "match_counts", "personal_settings"}


def fill(connection):
    """Put a row about Alice, in one server, into every table."""
    bookkeeping.put(connection, "name", "value")
    usage.count_match(connection, "hearts")
    personal.set_words(connection, ALICE, True)
    servers.set_prefix(connection, SERVER, "?")
    servers.set_channels(connection, SERVER, [SERVER + 1, SERVER + 2])
    records.add(connection, [Result(SERVER, ALICE, Outcome.WON)])
    place = decks.DeckPlace(1, None, SERVER)
    move_cards(connection, place, partial(Table.deal, count=2, players=[ALICE]), Table.new)
    turns = Turn(f"<@{ALICE}>", DECK[0], BOB), Turn("`Orc`", DECK[1], ALICE)
    controls = {"locked_by": ALICE, "round": InitiativeRound(1, turns, False), "dealers": {ALICE}}
    deck_controls.commit(connection, place, lambda d: (d._replace(**controls), None), Table.new)
    loot = card_lists.CardList("Loot", ALICE, ["Sword", "剣"])
    card_lists.change(connection, card_lists.Owner(SERVER, 0), "loot", lambda _: loot)
    asked = [
        Prompt(n, 1, SERVER, *people, "kind", {}, 1, 1, False, True).as_row()
        for n, people in enumerate([(ALICE, BOB), (BOB, ALICE)])
    ]
    match = StoredMatch(
        1, "blackjack", 1, bytes(32), SERVER, SERVER, 1, True, (Seat(ALICE), Seat(BOB))
    )
    matches.save(connection, None, match, [GameRecord(ALICE, won=1)])
    cut = replace(match, id=2, seats=(Seat(BOB),), cuts=(Cut(ALICE, "banana"),))
    cut = replace(cut, tallies=(Tally(ALICE, 2),))
    matches.save(connection, None, cut)
    prompts.save(connection, asked, [])
    matches.save(connection, None, replace(match, id=3, seats=(Seat(ALICE),), day=9), daily_score=2)
    # Each way of erasing must find these, so they have both IDs, as no real row does.
    owner = daily.DealOwner(SERVER, ALICE)
    daily.add_deal(connection, owner, daily.DailyDeal(9, 1, bytes(32), ("play 2C",), 0))
    daily.add_board(connection, owner, daily.BoardMessage(1, 2))
    plan = {"game": "hearts", "rounds": 3, "length": 900, "house_rules": {"clock": 45}}
    where = {"id": 3, "server_id": SERVER, "guild_id": SERVER, "channel_id": 1}
    players = nights.Player(ALICE, is_opener=True), nights.Player(BOB)
    night = nights.Night(**where, **plan, seed=bytes(32), players=players, threads=(4, 5))
    nights.save(connection, None, night)
    assert nights.get_settled(connection, night.id) == night


def contents(engine):
    with engine.connect() as connection:
        return {
            table.name: sorted(map(str, connection.execute(table.select())))
            for table in metadata.sorted_tables
        }


def tables_with(engine, text=""):
    return {name for name, rows in contents(engine).items() if any(text in row for row in rows)}


@pytest.fixture
def filled(engine):
    with engine.begin() as connection:
        fill(connection)
    assert tables_with(engine) == set(metadata.tables), "add the new table to `fill`"
    return engine


def test_a_user_is_erased_from_every_table(filled):
    assert tables_with(filled, str(ALICE)) == set(metadata.tables) - ABOUT_NO_USER
    with filled.begin() as connection:
        erase_user(connection, ALICE)
    assert tables_with(filled, str(ALICE)) == set()


def test_a_server_is_erased_from_every_table(filled):
    with filled.begin() as connection:
        erase_server(connection, SERVER)
    assert tables_with(filled) == ABOUT_NO_SERVER


def test_every_table_is_copied(filled, url, opened, tmp_path):
    target = f"sqlite:///{tmp_path}/copy.db"
    copy_data(url, target)
    assert contents(opened(target)) == contents(filled)
