"""Writing any pack's cards in a message, so that they fit and a player's own text stays text."""

import heapq
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

import cardcore
from cardbot.chat.replies import card_problem, codes, echo, literal
from cardbot.errors import RefusalError
from cardbot.pictures import Picture
from cardbot.wording import Language, Phrase, Text, computed, counted, tr
from cardbot.wording.cards import card_name
from cardcore import STANDARD, Pack, Table, TableCard, TextCard

ROOM = 1600
"""What a message has for its cards, beside its other words."""

_SEPARATOR = ", "
_SHORTEST_CLIP = 8
_CHOICES_NAMED = 4


def named(card: TableCard, length: int = 100) -> Text:
    """One card in words. A player's own text is clipped to `length`."""
    return literal(card.name, length) if isinstance(card, TextCard) else card_name(card)


def listing(pack: Pack, cards: Sequence[TableCard | None], room: int = ROOM) -> Text:
    """Several cards, with `None` for one that is face down.

    If they need more than `room`, long names are clipped, and then the first cards are left out.
    """
    if pack == STANDARD:
        text = codes(cards)
        return text if len(text) <= room else "… " + text[2 - room :].partition(" ")[2]
    return computed(partial(_names_within, cards, room))


def in_full(pack: Pack, cards: Sequence[TableCard | None], *, in_words: bool = False) -> Text:
    """Like `listing`, but a player's own cards are one to a line, with counts."""
    if not isinstance(pack.cards[0], TextCard):
        return computed(partial(_names_within, cards, ROOM)) if in_words else listing(pack, cards)
    copies = Counter(card.name for card in cards if card)
    for length in (100, 60, 40, 25, _SHORTEST_CLIP):
        text = "\n".join(with_count(name, count, length) for name, count in copies.items())
        if len(text) <= ROOM:
            return text
    return listing(pack, cards)


def with_count(name: str, count: int, length: int = 100) -> str:
    return literal(name, length) + (f" ×{count}" if count > 1 else "")


def shown_in(language: Language) -> Callable[[TableCard], str]:
    return lambda card: language.word(card_name(card))


def _names_within(cards: Sequence[TableCard | None], room: int, language: Language) -> str:
    names: list[str] = []
    for length in (100, 60, 40, 25, 15, _SHORTEST_CLIP):
        names = [language.word(named(card, length)) if card else "??" for card in cards]
        if len(text := _SEPARATOR.join(names)) <= room:
            return text
    kept: list[str] = []
    for name in reversed(names):
        if (room := room - len(name) - len(_SEPARATOR)) < 1:
            break
        kept.append(name)
    return _SEPARATOR.join(["…", *reversed(kept)])


def unreadable(pack: Pack, error: cardcore.NotACardError) -> Phrase:
    """Say what is wrong with a typed card. It goes by the pack, and so gives no hand away."""
    if pack == STANDARD:
        return card_problem(error)
    typed = echo(error.text, 40)
    if not isinstance(error, cardcore.AmbiguousCardError):
        return tr("This deck has no card called {typed}.", typed=typed)
    choices = _SEPARATOR.join(literal(name, 40) for name in error.choices[:_CHOICES_NAMED])
    if (others := len(error.choices) - _CHOICES_NAMED) <= 0:
        return tr("{typed} could be any of these: {choices}.", typed=typed, choices=choices)
    return counted(
        others,
        "{typed} could be any of these, or {count} other: {choices}.",
        "{typed} could be any of these, or {count} others: {choices}.",
        typed=typed,
        choices=choices,
    )


def check_room(
    language: Language, pack: Pack, cards: Sequence[TableCard], room: int = ROOM
) -> None:
    """Refuse to show cards that one message could not name in full."""
    lengths = (len(language.word(named(card)) + _SEPARATOR) for card in cards)
    if pack != STANDARD and sum(lengths) > room:
        raise RefusalError(
            tr(
                "That many of these cards could be too long for one message. "
                "Nothing has moved, so try fewer."
            )
        )


def check_room_to_draw(language: Language, table: Table, count: int, room: int = ROOM) -> None:
    """This goes by the pack's longest names, so that a refusal says nothing of the next cards."""
    if table.pack != STANDARD:
        every_card = table.pack.cards * table.decks
        longest = heapq.nlargest(
            count, every_card, lambda card: len(language.word(card_name(card)))
        )
        check_room(language, table.pack, longest, room)


def if_pictured(pack: Pack, picture: Picture) -> Picture | None:
    return None if isinstance(pack.cards[0], TextCard) else picture
