import json

import pytest

from cardcore import verify
from tests.dealing import arrange, everyone_moves, table_of_two
from tests.rows import each_row

pytestmark = pytest.mark.no_pictures


def after(match, *moves):
    for move in moves:
        if move not in match.legal_moves_of(match.to_move):
            return None
        match = match.play(move)
    return match


async def test_a_round_in_one_message_with_one_request_a_move(chat):
    match = arrange(
        chat, lambda m: everyone_moves(m) and "split" not in m.legal_moves_of(m.to_move)
    )
    view, table = match.seen_by(None), await chat.say("!bj")
    up = "ace" if view.dealer_total == 11 else view.dealer_total
    assert table.content.splitlines() == [
        "**Blackjack**",
        f"Dealer: {view.dealer[0]} ?? ({view.dealer_total} showing)",
        f"{chat.alice.mention}: {' '.join(map(str, view.hands[0].cards))} ({view.hands[0].total})",
        f"{chat.alice.mention} to play. **{view.hands[0].total}** against the dealer's {up}.",
        f"-# Seal {match.seal}",
        "-# You can also type a move: `hit`, `stand`, `double` or `split`.",
    ]
    assert chat.offered(table) == [
        "Hit",
        "Stand",
        "Double",
        "Hint",
        "Details",
        "How to play",
        "Leave",
    ]
    hint = await chat.click(table, "Hint")
    assert (
        hint.flags.ephemeral and hint.content == "Hit: no card can bust you, and 9 can be improved."
    )
    assert len(await chat.requests(chat.click(table, "Stand"))) == 1
    assert (
        chat.offered(table)[:2] == ["Play again", "Verify"]
        and "??" not in chat.fresh(table).content
    )


@each_row(
    ("moves", "wanted", "result"),
    [
        ((), lambda v: v.hands[0].points == 3, "**Wins 3 points:** blackjack!"),
        ((), lambda v: v.hands[0].points == -2, "**Loses 2 points:** the dealer has blackjack."),
        (("hit",), lambda v: v.hands[0].is_bust, "**Loses 2 points:** over 21."),
        (("double",), lambda v: v.dealer_total > 21, "**Wins 4 points:** the dealer went over 21."),
        (("stand",), lambda v: v.dealer_total == v.hands[0].total == 20, "**Push:** both have 20."),
        (
            ("stand",),
            lambda v: (v.hands[0].total, v.dealer_total) == (20, 18),
            "**Wins 2 points:** 20 beats the dealer's 18.",
        ),
    ],
)
async def test_each_result_says_why_and_is_counted(chat, moves, wanted, result):
    match = arrange(chat, lambda m: (end := after(m, *moves)) and wanted(end.seen_by(None)))
    table = await chat.slash("blackjack")
    for move in moves:
        table = await chat.click(table, move.title())
    assert result in table.content
    [points] = after(match, *moves).scores
    assert f"Net points {points:+}".replace("+0", "0") in await chat.text("!stats blackjack")
    assert "Won 0, lost 0, tied 0" in await chat.text("!stats")


async def test_a_split_shows_both_hands_and_which_is_to_play(chat):
    arrange(chat, lambda m: (split := after(m, "split", "stand")) and split.to_move == 0)
    table = await chat.click(await chat.say("!blackjack"), "Split")
    assert "\nHand 1: " in table.content and "\nHand 2: " in table.content
    assert f"{chat.alice.mention} to play hand 1." in table.content
    table = await chat.click(table, "Stand")
    assert "to play hand 2." in table.content and table.content.count("to play") == 1


@each_row(("points", "net"), [(4, "wins 4 points"), (0, "breaks even"), (-4, "loses 4 points")])
async def test_a_split_ends_with_its_net_result(chat, points, net):
    moves = ("split", "stand", "stand")
    arrange(
        chat,
        lambda m: (end := after(m, *moves)) and end.to_move is None and end.scores == (points,),
    )
    table = await chat.say("!bj")
    for move in moves:
        await chat.say(move)
    assert f"**In all, {chat.alice.mention} {net}.**" in chat.fresh(table).content


@each_row(
    ("text", "move"),
    [("Hit me!", "hit"), ("!stand", "stand"), ("!bj hit", "hit"), ("double down", "double")],
)
async def test_a_typed_move_is_made(chat, text, move):
    view = arrange(chat, everyone_moves).play(move).seen_by(None)
    table = await chat.say("!bj")
    assert (await chat.say(text) is None) == (view.active is not None)  # a result comes down
    assert f": {' '.join(map(str, view.hands[0].cards))} (" in chat.fresh(table).content
    assert ("??" in chat.fresh(table).content) == (view.active is not None)


async def test_chat_is_no_move_and_an_impossible_move_is_told_why(chat):
    arrange(chat, lambda m: everyone_moves(m) and m.play("hit").to_move == 0)
    table = await chat.say("!bj")
    await chat.say("hit")
    before = chat.fresh(table).content
    for text in ("hit me up", "stand by", "hit?"):
        assert await chat.say(text) is None
    assert await chat.say("hit", chat.bob) is None
    assert "first two cards" in await chat.text("!double")
    assert "two cards of the same value" in await chat.text("!split")
    assert chat.fresh(table).content == before


async def test_the_table_says_when_the_clock_stood(chat):
    arrange(chat, everyone_moves, seats=2)
    table = await table_of_two(chat)
    assert "Time ran out" not in table.content
    await chat.wait(123)
    assert f"Time ran out, so I stood for {chat.alice.mention}." in chat.fresh(table).content


async def test_the_table_says_who_left(chat):
    arrange(chat, everyone_moves, seats=2)
    table = await table_of_two(chat)
    question = await chat.click(table, "Leave")
    await chat.click(question, chat.offered(question)[0])
    assert f"{chat.alice.mention} has left, so their cards stand" in chat.fresh(table).content


async def test_verify_gives_a_receipt_that_replays(chat):
    match = arrange(chat, everyone_moves)
    table = await chat.click(await chat.say("!blackjack"), "Stand")
    answer = await chat.click(table, "Verify", chat.bob)
    file = answer.attachments[0]
    receipt = chat.env.backend.cdn.get(file.url).decode()
    assert answer.flags.ephemeral and file.filename.endswith(".json")
    assert verify(receipt) == match.play("stand") and str(chat.alice.id) not in receipt
    await chat.deny("attach_files")
    inline = (await chat.click(table, "Verify")).content.split("```")[1].removeprefix("json")
    assert json.loads(inline) == json.loads(receipt)


async def test_the_leaderboard_is_by_net_points(chat):
    for player, move, points in [(chat.alice, "stand", 2), (chat.bob, "double", 4)] * 2:
        arrange(chat, lambda m: (end := after(m, move)) and end.scores == (points,))  # noqa: B023
        await chat.click(await chat.say("!bj", player), move.title(), player)
    assert (await chat.text("!leaderboard bj")).splitlines() == [
        "**Most net points at Blackjack**",
        "**#1** `bob` +8 points, 2 wins (100.0%)",
        "**#2** `alice` +4 points, 2 wins (100.0%)",
        "You are #2, with +4 points, 2 wins (100.0%).",
    ]
    assert "+8" in (await chat.slash("stats", member=chat.bob, game="Blackjack")).content
    assert "`bridge`.\nMy games are `war`, " in await chat.text("!leaderboard bridge")


async def test_help_and_a_bet(chat):
    assert "soft 17" in await chat.text("!help blackjack")
    assert "**Verify**" in await chat.text("!help fair")
    assert "no bets" in await chat.text("!blackjack 100")
