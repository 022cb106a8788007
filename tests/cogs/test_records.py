import sqlite3
from contextlib import closing

import pytest

from cardbot.demo.room import create_server
from cardbot.storage import records
from cardbot.storage.records import Result
from cardcore import Outcome
from tests.reading import rounds_in


async def give(club, user_id, results):
    outcomes = {"W": Outcome.WON, "L": Outcome.LOST, "T": Outcome.TIED}
    await club.bot.store.write(
        records.add, [Result(club.guild.id, user_id, outcomes[letter]) for letter in results]
    )


async def test_stats_match_the_rounds_shown(club):
    shown = [await club.text("!war") for _ in range(12)]
    won, lost, tied = (sum(word in text for text in shown) for word in ("WON", "LOST", "TIE"))
    assert f"\nWon {won}, lost {lost}, tied {tied}\n" in await club.text("!stats")


async def test_stats_of_another_member(club):
    await give(club, club.bob.id, "WWWTLLLLWW")
    text = await club.text(f"!stats {club.bob.mention}")
    assert text.splitlines()[1:5] == [
        "Won 5, lost 4, tied 1",
        "Current streak 2, best streak 3",
        "Win rate 50.0% (fair is 47.1%)",
        "That's ordinary luck: fair cards do this well or better 55% of the time.",
    ]
    assert (await club.slash("stats", member=club.bob)).content == text
    assert "Pick one member" in await club.text("!stats bob")


@pytest.mark.parametrize(
    ("results", "words"),
    [
        ("W" * 4, "That's lucky: fair cards do this well or better about 1 time in 20."),
        ("L" * 10, "That's very unlucky: fair cards do this badly or worse about 1 time in 580."),
        ("W" * 20, "less than 1 time in a million"),
    ],
)
async def test_how_unusual(club, results, words):
    await give(club, club.alice.id, results)
    assert words in await club.text("!stats")


async def test_each_server_and_dms_have_their_own_records(club):
    other = create_server(club.env, "Other")
    there, alice_there = other.create_text_channel("cards"), other.add_member(club.alice.user)
    await club.env.settle()
    dm = await club.place("dm")
    await club.say("!war", channel=await club.thread())
    assert rounds_in(await club.text("!stats")) == 1
    assert rounds_in(await club.text("!stats", alice_there, there)) == 0
    assert rounds_in(await club.text("!stats", channel=dm)) == 0
    assert "private" in await club.text(f"!stats {club.bob.mention}", channel=dm)
    assert "Only servers" in await club.text("!leaderboard", channel=dm)


async def test_the_leaderboard(club):
    assert "no place yet" in await club.text("!leaderboard")
    for user_id, results in [(club.bob.id, "WWLW"), (5, "WW"), (4, "WLWL"), (club.alice.id, "L")]:
        await give(club, user_id, results)
    assert (await club.slash("leaderboard")).content.splitlines()[1:] == [
        f"**#1** {club.bob.mention} 3 wins (75.0%), best streak 2",
        "**#2** <@5> 2 wins (100.0%), best streak 2",
        "**#2** <@4> 2 wins (50.0%), best streak 1",
        f"**#4** {club.alice.mention} 0 wins (0.0%), best streak 0",
        "You are #4, with 0 wins (0.0%), best streak 0.",
    ]


async def test_the_leaderboard_of_100_000_players(club):
    with club.engine.begin() as connection:
        connection.exec_driver_sql(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000) "
            f"INSERT INTO records SELECT {club.guild.id}, i, i, 0, 0, 0, 0, 0, 0, 0 FROM n"
        )
    await give(club, club.alice.id, "W")
    lines = (await club.text("!leaderboard")).splitlines()
    assert len(lines) == 12 and lines[1].startswith("**#1** <@100000>")
    assert lines[-1].startswith("You are #100,000,")


async def test_a_locked_database_still_shows_the_round(club):
    with closing(sqlite3.connect(club.engine.url.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        text = await club.text("!war")
    assert text.endswith("not counted.") and sum(":" in line for line in text.splitlines()) == 2
    assert "not counted" not in await club.text("!war")
    assert rounds_in(await club.text("!stats")) == 1


async def test_forgetme_asks_first(club):
    await club.say("!war")
    question = await club.say("!forgetme")
    assert "Only" in (await club.click(question, "Yes", club.bob)).content
    assert (await club.click(question, "No")).content == "Nothing was deleted."
    assert rounds_in(await club.text("!stats")) == 1


async def test_forgetme_leaves_no_trace(club):
    await club.say("!war", club.bob)
    await club.say("!war", channel=await club.place("dm"))
    for command in ("!war", "!war full", "!deal 5", f"!war {club.bob.mention}"):
        await club.say(command)
    challenge = await club.say(f"!war {club.alice.mention}", club.bob)
    assert str(club.alice.id) in club.dump()
    question = await club.slash("forgetme")
    assert question.flags.ephemeral
    assert "deleted everything" in (await club.click(question, "Yes")).content
    await club.env.advance_time(10)
    assert str(club.alice.id) not in club.dump()
    assert club.offered(challenge) == []
    assert rounds_in(await club.text("!stats", club.bob)) == 1


async def test_no_names_or_messages_are_stored(club):
    for command in ("!war", "!deal 5", "!compare ace of spades", f"!war {club.bob.mention}"):
        await club.say(command)
    assert not any(word in club.dump().lower() for word in ("alice", "bob", "spades", "!"))


async def test_a_private_confirmation_takes_no_typed_answer(club):
    await club.say("!war")
    assert "(y or n)" not in (await club.slash("forgetme")).content
    await club.say("yeah")
    assert rounds_in(await club.text("!stats")) == 1
