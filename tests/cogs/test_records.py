from pathlib import Path

import pytest

from cardbot.demo.room import create_server
from cardbot.storage import game_records, records
from cardbot.storage.game_records import GameRecord
from cardbot.storage.records import Result
from cardcore import Outcome
from tests.reading import rounds_in
from tests.rows import each_row


async def give(chat, user_id, results):
    outcomes = {"W": Outcome.WON, "L": Outcome.LOST, "T": Outcome.TIED}
    await chat.bot.store.write(
        records.add, [Result(chat.guild.id, user_id, outcomes[letter]) for letter in results]
    )


async def test_stats_match_the_rounds_shown(chat):
    shown = [await chat.text("!war") for _ in range(12)]
    won, lost, tied = (sum(word in text for text in shown) for word in ("WON", "LOST", "TIE"))
    assert f"\nWon {won}, lost {lost}, tied {tied}\n" in await chat.text("!stats")


@pytest.mark.parametrize("war", ["", "WL"], ids=["never played War", "played War"])
async def test_bare_stats_add_a_line_for_each_other_game_played(chat, war):
    if war:
        await give(chat, chat.alice.id, war)
    war_lines = (await chat.text("!stats")).splitlines()
    for server_id, game, record in [
        (chat.guild.id, "holdem", GameRecord(chat.alice.id, 0, 1)),
        (chat.guild.id, "blackjack", GameRecord(chat.alice.id, 3, 2, 1, 5)),
        (chat.guild.id, "eights", GameRecord(chat.bob.id, 1, points=1)),
        (chat.guild.id + 1, "eights", GameRecord(chat.alice.id, 1, points=1)),
    ]:
        await chat.bot.store.write(game_records.add, server_id, game, [record])
    text = await chat.text("!stats")
    assert text.splitlines() == [
        *war_lines,
        "**Blackjack:** 3 won, 2 lost, 1 tied, net points +5",
        "**Hold'em:** 0 won, 1 lost, 0 tied",
    ]
    assert (await chat.slash("stats")).content == text.replace("`!", "`/")
    assert await chat.text(f"!stats {chat.alice.mention}", chat.bob) == text
    assert (await chat.text("!stats war")).splitlines() == war_lines


async def test_a_bare_leaderboard_adds_the_leader_of_each_other_game(chat):
    await give(chat, chat.alice.id, "WL")
    for game, played in [
        ("blackjack", [GameRecord(chat.alice.id, 3, 2, 0, 2), GameRecord(chat.bob.id, 1, 0, 0, 3)]),
        ("eights", [GameRecord(chat.bob.id, 0, 1)]),
        ("hearts", [GameRecord(chat.alice.id, 2, 2, points=2)]),
    ]:
        await chat.bot.store.write(game_records.add, chat.guild.id, game, played)
    assert (await chat.text("!leaderboard")).splitlines() == [
        *(await chat.text("!leaderboard war")).splitlines(),
        "**Most net points at Blackjack:** `bob` +3 points, 1 win (100.0%)",
        "**Most wins at Hearts:** `alice` 2 wins (50.0%)",
    ]


async def test_stats_of_another_member(chat):
    await give(chat, chat.bob.id, "WWWTLLLLWW")
    text = await chat.text(f"!stats {chat.bob.mention}")
    assert text.splitlines()[1:5] == [
        "Won 5, lost 4, tied 1",
        "Current streak 2, best streak 3",
        "Win rate 50.0% (fair is 47.1%)",
        "That's ordinary luck. 55 players in 100 do at least this well.",
    ]
    assert (await chat.slash("stats", member=chat.bob)).content == text
    assert "Pick one member" in await chat.text("!stats bob")


@each_row(
    ("results", "words"),
    [
        ("W" * 4, "That's lucky. Only 1 player in 20 does this well."),
        ("L" * 10, "That's very unlucky. Only 1 player in 580 does this badly."),
        ("W" * 20, "Not 1 player in a million"),
    ],
)
async def test_how_unusual(chat, results, words):
    await give(chat, chat.alice.id, results)
    assert words in await chat.text("!stats")


async def test_each_server_and_dms_have_their_own_records(chat):
    other = create_server(chat.env, "Other")
    there, alice_there = other.create_text_channel("cards"), other.add_member(chat.alice.user)
    await chat.env.settle()
    dm = await chat.place("dm")
    await chat.say("!war", channel=await chat.thread())
    assert rounds_in(await chat.text("!stats")) == 1
    assert rounds_in(await chat.text("!stats", alice_there, there)) == 0
    assert rounds_in(await chat.text("!stats", channel=dm)) == 0
    assert "private" in await chat.text(f"!stats {chat.bob.mention}", channel=dm)
    assert "Only servers" in await chat.text("!leaderboard", channel=dm)


