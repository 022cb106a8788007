import re

import pytest

from cardcore import poker_rank
from tests.dealing import arrange, table_of_two
from tests.reading import rounds_in

pytestmark = pytest.mark.no_pictures

CHECKED_DOWN = ["call", *["check"] * 7]


async def sit_down(chat, wanted=lambda _: True):
    match = arrange(chat, wanted, "holdem", 2)
    table, players = await table_of_two(chat, "!poker"), (chat.alice, chat.bob)
    hands = [await chat.click(table, "My hand", player) for player in players]

    async def tap(seat, start):
        [label] = [label for label in chat.offered(hands[seat]) if label.startswith(start)]
        return await chat.click(chat.fresh(hands[seat]), label, players[seat])

    return match, table, hands, tap


async def test_the_table_and_the_bets_on_offer(chat):
    match, table, hands, tap = await sit_down(chat)
    alice, bob = chat.alice.mention, chat.bob.mention
    assert table.content.splitlines()[:7] == [
        "**Hold'em, hand 1.** Blinds 10/20",
        "Pot **30**",
        f"{chat.alice.mention}: 990 chips, bet 10 ◀",
        f"{chat.bob.mention}: 980 chips, bet 20",
        f"-# Button {alice}, small blind {alice}, big blind {bob}",
        "-# Raise to: 60 (pot) · 1,000 (all-in)",
        f"{chat.alice.mention} to play. 10 to call.",
    ]
    assert {"Fold", "Call 10", "Raise to 40", "Pot", "All-in", "Other…"} < {*chat.offered(hands[0])}
    await tap(0, "Call")
    await tap(1, "Check")
    assert {"Check", "Bet 20", "Pot"} < {*chat.offered(hands[1])}
    view = match.play("call").play("check").seen_by(1)
    assert poker_rank(view.seats[1].cards + view.board).name in chat.fresh(hands[1]).content


async def test_any_other_amount_is_typed_into_a_form(chat):
    _, table, hands, _ = await sit_down(chat)
    for bad in ("39", "1001", "lots", "@everyone"):
        refusal = await chat.fill_in(hands[0], "Other…", bad)
        assert "from 40 to 1,000" in refusal.content and "@everyone" not in refusal.content
    await chat.fill_in(hands[0], "Other…", "to 123")
    assert f"{chat.alice.mention} raises to 123." in chat.fresh(table).content


async def test_a_showdown_stays_up_through_the_next_hand_and_folded_cards_stay_hidden(chat):
    match, table, _, tap = await sit_down(chat)
    for move in CHECKED_DOWN:
        await tap(match.to_move, move.title())
        match = match.play(move)
    await tap(1, "Raise to 40")
    [result], public = match.seen_by(None).results, chat.fresh(table).content
    for hand in result.shown:
        assert f"{hand.cards[0]} {hand.cards[1]}. {hand.name}" in public
    assert re.search(r"\*\*(wins|share) 40\*\*", public) and "hand 2." in public

    await tap(0, "Fold")
    assert not re.search(r"\b(10|[2-9JQKA])[CDHS]\b", chat.fresh(table).content)
    assert f"{chat.bob.mention} **wins 40**" in chat.fresh(table).content


async def test_the_clock_folds_or_checks(chat):
    _, table, _, _ = await sit_down(chat)
    await chat.wait(123)
    assert f"{chat.alice.mention} folds. (Time ran out.)" in chat.fresh(table).content


async def test_when_only_computers_are_left_it_stops_and_gives_the_places(chat):
    chat.bot.rng.seed(2)
    lobby = await chat.say("!holdem table hard")
    for _ in range(3):
        await chat.click(chat.fresh(lobby), "Add computer")
    hand = await chat.click(await chat.click(lobby, "Start"), "My hand")
    while "Verify" not in (offered := chat.offered(hand)):
        label = next(each for each in offered[::-1] if each.startswith(("All-in", "Call", "Check")))
        await chat.click(chat.fresh(hand), label)
    end = chat.fresh(lobby).content
    assert f"{chat.alice.mention} is out" in end and "The game has stopped" in end
    assert re.search(rf"\*\*4th\*\* {chat.alice.mention}: out in hand \d", end)
    assert "**You are out.**" in chat.fresh(hand).content
    stats = await chat.text("!stats poker")
    assert rounds_in(stats) == 1 and "lost 1" in stats and "points" not in stats


async def test_a_player_who_is_out_can_start_another_game(chat):
    def alice_loses_all_to_bob(match):
        seats = match.play("raise 1000").play("call").play("fold").seen_by(None).seats
        return seats[0].out

    arrange(chat, alice_loses_all_to_bob, "holdem", 3)
    lobby, carol = await chat.say("!holdem table"), chat.player("carol")
    for player in (chat.bob, carol):
        await chat.click(lobby, "Join", player)
    await chat.click(lobby, "Start")
    for player, label in [
        (chat.alice, "All-in"),
        (chat.bob, "Call 990 (all-in)"),
        (carol, "Fold"),
    ]:
        await chat.click(await chat.click(lobby, "My hand", player), label, player)
    assert "🤖" in await chat.text("!holdem") and "is out" in chat.fresh(lobby).content
    assert "You already have a seat" in await chat.text("!holdem table")


async def test_private_views_go_on_refreshing_after_a_failed_write(chat):
    _, _, hands, tap = await sit_down(chat)
    with chat.database_locked():
        assert "nothing has changed" in (await tap(0, "Call")).content
    await tap(0, "Call")
    assert "Your turn" in chat.fresh(hands[1]).content


async def test_a_last_chip_is_one_chip(chat):
    _, table, hands, _ = await sit_down(chat)
    await chat.fill_in(hands[0], "Other…", "999")
    assert f"{chat.alice.mention}: 1 chip, bet 999" in chat.fresh(table).content
