"""Small things that many of the cards show."""

import math

from cardbot.pictures.ink import Pen, Point


def around(count: int, radius: float, turn: float = 0) -> list[Point]:
    """Points on a circle, clockwise from the top. `turn` moves them by a part of one step."""
    angles = (math.tau * (step + turn) / count for step in range(count))
    return [(radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles]


def star(pen: Pen, points: int, outer: float, inner: float, colour: str) -> None:
    pairs = zip(around(points, outer), around(points, inner, 0.5), strict=True)
    pen.polygon([point for pair in pairs for point in pair], colour)


def leaf(pen: Pen, stalk: Point, tip: Point, colour: str) -> None:
    (x, y), across, down = stalk, tip[0] - stalk[0], tip[1] - stalk[1]
    side = [(step / 8, 0.24 * math.sin(math.pi * step / 8)) for step in range(9)]
    outline = side + [(along, -out) for along, out in reversed(side)]
    pen.polygon(
        [(x + t * across - w * down, y + t * down + w * across) for t, w in outline], colour
    )
