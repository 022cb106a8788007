"""Seats round an oval table, clockwise from the viewer at the bottom."""

from typing import NamedTuple

from cardbot.pictures.ink import BLACK, GOLD
from cardbot.pictures.palette import Cutout
from cardbot.pictures.seating import Chair, TableLayout
from cardbot.pictures.tables import furniture, pieces
from cardbot.pictures.tables.furniture import MIDDLE, WIDTH, Size
from cardbot.pictures.tables.pieces import CAPTION_HEIGHT, PLATE_HEIGHT, PLATE_MIDDLE, PLATE_WIDTH
from cardbot.pictures.tables.scene import Scene
from cardbot.wording import Language, tr

_EDGE = 4
_LEFT = _EDGE + PLATE_WIDTH // 2
_BELOW_TOP_SEATS = _EDGE + PLATE_HEIGHT + 1
_BETWEEN_SIDES = WIDTH - 2 * (_EDGE + PLATE_WIDTH + 2)
_FRONT_WIDTH, _FRONT_HEIGHT = 106, 64
# By the number of chairs: how many are on each side, and where those along the top are.
_SEATING = {
    1: (0, ()),
    2: (0, (MIDDLE,)),
    3: (0, (190, 450)),
    4: (1, (MIDDLE,)),
    5: (1, (215, 425)),
    6: (1, (150, MIDDLE, 490)),
    7: (2, (215, 425)),
    8: (2, (150, MIDDLE, 490)),
}


class _Spot(NamedTuple):
    plate: tuple[int, int]
    """The middle of its top edge."""
    front: tuple[int, int]
    """The middle of what lies before it."""

    def mirrored(self) -> "_Spot":
        return _Spot(*((WIDTH - x, y) for x, y in self))


def arrange(layout: TableLayout, language: Language) -> Scene:
    scene, first = Scene(), layout.viewer or 0
    chairs = [*layout.chairs[first:], *layout.chairs[:first]]
    is_trick = len(chairs) == 4 and not (layout.middle or layout.empty_places)
    spots = (_lay_trick if is_trick else _lay_middle)(scene, layout, language)
    for seat, (chair, spot) in enumerate(zip(chairs, spots, strict=True)):
        scene.hang(pieces.plate(chair, language, _tags(chair, language)), *spot.plate)
        is_shown_below = seat == 0 and bool(layout.hand)
        front = _played(chair, layout) if is_trick else _front(chair, is_shown_below, language)
        if front:
            scene.centre(front, *spot.front)
    foot = spots[0].plate[1]
    scene.table, scene.height = (_EDGE + 18, foot + 42), foot + PLATE_HEIGHT + 2
    if layout.hand_caption:
        caption = pieces.pill(language.word(layout.hand_caption), 232, GOLD, BLACK)
        scene.centre(caption, MIDDLE + PLATE_WIDTH // 2 + 6 + caption.width // 2, foot + 58)
    if layout.hand:
        hand = pieces.hand(layout.hand, layout.dimmed)
        scene.hang(hand, MIDDLE, scene.height)
        scene.height += hand.height
    return scene


def _lay_trick(scene: Scene, layout: TableLayout, language: Language) -> list[_Spot]:
    """The four cards make a cross, and so the caption goes aside once there are any."""
    reach = Size.LARGE.height // 2 + pieces.RING + 1
    y = _BELOW_TOP_SEATS + 2 * reach
    foot = y + 2 * reach + 4
    if layout.caption and _has_piles(layout):
        caption = pieces.pill(language.word(layout.caption), 232, on=BLACK)
        scene.centre(caption, MIDDLE - PLATE_WIDTH // 2 - 6 - caption.width // 2, foot + 58)
    elif layout.caption:
        scene.centre(pieces.pill(language.word(layout.caption), _BETWEEN_SIDES), MIDDLE, y)
    left = _Spot((_LEFT, y - PLATE_MIDDLE), (MIDDLE - 92, y))
    top = _Spot((MIDDLE, _EDGE), (MIDDLE, y - reach))
    return [_Spot((MIDDLE, foot), (MIDDLE, y + reach)), left, top, left.mirrored()]


def _lay_middle(scene: Scene, layout: TableLayout, language: Language) -> list[_Spot]:
    """Lay the board or the top card, and return the spots round it."""
    per_side, along_top = _SEATING[len(layout.chairs)]
    places = len(layout.middle) + layout.empty_places
    has_stakes = places > 1 or _has_piles(layout) or any(each.bet for each in layout.chairs)
    band = _FRONT_HEIGHT if has_stakes or per_side == 2 else Size.LEAST.height + 4
    size = Size.WHOLE if places == 1 else Size.MEDIUM if per_side else Size.LARGE
    top = _BELOW_TOP_SEATS + band + (band if per_side == 2 else 2)
    y, bottom = top + size.height // 2, top + size.height + 4
    row = [furniture.card(face, size) for face in layout.middle]
    for place, card in enumerate(row + [pieces.empty_place(size)] * layout.empty_places):
        scene.hang(card, MIDDLE + (2 * place + 1 - places) * (size.width + 4) // 2, top)
    if layout.direction:
        for side in (-1, 1):
            scene.centre(furniture.arrow(side, layout.direction), MIDDLE + side * 140, y)
    if layout.named_suit:
        scene.centre(furniture.suit_sign(layout.named_suit), MIDDLE + 92, y)
    if layout.caption:
        scene.hang(pieces.pill(language.word(layout.caption), 300), MIDDLE, bottom)
    below = bottom + CAPTION_HEIGHT
    foot = below + (band if has_stakes or per_side == 2 or not layout.hand else 6)

    inside = _EDGE + PLATE_WIDTH + 2 + _FRONT_WIDTH // 2
    if per_side == 2:
        lower, upper = below + band // 2, top - band // 2
        left = [
            _Spot((_LEFT, lower - PLATE_MIDDLE - 12), (inside, lower)),
            _Spot((_LEFT, upper - PLATE_MIDDLE + 6), (inside, upper)),
        ]
    else:
        left = [_Spot((_LEFT, y - 46), (_LEFT + 34, y + 34 + band // 2))][:per_side]
    tops = [_Spot((x, _EDGE), (x, _BELOW_TOP_SEATS + band // 2)) for x in along_top]
    viewer = _Spot((MIDDLE, foot), (MIDDLE, below + band // 2))
    return [viewer, *left, *tops, *(spot.mirrored() for spot in reversed(left))]


def _has_piles(layout: TableLayout) -> bool:
    return any(pile.cards for chair in layout.chairs for pile in chair.piles)


def _played(chair: Chair, layout: TableLayout) -> Cutout | None:
    if chair.piles and chair.piles[0].cards:
        return pieces.pile(chair.piles[0].cards[:1], Size.LARGE, chair.piles[0].marked)
    return pieces.empty_place(Size.LARGE) if _has_piles(layout) else None


def _front(chair: Chair, is_shown_below: bool, language: Language) -> Cutout | None:
    if chair.piles:
        return pieces.pile(chair.piles[0].cards, Size.TINY, chair.piles[0].marked)
    if chair.bet:
        return pieces.bet(chair.bet, _FRONT_WIDTH, language)
    return pieces.backs(chair.held) if chair.held and not is_shown_below else None


def _tags(chair: Chair, language: Language) -> list[str]:
    """What has no room before a seat whose cards lie there."""
    captions = [language.word(pile.caption) for pile in chair.piles if pile.caption]
    stake = language.word(tr("bet {chips}", chips=chair.bet))
    return [*captions, stake] if chair.piles and chair.bet else captions
