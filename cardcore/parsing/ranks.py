"""Reading whole ranks among single cards, as in `2 to 6, jokers and the queen of spades`."""

import re
from collections.abc import Iterator
from contextlib import suppress

from cardcore.errors import NotACardError
from cardcore.faces import Rank, Suit
from cardcore.parsing.notation import read_cards_and_jokers, read_rank
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases
from cardcore.parsing.text import without_courtesies

_Face = tuple[Rank, Suit] | None
"""`None` is a joker."""

_WORD = re.compile(r"[^\s,;.&+–-]+|[–-]")
_LONGEST_CARD = 3


def read_ranks_and_cards(text: str, phrases: Phrases = ENGLISH_PHRASES) -> Iterator[_Face]:
    """Raises `NotACardError` at the first word that is neither a rank nor part of a card."""
    words, ranks = _WORD.findall(without_courtesies(text, phrases=phrases).lower()), list(Rank)
    while words:
        roles = [phrases.meaning("among_ranks", word) for word in words[:2]]
        # Between single cards, `to` would be skipped, and a run of them read as its two ends.
        if roles[0] != "through" and (length := _length_of_card(words, phrases)):
            yield from read_cards_and_jokers(" ".join(words[:length]), phrases)
        elif roles[0] == "skipped":
            length = 1
        elif (singular := _singular(words[0], phrases)) == "joker":
            length = 1
            yield None
        else:
            length = 3 if len(words) > 2 and roles[1] == "through" else 1
            ends = (
                read_rank(singular, phrases),
                read_rank(_singular(words[length - 1], phrases), phrases),
            )
            low, high = sorted(map(ranks.index, ends))
            yield from ((rank, suit) for rank in ranks[low : high + 1] for suit in Suit)
        del words[:length]


def _length_of_card(words: list[str], phrases: Phrases) -> int:
    """How many words the card at the front takes, or 0 if none is there."""
    # In `as de cœur`, the first word is not the ace of spades.
    is_in_words = len(words) > 1 and phrases.meaning("card_word", words[1]) == "of"
    for length in range(_LONGEST_CARD if is_in_words else 1, _LONGEST_CARD + 1):
        with suppress(NotACardError):
            if list(read_cards_and_jokers(" ".join(words[:length]), phrases)):
                return length
    return 0


def _singular(word: str, phrases: Phrases) -> str:
    # `2s` is the two of spades, so a plural needs its rank in words, or an apostrophe.
    return phrases.meaning("rank_plural", word) or re.sub(r"['’]s$", "", word)
