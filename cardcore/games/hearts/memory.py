"""What one seat knows of the others' hands, and deals that agree with it."""

from random import Random

from cardcore.games.hearts.bits import BIT, EVERY_CARD, SUIT_OF, bits_of, each_bit
from cardcore.games.hearts.hand import SEATS
from cardcore.games.hearts.views import HeartsView

_TRICKS = 13


class Memory:
    """The cards played and passed, and who has shown that they are out of a suit."""

    def __init__(self, view: HeartsView) -> None:
        assert view.seat is not None
        self._room = [_TRICKS] * SEATS
        played, lacks = 0, [0] * SEATS
        for plays in (*(trick.plays for trick in view.tricks), view.trick):
            for play in plays:
                played |= BIT[play.card]
                self._room[play.seat] -= 1
                if play.card.suit is not plays[0].card.suit:
                    lacks[play.seat] |= SUIT_OF[BIT[plays[0].card]]
        self._known = [0] * SEATS
        self._known[(view.seat + view.pass_offset) % SEATS] = bits_of(view.passed) & ~played
        self._known[view.seat] = bits_of(view.hand)
        self._room = [
            room - known.bit_count() for room, known in zip(self._room, self._known, strict=True)
        ]
        others = [seat for seat in range(SEATS) if self._room[seat]]
        self._free: list[int] = []
        self._bound: list[tuple[int, list[int]]] = []
        for card in each_bit(EVERY_CARD & ~played & ~sum(self._known)):
            if (holders := [seat for seat in others if not lacks[seat] & card]) == others:
                self._free.append(card)
            else:
                self._bound.append((card, holders))
        self._bound.sort(key=lambda each: len(each[1]))

    def guess(self, rng: Random) -> list[int]:
        """Return every seat's hand, in a deal that could be the real one."""
        # The real one is among them, so this ends.
        while (hands := self._try(rng)) is None:
            pass
        return hands

    def _try(self, rng: Random) -> list[int] | None:
        hands, room = self._known.copy(), self._room.copy()
        for card, holders in self._bound:
            first, last = holders[0], holders[-1]  # there are two at most
            if not room[first] + room[last]:
                return None
            seat = first if rng.random() * (room[first] + room[last]) < room[first] else last
            hands[seat] |= card
            room[seat] -= 1
        free = sorted(self._free, key=lambda _: rng.random())
        for seat, count in enumerate(room):
            hands[seat] |= sum(free[:count])
            del free[:count]
        return hands
