"""Names and translated words, in a font that has accents, Greek and Cyrillic."""

import io
import string
import unicodedata
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

import pymupdf_fonts  # pyright: ignore[reportMissingTypeStubs]
from PIL import Image, ImageDraw, ImageFont

# FreeType keeps a copy of the font for each size, so one size is drawn and then scaled.
_SIZE, _LINE_HEIGHT, _BASELINE = 48, 64, 49
_NARROWEST = 0.74
_NO_CHARACTER = "\uffff"


class _Glyph(NamedTuple):
    mask: Image.Image
    left: int
    advance: int


def prepare() -> None:
    for character in string.ascii_letters + string.digits + " ,.+-…":
        _glyph(character)


def can_draw(text: str) -> bool:
    """Whether the font has every character."""
    missing, text = _glyph(_NO_CHARACTER), unicodedata.normalize("NFC", text)
    return text.isprintable() and all(_glyph(character) != missing for character in text)


def draw_line(text: str, size: float, widest: float) -> Image.Image:
    """A mask of the text, whose capitals are centred. To fit it is narrowed, and then clipped."""
    scale = size / _SIZE
    text = clipped(" ".join(unicodedata.normalize("NFC", text).split()), size, widest)
    mask, x = Image.new("L", (_length(text) + 2, _LINE_HEIGHT)), 1
    for glyph in map(_glyph, text):
        mask.paste(255, (x + glyph.left, 0), glyph.mask)
        x += glyph.advance
    width = max(1, int(min(mask.width * scale, widest)))
    return mask.resize((width, round(_LINE_HEIGHT * scale)), Image.Resampling.HAMMING)  # pyright: ignore[reportUnknownMemberType]


line = lru_cache(maxsize=512)(draw_line)
"""For the sizes that are shown. A pen's lines are too large to keep."""


def clipped(text: str, size: float, widest: float) -> str:
    room = widest / _NARROWEST * _SIZE / size
    if _length(text) <= room:
        return text
    ends = accumulate(_glyph(character).advance for character in text)
    kept = sum(end + _length("…") <= room for end in ends)
    return text[:kept].rstrip() + "…"


def text_width(text: str, size: float) -> float:
    return _length(text) * size / _SIZE


def _length(text: str) -> int:
    return sum(_glyph(character).advance for character in text)


@lru_cache(maxsize=512)
def _glyph(character: str) -> _Glyph:
    """Kept, since FreeType would take milliseconds over each new line."""
    font = _font()
    left, _, right, _ = map(int, font.getbbox(character, anchor="ls"))
    mask = Image.new("L", (max(1, right - left), _LINE_HEIGHT))
    ImageDraw.Draw(mask).text((-left, _BASELINE), character, 255, font, "ls")
    return _Glyph(mask, left, round(font.getlength(character)))


@cache
def _font() -> ImageFont.FreeTypeFont:
    noto_sans_bold = io.BytesIO(pymupdf_fonts.myfont("notosbo"))  # pyright: ignore[reportUnknownMemberType, reportUnknownArgumentType]
    # The basic engine is in every Pillow, so every host draws the same.
    return ImageFont.truetype(noto_sans_bold, _SIZE, layout_engine=ImageFont.Layout.BASIC)
