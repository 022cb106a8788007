"""Blackjack moves as people type them."""

from collections.abc import Sequence

from cardbot.errors import RefusalError
from cardbot.wording import tr
from cardcore import BlackjackView, without_courtesies
from cardcore.parsing.phrases import Phrases


def move_in(text: str, phrases: Phrases) -> str | None:
    """Return the move that the whole of `text` names, if it names one."""
    return phrases.meaning("blackjack_move", without_courtesies(text, phrases=phrases).rstrip(", "))


def read_move(view: BlackjackView, legal: Sequence[str], text: str, phrases: Phrases) -> str:
    move = move_in(text, phrases)
    if move is None:
        raise RefusalError(tr("Type `hit`, `stand`, `double` or `split`."))
    if move in legal:
        return move
    if move == "double":
        raise RefusalError(tr("You can double only on a hand's first two cards."))
    assert view.active is not None
    hand = view.hands[view.active]
    if sum(other.seat == hand.seat for other in view.hands) == 4:
        raise RefusalError(tr("You can't split into more than four hands."))
    raise RefusalError(tr("You can split only two cards of the same value."))
