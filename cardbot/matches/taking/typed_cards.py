"""A card as it is typed at a table, where the same words may be only chat."""

import re
from contextlib import suppress
from typing import NamedTuple

from cardbot.wording import tr
from cardcore import Card, NotACardError, Suit, resembles_cards
from cardcore.parsing.notation import plainly_a_card, read_suit
from cardcore.parsing.phrases import Phrases

HOW_TO_PLAY = tr("Name a card by its rank and suit, such as `7h` or `7 of hearts`.")
CANNOT_BE_PLAYED = tr("That card can't be played. **My hand** shows the ones that can.")
"""Said alike of a card that is not held and one that is not allowed, so as to give nothing away."""

_LONGEST_CARD = 4
_ELIDED = re.compile(r"\b[^\W\d]['’](?=\w\w)")  # the article in `l'as de pique`


class TypedPlay(NamedTuple):
    card: Card | None
    """`None` for a near miss, as in `play 7`."""
    named: Suit | None = None


def is_everyday_word(text: str, phrases: Phrases) -> bool:
    """In capitals they are as a hand lists them, and so are cards."""
    is_as_in_chat = text in (text.lower(), text.capitalize())
    return is_as_in_chat and phrases.meaning("not_a_card", text) == "everyday"


def play_in(text: str, phrases: Phrases) -> TypedPlay | None:
    """Read `7h`, `play the 7 of hearts` or `8c hearts`. Return `None` for chat."""
    said = _ELIDED.sub(r"\g<0> ", text).replace(", ", " ").split()
    after_verb = _after("play", said, phrases)
    words = _after("the", after_verb, phrases)
    for length in range(min(len(words), _LONGEST_CARD), 0, -1):
        if face := plainly_a_card(" ".join(words[:length]), phrases):
            if length == len(words):
                return TypedPlay(Card(*face))
            rest = _after("naming", words[length:], phrases)
            with suppress(NotACardError):
                if len(rest) == 1:
                    return TypedPlay(Card(*face), read_suit(rest[0], phrases))
    is_a_try = after_verb != said and resembles_cards(" ".join(words), phrases=phrases)
    return TypedPlay(None) if is_a_try else None


def _after(meaning: str, words: list[str], phrases: Phrases) -> list[str]:
    found = phrases.at_start("play_word", words)
    return words[found[1] :] if found and found[0] == meaning else words
