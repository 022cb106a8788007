"""Saving a palette picture as a PNG.

Compressing is most of what a picture costs. `Image.save` can use only zlib, and ISA-L does the same
job several times as fast, so the file's four chunks are put together here.
"""

import io
import struct

from PIL import Image
from PIL.PngImagePlugin import putchunk

try:
    from isal import isal_zlib as zlib
except ImportError:  # it is not built for every processor
    import zlib

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
# Eight bits a pixel, a palette, the standard compression and filters, and no interlacing.
_FORMAT = bytes([8, 3, 0, 0, 0])
_LEVEL = 1


def encode(picture: Image.Image) -> bytes:
    # Each row opens with a zero, for "not filtered". Cropping beyond the left edge puts it there.
    rows = picture.crop((-1, 0, *picture.size)).tobytes()
    file = io.BytesIO()
    file.write(_SIGNATURE)
    putchunk(file, b"IHDR", struct.pack(">II", *picture.size), _FORMAT)
    putchunk(file, b"PLTE", bytes(picture.getpalette() or ()))
    putchunk(file, b"IDAT", zlib.compress(rows, _LEVEL))  # pyright: ignore[reportUnknownMemberType]
    putchunk(file, b"IEND")
    return file.getvalue()
