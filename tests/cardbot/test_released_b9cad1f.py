"""What release b9cad1f stored and posted still works. Never edit `schema_0017/`.

That release wrote it on SimCord: `dump.sql` is its database, and `posted.json` has its messages,
with their buttons and menus. The server's prefix is `?`. Labels here are that release's.
"""

import json
import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest
import simcord

from cardbot.demo.screen import controls_of
from cardbot.storage.opening import open_database
from tests.cardbot.storage.released import run_sql
from tests.reading import rounds_in

pytestmark = pytest.mark.no_pictures

RELEASE = Path(__file__).with_name("schema_0017")
DUMP = (RELEASE / "dump.sql").read_text(encoding="utf-8")
POSTED = json.loads((RELEASE / "posted.json").read_text(encoding="utf-8"))


class Upgraded:
    """The bot, started on the release's database, in a channel that has the release's messages."""

    def __init__(self, chat):
        self.chat, self.loot = chat, chat.guild.create_text_channel("loot")
        cards, loot = POSTED["channels"].values()
        self._ids = {POSTED["server"]: chat.guild.id, cards: chat.channel.id, loot: self.loot.id}
        chat.players.clear()
        for name, then in POSTED["players"].items():  # whose IDs are hashed into some buttons
            with patch.object(chat.env.backend, "snowflake", return_value=then):
                assert chat.player(name).id == then
        chat.alice, chat.bob = chat.player("alice"), chat.player("bob")
        chat.env.backend.guilds[chat.guild.id].owner_id = chat.bot_id  # so none of them by chance
        self.messages = {}
        for name, posted in POSTED["messages"].items():
            posted = json.loads(self.with_todays_ids(json.dumps(posted)))
            message = chat.env.backend.create_message(
                chat.channel.id, chat.bot_id, posted["content"], broadcast=False
            )
            message.components = posted["components"]
            self.messages[name], self._ids[POSTED["messages"][name]["id"]] = message, message.id

    def with_todays_ids(self, text):
        return re.sub(r"\b\d{19}\b", lambda then: str(self._ids.get(int(then[0]), then[0])), text)

    def message(self, name):
        return simcord.ResponseMessage(self.chat.env, self.messages[name]).message

    async def press(self, player, name, label):
        """Press a button as the release posted it, even if its message has since been edited."""
        components = json.dumps(POSTED["messages"][name]["components"])
        self.messages[name].components = json.loads(self.with_todays_ids(components))
        return await self.chat.player(player).click(self.message(name), label=label)

    async def pick(self, player, name, values):
        menu = controls_of(self.message(name))[0]
        await self.chat.player(player).select(self.message(name), values, custom_id=menu.custom_id)

    def table(self, name):
        """The message that now holds a released table."""
        shown = self.match(name).message_id
        return next(each for each in self.chat.channel.history() if each.id == shown)

    def match(self, name):
        """The stored row of the match that a released message's buttons are for."""
        match_id = re.search(r"cardbot:match:(\d+)", json.dumps(POSTED["messages"][name]))[1]
        with self.chat.engine.connect() as connection:
            return connection.exec_driver_sql(f"SELECT * FROM matches WHERE id = {match_id}").one()


@pytest.fixture
async def old(chat, tmp_path):
    upgraded, file = Upgraded(chat), tmp_path / "released.db"
    run_sql(file, upgraded.with_todays_ids(DUMP))
    open_database(f"sqlite:///{file}").dispose()
    with closing(sqlite3.connect(file)) as source, chat.engine.connect() as connection:
        source.backup(connection.connection.driver_connection)
    await chat.restart(card_pictures=False)
    return upgraded


def cards_in(message):
    return set(re.findall(r"\b(?:10|[2-9JQKA])[CDHS]\b", message.content))


def test_the_upgrade_keeps_every_value(tmp_path):
    file = tmp_path / "released.db"
    run_sql(file, DUMP)
    with closing(sqlite3.connect(file)) as database:
        released = {}
        for table in set(re.findall(r'INSERT INTO "(\w+)"', DUMP)) - {"alembic_version"}:
            rows = database.execute(f"SELECT * FROM {table}")
            columns = ", ".join(f"[{column[0]}]" for column in rows.description)
            released[f"SELECT {columns} FROM {table}"] = set(rows)
        engine = open_database(f"sqlite:///{file}")
        assert {query: set(database.execute(query)) for query in released} == released
        assert len(released) == 13
        counts = database.execute("SELECT * FROM match_counts").fetchall()
        assert counts == [(202601, "eights", 1)]
        engine.dispose()


def test_the_upgrade_has_tables_redrawn_at_once_only_if_they_are_in_play(tmp_path):
    file = tmp_path / "released.db"
    run_sql(file, DUMP)
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute("UPDATE matches SET active_at = ? * (game = 'eights')", [time.time()])
        open_database(f"sqlite:///{file}").dispose()
        behind = "SELECT DISTINCT game, finished_at FROM matches WHERE shown < changed"
        assert database.execute(behind).fetchall() == [("eights", None)]


