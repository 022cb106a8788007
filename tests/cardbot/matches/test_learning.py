"""Levels, practice and hints."""

from dataclasses import replace

import pytest

from cardbot.matches import events
from cardbot.matches.computer import Computer
from cardbot.matches.decide import learning
from cardbot.matches.table import Stop
from cardbot.storage.matches import COMPUTER, Seat
from cardcore import GAMES, LEVELS
from cardcore.games.catalog import edition
from cardcore.shuffling import chance_for_move
from tests.cardbot.matches.deciding import ANN, BEN, CAT, Sitting
from tests.dealing import arrange, leave

PRACTICE = "Practice against easy computers: it counts in no record."


def at(level, seats=(ANN, COMPUTER), game="eights", **fields):
    rules = {"level": LEVELS.index(level)} if level else {}
    return Sitting(game, seats, house_rules=rules, **fields)


def played_out(sitting):
    while not sitting.table.finished_at:
        sitting.move()
    return sitting


@pytest.mark.parametrize(
    ("level", "seats", "counts"),
    [
        ("easy", (ANN, COMPUTER), False),
        ("easy", (ANN, BEN, COMPUTER), False),
        ("easy", (ANN, BEN), True),
        ("medium", (ANN, COMPUTER), True),
        (None, (ANN, COMPUTER), True),
    ],
)
def test_only_a_match_with_easy_computers_is_practice(level, seats, counts):
    assert bool(played_out(at(level, seats)).records) == counts
    left = at(level, seats)
    left.take(events.Leave(ANN))
    assert bool(left.records) == counts


def test_a_win_leads_up_a_level_and_a_loss_down():
    by_result = {}
    for seed in range(20):
        sitting = played_out(at("medium", seed=seed))
        by_result[sitting.results[ANN]] = sitting.table
    for result, offers in {
        "won": ["medium", "hard", None],
        "lost": [None, "easy", "medium"],
    }.items():
        tables = [replace(by_result[result], house_rules={"level": n}) for n in range(3)]
        assert [*map(learning.level_to_try, tables)] == offers
    assert not learning.level_to_try(replace(by_result["lost"], stopped=Stop.MODERATOR))
    assert not learning.level_to_try(played_out(at("medium", (ANN, BEN, COMPUTER))).table)
    assert not learning.level_to_try(played_out(at(None, (ANN,), "blackjack")).table)


def test_hints_wait_until_no_other_person_is_at_the_table():
    sitting = at("medium", (ANN, BEN, COMPUTER))
    assert not learning.gives_hints(sitting.table)
    assert not learning.gives_hints(sitting.table.with_seat(1, misses=2))
    assert learning.gives_hints(sitting.take(events.Leave(BEN)))
    assert learning.gives_hints(at(None, (ANN, BEN), "blackjack").table)


@pytest.mark.parametrize(
    ("level", "seat", "plays"),
    [
        ("easy", COMPUTER, "easy"),
        ("medium", COMPUTER, "medium"),
        (None, COMPUTER, "hard"),
        ("easy", Seat(ANN, has_left=True), "hard"),
    ],
)
async def test_a_computer_plays_at_the_tables_level_and_a_stand_in_hard(level, seat, plays):
    computer, differs = Computer(new_pool=None), set()
    for seed in range(60):
        table = at(level, (ANN, BEN, CAT), seed=seed).table
        table = table.with_seat(table.to_move, **seat._asdict())
        view, advise = table.match.seen_by(table.to_move), edition("eights", table.version).advise
        moves = {each: advise(view, chance_for_move(table.seed, 0), each) for each in LEVELS}
        assert (await computer.next_move(table)).move == moves[plays]
        differs |= {each for each in LEVELS if moves[each] != moves[plays]}
    assert len(differs) == 2


async def test_each_game_gives_one_private_hint_a_turn(chat):
    for game in GAMES:
        arrange(chat, lambda match: match.to_move == 0, game, GAMES[game][0])
        table = await chat.say(f"!{game}")
        assert ("Computers: medium" in table.content) == (game != "blackjack")
        hand = table if "Hint" in chat.offered(table) else await chat.click(table, "My hand")
        first, second = [await chat.click(hand, "Hint") for _ in range(2)]
        assert first.flags.ephemeral and first.content == second.content
        assert first.content.startswith("Pass the ") == (game == "hearts") and ": " in first.content
        if game == "holdem":
            await chat.say("!holdem call")
            assert "moved on" in (await chat.click_as_it_was(hand, "Hint")).content


async def test_a_level_is_typed_or_picked(chat):
    for words, shown in {
        "hearts easy": PRACTICE,
        "eights level hard": "Computers: hard",
        "holdem 3 easy computers chips 500": PRACTICE,
    }.items():
        assert shown in await chat.text(f"!{words}")
    assert "From easy to hard" in await chat.text("!eights level 9", chat.bob)
    assert "Computers: hard" in (await chat.slash("eights", chat.bob, level="hard")).content


async def test_the_opener_picks_a_level_in_the_lobby_and_the_form_keeps_it(chat):
    lobby = await chat.say("!eights table")
    assert "Computers: medium" not in chat.offered(lobby)
    lobby = await chat.click(await chat.click(lobby, "Add computer"), "Join", chat.bob)
    assert "only they" in (await chat.click(lobby, "Computers: medium", chat.bob)).content
    lobby = await chat.click(await chat.click(lobby, "Computers: medium"), "Computers: hard")
    form = await chat.alice.click(lobby, label="Rules")
    await chat.alice.submit_modal(form, {"clock": "1m"})
    lobby = chat.fresh(lobby)
    assert PRACTICE in lobby.content and "1 minute a move" in lobby.content
    table = await chat.click(lobby, "Start")
    assert PRACTICE in table.content
    for player in (chat.alice, chat.bob):
        assert "Hint" not in chat.offered(await chat.click(table, "My hand", player))


async def test_easier_follows_a_loss_and_play_again_keeps_the_level(chat):
    await chat.say("!eights hard")
    for label, shown in [
        ("Easier", "Computers: medium"),
        ("Easier", PRACTICE),
        ("Play again", PRACTICE),
    ]:
        await leave(chat)
        result = [m for m in chat.channel.history() if "Verify" in chat.offered(m)][-1]
        assert ("Easier" in chat.offered(result)) == (label == "Easier")
        assert shown in (await chat.click(result, label)).content
