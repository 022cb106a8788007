import re

from cardbot.chat.replies import SIGNS
from cardcore import Card, Rank
from tests.dealing import arrange, table_of_two


def label(card):
    return card.rank.value + SIGNS[card.suit]


def plain_play(match):
    """The first playable card that has no effect."""
    hand, special = match.seen_by(match.to_move).hand, (Rank.TWO, Rank.QUEEN, Rank.EIGHT, Rank.ACE)
    fits = [c for c in hand if f"play {c}" in match.legal_moves and c.rank not in special]
    return fits[0] if fits else None


async def test_my_hand_offers_only_what_can_be_played_and_the_table_follows(chat):
    match = arrange(chat, plain_play, "eights", 2)
    view, table = match.seen_by(0), await chat.say("!crazy8")
    assert f"Top card **{view.top}**" in table.content and chat.offered(table) == ["My hand"]
    assert "no seat" in (await chat.click(table, "My hand", chat.bob)).content
    hand = await chat.click(table, "My hand")
    fits = [c for c in view.hand if any(m.startswith(f"play {c}") for m in match.legal_moves)]
    assert hand.flags.ephemeral and chat.offered(hand) == [*map(label, fits), "Draw"]
    assert all(card.name in hand.attachments[0].description for card in view.hand)

    card = plain_play(match)
    requests = await chat.requests(chat.click(hand, label(card)))
    assert [request.path.split("/")[1] for request in requests] == ["interactions", "channels"]
    mine, reply = chat.fresh(table).content.splitlines()[1:3]
    assert mine == f"{chat.alice.mention} plays {card}." and reply.startswith("Computer ")


async def test_an_eight_takes_one_more_tap_to_name_a_suit(chat):
    arrange(chat, lambda match: "play 8C S" in match.legal_moves, "eights", 2)
    table = await table_of_two(chat, "!eights")
    hand = await chat.click(table, "My hand")
    suits = await chat.click(hand, "8♣️")
    assert chat.offered(suits) == ["♣️ Clubs", "♦️ Diamonds", "♥️ Hearts", "♠️ Spades", "Back"]
    assert chat.offered(await chat.click(suits, "Back")) == chat.offered(hand)
    await chat.click(await chat.click(hand, "8♣️"), "♦️ Diamonds")
    assert "Top card **8C**, naming **♦️ Diamonds**" in chat.fresh(table).content


async def test_a_private_view_refreshes_by_itself_while_discord_allows(chat):
    await chat.restart(card_pictures=False, prompt_seconds=3600)
    table = await table_of_two(chat, "!eights")
    hands = {
        player: await chat.click(table, "My hand", player) for player in (chat.alice, chat.bob)
    }
    assert chat.offered(hands[chat.bob]) == ["Refresh"]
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
    assert "Pass" in chat.offered(await chat.click(old, "Draw")) and chat.dump() == before


async def test_the_clock_draws_and_passes_and_a_deleted_table_comes_back(chat):
    table = await table_of_two(chat, "!eights", computers=1)
    assert "Play goes down" in table.content
    chat.env.backend.delete_message(chat.channel.id, table.id)
    await chat.env.advance_time(123)
    assert f"{chat.alice.mention} draws and passes." in chat.last().content


async def test_the_lobby_warns_of_the_receipt_and_needs_two(chat):
    lobby = await chat.say("!eights table")
    assert "receipt shows every card" in lobby.content
    assert "Add computer" in (await chat.click(lobby, "Start")).content


async def test_the_last_card_is_called_out_and_no_hidden_card_is_public(chat, caplog):
    caplog.set_level("DEBUG", "cardbot")
    await chat.restart(card_pictures=False)
    match = arrange(chat, lambda _: True, "eights", 2)
    table, players, texts = await table_of_two(chat, "!eights"), (chat.alice, chat.bob), []
    hands = [await chat.click(table, "My hand", player) for player in players]
    while (seat := match.to_move) is not None:
        public = chat.fresh(table).content
        held = [card for n in (0, 1) for card in match.seen_by(n).hand]
        assert not {str(card) for card in held} & set(re.findall(r"\w+", public + caplog.text))
        texts.append(public)
        move = match.legal_moves[0]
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
