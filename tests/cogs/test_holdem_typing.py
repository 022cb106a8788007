"""Typed moves. Alice is first to move at a table of three, facing 20 with a pot of 30."""

import pytest

from cardbot.errors import RefusalError
from cardcore import Match
from cardcore.parsing.phrases import ENGLISH_PHRASES
from cogs.holdem.typed import read_move, sounds_like_a_move
from tests.dealing import arrange
from tests.rows import each_row

pytestmark = pytest.mark.no_pictures

RAISES = {
    **dict.fromkeys(["+50", "by 50", "50 more", "pot", "to 70", "the pot", "3.5bb"], 70),
    **dict.fromkeys(["1k", "max", "all in", "All-In!", "1,000", "1 000", "1000 chips"], 1000),
    **dict.fromkeys(["half pot", "half the pot", "1/2 pot", "½ pot", "50% of the pot"], 45),
    "0.5k": 500,
    "1'000": 1000,
    "100€": 100,
    "3bb": 60,
    "3x": 60,
    "min": 40,
    "75% pot": 57,
    "2x pot": 120,
    "+2bb": 60,
}
UNCLEAR = [
    "50%",
    "40,5",
    "1,20",
    "0,100",
    "1.000",
    "40 50",
    "-50",
    "to 50 more",
    "1½ pot",
    "1/0 pot",
]
CHAT = [
    "call me later",
    "bet",
    "I bet",
    "100",
    "+50",
    "pot",
    "max",
    "raise hell",
    "bet 50 he folds",
]


def after(*moves, seats=3):
    match = Match.start("holdem", seats, bytes(32))
    for move in moves:
        match = match.play(move)
    return match.seen_by(match.to_move)


async def sit_down(chat):
    arrange(chat, lambda _: True, "holdem", 3)
    lobby, carol = await chat.say("!holdem table"), chat.player("carol")
    for player in (chat.bob, carol):
        await chat.click(chat.fresh(lobby), "Join", player)
    await chat.click(chat.fresh(lobby), "Start")
    return carol


def newest_table(chat):
    return next(m for m in chat.channel.history()[::-1] if "**Hold'em, hand" in m.content)


@pytest.mark.parametrize(("amount", "bet"), RAISES.items())
def test_an_amount_means_what_a_poker_player_means(amount, bet):
    for verb in ("raise", "bet"):
        assert sounds_like_a_move(f"{verb} {amount}", ENGLISH_PHRASES)
        assert read_move(after(), f"{verb} {amount}", ENGLISH_PHRASES) == f"raise {bet}"


def test_a_share_of_the_pot_is_what_its_button_offers():
    for view in (after(), after("raise 55"), after("call", "call", "check")):
        offered = dict(view.raises)
        assert read_move(view, "bet half pot", ENGLISH_PHRASES) == f"raise {offered['half']}"
        assert read_move(view, "bet pot", ENGLISH_PHRASES) == f"raise {offered['pot']}"


def test_all_in_is_a_call_only_if_that_takes_every_chip():
    assert read_move(after("raise 1000"), "all in", ENGLISH_PHRASES) == "call"
    facing_a_shorter_stack = after("fold", "call", "raise 990", seats=2)
    with pytest.raises(RefusalError, match=r"Nobody else has the chips.*`call` 970"):
        read_move(facing_a_shorter_stack, "all in", ENGLISH_PHRASES)


async def test_a_hand_is_played_by_typing(chat):
    carol = await sit_down(chat)
    for player, text, news in [
        (chat.alice, "call 20", "calls 20."),
        (chat.bob, "Raise by 50", "raises to 70."),
        (carol, "!fold", "folds."),
        (chat.alice, "!holdem call", "calls 50."),
        (chat.bob, "check.", "checks."),
        (chat.alice, "bet 50", "bets 50."),
        (chat.bob, "raise to 100", "raises to 100."),
        (chat.alice, "raise ½ pot", "raises to 280."),
        (chat.bob, "min raise", "raises to 460."),
        (chat.alice, "I'm all in!", "raises to 930, all-in."),
    ]:
        await chat.say(text, player)
        assert f"{player.mention} {news}" in newest_table(chat).content


async def test_chat_is_left_alone(chat):
    await sit_down(chat)
    for text in CHAT:
        assert await chat.say(text) is None
    assert await chat.say("fold", chat.bob) is None
    assert "Pot **30**" in newest_table(chat).content


@each_row(
    ("text", "reason"),
    [
        *(
            (f"raise {amount}", "unclear. You can raise to any amount from 40")
            for amount in UNCLEAR
        ),
        ("!raise a lot", "unclear. You can raise"),
        ("!raise", "Say how much."),
        ("raise 1.5bb", "That comes to 30, which is too little."),
        ("raise 2k", "That is more than you have."),
        ("call 50", "It costs 20 to call."),
        ("!check", "It costs 20 to stay in"),
    ],
)
async def test_a_refusal_gives_the_reason_and_moves_no_chip(chat, text, reason):
    await sit_down(chat)
    assert reason in await chat.text(text)
    assert f"{chat.alice.mention}: 1,000 chips ◀" in newest_table(chat).content


@each_row("written", ["raise to 70", "Bet 70", "+50", "pot"])
async def test_the_form_reads_amounts_as_the_chat_does(chat, written):
    await sit_down(chat)
    hand = await chat.click(newest_table(chat), "My hand")
    await chat.fill_in(hand, "Other…", written)
    assert f"{chat.alice.mention} raises to 70." in newest_table(chat).content
