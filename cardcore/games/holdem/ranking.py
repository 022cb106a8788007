"""Ranking poker hands.

A set of cards is an integer with a bit for each place in `DECK`, which makes 13 bits a suit.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from cardcore.cards import DECK, Card
from cardcore.errors import CardError
from cardcore.games.holdem.hand_names import ROYAL_FLUSH, Pattern, hand_name, name_mid_sentence
from cardcore.games.wording import ENGLISH, Language, Wording

BITS = {card: 1 << place for place, card in enumerate(DECK)}

_ALL_RANKS = (1 << 13) - 1
_ACE = 1 << 12

# A strength is a category, above 13 bits for the ranks that make it, above 13 bits for the rest.
(
    _HIGH_CARD,
    _PAIR,
    _TWO_PAIR,
    _THREE_OF_A_KIND,
    _STRAIGHT,
    _FLUSH,
    _FULL_HOUSE,
    _FOUR_OF_A_KIND,
    _STRAIGHT_FLUSH,
) = (category << 26 for category in range(9))


@dataclass(frozen=True, slots=True, order=True, repr=False)
class PokerRank:
    """What `poker_rank` gives. The better hand is greater, and hands that tie are equal."""

    _strength: int

    @property
    def name(self) -> str:
        """The hand in words, without its kickers: `Two pair, kings and fives`."""
        return self.name_in(ENGLISH)

    def name_in(self, language: Language) -> str:
        return hand_name(self.pattern, Wording(language=language))

    def mid_sentence_in(self, language: Language) -> str:
        """The name as it is written within a sentence: `two pair, kings and fives`."""
        return name_mid_sentence(self.pattern, Wording(language=language))

    @property
    def pattern(self) -> Pattern:
        """The hand without its kickers."""
        category = self._strength >> 26 << 26
        main, rest = self._strength >> 13 & _ALL_RANKS, self._strength & _ALL_RANKS
        other = {_TWO_PAIR: main & -main, _FULL_HOUSE: rest}.get(category, main)
        is_royal = category == _STRAIGHT_FLUSH and main == _ACE
        return Pattern(
            ROYAL_FLUSH if is_royal else category >> 26,
            main.bit_length() - 1,
            other.bit_length() - 1,
        )

    def __repr__(self) -> str:
        return f"<PokerRank {self.name}>"


def poker_rank(cards: Iterable[Card]) -> PokerRank:
    """Return the rank of the best five of `cards`.

    Raises `CardError` unless they are five to seven different cards.
    """
    cards = tuple(cards)
    if not 5 <= len(cards) <= 7:
        raise CardError(f"A poker hand has five to seven cards, not {len(cards)}.")
    held = 0
    for card in cards:
        if type(card) is not Card:
            raise CardError(f"Each card of a poker hand must be a Card, not {type(card).__name__}.")
        held |= BITS[card]
    if held.bit_count() < len(cards):
        raise CardError("A poker hand cannot have the same card twice.")
    return PokerRank(strength(held))


def strength(held: int) -> int:
    """Return a number that is greater for a better hand, given the `BITS` of 5 to 7 cards."""
    clubs, diamonds = held & _ALL_RANKS, held >> 13 & _ALL_RANKS
    hearts, spades = held >> 26 & _ALL_RANKS, held >> 39
    # Seven cards with a flush among them have too few left for a full house or four of a kind.
    for suit in (clubs, diamonds, hearts, spades):
        if suit.bit_count() >= 5:
            if top := _top_of_straight(suit):
                return _STRAIGHT_FLUSH | top << 13
            return _FLUSH | _highest(5, suit) << 13

    ranks = clubs | diamonds | hearts | spades
    twice = clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades)
    thrice = clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
    if thrice:
        if four := clubs & diamonds & hearts & spades:
            return _FOUR_OF_A_KIND | four << 13 | _highest(1, ranks ^ four)
        if twice.bit_count() > 1:
            three = _highest(1, thrice)
            return _FULL_HOUSE | three << 13 | _highest(1, twice ^ three)
    if top := _top_of_straight(ranks):
        return _STRAIGHT | top << 13
    if thrice:
        return _THREE_OF_A_KIND | thrice << 13 | _highest(2, ranks ^ thrice)
    if twice.bit_count() > 1:
        pairs = _highest(2, twice)
        return _TWO_PAIR | pairs << 13 | _highest(1, ranks ^ pairs)
    if twice:
        return _PAIR | twice << 13 | _highest(3, ranks ^ twice)
    return _HIGH_CARD | _highest(5, ranks) << 13


def _highest(count: int, ranks: int) -> int:
    while ranks.bit_count() > count:
        ranks &= ranks - 1
    return ranks


def _top_of_straight(ranks: int) -> int:
    """The top rank of the best straight among `ranks`, or 0."""
    row = ranks << 1 | ranks >> 12  # the ace also goes below the two
    tops = row & row << 1 & row << 2 & row << 3 & row << 4
    return tops and _highest(1, tops >> 1)
