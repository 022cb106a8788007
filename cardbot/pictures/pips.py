"""The suit signs, and where they go on a number card."""

from cardbot.pictures.ink import BLACK, RED, Pen
from cardcore import Rank, Suit

COLOURS = {Suit.CLUBS: BLACK, Suit.DIAMONDS: RED, Suit.HEARTS: RED, Suit.SPADES: BLACK}

# The right half of each sign, from -1 at the top to 1 at the bottom.
_STEM = "C .1 .7 .2 .88 .38 1 L 0 1"
_OUTLINES = {
    Suit.CLUBS: f"M 0 -.4 L .2 -.25 .3 -.05 .09 .36 {_STEM}",
    Suit.DIAMONDS: "M 0 -1.08 C .24 -.68 .52 -.32 .84 0 C .52 .32 .24 .68 0 1.08",
    Suit.HEARTS: "M 0 -.52 C .08 -.8 .28 -.95 .5 -.95 C .78 -.95 .96 -.72 .96 -.42 "
    "C .96 .1 .32 .5 0 1",
    Suit.SPADES: "M 0 -1.04 C .3 -.56 .9 -.26 .9 .24 C .9 .52 .72 .68 .5 .68 "
    f"C .32 .68 .17 .6 .09 .44 {_STEM}",
}
_CLUB_LEAVES = ((0, -0.58), (-0.53, 0.2), (0.53, 0.2))

# For each rank, the heights of its pairs of pips and of the pips in its middle column.
_LAYOUTS: dict[Rank, tuple[tuple[float, ...], tuple[float, ...]]] = {
    Rank.TWO: ((), (-1, 1)),
    Rank.THREE: ((), (-1, 0, 1)),
    Rank.FOUR: ((-1, 1), ()),
    Rank.FIVE: ((-1, 1), (0,)),
    Rank.SIX: ((-1, 0, 1), ()),
    Rank.SEVEN: ((-1, 0, 1), (-1 / 2,)),
    Rank.EIGHT: ((-1, 0, 1), (-1 / 2, 1 / 2)),
    Rank.NINE: ((-1, -1 / 3, 1 / 3, 1), (0,)),
    Rank.TEN: ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}


def draw_pip(pen: Pen, suit: Suit, colour: str | None = None) -> None:
    colour = colour or COLOURS[suit]
    pen.symmetric(_OUTLINES[suit], colour)
    if suit is Suit.CLUBS:
        for x, y in _CLUB_LEAVES:
            pen.dot(x, y, 0.43, colour)


def draw_pips(centre: Pen, rank: Rank, suit: Suit) -> None:
    pairs, middles = _LAYOUTS[rank]
    size = 15 if pairs else 23
    places = [(x, y) for y in pairs for x in (-1, 1)] + [(0, y) for y in middles]
    for x, y in places:
        draw_pip(centre.at(x * 23, y * (86 if pairs else 72), -size if y > 0 else size), suit)
