"""How a transcript fills the blanks in a game's sentences."""

from collections.abc import Sequence

from cardcore.cards import Card


class Wording:
    """As the table does: players by name, hands from 1, and a lone card in words."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names

    def player(self, seat: int) -> str:
        return self._names[seat]

    def player_mid_sentence(self, seat: int) -> str:
        return self.player(seat)

    def players(self, seats: Sequence[int]) -> str:
        return _listed([self.player(seat) for seat in seats])

    def hand(self, number: int) -> str:
        """The title of the hand that the rules count as `number`."""
        return f"Hand {number + 1}"

    def number(self, count: int) -> str:
        return f"{count:,}"

    def points(self, count: int) -> str:
        return "1 point" if count == 1 else f"{count:,} points"

    def card(self, card: Card) -> str:
        return f"the {card.name}"

    def cards(self, cards: Sequence[Card]) -> str:
        return self.card(cards[0]) if len(cards) == 1 else " ".join(map(str, cards))


class BareWording(Wording):
    """As a receipt does: seats and hands from 0, and cards as codes. Programs may read it."""

    def __init__(self, seats: int) -> None:
        super().__init__([f"Seat {seat}" for seat in range(seats)])

    def player_mid_sentence(self, seat: int) -> str:
        return f"seat {seat}"

    def players(self, seats: Sequence[int]) -> str:
        if len(seats) == 1:
            return self.player(seats[0])
        return f"Seats {_listed([str(seat) for seat in seats])}"

    def hand(self, number: int) -> str:
        return f"Hand {number}"

    def number(self, count: int) -> str:
        return str(count)

    def points(self, count: int) -> str:
        return str(count)

    def card(self, card: Card) -> str:
        return str(card)


def _listed(items: Sequence[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last
