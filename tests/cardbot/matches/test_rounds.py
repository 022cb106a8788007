"""Blackjack's Play again: one message, a running score, and no lobby."""

import pytest

from tests.dealing import arrange, everyone_moves, status_of, table_of_two

pytestmark = pytest.mark.no_pictures


def signed(points):
    return f"{points:+}" if points else "0"


def all_stand(match):
    while match.to_move is not None:
        match = match.play("stand")
    return match


def decisive(match):
    return everyone_moves(match) and all(all_stand(match).scores)


def running_score(chat, table):
    [line] = [each for each in chat.fresh(table).content.splitlines() if "Running score" in each]
    return set(line.removeprefix("Running score: ").split(", "))


async def a_round_of_two(chat):
    match, table = arrange(chat, decisive, seats=2), await table_of_two(chat)
    for player in (chat.alice, chat.bob):
        await chat.click(table, "Stand", player)
    return table, all_stand(match).scores


async def test_alone_the_rounds_follow_in_one_message_and_add_up(chat):
    points = all_stand(arrange(chat, decisive)).scores[0]
    table = await chat.click(await chat.say("!blackjack"), "Stand")
    for rounds in (2, 3):
        arrange(chat, decisive)
        await chat.click(chat.fresh(table), "Play again")
        await chat.restart()
        await chat.click(chat.fresh(table), "Stand")
        assert running_score(chat, table) == {f"{chat.alice.mention} {signed(points * rounds)}"}
    assert chat.last().id == table.id


async def test_it_shows_the_next_seal_and_deals_once_all_have_pressed(chat):
    table, (alices, bobs) = await a_round_of_two(chat)
    seal = arrange(chat, decisive, seats=2).seal
    waiting = await chat.click(table, "Play again")
    assert waiting.id == table.id and seal in waiting.content
    assert "Stand" not in chat.offered(table) and "Start" not in chat.offered(table)
    assert seal in (await chat.click(waiting, "Play again", chat.bob)).content
    assert chat.bob.mention in status_of(chat, table) and chat.last().id == table.id
    assert running_score(chat, table) == {
        f"{chat.alice.mention} {signed(alices)}",
        f"{chat.bob.mention} {signed(bobs)}",
    }


@pytest.mark.parametrize("restarts", [False, True])
async def test_after_thirty_seconds_it_deals_to_those_who_pressed(chat, restarts):
    table, (_, bobs) = await a_round_of_two(chat)
    arrange(chat, decisive)
    waiting = await chat.click(table, "Play again")
    if restarts:
        await chat.restart()
    await chat.env.advance_time(28)
    assert chat.fresh(table).content == waiting.content
    await chat.env.advance_time(15 if restarts else 5)  # an outage can be reckoned 10 too long
    assert "no seat" in (await chat.click(chat.fresh(table), "Stand", chat.bob)).content
    await chat.click(table, "Stand")
    assert f"{chat.bob.mention} {signed(bobs)}" in running_score(chat, table)
    assert "Ready" in (await chat.click(table, "Play again", chat.bob)).content


async def test_the_last_round_stays_on_show_and_can_be_verified_after_a_restart(chat):
    table, _ = await a_round_of_two(chat)
    ended, receipt = chat.fresh(table).content, (await chat.click(table, "Verify")).content
    await chat.click(table, "Play again")
    await chat.restart()
    assert (await chat.fill_in(chat.fresh(table), "Cut", "x", chat.bob)).content.startswith(ended)
    assert (await chat.click(table, "Verify")).content == receipt


async def test_if_the_only_one_who_pressed_sits_out_the_last_round_comes_back(chat):
    table, _ = await a_round_of_two(chat)
    ended = chat.fresh(table).content
    assert (await chat.click(await chat.click(table, "Play again"), "Sit out")).content == ended
    assert await chat.requests(chat.env.advance_time(35)) == []
    assert "Ready" in (await chat.click(table, "Play again", chat.bob)).content
