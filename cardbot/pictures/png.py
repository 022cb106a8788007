"""Saving a picture as a PNG."""

import io

from PIL import Image


def encode(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    # Compressing is most of what a picture costs, so this is the quickest level.
    picture.save(file, "PNG", compress_level=1)
    return file.getvalue()
