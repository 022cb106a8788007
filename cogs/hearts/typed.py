"""Hearts moves as people type them. Refusals are public, so none depends on anybody's cards."""

import re
from collections.abc import Sequence

from cardbot.errors import RefusalError
from cardbot.matches.typed_cards import CANNOT_BE_PLAYED, HOW_TO_PLAY, PLAY, card_in, tidied
from cardcore import HeartsView

_PLAY = re.compile(PLAY)
_CODE = r"(?:10|[2-9tjqka])[cdhs♣♦♥♠]"
_PASS = re.compile(rf"pass(?:,? (?:and )?{_CODE})*|{_CODE}(?:,? (?:and )?{_CODE}){{2}}")


def sounds_like_a_move(text: str) -> bool:
    play = _PLAY.fullmatch(words := tidied(text))
    return bool(play["suit"] or play["verb"]) if play else bool(_PASS.fullmatch(words))


def read_move(view: HeartsView, legal: Sequence[str], text: str) -> str:
    if view.choosing:
        raise RefusalError("A pass is secret, so it can't be typed. Pick the cards in your hand.")
    play = _PLAY.fullmatch(tidied(text))
    if play is None:
        raise RefusalError("It is your turn to play one card. You can't pass now.")
    if not play["suit"]:
        raise RefusalError(HOW_TO_PLAY)
    if (move := f"play {card_in(play)}") in legal:
        return move
    if not view.trick and not view.tricks:
        raise RefusalError("The first trick is led with the 2 of Clubs.")
    raise RefusalError(CANNOT_BE_PLAYED)
