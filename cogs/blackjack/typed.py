"""Blackjack moves as people type them."""

from collections.abc import Sequence

from cardbot.errors import RefusalError
from cardbot.wording import tr
from cardcore import BlackjackView

_SPELLINGS = {
    "hit": ("hit", "hit me", "twist"),
    "stand": ("stand", "i stand", "stay", "stick"),
    "double": ("double", "double down", "doubledown", "dd"),
    "split": ("split", "split them"),
}
_MOVES = {spelling: move for move, spellings in _SPELLINGS.items() for spelling in spellings}


def move_in(text: str) -> str | None:
    """Return the move that the whole of `text` names, if it names one."""
    return _MOVES.get(" ".join(text.lower().split()).removesuffix(" please").rstrip(","))


def read_move(view: BlackjackView, legal: Sequence[str], text: str) -> str:
    move = move_in(text)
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
