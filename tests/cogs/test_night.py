import re
from collections import Counter

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from cardbot.errors import StoreUnavailableError
from cardbot.matches.taking.arranged import ArrangedTables
from cardbot.nights.threads import Threads
from tests.nights import Evening

slow = pytest.mark.slow


async def signed_up(chat, command, count):
    await chat.restart(card_pictures=False)
    evening = Evening(chat)
    people = [chat.alice, chat.bob, *(chat.player(f"p{n}") for n in range(count - 2))]
    await chat.alice.send(chat.channel, command)
    await evening.press("Join", *people[1:])
    return evening, people


async def moderator(chat):
    role = chat.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    return chat.guild.add_member(chat.env.create_user("mod"), roles=[role])


@pytest.mark.parametrize(
    ("game", "count", "threads"),
    [
        ("eights", 3, True),
        *(pytest.param(game, 13, True, marks=slow) for game in ("holdem", "hearts", "eights")),
        pytest.param("holdem", 13, False, marks=slow),
    ],
)
async def test_a_night_adds_up_across_a_restart_in_each_phase(
    chat, monkeypatch, game, count, threads
):
    async def restart(pictures=False):
        await chat.restart(card_pictures=pictures)
        await chat.wait(3)

    if not threads:
        await chat.deny("create_public_threads")
    evening, people = await signed_up(chat, f"!night {game} 2 rounds 5m clock 4m", count)
    assert len(evening.said("Create Public Threads")) == (not threads)
    await restart()

    async def open_and_fail(self, wanted):
        if wanted.number == 1:
            await really_open(self, wanted)
        raise StoreUnavailableError

    with monkeypatch.context() as patch:  # so that the bot stops with the round half dealt
        really_open = ArrangedTables.open
        patch.setattr(ArrangedTables, "open", open_and_fail)
        await evening.press("Start")
        [dealt] = await evening.tables()
    await restart()
    first = await evening.in_play()
    ids = sorted(each.id for each in people)
    assert first[0].seed == dealt.seed
    assert (
        sorted(each for table in first for each in table.people) == sorted(evening.pinged()) == ids
    )
    assert len({table.channel_id for table in first}) == (len(first) if threads else 1)
    for number, table in enumerate(first, 1):
        assert f"**Table {number}**" in evening.message_of(table).content
        assert evening.said(table.link)
        await evening.move(table)

    latecomer, leaver = chat.player("late"), chat.bob
    assert "from round 2" in (await evening.press("Join", latecomer)).followups[0].content
    await evening.leave(next(table for table in first if leaver.id in table.people), leaver)
    await restart()
    await evening.finish_round(300)
    assert "Round 1 of 2 is over" in evening.message.content
    assert f"{leaver.mention} (sitting out): 0 points" in evening.message.content
    await restart()
    await (evening.press("Next round") if threads else chat.wait(120))

    second = await evening.in_play()
    seated = sorted(each for table in second for each in table.people)
    assert seated == sorted({*ids, latecomer.id} - {leaver.id})
    assert sorted(evening.pinged()) == sorted(ids + seated)
    assert {table.channel_id for table in second} == {table.channel_id for table in first}
    for table in second:
        await evening.move(table)
    await evening.finish_round(300)
    await restart()

    expected = Counter()
    for table in await evening.tables():
        expected.update(await evening.points_by_receipt(table, {leaver.id}))
    assert len(await evening.tables()) == len(first) + len(second)
    assert evening.points == dict(expected) and len(expected) == count + 1
    assert [*evening.points.values()] == sorted(expected.values(), reverse=True)
    winner = evening.person(next(iter(evening.points)))
    assert "**Card nights:** 1 played, 1 won" in await chat.text("!stats", winner)
    assert "**Card nights:** 1 played, 0 won" in await chat.text("!stats", leaver)
    await chat.wait(125)
    # SimCord wants Manage Channels for this, where Discord lets a thread's maker do it.
    archived = [each.path for each in chat.env.http_requests if each.json == {"archived": True}]
    assert archived == [f"/channels/{table.channel_id}" for table in first if threads]


