import json
import re

import discord
import pytest

import cardcore
from cardbot.demo.screen import controls_of
from cardbot.storage import daily
from cardcore.daily import MOON, day_of

pytestmark = pytest.mark.no_pictures
A_CARD = re.compile(r"\b(10|[2-9JQKA])[CDHS]\b|(\d|Jack|Queen|King|Ace) of ")


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    """Makes it noon, and skips days for the daily deal without running every timer on the way."""

    class Calendar:
        today = day_of(discord.utils.utcnow().timestamp())

        def now(self):
            return self.today * 86400 + 43200

    calendar = Calendar()
    for module in ("daily.commands", "daily.tries", "daily.boards", "records.commands"):
        monkeypatch.setattr(f"cogs.{module}.now", calendar.now)
    monkeypatch.setattr("cardbot.matches.tables.now", calendar.now)
    return calendar


async def play(board, player):
    result = await player.click(board, label="Play")
    return (result.followups[0] if result.followups else result.response).message


async def move(chat, hand, player, choice=0):
    """Pass the three lowest or highest cards, or play the first or last on offer."""
    hand = chat.fresh(hand)
    first, *_ = offered = [each for each in controls_of(hand) if ":move:" in each.custom_id]
    if isinstance(first, discord.SelectMenu):
        values = [option.value for option in (first.options[-3:] if choice else first.options[:3])]
        return await player.select(hand, values, custom_id=first.custom_id)
    return await player.click(hand, custom_id=offered[choice].custom_id)


async def finish(chat, hand, player, choice=0):
    """Return all that the player saw on the way."""
    seen = []
    while "My place" not in chat.offered(hand):
        assert not {"Hint", "Leave", "Verify", "Play again"} & {*chat.offered(hand)}
        await move(chat, hand, player, choice)
        seen.append(chat.fresh(hand).content.replace(player.mention, "you"))
    return seen


def points_in(hand):
    return re.search(r"You scored (\d+ points?) in the daily deal", hand.content)[1]


async def receipt(chat, board, player):
    verified = await chat.click(board, "Verify", player)
    assert verified.flags.ephemeral
    return chat.env.backend.cdn.get(verified.attachments[0].url).decode()


async def test_the_same_moves_give_the_same_result_across_a_restart(chat):
    board = await chat.say("!daily")
    assert "Nobody has finished yet." in board.content and chat.offered(board) == ["Play"]
    alices = await play(board, chat.alice)
    details = (await chat.click(alices, "Details")).content
    assert details.startswith("**Hearts**\n") and "playing to" not in details
    alices = await play(board, chat.alice)
    seen = await finish(chat, alices, chat.alice)

    bobs = await play(board, chat.bob)
    assert bobs.flags.ephemeral
    for _ in range(4):
        await move(chat, bobs, chat.bob)
    await chat.restart()
    assert await finish(chat, bobs, chat.bob) == seen[4:]
    assert chat.offered(bobs) == ["My place", "Details"]

    await chat.wait(2)
    points, text = points_in(chat.fresh(bobs)), chat.fresh(board).content
    assert all(f"**#1** `{name}` {points} · 🔥 1 day" in text for name in ("alice", "bob"))
    place = await chat.click(chat.fresh(bobs), "My place", chat.bob)
    assert place.flags.ephemeral and f"**You are #1 of 2,** with {points}." in place.content

    _command, public = chat.channel.history(viewer=chat.player("carol"))
    assert public.id == board.id and not A_CARD.search(public.content)
    stats = await chat.text("!stats")
    assert "**Daily deal:** a streak of 1 day" in stats and "Hearts" not in stats
    assert "No games yet" in await chat.text("!stats hearts")


async def test_a_try_can_be_put_down_but_not_thrown_away(chat, monkeypatch):
    board = await chat.say("!daily")
    hand = await play(board, chat.alice)
    await move(chat, hand, chat.alice)
    left_at = chat.fresh(hand).content
    card = chat.offered(hand)[0].split()[1]
    for typed in ("!quit", f"!play {card}", card):
        assert await chat.say(typed) is None
    assert "no open table" in await chat.text("!tables")

    table = await chat.say("!hearts")
    assert "playing to 50" in table.content
    await chat.click(await chat.click(table, "Leave"), "Leave")
    chat.env.backend.delete_message(chat.channel.id, board.id)
    await chat.wait(chat.bot.settings.prompt_seconds + 130)
    chat.channel = chat.guild.create_text_channel("other")
    await chat.env.settle()
    board = await chat.slash("daily")
    assert (await play(board, chat.alice)).content == left_at

    # As a second process would find it, a moment before the first had stored the try.
    match_of, unseen = daily.match_of, [None]
    monkeypatch.setattr(
        daily, "match_of", lambda *key, **named: unseen.pop() if unseen else match_of(*key, **named)
    )
    assert (await play(board, chat.alice)).content == left_at and not unseen


