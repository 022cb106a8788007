"""Tables that release 35ab913 left in a channel still play. Never change their buttons' IDs here.

`schema_0008/` is what that release wrote on SimCord: its database, the finished matches' receipts,
and the IDs of the server, channel, players and messages. Every table has been cut with "banana".
The lobbies are alice's. The others seat two people and a computer: carol, who is to move, and dave
in the open matches; erin and frank in the finished ones; and grace, who is away, and heidi.
"""

import json
import re
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest

from cardbot.demo.screen import controls_of
from cardbot.storage.opening import open_database
from cardcore import verify
from tests.cardbot.storage.released import run_sql
from tests.dealing import leave, offering
from tests.reading import rounds_in

pytestmark = pytest.mark.no_pictures

RELEASE = Path(__file__).with_name("schema_0008")
IDS = json.loads((RELEASE / "ids.json").read_text(encoding="utf-8"))

# How the IDs of each table's buttons begin.
LOBBY = {
    "blackjack": "cardbot:match:2296470299499315344:1",
    "eights": "cardbot:match:1763794430370946419:1",
    "holdem": "cardbot:match:3208832008811945560:1",
}
OPEN = {
    "blackjack": "cardbot:match:3827903308204610423:1",
    "eights": "cardbot:match:2964073522446026066:5",
    "holdem": "cardbot:match:385300222732676855:5",
}
FINISHED = {
    "blackjack": "cardbot:match:1143210979646561520:3",
    "eights": "cardbot:match:541172035775662346:51",
    "holdem": "cardbot:match:3939362557677979232:3",
}
IM_BACK = "cardbot:match:3356342438089175951:7:table:back:"

SEALS = {
    "blackjack lobby": "fbe2b40a90a13ba793ae245af72c98a2",
    "eights lobby": "a831a0a3712f4d954e1ed791e689b5fe",
    "holdem lobby": "239180420381d7ca405ab54c6c9864f7",
    "blackjack open": "35149cf7f231ec72d0e937c63402fc3d",
    "eights open": "195f99eeaf1875bf85486270ccbbd731",
    "holdem open": "c6ec76c438476792c79c42ba1982c8f2",
}
MOVES_SO_FAR = {
    "blackjack": ("hit",),
    "eights": ("play 9D", "play 4D", "play 4S", "play 4C", "play AC"),
    "holdem": ("call", "call", "check", "check", "raise 35"),
}
CAROLS_CARDS = {"eights": {"8C", "QC", "3S"}, "holdem": {"QS", "9H"}}

every_game = pytest.mark.parametrize("game", LOBBY)


@pytest.fixture(scope="module")
def upgrade(tmp_path_factory):
    """Makes a dump into a file of today's schema. SimCord's IDs repeat, so the dumps do."""

    @cache
    def upgrade(dump):
        file = tmp_path_factory.mktemp("released") / "released.db"
        run_sql(file, dump)
        open_database(f"sqlite:///{file}").dispose()
        return file

    return upgrade


@pytest.fixture
async def tables(chat, upgrade):
    """Upgrades the release's database, starts the bot on it, and gives its tables' messages."""
    today = {IDS["server"]: chat.guild.id, IDS["channel"]: chat.channel.id}
    today |= {then: chat.player(name).id for name, then in IDS["players"].items()}
    tables = {name: await chat.say("!prefix") for name in IDS["tables"]}  # any message will do
    today |= {then: tables[name].id for name, then in IDS["tables"].items()}
    dump = (RELEASE / "dump.sql").read_text(encoding="utf-8")
    file = upgrade(re.sub(r"\b\d{19}\b", lambda then: str(today.get(int(then[0]), then[0])), dump))
    with closing(sqlite3.connect(file)) as upgraded, chat.engine.connect() as connection:
        upgraded.backup(connection.connection.driver_connection)
    await chat.restart(card_pictures=False, prompt_seconds=30)
    return tables


async def press(chat, name, message, custom_id):
    """Put a released button on a message, beside whatever it has today, and press it."""
    stored = chat.env.backend.get_message(chat.channel.id, message.id)
    if custom_id not in [control.custom_id for control in controls_of(chat.fresh(message))]:
        button = {"type": 2, "style": 1, "label": "Released", "custom_id": custom_id}
        stored.components = [*stored.components[:4], {"type": 1, "components": [button]}]
    return await chat.player(name).click(chat.fresh(message), custom_id=custom_id)


async def submit(chat, name, form, custom_id, text):
    """Submit a form as if it had been opened before the upgrade."""
    form._interaction.modal["custom_id"] = custom_id
    await chat.player(name).submit_modal(form, {"text": text})


async def hand_of(chat, name, tables, game):
    pressed = await press(chat, name, tables[f"{game} open"], f"{OPEN[game]}:table:hand:")
    return pressed.response.message


def cards_in(message):
    return set(re.findall(r"\b(?:10|[2-9JQKA])[CDHS]\b", message.content))


def receipt_in(chat, message):
    attachment = message.attachments[0]
    return chat.env.backend.cdn.get(attachment.url).decode()


async def finished_by_leaving(chat, name, people):
    """End a match, and replay its receipt."""
    for person in people:
        if not offering(chat, "Verify"):
            await leave(chat, chat.player(person), f"!{name.split()[0]} leave")
    [table] = offering(chat, "Verify")
    match = verify(receipt_in(chat, await chat.click(table, "Verify")))
    assert (match.seal, match.version, match.seats) == (SEALS[name], 1, 3)
    return match