async def test_opening_a_night(chat):
    evening = Evening(chat)
    for command, words in [
        ("holdem 8pm", "time zone. Say how long from now, as in `in 2h`, or give a Discord"),
        ("blackjack", "`holdem`, `hearts` or `eights`"),
        ("hearts in 8 days", "7 days ahead"),
        ("hearts chips 500", "I don't understand `chips`"),
        ("holdem chips 5", "Chips each"),
        ("eights 5m clock 5m", "shorter than"),
        ("chips 500", "Name the game"),
        ("end", "no card night"),
    ]:
        assert words in await chat.text(f"!night {command}"), command
    assert "for a server" in await chat.text("night holdem", channel=await chat.place("dm"))

    question = await chat.say("!night 4 rounds of 20m in 2h please")
    assert "Only" in (await chat.click(question, "Hearts", chat.bob)).content
    await chat.click(question, "Hearts")
    assert evening.message.id == question.id
    assert "4 rounds of 20 minutes" in evening.message.content
    assert (
        abs(
            int(re.search(r"<t:(\d+):F>", evening.message.content)[1])
            - question.created_at.timestamp()
            - 7200
        )
        < 60
    )
    assert "45 seconds a move" in evening.message.content
    assert "has a card night already" in await chat.text("!night holdem", chat.bob)
    assert (await chat.say("!night", chat.bob)).id == evening.message.id
    for command in ("!tables", "!games"):
        assert f"/{evening.message.id}" in await chat.text(command, chat.bob)
    assert "Manage Messages" in await chat.text("!night end", chat.bob)
    await chat.alice.send(chat.channel, "!night end")
    assert "called off" in evening.message.content

    chat.channel = chat.guild.create_text_channel("poker")
    await chat.env.settle()
    options = {"game": "holdem", "rounds": 1, "length": "1h", "start": "30m", "rules": "chips 500"}
    opened = (await chat.slash("night open", **options)).content
    assert "1 round of 1 hour" in opened and "500 chips each" in opened and ":F>" in opened


@slow
async def test_a_server_has_ten_nights_waiting(chat):
    for _ in range(11):
        chat.channel = chat.guild.create_text_channel("cards")
        await chat.env.settle()
        answer = await chat.text("!night eights")
    assert "10 card nights waiting" in answer
    assert "7 more nights" in await chat.text("!tables")
    hidden = discord.Permissions(view_channel=True).value
    first = chat.bot.get_guild(chat.guild.id).text_channels[1]
    chat.env.backend.set_overwrite(
        first.id, Overwrite(chat.bob.id, OverwriteType.MEMBER, deny=hidden)
    )
    await chat.env.settle()
    listing = await chat.text("!tables")
    assert "6 more nights" in listing and str(first.id) not in listing


@slow
async def test_it_runs_by_itself_to_a_podium_and_comes_round_next_week(chat):
    evening = Evening(chat)
    await chat.say("!night eights 1 round 5m clock 4m in 10m")
    starts_at = int(re.search(r"<t:(\d+):F>", evening.message.content)[1])
    await evening.press("Join", chat.bob)
    await chat.wait(605)
    await evening.move(*await evening.in_play())
    await evening.finish_round(300)
    podium = evening.message.attachments[0].description
    assert "Card night" in podium and "alice" in podium and "bob" in podium
    assert evening.said("The card night is over", chat.channel.threads[0])
    again = (await evening.press("Same time next week", chat.bob)).response.message
    assert f"<t:{starts_at + 7 * 86400}:F>" in again.content and "1 round of 5" in again.content


