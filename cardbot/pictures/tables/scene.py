"""Pieces and where they go, which is settled before anything is pasted."""

from dataclasses import dataclass, field

from cardbot.pictures.palette import Cutout
from cardbot.pictures.png import encode
from cardbot.pictures.tables import furniture


@dataclass(slots=True)
class Scene:
    height: int = 0
    table: tuple[int, int] = (0, 0)
    """Its top and bottom."""
    pieces: list[tuple[Cutout, int, int]] = field(default_factory=list[tuple[Cutout, int, int]])
    """Each with its top left corner."""

    def hang(self, piece: Cutout, x: int, top: int) -> None:
        """Add a piece whose middle is at `x`."""
        self.pieces.append((piece, x - piece.width // 2, top))

    def centre(self, piece: Cutout, x: int, y: int) -> None:
        self.hang(piece, x, y - piece.height // 2)

    def png(self) -> bytes:
        canvas = furniture.room(self.height, *self.table).copy()
        for piece, x, y in self.pieces:
            canvas.paste(piece.image, (x, y), piece.mask)
        return encode(canvas)