async def assert_carol_played(chat, game, move):
    match = await finished_by_leaving(chat, f"{game} open", ["carol", "dave"])
    moves = (*MOVES_SO_FAR[game], move)
    assert match.moves[: len(moves)] == moves and match.cuts == ("banana",)
    assert rounds_in(await chat.text(f"!stats {game}", chat.player("carol"))) == 1


@every_game
async def test_a_lobby_fills_is_cut_and_starts(chat, tables, game):
    lobby, ids = tables[f"{game} lobby"], LOBBY[game]
    await press(chat, "alice", lobby, f"{ids}:table:computer:")
    for name in ("bob", "ivan"):
        await press(chat, name, lobby, f"{ids}:table:join:")
        assert chat.player(name).mention in chat.fresh(lobby).content
    await press(chat, "ivan", lobby, f"{ids}:table:leave:")
    assert chat.player("ivan").mention not in chat.fresh(lobby).content
    form = await press(chat, "bob", lobby, f"{ids}:table:cut:")
    await submit(chat, "bob", form, f"{ids}:table:cut-with:", "cherry")
    await press(chat, "alice", lobby, f"{ids}:table:start:")
    match = await finished_by_leaving(chat, f"{game} lobby", ["alice", "bob"])
    assert match.cuts == ("banana", "cherry")


async def test_blackjack_gives_a_hint_and_takes_a_move(chat, tables):
    table, ids = tables["blackjack open"], OPEN["blackjack"]
    hint = (await press(chat, "carol", table, f"{ids}:table:hint:")).response.message
    assert hint.flags.ephemeral and "hit" in hint.content.lower()
    await press(chat, "carol", table, f"{ids}:table:move:stand")
    await assert_carol_played(chat, "blackjack", "stand")


@pytest.mark.parametrize("game", CAROLS_CARDS)
async def test_a_hand_opens_and_refreshes_in_private(chat, tables, game):
    hand = await hand_of(chat, "carol", tables, game)
    assert hand.flags.ephemeral and cards_in(hand) >= CAROLS_CARDS[game]
    chat.env.backend.get_message(chat.channel.id, hand.id).content = "Out of date"
    await press(chat, "carol", hand, f"{OPEN[game]}:hand:hand:")
    assert cards_in(chat.fresh(hand)) >= CAROLS_CARDS[game]
    seen = map(cards_in, chat.channel.history(viewer=chat.player("dave")))
    assert not CAROLS_CARDS[game] <= set().union(*seen)


async def test_an_eight_opens_its_suits_and_is_played(chat, tables):
    hand, ids = await hand_of(chat, "carol", tables, "eights"), OPEN["eights"]
    for detail, shows_suits in [("play 8C", True), ("", False)]:
        await press(chat, "carol", hand, f"{ids}:hand:open:{detail}")
        assert any("Diamonds" in label for label in chat.offered(hand)) == shows_suits
    await press(chat, "carol", hand, f"{ids}:hand:move:play 8C D")
    await assert_carol_played(chat, "eights", "play 8C D")


async def test_holdem_takes_a_raise_from_a_button(chat, tables):
    hand = await hand_of(chat, "carol", tables, "holdem")
    await press(chat, "carol", hand, f"{OPEN['holdem']}:hand:move:raise 100")
    await assert_carol_played(chat, "holdem", "raise 100")


async def test_holdem_takes_a_raise_from_a_form(chat, tables):
    hand, ids = await hand_of(chat, "carol", tables, "holdem"), OPEN["holdem"]
    form = await press(chat, "carol", hand, f"{ids}:hand:ask:raise")
    await submit(chat, "carol", form, f"{ids}:hand:amount:raise", "123")
    await assert_carol_played(chat, "holdem", "raise 123")


async def test_a_player_who_was_away_comes_back(chat, tables):
    table = await chat.say("!eights", chat.player("heidi"))
    assert "I'm back" in chat.offered(table)
    await press(chat, "grace", table, IM_BACK)
    assert "I'm back" not in chat.offered(table)


@every_game
async def test_a_finished_match_gives_the_same_receipt(chat, tables, game):
    pressed = await press(
        chat, "bob", tables[f"{game} finished"], f"{FINISHED[game]}:table:verify:"
    )
    released = (RELEASE / f"{game}.json").read_text(encoding="utf-8")
    assert json.loads(receipt_in(chat, pressed.response.message)) == json.loads(released)


@every_game
async def test_a_finished_match_is_played_again_and_not_counted_again(chat, tables, game):
    table, people = tables[f"{game} finished"], [chat.player("erin"), chat.player("frank")]

    async def records():
        return [await chat.text(f"!stats {game}", person) for person in people]

    before = await records()
    lobby = (await press(chat, "erin", table, f"{FINISHED[game]}:table:again:")).response.message
    await press(chat, "frank", table, f"{FINISHED[game]}:table:again:")
    assert (lobby.id == table.id) == (game == "blackjack") and not lobby.flags.ephemeral
    assert "Leave" in chat.offered(lobby) and "Cut" not in chat.offered(lobby)
    assert all(person.mention in chat.fresh(lobby).content for person in people)
    assert await records() == before and [*map(rounds_in, before)] == [1, 1]