async def test_open_matches_show_their_hands_and_take_the_next_move(old):
    for player, name, cards in [
        ("grace", "eights", "2C 8C JC 10D 3H 6H 5S"),
        ("judy", "holdem", "AD 3C"),
        ("kim", "hearts pass", "2C 5C JC KC 3D 4D 10D JD 10H JH 7S 9S KS"),
        ("mia", "hearts", "6D 7D KD"),
        ("tess", "slow reminder", ""),
    ]:
        hand = (await old.press(player, name, "My hand")).response.message
        assert hand.flags.ephemeral and cards_in(hand) and cards_in(hand) >= {*cards.split()}, name
    for player, name, label, move in [
        ("carol", "blackjack", "Stand", "stand"),
        ("grace", "eights hand", "♣️ Jack of Clubs", "play JC"),
        ("judy", "holdem hand", "Raise to 120 (pot)", "raise 120"),
        ("mia", "hearts hand", "♦️ KD", "play KD"),
    ]:
        moves = [*old.match(name).moves.splitlines(), move]
        await old.press(player, name, label)
        assert old.match(name).moves.splitlines()[: len(moves)] == moves, name
    for name in ("blackjack", "eights", "holdem", "hearts"):
        assert "Details" in old.chat.offered(old.table(name)), name
    assert "380" in old.message("holdem").content  # of the 500 chips that the house rules gave
    await old.pick("kim", "hearts pass hand", ["7S", "9S", "KS"])
    assert old.match("hearts pass").moves.splitlines()[3] == "pass 7S 9S KS"


async def test_a_slow_table_does_not_remind_twice_and_clears_its_reminder(chat, old):
    await chat.env.advance_time(5)
    assert old.match("slow").moves == "call"
    assert sum(chat.player("tess").mention in m.content for m in chat.channel.history()) == 2
    await chat.player("tess").send(chat.channel, "check")
    assert old.match("slow").moves == "call\ncheck"
    assert old.messages["slow reminder"].id not in [m.id for m in chat.channel.history()]


async def test_a_lobby_starts_and_a_finished_match_is_verified(chat, old):
    await old.press("bob", "lobby", "Join")
    await old.press("alice", "lobby", "Start")
    assert old.match("lobby").started and json.loads(old.match("lobby").options)["keep_drawing"]
    [receipt, *_] = (await old.press("bob", "finished", "Verify")).response.message.attachments
    assert json.loads(chat.env.backend.cdn.get(receipt.url)) == POSTED["receipt"]
    lobby = (await old.press("erin", "finished", "Play again")).response.message
    assert chat.player("erin").mention in lobby.content and not lobby.flags.ephemeral


async def test_records_settings_and_lists_read_back(chat, old):
    assert rounds_in(await chat.text("?stats")) == 4
    assert "erin" in await chat.text("?leaderboard eights month")
    assert await chat.say("!deal 5") is None
    assert await chat.say("?deal 5", channel=chat.guild.create_text_channel("other")) is None
    names = await chat.text("?deck list names")
    assert "Åsa" in names and "剣" in names
    drawn = await chat.text("?deck draw 4", channel=old.loot)
    assert all(card in drawn for card in ("Sword", "Shield", "Potion"))
    rematch = (await old.press("bob", "war", "Rematch")).response.message
    assert "A full game" in rematch.content and "112 rounds" not in rematch.content


async def test_the_deck_keeps_its_cards_lock_and_round(chat, old):
    assert cards_in(await chat.say("?deck")) >= {"5H", "4H", "AC", "KC", "6D"}
    hand = (await old.press("bob", "deal", "My hand")).response.message
    assert cards_in(hand) == {"5C", "8C", "QD", "2S", "AS"}
    assert "locked" in await chat.text("?deck shuffle", chat.bob)
    await old.press("alice", "round", "Next round")
    next_round = chat.channel.last_message.content
    assert all(name in next_round for name in ("round 2", chat.bob.mention, "Orc", "Big Bad"))
    await old.press("alice", "deck hand", "Play all")
    assert cards_in(chat.channel.last_message) == {"AD", "QH"}


async def test_open_questions_take_their_answers(chat, old):
    await old.press("nina", "save?", "Yes")
    assert "Dart" in await chat.text("?deck list traps")
    await old.press("bob", "delete?", "Yes")
    assert "names" not in await chat.text("?deck list")
    await old.press("alice", "gather?", "Yes")
    assert "53 cards left" in await chat.text("?deck")  # with jokers, and one card removed
    await old.press("pat", "challenge?", "Accept")
    assert "A full game" in old.message("challenge?").content
    await chat.press(old.message("deal?"), "✅", chat.player("quinn"))
    assert old.message("deal?").content.startswith("Hand 2")
    await old.press("heidi", "leave?", "Leave")
    assert rounds_in(await chat.text("?stats eights", chat.player("heidi"))) == 1
    await old.press("frank", "forgetme?", "Yes")
    assert str(chat.player("frank").id) not in chat.dump()
