"""The spreads: what a reading is called, and what each of its cards stands for."""

from dataclasses import dataclass

from cardbot.wording import Phrase, Text, counted, joined, tr, tr_in

CELTIC_CROSS = 10

_PAST = tr_in("tarot position", "Past")
_PRESENT = tr_in("tarot position", "Present")
_POSITIONS = {
    1: (),
    3: (_PAST, _PRESENT, tr_in("tarot position", "Future")),
    CELTIC_CROSS: (
        _PRESENT,
        tr_in("tarot position", "Challenge"),
        tr_in("tarot position", "Root"),
        _PAST,
        tr_in("tarot position", "Goal"),
        tr_in("tarot position", "Near future"),
        tr_in("tarot position", "You"),
        tr_in("tarot position", "Others"),
        tr_in("tarot position", "Hope or fear"),
        tr_in("tarot position", "Outcome"),
    ),
}


@dataclass(frozen=True)
class Spread:
    count: int = 1
    majors: bool = False
    minors: bool = False
    reversals: bool = True


ONE_CARD = Spread()


def positions(count: int) -> tuple[Phrase, ...]:
    """Return what each card of a reading stands for, or its number. A lone card has neither."""
    numbered = tuple(tr("Card {number}", number=place + 1) for place in range(count))
    return _POSITIONS.get(count, numbered)


def heading(spread: Spread, player: Text) -> Phrase:
    """Say what was drawn, so that a player can see how their words were taken."""
    named = {
        1: tr("One card for {player}"),
        3: tr("Past, present and future for {player}"),
        CELTIC_CROSS: tr("Celtic cross for {player}"),
    }
    other = counted(spread.count, "{count} card for {player}", "{count} cards for {player}")
    return joined(
        " · ",
        [
            named.get(spread.count, other).fill(player=player),
            tr("major arcana only") if spread.majors else None,
            tr("minor arcana only") if spread.minors else None,
            None if spread.reversals else tr("no reversals"),
        ],
    )
