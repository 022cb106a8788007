"""How a game's sentences are translated, and their blanks filled.

Write each message out in its call to `tr`, `tr_in` or `counted`: that is how Babel finds it.
"""

from collections.abc import Mapping, Sequence
from gettext import NullTranslations
from typing import Protocol

from cardcore.cards import Card

Blank = str | int
"""A number is grouped as the language does it, as in 1,500."""


class Language(Protocol):
    """A gettext catalogue, and the language's way with numbers and lists."""

    @property
    def translations(self) -> NullTranslations: ...

    def number(self, number: int, /) -> str: ...

    def listed(self, items: Sequence[str], /) -> str: ...


class _English:
    translations = NullTranslations()

    def number(self, number: int) -> str:
        return f"{number:,}"

    def listed(self, items: Sequence[str]) -> str:
        *others, last = items
        return f"{', '.join(others)} and {last}" if others else last


ENGLISH: Language = _English()


class Wording:
    """As the table does: players by name, hands from 1, and a lone card in words."""

    def __init__(self, names: Sequence[str] = (), language: Language = ENGLISH) -> None:
        self._names, self._language, self._catalog = names, language, language.translations

    def tr(self, message: str, /, **blanks: Blank) -> str:
        return self._filled(self._catalog.gettext(message), blanks)

    def tr_in(self, context: str, message: str, /, **blanks: Blank) -> str:
        return self._filled(self._catalog.pgettext(context, message), blanks)

    def counted(self, count: int, one: str, many: str, /, **blanks: Blank) -> str:
        return self._filled(self._catalog.ngettext(one, many, count), {**blanks, "count": count})

    def player(self, seat: int) -> str:
        return self._names[seat]

    def player_mid_sentence(self, seat: int) -> str:
        return self.player(seat)

    def players(self, seats: Sequence[int]) -> str:
        return self._language.listed([self.player(seat) for seat in seats])

    def hand_number(self, number: int) -> str:
        """For the hand that the rules count as `number`."""
        return str(number + 1)

    def number(self, count: int) -> str:
        return self._language.number(count)

    def card(self, card: Card) -> str:
        name = f"the {card.name}"
        return self._catalog.pgettext("card, as an object", name)

    def cards(self, cards: Sequence[Card]) -> str:
        return self.card(cards[0]) if len(cards) == 1 else " ".join(map(str, cards))

    def _filled(self, template: str, blanks: Mapping[str, Blank]) -> str:
        return template.format_map(
            {name: self.number(it) if isinstance(it, int) else it for name, it in blanks.items()}
        )


class BareWording(Wording):
    """As a receipt does: seats and hands from 0, and cards as codes. Programs may read it."""

    def __init__(self, seats: int) -> None:
        super().__init__([f"Seat {seat}" for seat in range(seats)])

    def counted(self, count: int, one: str, many: str, /, **blanks: Blank) -> str:
        """A score is a number alone."""
        return self._filled(many.replace("{count} points", "{count}"), {**blanks, "count": count})

    def player_mid_sentence(self, seat: int) -> str:
        return f"seat {seat}"

    def players(self, seats: Sequence[int]) -> str:
        if len(seats) == 1:
            return self.player(seats[0])
        return f"Seats {ENGLISH.listed([str(seat) for seat in seats])}"

    def hand_number(self, number: int) -> str:
        return str(number)

    def number(self, count: int) -> str:
        return str(count)

    def card(self, card: Card) -> str:
        return str(card)
