"""Drawing straight in the shared palette, which is quick enough to do while a player waits."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple, Self

from PIL import Image, ImageColor

from cardbot.pictures import ink
from cardbot.pictures.ink import FELT, SHADES, Pen, shade

_INKED = [0] * 22 + [255] * 234
_DIMMED = 0.6


def in_palette(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_palette(), dither=Image.Dither.NONE)


def plain(width: int, height: int, colour: str = FELT) -> Image.Image:
    canvas = Image.new("P", (width, height), _ramp(colour, colour)[0])
    canvas.putpalette(_palette().palette or [])
    return canvas


def write(canvas: Image.Image, line: Image.Image, x: int, y: int, colour: str, on: str) -> None:
    """Put a line of lettering, centred on the point, on what has the colour `on`."""
    corner = x - line.width // 2, y - line.height // 2
    canvas.paste(_mapped(line, _ramp(on, colour)), corner, line.point(_INKED, "1"))  # pyright: ignore[reportUnknownMemberType]


class Cutout(NamedTuple):
    """A sprite that can lie on anything."""

    image: Image.Image
    mask: Image.Image

    @classmethod
    def of(cls, drawn: Image.Image) -> Self:
        """Cut away the felt that it was drawn on."""
        image, felt = in_palette(drawn), _ramp(FELT, FELT)[0]
        return cls(image, image.point([255 * (each != felt) for each in range(256)], "1"))  # pyright: ignore[reportUnknownMemberType]

    @classmethod
    def blank(cls, width: int, height: int) -> Self:
        return cls(plain(width, height), Image.new("1", (width, height)))

    @property
    def width(self) -> int:
        return self.image.width

    @property
    def height(self) -> int:
        return self.image.height

    def add(self, other: "Cutout", x: int, y: int) -> None:
        self.image.paste(other.image, (x, y), other.mask)
        self.mask.paste(255, (x, y), other.mask)

    def dimmed(self) -> "Cutout":
        return Cutout(_mapped(self.image, _dimming()), self.mask)


def panel(width: int, height: int, radius: int, colour: str, edge: str | None = None) -> Cutout:
    """A rounded box, which is the caller's to write on."""
    ends = _panel_ends(height, radius, colour, edge or colour)
    return Cutout(*(stretched(each, width, height) for each in ends))


def stretched(image: Image.Image, width: int, height: int) -> Image.Image:
    """Make it wider or else taller, by repeating the line of pixels through its middle."""
    (w, h), x, y = image.size, image.width // 2, image.height // 2
    if height == h:
        middle, end, corner = (x, 0, x + 1, h), (x, 0, w, h), (width - w + x, 0)
        start = 0, 0, x, h
    else:
        middle, end, corner = (0, y, w, y + 1), (0, y, w, h), (0, height - h + y)
        start = 0, 0, w, y
    result = image.crop(middle).resize((width, height), Image.Resampling.NEAREST)  # pyright: ignore[reportUnknownMemberType]
    result.paste(image.crop(start))
    result.paste(image.crop(end), corner)
    return result


@cache
def _panel_ends(height: int, radius: int, colour: str, edge: str) -> Cutout:
    width = 2 * radius + 4
    pen = Pen.on_canvas(width, height)
    pen.box((0, 0), (width, height), radius, edge)
    pen.box((2, 2), (width - 2, height - 2), radius - 2, colour)
    return Cutout.of(pen.finish())


def _mapped(image: Image.Image, indices: Sequence[int]) -> Image.Image:
    return Image.frombytes("P", image.size, image.tobytes().translate(bytes(indices)))


@cache
def _ramp(on: str, colour: str) -> bytes:
    """For each level of a mask, the index of the shade that it stands for."""
    shades = _indices(ImageColor.getrgb(shade(on, colour, step)) for step in range(SHADES + 1))
    return bytes(shades[round(level * SHADES / 255)] for level in range(256))


@cache
def _dimming() -> bytes:
    darker = ([round(channel * _DIMMED) for channel in colour] for colour in ink.blends())
    return _indices(darker).ljust(256, b"\0")


def _indices(colours: Iterable[Sequence[int]]) -> bytes:
    pixels = b"".join(map(bytes, colours))
    return in_palette(Image.frombytes("RGB", (len(pixels) // 3, 1), pixels)).tobytes()


@cache
def _palette() -> Image.Image:
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in ink.blends() for channel in colour])
    return palette
