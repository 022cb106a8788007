import re
from dataclasses import replace

import pytest

from cardbot.chat.replies import SIGNS
from cardbot.errors import RefusalError
from cardbot.matches.presenters import Players
from cardbot.storage.matches import Seat
from cardbot.wording import ENGLISH, lines
from cardcore import DECK, Card, Match, Rank
from cardcore.parsing.phrases import ENGLISH_PHRASES
from cogs.eights.presenter import EightsPresenter
from tests.dealing import arrange, table_of_two
from tests.effort import effort
from tests.rows import each_row

pytestmark = pytest.mark.no_pictures


def label(card):
    return f"{SIGNS[card.suit]} {card}"


def plain_play(match):
    """The first playable card that has no effect."""
    hand, special = match.seen_by(match.to_move).hand, (Rank.TWO, Rank.QUEEN, Rank.EIGHT, Rank.ACE)
    fits = [
        c
        for c in hand
        if f"play {c}" in match.legal_moves_of(match.to_move) and c.rank not in special
    ]
    return fits[0] if fits else None


async def test_my_hand_offers_only_what_can_be_played_and_the_table_follows(chat):
    match = arrange(chat, plain_play, "eights", 2)
    view, table = match.seen_by(0), await chat.say("!crazy8")
    assert f"Top card: **{view.top.name}**" in table.content
    assert chat.offered(table) == ["My hand", "Details", "Leave"]
    assert "no seat" in (await chat.click(table, "My hand", chat.bob)).content
    hand = await chat.click(table, "My hand")
    fits = [
        c
        for c in view.hand
        if any(m.startswith(f"play {c}") for m in match.legal_moves_of(match.to_move))
    ]
    assert hand.flags.ephemeral and chat.offered(hand) == [
        *map(label, fits),
        "Draw",
        "Hint",
        "Details",
        "How to play",
    ]
    layout = EightsPresenter().glance(view, Players([Seat(1), Seat(2)]), 0, over=False).layout
    assert layout.middle == [view.top]
    assert [card for card in layout.hand if card not in layout.dimmed] == fits

    card = plain_play(match)
    requests = await chat.requests(chat.click(hand, label(card)))
    assert [request.path.split("/")[1] for request in requests] == ["interactions", "channels"]
    mine, reply = chat.fresh(table).content.splitlines()[1:3]
    assert mine == f"{chat.alice.mention} plays the {card.name}." and reply.startswith("🤖 Chip ")


async def test_an_eight_takes_one_more_tap_to_name_a_suit(chat):
    arrange(chat, lambda match: "play 8C S" in match.legal_moves_of(match.to_move), "eights", 2)
    table = await table_of_two(chat, "!eights")
    hand = await chat.click(table, "My hand")
    suits = await chat.click(hand, "♣️ 8C")
    assert "Which suit?" in suits.content
    assert chat.offered(suits)[:5] == ["♣️ Clubs", "♦️ Diamonds", "♥️ Hearts", "♠️ Spades", "Back"]
    assert chat.offered(await chat.click(suits, "Back")) == chat.offered(hand)
    await chat.click(await chat.click(hand, "♣️ 8C"), "♦️ Diamonds")
    assert "Top card: **8 of Clubs**, naming **♦️ Diamonds**" in chat.fresh(table).content


async def test_a_private_view_refreshes_by_itself_while_discord_allows(chat):
    await chat.restart(card_pictures=False, prompt_seconds=3600)
    table = await table_of_two(chat, "!eights")
    hands = {
        player: await chat.click(table, "My hand", player) for player in (chat.alice, chat.bob)
    }
    assert chat.offered(hands[chat.bob]) == ["Refresh", "Details", "How to play"]
    await chat.click(hands[chat.alice], "Draw")
    requests = await chat.requests(chat.click(chat.fresh(hands[chat.alice]), "Pass"))
    assert sorted(r.path.split("/")[1] for r in requests) == [
        "channels",
        "interactions",
        "webhooks",
    ]
    assert "Your turn" in chat.fresh(hands[chat.bob]).content
    assert f"{chat.alice.mention} draws and passes." in chat.fresh(table).content

    await chat.restart(card_pictures=False)  # which forgets the means to edit them
    for move in ("Draw", "Pass"):
        await chat.click(chat.fresh(hands[chat.bob]), move, chat.bob)
    assert "Your turn" not in chat.fresh(hands[chat.alice]).content
    assert "Your turn" in (await chat.click(hands[chat.alice], "Refresh")).content


