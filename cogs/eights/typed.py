"""Crazy Eights moves as people type them: `7h`, `play the 7 of hearts`, `8c hearts`, `draw`.

Refusals are public, so each is chosen by what the whole table can see, and repeats no card.
"""

from collections.abc import Sequence
from contextlib import suppress

from cardbot.errors import RefusalError, UnfinishedMoveError
from cardbot.matches.taking.typed_cards import CANNOT_BE_PLAYED, HOW_TO_PLAY, play_in
from cardbot.wording import Text, counted, tr
from cardbot.wording.cards import rank_name, suit_name, the_card
from cardcore import Card, CountError, EightsView, Rank, Suit, parse_count
from cardcore.parsing.phrases import Phrases

_DEBTS = (2, 4, 6, 8)


def sounds_like_a_move(text: str, phrases: Phrases) -> bool:
    return bool(_without_a_card(text, phrases) or play_in(text, phrases))


def _without_a_card(text: str, phrases: Phrases) -> tuple[str, int] | None:
    """Read `pass`, `draw` or `draw 4`, as the move and its count."""
    words = text.split()
    if found := phrases.at_start("eights_move", words):
        move, rest = found[0], " ".join(words[found[1] :])
        if not rest or (move == "draw" and phrases.meaning("around_a_count", rest)):
            return move, 1
        with suppress(CountError):
            if move == "draw" and (count := parse_count(rest, phrases=phrases)) in (1, *_DEBTS):
                return move, count
    return None


def read_move(view: EightsView, legal: Sequence[str], text: str, phrases: Phrases) -> str:
    if said := _without_a_card(text, phrases):
        move, count = said
        if count in (1, view.debt):
            return _draw_or_pass(view, legal, move)
        raise RefusalError(_owed(view) if view.debt else tr("You owe no cards. Say just `draw`."))
    play = play_in(text, phrases)
    if play is None or play.card is None:
        raise RefusalError(HOW_TO_PLAY)
    move = _play(view, play.card, play.named)
    if move not in legal:
        raise RefusalError(CANNOT_BE_PLAYED)
    return move


def _owed(view: EightsView) -> Text:
    return counted(
        view.debt,
        "Play a 2, or `draw` to take {count} card.",
        "Play a 2, or `draw` to take {count} cards.",
    )


def _draw_or_pass(view: EightsView, legal: Sequence[str], move: str) -> str:
    if move in legal:
        return move
    if view.debt:
        raise RefusalError(_owed(view))
    if move == "pass":
        raise RefusalError(tr("Draw a card before you pass."))
    if view.has_drawn and view.keep_drawing:
        raise RefusalError(tr("You have drawn already. Now play a card, or pass."))
    if view.has_drawn:
        raise RefusalError(tr("You may draw only one card a turn. Now play a card, or pass."))
    raise RefusalError(tr("There is nothing left to draw. Play a card, or pass."))


def _play(view: EightsView, card: Card, named: Suit | None) -> str:
    """Return the move that plays `card`, without looking at whether it is in the hand."""
    if view.debt and card.rank is not Rank.TWO:
        raise RefusalError(_owed(view))
    if card.rank is Rank.EIGHT:
        if named is None and len(view.hand) > 1:  # after a last card, the suit does not matter
            raise UnfinishedMoveError(tr("An 8 needs a suit. Type one now, such as `hearts`."))
        return f"play {card} {(named or card.suit).value}"
    if named:
        raise RefusalError(tr("Only an 8 can name a suit."))
    if card.suit is view.suit or card.rank is view.top.rank:
        return f"play {card}"
    if view.top.rank is Rank.EIGHT:
        refusal = tr("That card doesn't follow. Play {suit}, or another 8.")
    else:
        refusal = tr(
            "That card doesn't follow {card}. Play {suit}, another {rank}, or an 8.",
            card=the_card(view.top),
            rank=rank_name(view.top.rank),
        )
    raise RefusalError(refusal.fill(suit=suit_name(view.suit)))
