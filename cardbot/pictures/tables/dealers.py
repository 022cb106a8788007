"""A dealer's table: the dealer's hand at the top, and one or two rows of seats that face it."""

from collections.abc import Sequence

from cardbot.pictures.ink import BLACK, GOLD
from cardbot.pictures.palette import Cutout
from cardbot.pictures.seating import Chair, Pile, TableLayout
from cardbot.pictures.tables import pieces
from cardbot.pictures.tables.furniture import CORNER, MIDDLE, WIDTH, Size
from cardbot.pictures.tables.pieces import CAPTION_HEIGHT, PLATE_HEIGHT, PLATE_WIDTH
from cardbot.pictures.tables.scene import Scene
from cardbot.wording import Language, tr

_ROOM, _GAP = WIDTH - 16, 6
_LABEL_HEIGHT = 26


def arrange(layout: TableLayout, language: Language) -> Scene:
    scene, rows = Scene(), _rows(layout)
    # The largest cards, and the most height that a seat's piles may take.
    if len(rows) == 2:
        largest, tallest = Size.MEDIUM, 142
    else:
        largest, tallest = Size.WHOLE if len(layout.chairs) <= 2 else Size.LARGE, 260
    sizes = [size for size in Size if size.height <= largest.height]
    fitting = (each for each in sizes if pieces.pile_width(len(layout.middle), each) <= 540)
    dealt = pieces.pile(layout.middle, next(fitting, Size.LEAST))
    scene.hang(dealt, MIDDLE, _GAP)
    y = _GAP + dealt.height + 2
    if layout.caption:
        scene.hang(pieces.pill(language.word(layout.caption), 400), MIDDLE, y)
    y += CAPTION_HEIGHT + (4 if len(rows) == 2 else 16)
    for row in rows:
        y = _lay_row(scene, row, y, sizes, tallest, language)
    scene.table, scene.height = (-CORNER, y - PLATE_HEIGHT + 42), y + 2
    return scene


def _rows(layout: TableLayout) -> list[list[Chair]]:
    """From the top, each from left to right, so that play runs clockwise."""
    count = len(layout.chairs)
    near = count if count <= 3 else (count + 1) // 2
    first = 0 if layout.viewer is None else (layout.viewer - near // 2) % count
    chairs = [*layout.chairs[first:], *layout.chairs[:first]]
    return [row for row in (chairs[near:], chairs[:near][::-1]) if row]


def _lay_row(
    scene: Scene, row: list[Chair], top: int, sizes: list[Size], tallest: int, language: Language
) -> int:
    """Return where the row ends. A seat that has split gets more of the width."""
    needs = [max(1, sum(len(pile.cards) for pile in chair.piles) - 2) for chair in row]
    least = PLATE_WIDTH + 30
    widths = [least + (_ROOM - least * len(row)) * need // sum(needs) for need in needs]
    blocks = [
        _block(chair.piles, sizes, min(width - _GAP, 540), tallest, language)
        for chair, width in zip(row, widths, strict=True)
    ]
    foot, left = top + max(block.height for block in blocks) + 2, (WIDTH - _ROOM) // 2
    for chair, width, block in zip(row, widths, blocks, strict=True):
        x, left = left + width // 2, left + width
        scene.hang(block, x, foot - 2 - block.height)
        stake = [language.word(tr("bet {chips}", chips=chair.bet))] if chair.bet else []
        scene.hang(pieces.plate(chair, language, stake), x, foot)
    return foot + PLATE_HEIGHT


def _block(
    piles: Sequence[Pile], sizes: list[Size], width: int, tallest: int, language: Language
) -> Cutout:
    """A seat's piles, in the largest cards that fit. Past the least size it grows taller."""

    def height(size: Size) -> int:
        return len(_lines(piles, size, width)) * (size.height + 2 * pieces.RING + _LABEL_HEIGHT)

    longest = max((len(pile.cards) for pile in piles), default=0)
    fitting = (s for s in sizes if pieces.pile_width(longest, s) <= width and height(s) <= tallest)
    size = next(fitting, Size.LEAST)
    block, y = Cutout.blank(width, max(1, height(size))), 0
    for line in _lines(piles, size, width):
        spare = (width - sum(_width(pile, size, width) for pile in line)) // len(line)
        room = min(spare, 40) if len(line) > 1 else spare
        left = (spare - room) * len(line) // 2
        for pile in line:
            share = _width(pile, size, width) + room
            laid = pieces.pile(pile.cards, size, pile.marked, widest=width)
            block.add(laid, left + (share - laid.width) // 2, y)
            if pile.caption:
                colours = (BLACK, GOLD) if pile.marked else ()
                words = language.word(pile.caption)
                label = pieces.pill(words, share - 2, *colours, height=_LABEL_HEIGHT)
                block.add(label, left + (share - label.width) // 2, y + laid.height)
            left += share
        y += size.height + 2 * pieces.RING + _LABEL_HEIGHT
    return block


def _width(pile: Pile, size: Size, widest: int) -> int:
    return min(widest, max(pieces.pile_width(len(pile.cards), size) + 4, 84))


def _lines(piles: Sequence[Pile], size: Size, width: int) -> list[list[Pile]]:
    lines: list[list[Pile]] = []
    for pile in piles:
        if lines and sum(_width(each, size, width) for each in (*lines[-1], pile)) <= width:
            lines[-1].append(pile)
        else:
            lines.append([pile])
    return lines
