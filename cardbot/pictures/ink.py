"""Colours, and a pen that draws smoothly with them."""

import re
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from PIL import Image, ImageColor, ImageDraw, ImageFont

from cardbot.pictures import lettering

# Every picture lies on felt, so it looks the same on Discord's dark and light themes.
FELT = "#17563f"
DARK_FELT = "#0f4230"
PALE_FELT = "#a9d3c0"
PAPER = "#fffdf8"
CREAM = "#f5ecd6"
EDGE = "#96968f"
RED = "#d21f35"
BLACK = "#1b1e28"
BLUE = "#2a4c8f"
GOLD = "#f4bc3f"
SKIN = "#fadcbc"
SILVER = "#d5d8e0"
BROWN = "#8a4f26"
ROOM = "#0b2019"
DIM_PAPER = "#999895"
DIM_RED = "#7e1320"

# The colours that meet along a long edge, and so need shades between them to look smooth.
_NEIGHBOURS = {
    PAPER: (RED, BLACK, BLUE, GOLD, EDGE, CREAM, SILVER, BROWN),
    CREAM: (RED, BLACK),
    GOLD: (FELT, DARK_FELT, RED, BLUE, BLACK, SKIN),
    SKIN: (BLACK, BROWN, RED, SILVER),
    FELT: (EDGE, PALE_FELT, DARK_FELT),
    BLUE: (RED,),
    BLACK: (PALE_FELT, BROWN, FELT),
    DARK_FELT: (PAPER,),
    BROWN: (GOLD,),
    ROOM: (BROWN,),
    DIM_PAPER: (DIM_RED,),
}
SHADES = 6

Point = tuple[float, float]

# Pillow does not smooth the edges of shapes, so they are drawn larger and then reduced.
_OVERSAMPLING = 3
_CURVE_STEPS = 14


def shade(colour: str, other: str, step: int) -> str:
    """Return the colour that lies `step` sixths of the way to the `other`."""
    channels = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + bytes(round(a + (b - a) * step / SHADES) for a, b in channels).hex()


def blends() -> list[tuple[int, ...]]:
    """Return the palette: every colour, and the shades between neighbours."""
    shades = (
        ImageColor.getrgb(shade(colour, other, step))
        for colour, others in _NEIGHBOURS.items()
        for other in others
        for step in range(SHADES + 1)
    )
    return list(dict.fromkeys(shades))


@dataclass(frozen=True)
class Pen:
    """Draws in its own units: `at` gives a pen with another origin and size."""

    image: Image.Image
    origin: Point = (0, 0)
    scale: float = _OVERSAMPLING

    @classmethod
    def on_canvas(cls, width: int, height: int, colour: str = FELT) -> Self:
        return cls(Image.new("RGB", (width * _OVERSAMPLING, height * _OVERSAMPLING), colour))

    def finish(self) -> Image.Image:
        return self.image.reduce(_OVERSAMPLING)

    def at(self, x: float, y: float, size: float = 1) -> Self:
        """A negative `size` draws upside down."""
        return replace(self, origin=self._place((x, y)), scale=self.scale * size)

    def shape(self, path: str, colour: str) -> None:
        """Fill a path in SVG's notation, which may use M, L and C."""
        self.polygon(_trace(path), colour)

    def symmetric(self, right_half: str, colour: str) -> None:
        points = _trace(right_half)
        self.polygon(points + [(-x, y) for x, y in reversed(points)], colour)

    def polygon(self, points: list[Point], colour: str) -> None:
        self._draw.polygon([self._place(point) for point in points], colour)

    def stroke(self, path: str, colour: str, width: float) -> None:
        points = _trace(path)
        self.line(points, colour, width)
        for x, y in points:
            self.dot(x, y, width / 2, colour)

    def line(self, points: list[Point], colour: str, width: float) -> None:
        self._draw.line([self._place(p) for p in points], colour, round(abs(width * self.scale)))

    def dot(self, x: float, y: float, radius: float, colour: str) -> None:
        self._draw.circle(self._place((x, y)), abs(radius * self.scale), colour)

    def box(self, start: Point, end: Point, radius: float, colour: str) -> None:
        (left, top), (right, bottom) = sorted((self._place(start), self._place(end)))
        corners = left, top, right - 1, bottom - 1
        self._draw.rounded_rectangle(corners, abs(radius * self.scale), colour)

    def text(self, text: str, size: float, colour: str, *, widest: float | None = None) -> None:
        """Write a card's ASCII, centred on the origin, and narrowed if need be to fit `widest`."""
        scale = abs(self.scale)
        font, weight = _font(size * scale), round(size * scale / 36)
        left, top, right, bottom = map(int, font.getbbox(text, anchor="ls", stroke_width=weight))
        mask = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(mask).text((-left, -top), text, 255, font, "ls", stroke_width=weight)
        if widest and mask.width > widest * scale:
            mask = mask.resize((round(widest * scale), mask.height))  # pyright: ignore[reportUnknownMemberType]
        # Centred by the height of a capital, so that a Q's tail does not lift it.
        above = font.getbbox("H", anchor="ls")[1] / 2 - top
        if self.scale < 0:
            mask, above = mask.rotate(180), mask.height - above
        x, y = self.origin
        self.image.paste(colour, (round(x - mask.width / 2), round(y - above)), mask)

    def write(self, text: str, size: float, colour: str, *, widest: float = 640) -> None:
        """Like `text`, for a name or for words that may be translated."""
        mask = lettering.draw_line(text, size * self.scale, widest * self.scale)
        x, y = self.origin
        self.image.paste(colour, (round(x - mask.width / 2), round(y - mask.height / 2)), mask)

    @property
    def _draw(self) -> ImageDraw.ImageDraw:
        return ImageDraw.Draw(self.image)

    def _place(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale


@cache
def _font(size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)  # ships inside Pillow, so every host draws the same


def _trace(path: str) -> list[Point]:
    points: list[Point] = []
    for command, arguments in re.findall(r"([MLC])([^MLC]+)", path):
        numbers = [float(number) for number in arguments.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        points += _curve([points[-1], *given]) if command == "C" else given
    return points


def _curve(controls: list[Point]) -> list[Point]:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = controls
    points: list[Point] = []
    for step in range(1, _CURVE_STEPS + 1):
        t = step / _CURVE_STEPS
        a, b, c, d = (1 - t) ** 3, 3 * (1 - t) ** 2 * t, 3 * (1 - t) * t**2, t**3
        points.append((a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3))
    return points
