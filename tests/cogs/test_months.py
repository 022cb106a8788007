from datetime import datetime

import pytest

from cardbot.storage import monthly, records
from cardbot.storage.game_records import GameRecord
from tests.dealing import arrange, everyone_moves, leave, table_of_two

FOOTNOTE = "-# Only games with two or more people count. Months go by UTC."


@pytest.fixture(autouse=True)
def set_date(monkeypatch):
    def set_date(text):
        monkeypatch.setattr(monthly, "now", datetime.fromisoformat(text).timestamp)

    set_date("2030-12-31T23:59:59Z")
    return set_date


async def bob_wins_eights(chat):
    await table_of_two(chat, "!eights")
    await leave(chat)


async def test_a_month_starts_afresh_and_is_kept_for_one_more(chat, set_date):
    await bob_wins_eights(chat)
    december = [
        "**Most wins at Crazy Eights, December 2030**",
        "**#1** `bob` 1 win (100.0%)",
        "You are #1, with 1 win (100.0%).",
        FOOTNOTE,
    ]
    assert (await chat.text("!leaderboard eights month", chat.bob)).splitlines() == december
    assert "Nobody had a place." in await chat.text("!leaderboard eights last month")

    set_date("2031-01-01T00:00:00Z")
    await chat.restart()
    assert (await chat.text("!leaderboard eights last month", chat.bob)).splitlines() == december
    assert "You had no place." in await chat.text("!leaderboard eights last month")
    assert (await chat.text("!leaderboard eights month")).splitlines() == [
        "**Most wins at Crazy Eights, January 2031**",
        "You have no place yet. Win at `!eights @friend` to get one.",
        FOOTNOTE,
    ]

    assert f"(203012, {chat.guild.id}," in chat.dump()
    set_date("2031-02-01T00:00:00Z")
    await chat.restart()
    assert f"(203012, {chat.guild.id}," not in chat.dump()
    assert "`bob` 1 win" in await chat.text("!leaderboard eights")


async def test_the_ways_to_ask(chat):
    for period, title, ways in [
        ("this month", "Crazy Eights, December 2030**", (
            "eights month", "Monthly crazy eights", "crazy eights this month",
            "eights for the month", "this month's eights",
        )),
        ("last month", "Crazy Eights, November 2030**", ("last month eights", "eights last month")),
        ("all time", "Crazy Eights**", ("eights", "all time eights", "eights all-time")),
    ]:  # fmt: skip
        slash = await chat.slash("leaderboard", game="eights", period=period)
        assert slash.content.splitlines()[0].endswith(title)
        for typed in ways:
            text = await chat.text(f"!leaderboard {typed}")
            assert text.splitlines()[0].endswith(title) and "didn't use" not in text, typed
    assert "I didn't use `last week`." in await chat.text("!leaderboard eights last week")
    assert "Only servers" in await chat.text("!leaderboard month", channel=await chat.place("dm"))


async def test_war_counts_challenges_and_not_rounds_against_the_bot(chat):
    while "WON" not in await chat.text("!war"):
        pass
    assert "#1" not in await chat.text("!leaderboard month")
    before = await chat.bot.store.read(records.get, chat.guild.id, chat.alice.id)
    for command in ("!war @bob", "!war full @bob", "!war @bob"):
        await chat.click(await chat.say(command), "Accept", chat.bob)
    after = await chat.bot.store.read(records.get, chat.guild.id, chat.alice.id)
    won, lost = (
        after.won - before.won + after.games_won,
        after.lost - before.lost + after.games_lost,
    )
    text = await chat.text("!leaderboard month")
    assert text.startswith("**Most War challenges won, December 2030**") and won + lost
    assert "full games count here" in text
    for name, wins in (("alice", won), ("bob", lost)):
        assert (f"`{name}` {wins} win" in text) if wins else (name not in text)


async def test_blackjack_counts_only_with_company(chat):
    def stands_to_win(match):
        if not everyone_moves(match):
            return False
        while match.to_move is not None:
            match = match.play("stand")
        return match.scores[0] == 2

    arrange(chat, stands_to_win)
    await chat.click(await chat.say("!bj"), "Stand")
    assert "#1" not in await chat.text("!leaderboard bj month")
    arrange(chat, stands_to_win, seats=2)
    table = await table_of_two(chat)
    for player in (chat.alice, chat.bob):
        await chat.click(chat.fresh(table), "Stand", player)
    assert "You are #1, with +2 points, 1 win" in await chat.text("!leaderboard bj month")
    assert "You are #1, with +4 points, 2 wins" in await chat.text("!leaderboard bj")


async def test_forgetme_takes_a_player_off_both_months(chat, set_date):
    for date in ("2030-11-30T12:00Z", "2030-12-01T12:00Z"):
        set_date(date)
        won = [GameRecord(player.id, 1, points=1) for player in (chat.alice, chat.bob)]
        await chat.bot.store.write(monthly.add, chat.guild.id, "war", won)
    await chat.click(await chat.say("!forgetme"), "Yes")
    for period in ("month", "last month"):
        text = await chat.text(f"!leaderboard {period}")
        assert "`bob`" in text and "alice" not in text