async def test_midnight_ends_a_try_and_opens_the_receipts(chat, calendar):
    board = await chat.say("!daily")
    seal, par = (
        re.search(r"Seal (\w+)", board.content)[1],
        re.search("Par is (.*?)\\.", board.content)[1],
    )
    alices, bobs = await play(board, chat.alice), await play(board, chat.bob)
    await finish(chat, alices, chat.alice, -1)
    await move(chat, bobs, chat.bob)
    before = chat.fresh(bobs).content

    calendar.today += 1
    assert "That day is over" in (await move(chat, bobs, chat.bob)).response.message.content
    assert chat.fresh(bobs).content == before
    assert "Pick three cards" in (await play(board, chat.bob)).content
    board, points = chat.fresh(board), points_in(chat.fresh(alices))
    assert f"**Yesterday**\n`alice` won, with {points}. Par was {par}." in board.content
    assert "Nobody has finished yet." in board.content and board.content.count(seal) == 1
    for player, score in ((chat.alice, points), (chat.bob, par)):
        match = cardcore.verify(await receipt(chat, board, player))
        assert match.seal == seal and score.startswith(f"{match.scores[0]} point")

    early = {"type": 2, "style": 1, "label": "early"}
    early["custom_id"] = f"cardbot:daily-verify:{calendar.today}"
    stored = chat.env.backend.get_message(chat.channel.id, board.id)
    stored.components = [{"type": 1, "components": [early]}]
    refused = await chat.click(chat.fresh(board), "early")
    assert "would give the deal away" in refused.content and not refused.attachments

    calendar.today += 7
    await chat.restart()
    assert f"{alices.components[0].children[0].custom_id.split(':')[2]}," not in chat.dump()
    assert json.loads(match.receipt())["seed"] not in chat.dump()


async def test_the_moves_that_set_par_score_par_at_a_table(chat, calendar):
    hand = await play(await chat.say("!daily"), chat.alice)
    deal = await chat.bot.store.read(daily.deal, daily.DealOwner(chat.guild.id, 0), calendar.today)
    menu = controls_of(hand)[0]
    await chat.alice.select(hand, deal.par_moves[3].split()[1:], custom_id=menu.custom_id)
    for made in deal.par_moves[4:]:
        for button in controls_of(chat.fresh(hand)):
            if button.custom_id.endswith(f":{made}"):
                await chat.alice.click(chat.fresh(hand), custom_id=button.custom_id)
    match_id = await chat.bot.store.read(daily.match_of, chat.guild.id, chat.alice.id, deal.day)
    assert (await chat.bot.matches.latest(match_id)).moves == deal.par_moves


async def test_places_streaks_and_erasing(chat, calendar):
    carol, today = chat.player("carol"), calendar.today

    def played(connection, player, score, *days_ago):
        for day in (today - each for each in days_ago):
            daily.begin(connection, chat.guild.id, player.id, day, 1)
            daily.finish(connection, chat.guild.id, player.id, day, score)

    await chat.bot.store.write(played, chat.alice, 0, 2, 1, 0)
    await chat.bot.store.write(played, chat.bob, MOON, 3, 2, 0)
    await chat.bot.store.write(played, carol, 0, 0)
    rows = (await chat.text("!daily")).splitlines()[2:5]
    assert rows == [
        "**#1** `bob` the moon 🌙 · 🔥 1 day",
        "**#2** `carol` 0 points · 🔥 1 day",
        "**#2** `alice` 0 points · 🔥 3 days",
    ]
    calendar.today += 1
    assert "a streak of 3 days" in await chat.text("!stats")
    await chat.click(await chat.say("!forgetme", chat.bob), "Yes", chat.bob)
    assert "`carol` and `alice` shared the win, with 0 points." in await chat.text("!daily")
    assert str(chat.bob.id) not in chat.dump()
    calendar.today += 1
    assert "Daily" not in await chat.text("!stats")


async def test_a_board_is_never_posted_unasked_or_edited_once_it_is_old(chat, monkeypatch):
    old = await chat.say("!daily")
    monkeypatch.setattr("cogs.daily.boards.is_old", lambda message_id: message_id == old.id)
    kept, deleted = await chat.say("!daily"), await chat.say("!daily")
    chat.env.backend.delete_message(chat.channel.id, deleted.id)
    await finish(chat, await play(kept, chat.alice), chat.alice)
    requests = await chat.requests(chat.wait(3))
    assert {each.method for each in requests} <= {"PATCH"}
    assert "`alice`" in chat.fresh(kept).content and chat.fresh(old).edited_at is None
    assert chat.channel.history(viewer=chat.bob)[-1].content == "!daily"
    await play(old, chat.bob)
    assert "`alice`" in chat.fresh(old).content


async def test_a_dm_has_a_deal_of_its_own(chat):
    dm = await chat.place("dm")
    boards = [await chat.say("!daily", each, dm) for each in (chat.alice, chat.bob)]
    boards.append(await chat.say("!daily"))
    assert len({re.search(r"Seal (\w+)", each.content)[1] for each in boards}) == 3
    hand = await play(boards[0], chat.alice.user)
    await finish(chat, hand, chat.alice.user)
    await chat.wait(2)
    assert f"You: {points_in(chat.fresh(hand))}" in chat.fresh(boards[0]).content
    assert "You:" not in await chat.text("!daily", chat.bob, dm)
    assert "Nobody has finished" in await chat.text("!daily")
