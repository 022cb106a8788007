"""Crazy Eights moves as people type them: `7h`, `play the 7 of hearts`, `8c hearts`, `draw`.

Refusals are public, so each is chosen by what the whole table can see, and repeats no card.
"""

import re
from collections.abc import Sequence

from cardbot.errors import RefusalError
from cardbot.matches.taking.typed_cards import (
    CANNOT_BE_PLAYED,
    HOW_TO_PLAY,
    PLAY,
    SUIT,
    SUITS,
    card_in,
    tidied,
)
from cardbot.wording import Text, counted, tr
from cardbot.wording.cards import rank_name, suit_name, the_card
from cardcore import Card, EightsView, Rank, Suit

_WORDS = {
    **dict.fromkeys(("draw", "draw 1", "draw one", "draw a card", "draw card", "pick up"), "draw"),
    **dict.fromkeys(("pass", "i pass"), "pass"),
}
_DEBTS = {
    f"{verb} {number}{cards}": count
    for count, word in ((2, "two"), (4, "four"), (6, "six"), (8, "eight"))
    for number in (count, word)
    for verb in ("draw", "pick up")
    for cards in ("", " cards")
}
_PLAY = re.compile(rf"{PLAY}(?(suit)(?:,? (?:naming |call |to )?(?P<named>{SUIT}))?)")


def sounds_like_a_move(text: str) -> bool:
    words = tidied(text)
    play = _PLAY.fullmatch(words)
    return bool(play["suit"] or play["verb"]) if play else words in _WORDS or words in _DEBTS


def read_move(view: EightsView, legal: Sequence[str], text: str) -> str:
    words = tidied(text)
    if words in _DEBTS:
        if _DEBTS[words] == view.debt:
            return "draw"
        raise RefusalError(_owed(view) if view.debt else tr("You owe no cards. Say just `draw`."))
    if words in _WORDS:
        return _draw_or_pass(view, legal, _WORDS[words])
    play = _PLAY.fullmatch(words)
    if play is None or not play["suit"]:
        raise RefusalError(HOW_TO_PLAY)
    card = card_in(play)
    move = _play(view, card, SUITS.get(play["named"]))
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
            raise RefusalError(tr("An 8 needs a suit after it, such as `8c hearts`."))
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
