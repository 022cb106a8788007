"""The private hand, which is the only reply of the deck's that may show a hidden card."""

import zlib
from collections import Counter
from collections.abc import Iterable, Sequence

import discord

import cardcore
from cardbot import pictures
from cardbot.chat.controls import Button, Control, Menu, MenuItem, PersonMenu, read_id
from cardbot.chat.replies import SIGNS, Reply, mention
from cardbot.chat.requests import Request
from cardbot.storage.card_codes import code_of, written
from cardbot.wording import Phrase, concat, lines, tr, tr_in, verbatim
from cardbot.wording.cards import card_name
from cardcore import Card, Joker, Table, TableCard, TextCard
from cardcore.parsing.names import with_emoji_named
from cogs.deck.naming import if_pictured, in_full

OUT_OF_DATE = tr("That was out of date, so nothing has changed.")
NOT_ANNOUNCED = tr("Done. Here I can tell the table only of cards that you pick below.")

SORT = "hand-sort"

_SUIT, _RANK = "suit", "rank"
_PLAIN = discord.ButtonStyle.secondary


def hand(
    request: Request,
    table: Table,
    note: Phrase | None = None,
    receiver_id: int | None = None,
    *,
    order: str = "",
) -> Reply:
    """With a `receiver_id`, it asks which cards to give them.

    Without an `order`, it keeps that of the hand which was tapped.
    """
    assert request.interaction  # nothing else can be answered privately
    cards = table.hand(request.user_id)
    seen = mark_of(cards)
    draw = Button("hand-draw", tr_in("take a card", "Draw"), seen)
    by_rank = (order or _order_shown(request.interaction.message)) == _RANK
    if by_rank and table.pack == cardcore.STANDARD:
        cards = [cards[place] for place in reversed(table.pack.highest_first(cards))]
    if not cards:
        deal = request.example("deck deal 5")
        empty = tr("You hold no cards here. {command} deals you some.", command=deal)
        return Reply(lines(note, empty), controls=[draw], private=True)
    in_words = request.personal.words
    text = lines(note, tr("Your hand"), in_full(table.pack, cards, in_words=in_words))
    # Discord's client keeps a pick through an edit, so each drawing has values and IDs of its own.
    drawing = f"{request.interaction.id:x}"
    # Numbered, because a menu's values must differ and several decks hold the same card.
    options = [_option(card, f"{drawing}.{place}") for place, card in enumerate(cards)]
    controls: list[Control]
    if receiver_id:
        text = lines(text, tr("Which do you give to {player}?", player=mention(receiver_id)))
        give = Menu("give", tr("Give face down…"), options, receiver_id)
        controls = [give, Button("hand-again", tr("Back"), style=_PLAIN)]
    else:
        controls = [
            Menu("play", tr("Play face up…"), options),
            Menu("lay", tr("Lay down…"), options),
            Menu("discard", tr("Discard face down…"), options),
            *([] if request.is_bot_dm else [PersonMenu("give-to", tr("Give cards to…"), drawing)]),
            draw,
            Button("play-all", tr("Play all"), seen, _PLAIN),
            Button("discard-all", tr("Discard all"), seen, _PLAIN),
        ]
    if table.pack == cardcore.STANDARD and not receiver_id:
        label, other = (tr("Sort by suit"), _SUIT) if by_rank else (tr("Sort by rank"), _RANK)
        controls.append(Button(SORT, label, other, _PLAIN))
    picture = pictures.spread(cards) if by_rank else pictures.hand(cards)
    return Reply(
        text, None if in_words else if_pictured(table.pack, picture), controls, private=True
    )


def _order_shown(message: discord.Message | None) -> str:
    """A hand's button offers the order that it is not in."""
    rows = (
        row for row in (message.components if message else ()) if isinstance(row, discord.ActionRow)
    )
    ids = (read_id(item.custom_id or "") for row in rows for item in row.children)
    return _RANK if (SORT, _SUIT) in ids else _SUIT


def _option(card: TableCard, key: str) -> MenuItem:
    value = f"{key}={code_of(card)}"
    if isinstance(card, TextCard):  # a label is never formatted
        return MenuItem(verbatim(with_emoji_named(card.name)), value)
    if not isinstance(card, Card | Joker):
        return MenuItem(card_name(card), value)
    emoji = SIGNS[card.suit] if isinstance(card, Card) else "🃏"
    return MenuItem(concat(card_name(card), f" ({card})"), value, emoji)


def cards_chosen(request: Request, values: str, held: Sequence[TableCard]) -> list[TableCard]:
    """Return the cards picked from a menu. Raises `NotHeldError` if the menu is out of date.

    Other cards may have left the hand. But one that has come in may mean another game, and a
    picked card must not be stood in for by its twin.
    """
    assert request.interaction and request.interaction.message
    message, picks = request.interaction.message, values.split()
    chosen, offered = _codes_in(picks), _on_offer(message)
    shown, now = Counter(_codes_in(offered)), Counter(map(code_of, held))
    if now - shown or (shown - now).keys() & chosen or not offered.issuperset(picks):
        raise cardcore.NotHeldError
    by_code = {code_of(card): card for card in held}
    return [by_code[code] for code in chosen]


def _codes_in(values: Iterable[str]) -> list[str]:
    return [value.partition("=")[2] for value in values]


def _on_offer(message: discord.Message) -> set[str]:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    menus = (item for row in rows for item in row.children if isinstance(item, discord.SelectMenu))
    return {option.value for menu in menus for option in menu.options}


def mark_of(cards: Sequence[TableCard]) -> str:
    """Tells a hand from another, so that an old button cannot move cards that it never showed."""
    return f"{zlib.crc32(written(cards).encode()):x}"