async def test_a_stale_private_view_refreshes_and_plays_nothing(chat):
    table = await table_of_two(chat, "!eights")
    old, new = [await chat.click(table, "My hand") for _ in range(2)]
    await chat.click(new, "Draw")
    before = chat.dump()
    assert "Pass" in chat.offered(await chat.click_as_it_was(old, "Draw"))
    assert chat.dump() == before


async def test_the_clock_draws_and_passes_and_a_deleted_table_comes_back(chat):
    table = await table_of_two(chat, "!eights", computers=1)
    assert "Play goes down" in table.content
    chat.env.backend.delete_message(chat.channel.id, table.id)
    await chat.wait(123)
    assert f"{chat.alice.mention} draws and passes. (Time ran out.)" in chat.last().content


async def test_the_lobby_warns_of_the_receipt_and_needs_two(chat):
    lobby = await chat.say("!eights table")
    assert "receipt shows every hand" in lobby.content
    assert "Add computer" in (await chat.click(lobby, "Start")).content


def is_short_but_varied(match):
    while match.to_move is not None and len(match.moves) < 24:
        match = match.play(match.legal_moves_of(match.to_move)[0])
    moves = " ".join(match.moves[:-1])
    return match.to_move is None and all(each in moves for each in ("draw", "pass", "play 8"))


async def test_the_last_card_is_called_out_and_no_hidden_card_is_public(chat, caplog):
    caplog.set_level("DEBUG", "cardbot")
    match = arrange(chat, effort(is_short_but_varied, lambda _: True), "eights", 2)
    table, players, texts = await table_of_two(chat, "!eights"), (chat.alice, chat.bob), []
    hands = [await chat.click(table, "My hand", player) for player in players]
    while (seat := match.to_move) is not None:
        public = chat.fresh(table).content
        held = [card for n in (0, 1) for card in match.seen_by(n).hand]
        assert not {str(card) for card in held} & set(re.findall(r"\w+", public + caplog.text))
        assert not any(card.name in public for card in held)
        texts.append(public)
        move = match.legal_moves_of(match.to_move)[0]
        taps = [move.title()]
        if move.startswith("play"):
            card = Card.parse(move.split()[1])
            taps = [
                label(card),
                *["♣️ Clubs"] * (card.rank is Rank.EIGHT and len(match.seen_by(seat).hand) > 1),
            ]
        for tap in taps:
            await chat.click(chat.fresh(hands[seat]), tap, players[seat])
        match = match.play(move)
    winner = players[match.scores.index(1)]
    assert (
        "**last card!**" in texts[-1] and f"**{winner.mention} wins!**" in chat.fresh(table).content
    )
    assert f"`{winner.name}` 1 win" in await chat.text("!leaderboard crazy8")


async def test_a_player_is_told_what_they_drew_and_nobody_else_is(chat):
    def a_two(match):
        return next(
            (move for move in match.legal_moves_of(match.to_move) if move.startswith("play 2")),
            None,
        )

    dealt = arrange(chat, a_two, "eights", 2)
    two, penalized = Card.parse(a_two(dealt).split()[1]), dealt.play(a_two(dealt))
    first, second = sorted({*penalized.seen_by(1).hand} - {*dealt.seen_by(1).hand})
    [drawn] = {*penalized.play("draw").seen_by(0).hand} - {*penalized.seen_by(0).hand}
    table = await table_of_two(chat, "!eights")
    for move in (str(two), "draw", "pass"):
        await chat.say(move)
    public = chat.fresh(table).content
    hers, his = [(await chat.click(table, "My hand", p)).content for p in (chat.alice, chat.bob)]
    assert f"You draw the **{drawn.name}** and pass." in hers
    assert his.splitlines()[1:3] == [
        f"{chat.alice.mention} plays the {two.name}. "
        f"You draw the **{first.name}** and the **{second.name}**, and miss a turn.",
        f"{chat.alice.mention} draws and passes.",
    ]
    assert drawn.name not in public + his
    assert first.name not in public + hers and second.name not in public + hers


