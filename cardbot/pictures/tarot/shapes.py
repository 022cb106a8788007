"""Small things that many of the cards show."""

import math

from cardbot.pictures.ink import Pen, Point


class _Mirror(Pen):
    def box(self, start: Point, end: Point, radius: float, colour: str) -> None:
        super().box((start[0], end[1]), (end[0], start[1]), radius, colour)

    def _place(self, point: Point) -> Point:
        return super()._place((-point[0], point[1]))


def sides(pen: Pen) -> tuple[Pen, Pen]:
    """The pen, and one that draws its mirror image."""
    return pen, _Mirror(pen.image, pen.origin, pen.scale)


def sky(pen: Pen, colour: str) -> None:
    pen.box((-90, -90), (90, 90), 0, colour)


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


def rays(pen: Pen, count: int, colour: str) -> None:
    """Beams from the origin to beyond the frame."""
    for start, end in zip(around(count, 190, -0.25), around(count, 190, 0.25), strict=True):
        pen.polygon([(0, 0), start, end], colour)


def sparkles(pen: Pen, colour: str, *places: Point) -> None:
    for x, y in places:
        star(pen.at(x, y), 4, 6.5, 2, colour)


def cloud(pen: Pen, colour: str) -> None:
    for x, y, radius in ((-18, 3, 9), (-5, -4, 13), (10, 0, 11), (21, 5, 7)):
        pen.dot(x, y, radius, colour)
    pen.box((-18, 2), (21, 12), 0, colour)


def infinity(pen: Pen, colour: str) -> None:
    for side in sides(pen):
        side.stroke("M 0 0 C 8 -12 22 -10 22 0 C 22 10 8 12 0 0", colour, 4.5)


def flower(pen: Pen, petals: str, middle: str) -> None:
    for x, y in around(5, 6):
        pen.dot(x, y, 4.6, petals)
    pen.dot(0, 0, 3.2, middle)
