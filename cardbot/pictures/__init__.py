"""Pictures of cards. Each is drawn only once it is known that it can be sent."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from cardbot.pictures import lettering, sprites
from cardbot.pictures.charts import draw_chart
from cardbot.pictures.grouping import Group, draw_groups
from cardbot.pictures.layouts import draw_duel, draw_piles, draw_rows
from cardbot.pictures.lettering import can_draw
from cardbot.pictures.rankings import RankedHand, draw_ranking
from cardbot.pictures.readings import draw_reading
from cardbot.pictures.seating import Chair, Name, Placing, TableLayout
from cardbot.pictures.sprites import Caption, get_sprites
from cardbot.pictures.tables import dealers, furniture, oval, pieces
from cardbot.pictures.tables.alt_text import LONGEST, of_podium, of_table
from cardbot.pictures.tables.podium import MOST_PLACES, confetti, draw_podium
from cardbot.wording import ENGLISH, Language, Text, computed, counted, joined, tr, tr_in
from cardbot.wording.cards import card_name
from cardcore import DECK, Card, DrawnTarot, Order, TableCard, TarotCard

__all__ = [
    "Caption",
    "Group",
    "Picture",
    "RankedHand",
    "Side",
    "can_draw",
    "chart",
    "duel",
    "forget_names",
    "groups",
    "hand",
    "piles",
    "podium",
    "prepare",
    "ranking",
    "reading",
    "spread",
    "table",
]

_ROW = 13

Side = Caption | Text
"""Who holds a card: a stock caption, or a name."""


@dataclass(frozen=True, slots=True)
class Picture:
    alt_text: Text
    draw: Callable[[Language], bytes]
    slow: bool = False
    """Whether drawing takes long enough to belong off the event loop."""


def prepare() -> None:
    """Draw the sprites now, which takes a moment, rather than when a player is waiting."""
    get_sprites()
    lettering.prepare()
    furniture.prepare()
    confetti()
    # A rehearsal leaves each kind of plate in the caches, and loads Pillow's PNG writer.
    chair = Chair(Name("0", is_computer=True), "0", "0", has_button=True, bet=1)
    moods = replace(chair, to_move=True), replace(chair, is_out=True), replace(chair, has_won=True)
    layout = TableLayout([chair, *moods], 0, DECK[:1], 4, "0", 0, DECK[:2], DECK[:1], "0")
    table(layout).draw(ENGLISH)


def forget_names() -> None:
    """Empty every cache that can hold a name."""
    for drawn in (lettering.line, sprites.label, sprites.caption, pieces.drawn_plate, pieces.pill):
        drawn.cache_clear()


def hand(cards: Sequence[TableCard]) -> Picture:
    """Sorted cards: in one row, or in a row per suit if that would be too long."""
    return Picture(_names(cards), lambda _: draw_rows(_by_suit(cards)), _has_tarot(cards))


def spread(cards: Sequence[TableCard | None]) -> Picture:
    """Cards in the order given, with `None` for one that is face down."""
    alt_text = computed(lambda language: language.word(_names(cards))[:LONGEST])
    return Picture(alt_text, lambda _: draw_rows(_in_rows(cards)), _has_tarot(cards))


def piles(stock: int, discards: Sequence[TableCard | None]) -> Picture:
    top = _names(discards) if discards else tr_in("no cards", "none")
    alt_text = tr("A deck of {count}. Top discards: {cards}", count=stock, cards=top)
    return Picture(alt_text, partial(draw_piles, stock, discards), _has_tarot(discards))


def groups(rows: Sequence[Sequence[Group]]) -> Picture:
    """Rows of captioned groups of cards."""
    every_group = [group for row in rows for group in row]

    def written(language: Language, write: Callable[[Sequence[TableCard | None]], Text]) -> str:
        return ". ".join(
            language.word(group.caption).replace("\n", ", ")
            + (f": {language.word(write(group.cards))}" if group.cards else "")
            for group in every_group
        )

    def described(language: Language) -> str:
        in_full = written(language, _names)
        return (in_full if len(in_full) <= LONGEST else written(language, _codes))[:LONGEST]

    slow = _has_tarot(card for group in every_group for card in group.cards)
    return Picture(computed(described), partial(draw_groups, rows), slow)


def table(layout: TableLayout) -> Picture:
    arrange = dealers.arrange if layout.has_dealer else oval.arrange
    # One is quick, but a move redraws every view at once, and together they would stall the loop.
    # A dealer's table has no private views, and a thread would nearly double its cost.
    slow = not layout.has_dealer
    return Picture(of_table(layout), lambda language: arrange(layout, language).png(), slow)


def podium(title: Text, places: Sequence[Placing]) -> Picture:
    """The end of a match or of a card night. `places` has the best first."""
    shown = places[:MOST_PLACES]
    return Picture(of_podium(title, shown), partial(draw_podium, title, shown), slow=True)


def ranking(hands: Sequence[RankedHand], alt_text: Text) -> Picture:
    """`hands` has the best first."""
    return Picture(alt_text, partial(draw_ranking, hands), slow=True)


def reading(drawn: Sequence[DrawnTarot], positions: Sequence[Text]) -> Picture:
    """Tarot cards, each above the name of its position. Reversed ones are upside down."""
    names = (
        tr("{card} (reversed)", card=card_name(each.card))
        if each.reversed
        else card_name(each.card)
        for each in drawn
    )
    return Picture(joined(", ", names), partial(draw_reading, drawn, positions), slow=True)


def duel(first: Card, second: Card, order: Order, captions: tuple[Side, Side]) -> Picture:
    lead, names = order.compare(first, second), (card_name(first), card_name(second))
    pairing = tr("{first} against {second}.", first=names[0], second=names[1])
    alt_text = joined(" ", [pairing, _verdict(names, lead)])
    return Picture(alt_text, partial(draw_duel, (first, second), _as_names(captions), lead))


def chart(held: Sequence[int], captions: tuple[Side, Side], lead: int) -> Picture:
    rounds, names = len(held) - 1, _as_names(captions)
    sides = names[0].text, names[1].text
    title = counted(
        rounds,
        "Chart of cards held over {rounds} rounds.",
        "Chart of cards held over {rounds} rounds.",
        rounds=str(rounds),
    )
    course = tr(
        "{side} starts with {first}, holds between {least} and {most}, and ends with {last}.",
        side=sides[0],
        first=held[0],
        least=min(held),
        most=max(held),
        last=held[-1],
    )
    alt_text = joined(" ", [title, course, _verdict(sides, lead)])
    return Picture(alt_text, partial(draw_chart, held, names, lead), slow=True)


def _as_names(sides: tuple[Side, Side]) -> tuple[Name, Name]:
    first, second = (
        Name(side.value, side is Caption.COMPUTER) if isinstance(side, Caption) else Name(side)
        for side in sides
    )
    return first, second


def _verdict(sides: tuple[Text, Text], lead: int) -> Text:
    return tr("{winner} wins.", winner=sides[lead < 0]) if lead else tr("Neither wins.")


def _has_tarot(cards: Iterable[TableCard | None]) -> bool:
    """Its faces are drawn on first use."""
    return TarotCard in map(type, cards)


def _by_suit(cards: Sequence[TableCard]) -> list[Sequence[TableCard | None]]:
    if len(cards) <= _ROW:
        return [cards]
    suits = groupby(cards, lambda card: isinstance(card, Card | TarotCard) and card.suit)
    return [row for _, suit in suits for row in _in_rows(list(suit))]


def _in_rows(cards: Sequence[TableCard | None]) -> list[Sequence[TableCard | None]]:
    return [cards[start : start + _ROW] for start in range(0, len(cards), _ROW)]


def _names(cards: Sequence[TableCard | None]) -> Text:
    if cards and not any(cards):
        return tr("{count} face down", count=len(cards))
    return joined(", ", (card_name(card) if card else tr("face down") for card in cards))


def _codes(cards: Sequence[TableCard | None]) -> str:
    return " ".join(str(card or "??") for card in cards)