async def test_the_leaderboard(chat):
    assert "no place yet" in await chat.text("!leaderboard")
    for user_id, results in [(chat.bob.id, "WWLW"), (5, "WW"), (4, "WLWL"), (chat.alice.id, "L")]:
        await give(chat, user_id, results)
    assert (await chat.slash("leaderboard")).content.splitlines()[1:] == [
        "**#1** `bob` 3 wins (75.0%), best streak 2",
        "**#2** (left the server) 2 wins (100.0%), best streak 2",
        "**#2** (left the server) 2 wins (50.0%), best streak 1",
        "You have no place yet. Win at `/war` to get one.",
    ]


async def test_the_leaderboard_of_100_000_players(chat):
    with chat.engine.begin() as connection:
        connection.exec_driver_sql(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000) "
            f"INSERT INTO records SELECT {chat.guild.id}, i, i, 0, 0, 0, 0, 0, 0, 0 FROM n"
        )
    await give(chat, chat.alice.id, "W")
    lines = (await chat.text("!leaderboard")).splitlines()
    assert len(lines) == 12 and lines[1].startswith("**#1** (left the server) 100,000 wins")
    assert lines[-1].startswith("You are #100,000,")


async def test_a_locked_database_still_shows_the_round(chat):
    with chat.database_locked():
        text = await chat.text("!war")
    assert text.endswith("not counted.") and sum(":" in line for line in text.splitlines()) == 2
    assert "not counted" not in await chat.text("!war")
    assert rounds_in(await chat.text("!stats")) == 1


async def test_forgetme_asks_first(chat):
    await chat.say("!war")
    question = await chat.say("!forgetme")
    assert "Only" in (await chat.click(question, "Yes", chat.bob)).content
    assert (await chat.click(question, "No")).content == "Nothing was deleted."
    assert rounds_in(await chat.text("!stats")) == 1


async def test_forgetme_leaves_no_trace(chat):
    await chat.say("!war", chat.bob)
    await chat.say("!war", channel=await chat.place("dm"))
    for command in ("!war", "!war full", "!deal 5", f"!war {chat.bob.mention}"):
        await chat.say(command)
    challenge = await chat.say(f"!war {chat.alice.mention}", chat.bob)
    assert str(chat.alice.id) in chat.dump()
    question = await chat.slash("forgetme")
    assert question.flags.ephemeral
    assert "deleted everything" in (await chat.click(question, "Yes")).content
    await chat.env.advance_time(10)
    assert str(chat.alice.id) not in chat.dump()
    assert chat.offered(challenge) == []
    assert rounds_in(await chat.text("!stats", chat.bob)) == 1


async def test_no_names_or_messages_are_stored(chat):
    for command in ("!war", "!deal 5", "!compare ace of spades", f"!war {chat.bob.mention}"):
        await chat.say(command)
    assert not any(word in chat.dump().lower() for word in ("alice", "bob", "spades", "!"))


async def test_a_private_confirmation_takes_no_typed_answer(chat):
    await chat.say("!war")
    assert "(y or n)" not in (await chat.slash("forgetme")).content
    await chat.say("yeah")
    assert rounds_in(await chat.text("!stats")) == 1


async def test_a_name_on_the_leaderboard_stays_text(chat):
    nick = "`@everyone` [a](https://b.c)"
    await give(chat, chat.guild.add_member(chat.env.create_user("x"), nick=nick).id, "W")
    assert "**#1** `'＠everyone' [a](https：//b.c)` 1 win" in await chat.text("!leaderboard")
    assert "everyone" not in chat.dump()


async def test_after_forgetme_the_id_is_in_no_file(chat):
    def files_with_alice():
        forms = chat.alice.id.to_bytes(8), str(chat.alice.id).encode()
        return [
            f.name
            for f in Path(chat.engine.url.database).parent.iterdir()
            if any(x in f.read_bytes() for x in forms)
        ]

    for command in ("!war", "!deal 5", "!deck deal 5", "!war @bob", "!forgetme"):
        await chat.say(command)
    assert files_with_alice()
    await chat.say("yes")
    assert files_with_alice() == []


@pytest.mark.parametrize("nick", ["שרה", "علي"])
async def test_a_right_to_left_name_is_isolated_from_its_figures(chat, nick):
    await give(chat, chat.guild.add_member(chat.env.create_user("x"), nick=nick).id, "W")
    assert f"**#1** \u2068`{nick}`\u2069 1 win" in await chat.text("!leaderboard")
