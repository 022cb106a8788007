"""Hearts moves as people type them. Refusals are public, so none depends on anybody's cards."""

import re
from collections.abc import Sequence

from cardbot.errors import RefusalError
from cardbot.matches.taking.typed_cards import (
    CANNOT_BE_PLAYED,
    HOW_TO_PLAY,
    PLAY,
    RANK,
    SUIT,
    card_in,
    tidied,
)
from cardbot.wording import joined, tr
from cardcore import HeartsView

_PLAY = re.compile(PLAY)
_CARD = rf"(?:the )?(?:{RANK})(?: of | )?(?:{SUIT})"
_NEXT_CARD = rf"(?:[,:] ?| )(?:and )?{_CARD}"
_PASS = re.compile(rf"pass(?:{_NEXT_CARD})*|{_CARD}(?:{_NEXT_CARD}){{2}}")
_HOW_TO_PASS = tr("Open your hand, and use its **Pass three cards** menu.")


def sounds_like_a_move(text: str) -> bool:
    play = _PLAY.fullmatch(words := tidied(text))
    return bool(play["suit"] or play["verb"]) if play else bool(_PASS.fullmatch(words))


def read_move(view: HeartsView, legal: Sequence[str], text: str) -> str:
    play = _PLAY.fullmatch(tidied(text))
    if view.choosing:
        why = (
            tr("First pass three cards.") if play else tr("A pass is secret, so it can't be typed.")
        )
        raise RefusalError(joined(" ", [why, _HOW_TO_PASS]))
    if play is None:
        raise RefusalError(tr("It is your turn to play one card. You can't pass now."))
    if not play["suit"]:
        raise RefusalError(HOW_TO_PLAY)
    if (move := f"play {card_in(play)}") in legal:
        return move
    if not view.trick and not view.tricks:
        raise RefusalError(tr("The first trick is led with the 2 of Clubs."))
    raise RefusalError(CANNOT_BE_PLAYED)