async def test_the_tip_about_drawing_comes_at_each_players_first_turn_only(chat):
    table, tipped = await table_of_two(chat, "!eights"), []
    for player in (chat.alice, chat.bob) * 2:
        for move in ("draw", "pass"):
            tipped.append("one card a turn" in (await chat.click(table, "My hand", player)).content)
            await chat.say(move, player)
    assert tipped == [True, False, True, False, False, False, False, False]


@each_row(
    ("move", "text", "news"),
    [
        *(
            ("play 7H", text, "plays the 7 of Hearts.")
            for text in ("7h", "7 of hearts", "Play the seven of Hearts.", "7♥️", "!play 7h")
        ),
        *(("play AH", text, "plays the Ace of Hearts.") for text in ("AH", "!ah", "!eights ah")),
        ("play 8C H", "8c hearts", "plays the 8 of Clubs. The suit is now Hearts."),
        ("draw", "!draw", "draws a card."),
    ],
)
async def test_a_typed_move_is_made(chat, move, text, news):
    arrange(chat, lambda match: move in match.legal_moves_of(match.to_move), "eights", 2)
    table = await table_of_two(chat, "!eights")
    assert await chat.say(text) is None
    assert f"{chat.alice.mention} {news}" in chat.fresh(table).content


async def test_chat_is_no_move_and_an_impossible_move_is_told_why(chat):
    arrange(chat, lambda match: "play AH" in match.legal_moves_of(match.to_move), "eights", 2)
    table = await table_of_two(chat, "!eights")
    assert await chat.say("Ah!") is None and await chat.say("As", chat.bob) is None
    assert await chat.text("As") == "If you meant the card, type `play AS`."
    for text in ("ah", "Ah", "As", "ah thanks", "ah?", "a heart", "tend", "kings", "7", "draw it"):
        assert await chat.say(text) is None, text
    assert await chat.text("!pass") == "Draw a card before you pass."
    assert "needs a suit" in await chat.text("8c")
    assert "Only an 8" in await chat.text("ah clubs")
    assert "rank and suit" in await chat.text("play 7")
    assert chat.fresh(table).content == table.content
    await chat.say("draw")
    assert "only one card a turn" in await chat.text("!draw")


@pytest.mark.parametrize("others", [0, 1])
def test_a_refusal_is_the_same_whether_or_not_the_card_is_held(others):
    table = Match.start("eights", 2, bytes(32)).seen_by(0)

    def answer(text, held):
        legal = [f"play {held} {suit}" for suit in "CDHS"] if held.rank is Rank.EIGHT else []
        if not legal and (held.suit is table.suit or held.rank is table.top.rank):
            legal = [f"play {held}"]
        view = replace(table, hand=(held, *table.hand[:others]))
        try:
            return EightsPresenter().read_move(view, legal, text, ENGLISH_PHRASES)
        except RefusalError as refusal:
            return str(refusal)

    for card in DECK:
        for text in (str(card), f"{card} hearts"):
            refusals = {it for held in DECK if not (it := answer(text, held)).startswith("play")}
            assert len(refusals) == 1, text
    assert (answer("8c", Card.parse("8C")) == "play 8C C") == (others == 0)


def test_a_game_stopped_in_mid_turn_points_at_nobody():
    view = Match.start("eights", 3, bytes(32)).play("draw").seen_by(None)
    players = Players([Seat(1), Seat(2), Seat(3)])
    for over in (False, True):
        text = ENGLISH.word(lines(*EightsPresenter().in_full(view, players, 0, over=over)))
        layout = EightsPresenter().glance(view, players, 0, over=over).layout
        marked = any(chair.to_move for chair in layout.chairs)
        assert {"◀" in text, "Play goes" in text, marked, bool(layout.direction)} == {not over}


def test_a_round_of_news_does_not_crowd_out_why_you_missed_a_turn():
    players, dealt = (
        Players([Seat(n) for n in range(1, 7)]),
        (Match.start("eights", 6, bytes([number]) * 32) for number in range(99)),
    )
    match = next(it for it in dealt if "play 2H" in it.legal_moves_of(0)).play("play 2H")
    while match.to_move != 1:
        match = match.play("draw").play("pass")
    glance = EightsPresenter().glance(match.seen_by(1), players, 0, over=False)
    assert "and miss a turn." in ENGLISH.word(glance.results[-1]) and len(glance.news) == 5
