"""What a Crazy Eights table says under house rules."""

from random import Random

import pytest

from cardbot.errors import RefusalError
from cardbot.matches.presenters import Players
from cardbot.storage.matches import Seat
from cardbot.wording import ENGLISH, lines
from cardcore import Match
from cardcore.parsing.phrases import ENGLISH_PHRASES
from cogs.eights.presenter import EightsPresenter
from tests.dealing import arrange, table_of_two

EIGHTS, PLAYERS = EightsPresenter(), Players([Seat(1), Seat(2)])


def moments(**options):
    rng = Random(0)
    for _ in range(12):
        match = Match.start("eights", 2, rng.randbytes(32), options=options)
        while match.to_move is not None and len(match.moves) < 80:
            yield match, match.seen_by(match.to_move)
            match = match.play(rng.choice(match.legal_moves_of(match.to_move)))


def told(match, seat, since):
    return ENGLISH.word(lines(*EIGHTS.in_full(match.seen_by(seat), PLAYERS, since, over=False)))


def test_a_debt_is_on_the_button_and_in_the_status_the_warning_and_the_news():
    match, view = next(it for it in moments(stacking=True) if it[1].debt == 4)
    legal, mover = match.legal_moves_of(match.to_move), PLAYERS.name(match.to_move)
    assert ENGLISH.word(EIGHTS.choices(view, legal, "")[-1].label) == "Draw 4"
    status = EIGHTS.status(match.seen_by(None), PLAYERS, "")
    assert ENGLISH.word(status) == f"{mover} must play a 2 or draw 4."
    assert ENGLISH.word(EIGHTS.warning(view, "soon")) == "I'll draw 4 for you soon."
    assert EIGHTS.read_move(view, legal, "Draw 4", ENGLISH_PHRASES) == "draw"
    for text in ("pass", "8c hearts", "7h", "draw 2"):
        with pytest.raises(RefusalError, match="Play a 2, or `draw` to take 4 cards"):
            EIGHTS.read_move(view, legal, text, ENGLISH_PHRASES)
    after = match.play("draw")
    after = after.play(after.legal_moves_of(after.to_move)[-1])
    assert f"{mover} draws 4 cards and misses a turn." in told(after, None, len(match.moves))
    assert "You draw 4 cards (**" in told(after, match.to_move, len(match.moves))


def test_a_long_draw_is_counted_for_all_and_listed_for_its_player():
    drawn = (it for it in moments(keep_drawing=True) if it[1].has_drawn)
    match, view = next(it for it in drawn if it[1].actions[-1].count == 3)
    since = len(match.moves) - 1
    assert "draws 3 cards and passes." in told(match.play("pass"), None, since)
    assert "You draw 3 cards: **" in told(match, view.seat, since)


def test_the_largest_hands_fit_a_message_and_its_buttons():
    large = [it for it in moments(keep_drawing=True, stacking=True) if len(it[1].hand) >= 25]
    assert large
    for match, view in large:
        assert len(EIGHTS.choices(view, match.legal_moves_of(match.to_move), "")) <= 20
        assert len(told(match, view.seat, 0)) < 1800


@pytest.mark.no_pictures
async def test_stacking_is_played_through_chat(chat):
    arrange(chat, lambda match: "play 2H" in match.legal_moves_of(match.to_move), "eights", 2)
    table = await table_of_two(chat, "!eights stacking")
    await chat.click(await chat.click(table, "My hand"), "♥️ 2H")
    assert f"{chat.bob.mention} must play a 2 or draw 2." in chat.fresh(table).content
    await chat.click(await chat.click(table, "My hand", chat.bob), "Draw 2", chat.bob)
    assert f"{chat.bob.mention} draws 2 cards and misses a turn." in chat.fresh(table).content
