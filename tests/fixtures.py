"""Fixtures for the tests that play the real bot on SimCord."""

import logging
from contextlib import closing

import discord
import pytest
from sqlalchemy import event

from cardbot.storage.opening import open_database
from cardbot.storage.schema import metadata
from tests.effort import effort
from tests.shortcuts import do_without_syncing, do_without_threads, take_shortcuts
from tests.simulated import open_chat

_DELETE_EVERYTHING = "BEGIN; {} COMMIT".format(
    "".join(f"DELETE FROM {table.name};" for table in metadata.sorted_tables)
)


@pytest.fixture(scope="session")
def shared_engine(tmp_path_factory):
    """One for all tests, since opening it and compiling its SQL would be much of each."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("cardbot.storage.engines._LOCK_SECONDS", 0.05)
        engine = open_database(f"sqlite:///{tmp_path_factory.mktemp('chat')}/cardbot.db")
    event.listen(engine, "checkout", _skip_fsync)
    with pytest.MonkeyPatch.context() as patch:
        take_shortcuts(patch)
        patch.setattr(engine, "dispose", lambda: None)  # so that its connections last too
        yield engine
    engine.dispose()


def _skip_fsync(connection, record, _):
    if not record.info.get("skips fsync"):
        connection.execute("PRAGMA synchronous = OFF")
        record.info["skips fsync"] = True


@pytest.fixture
def empty_engine(shared_engine, monkeypatch, request):
    if not effort(request.node.get_closest_marker("threads"), True):
        do_without_threads(monkeypatch)
    if not effort(request.node.get_closest_marker("syncs"), True):
        do_without_syncing(monkeypatch)
    # So that a busy machine is taken neither for an outage nor for a reason to defer.
    monkeypatch.setattr("cardbot.storage.store._PATIENCE_SECONDS", 60)
    monkeypatch.setattr("cardbot.chat.interactions._DEFER_SECONDS", 60)
    with closing(shared_engine.raw_connection()) as connection:
        connection.executescript(_DELETE_EVERYTHING)
    return shared_engine


@pytest.fixture
async def chat(empty_engine, caplog, request):
    pictures = not request.node.get_closest_marker("no_pictures")
    async with open_chat(empty_engine, pictures=pictures) as chat:
        yield chat
    # The boundary catches every fault, so this is where one shows. Tests that cause one clear it.
    assert not [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]


@pytest.fixture
def manager(chat):
    """A member with Manage Server."""
    role = chat.guild.create_role("mods", permissions=discord.Permissions(manage_guild=True))
    return chat.guild.add_member(chat.env.create_user("mod"), roles=[role])