@slow
async def test_it_goes_on_through_deletions_a_moderator_and_an_erasure(chat):
    evening, people = await signed_up(chat, "!night eights 2 rounds 5m clock 4m", 13)
    mod, backend = await moderator(chat), chat.env.backend
    await evening.press("Start")
    deleted, ended, locked = await evening.in_play()
    backend.delete_message(chat.channel.id, evening.message.id)
    backend.delete_channel(deleted.channel_id)
    await mod.send(evening.places[ended.channel_id], "!tables end")
    backend.edit_channel(locked.channel_id, {}, thread_metadata={"locked": True})
    await chat.env.settle()
    await chat.wait(3)
    assert [table.channel_id for table in await evening.in_play()] == [chat.channel.id] * 2
    assert sorted(evening.pinged()[13:]) == sorted(deleted.people + locked.people)

    await chat.click(await chat.say("!forgetme"), "Yes")
    await chat.wait(3)
    assert str(chat.alice.id) not in chat.dump() + evening.message.content
    for table in await evening.in_play():
        await evening.move(table)
    await evening.finish_round(300)
    expected = {}
    for table in await evening.tables():
        expected |= await evening.points_by_receipt(table, ())
    assert evening.points == expected and len(expected) == 12

    await evening.press("Next round", people[1])  # to whom the night has passed
    assert chat.channel.id not in {table.channel_id for table in await evening.in_play()}
    await mod.send(evening.places[(await evening.in_play())[0].channel_id], "!night end")
    assert not await evening.in_play()
    assert "ended early" in evening.message.content and evening.points == expected


@slow
async def test_a_seat_of_ones_own_gives_way_to_the_nights(chat):
    await chat.deny("create_public_threads")
    for player in (chat.alice, chat.bob):
        await chat.say("!eights", player)
    evening, _ = await signed_up(chat, "!night eights", 2)
    await evening.press("Start")
    [table] = await evening.in_play()
    await evening.move(table)
    assert "**Table 1**" in await chat.text("!eights")


@slow
async def test_a_thread_whose_id_was_lost_in_a_crash_is_found_again(chat, monkeypatch):
    async def open_and_fail(self, night):
        await really_open(self, night)
        raise StoreUnavailableError

    evening, _ = await signed_up(chat, "!night eights", 2)
    with monkeypatch.context() as patch:
        really_open = Threads.for_round
        patch.setattr(Threads, "for_round", open_and_fail)
        await evening.press("Start")
    [thread] = chat.channel.threads
    await chat.restart(card_pictures=False)
    await chat.wait(3)
    assert [table.channel_id for table in await evening.in_play()] == [thread.id]
    assert len(chat.channel.threads) == 1


@slow
async def test_a_night_inside_a_thread_stays_there(chat):
    thread = await chat.thread()
    await chat.alice.send(thread, "!night hearts")
    sign_up, advice = thread.history()[-2:]
    assert "ordinary text channel" in advice.content
    await chat.click(sign_up, "Join", chat.bob)
    await chat.click(chat.fresh(sign_up), "Start")
    [table] = await Evening(chat).in_play()
    assert (table.channel_id, len(table.people), len(table.seats)) == (thread.id, 2, 4)
    assert table.level == "medium"


@slow
@pytest.mark.parametrize(("game", "tables", "calls"), [("holdem", 8, 2), ("hearts", 16, 3)])
async def test_sixty_four_are_each_seated_and_pinged_once(chat, game, tables, calls):
    evening, people = await signed_up(chat, f"!night {game}", 64)
    requests = await chat.requests(evening.press("Start"))
    assert sorted(evening.pinged()) == sorted(each.id for each in people)
    posts = Counter(each.path for each in requests if each.path.endswith("/messages"))
    assert posts.pop(f"/channels/{chat.channel.id}/messages") <= calls + 1  # it may move down
    assert [*posts.values()] == [1] * tables
    pages = await evening.press("Show everyone")
    listed = "".join(page.content for page in (pages.response, *pages.followups))
    assert all(each.mention in listed for each in people)


@slow
async def test_a_night_that_everyone_walks_away_from_ends_by_itself(chat):
    evening, _ = await signed_up(chat, "!night holdem 2 rounds 5m", 2)
    await evening.press("Start")
    for _ in range(30):
        if await evening.in_play():
            await chat.wait(23)
    await chat.wait(3)
    assert "Round 1 of 2 is over" in evening.message.content
    assert "A round needs two people" in evening.message.content
    await chat.wait(125)
    assert "fewer than two people were left" in evening.message.content
