"""What the deck's replies say. Only `private_hand` may show a hidden card."""

from collections.abc import Sequence

import discord

import cardcore
from cardbot import pictures
from cardbot.chat.controls import Button, Control, Menu
from cardbot.chat.replies import Reply, codes, mention, plural
from cardbot.chat.requests import Request
from cardcore import Card, Suit, Table, TableCard

_TOP_DISCARDS = 5
_HANDS_LISTED = 40
_SIGNS = {Suit.CLUBS: "♣️", Suit.DIAMONDS: "♦️", Suit.HEARTS: "♥️", Suit.SPADES: "♠️"}


def overview(request: Request, table: Table) -> Reply:
    top = table.top_discards(_TOP_DISCARDS)
    lines = [_cards_left(len(table.stock))]
    if top:
        lines.append(f"{plural(len(table.discards), 'discard')}, newest last: {_public_codes(top)}")
    hands = [
        f"{mention(player)} holds {plural(len(cards), 'card')}"
        for player, cards in table.hands.items()
    ]
    lines += hands[:_HANDS_LISTED]
    if len(hands) > _HANDS_LISTED:
        lines.append(f"and {plural(len(hands) - _HANDS_LISTED, 'more player')}")
    if not (top or hands):
        lines.append(
            f"Try {request.example('deck draw')} or {request.example('deck deal 5')}. "
            f"{request.example('help deck')} has the rest."
        )
    return Reply(
        "\n".join(lines), pictures.piles(len(table.stock), top), _my_hand() if hands else ()
    )


def drawn(user_id: int, table: Table, count: int) -> Reply:
    cards = table.top_discards(count)
    text = f"{mention(user_id)} draws\n{_public_codes(cards)}\n{_cards_left(len(table.stock))}"
    return Reply(text, pictures.spread(cards))


def dealt(table: Table, count: int, players: Sequence[int]) -> Reply:
    to = ("each of " if len(players) > 1 else "") + ", ".join(map(mention, players))
    text = f"Dealt {plural(count, 'card')} face down to {to}\n{_cards_left(len(table.stock))}"
    return Reply(text, pictures.spread([None] * count), _my_hand())


def given_up(user_id: int, table: Table, count: int) -> Reply:
    cards = table.top_discards(count)
    what = (
        f"plays\n{_public_codes(cards)}"
        if any(cards)
        else f"discards {plural(count, 'card')} face down"
    )
    holding = f"{len(table.hand(user_id))} still in hand"
    text = f"{mention(user_id)} {what}\n{holding}, {_cards_left(len(table.stock))}"
    return Reply(text, pictures.spread(cards), _my_hand() if table.hands else ())


def shuffled(table: Table) -> Reply:
    return Reply(f"Shuffled, with the discards back in.\n{_cards_left(len(table.stock))}")


def renewed(table: Table, decks: int, jokers: bool) -> Reply:
    extras = f" with {2 * decks} jokers" if jokers else ""
    return Reply(
        f"Starting again from {plural(decks, 'deck')}{extras}.\n{_cards_left(len(table.stock))}"
    )


def way_to_hand() -> Reply:
    return Reply(
        "Tap to see your hand and pick from it. Nobody else will see it.", None, _my_hand()
    )


def private_hand(request: Request, table: Table, note: str = "") -> Reply:
    assert request.interaction  # nothing else can be answered privately
    cards = table.hand(request.user_id)
    if not cards:
        text = f"{note}You hold no cards here. {request.example('deck deal 5')} deals you some."
        return Reply(text, private=True)
    # Numbered, because a menu's values must differ and several decks hold the same card.
    options = [
        discord.SelectOption(
            label=f"{card.name} ({card})", value=f"{place}={card}", emoji=_sign(card)
        )
        for place, card in enumerate(cards)
    ]
    menus = [Menu("play", "Play face up…", options), Menu("discard", "Discard face down…", options)]
    return Reply(f"{note}Your hand\n{codes(cards)}", pictures.hand(cards), menus, private=True)


def cards_chosen(values: str) -> list[TableCard]:
    return cardcore.parse_table_cards(" ".join(value.partition("=")[2] for value in values.split()))


def too_few(request: Request, error: cardcore.NotEnoughCardsError) -> str:
    cures = ["ask for fewer"] if error.left else []
    if error.discarded:
        cures.append(f"bring back the discards with {request.example('deck shuffle')}")
    if not error.left:
        cures.append(f"start again with {request.example('deck new')}")
    return f"Not enough for that: {_cards_left(error.left)}. You can {', or '.join(cures)}."


def too_many(error: cardcore.HandLimitError) -> str:
    return (
        f"That would give {mention(error.player)} more than the {error.limit} cards that a hand "
        "holds. Deal fewer, or play some first."
    )


def _cards_left(count: int) -> str:
    return f"{count} cards left"  # one fixed form, even for 1, so that scripts can rely on it


def _public_codes(cards: Sequence[TableCard | None]) -> str:
    return " ".join(str(card or "??") for card in cards)


def _my_hand() -> list[Control]:
    return [Button("hand", "My hand")]


def _sign(card: TableCard) -> str:
    return _SIGNS[card.suit] if isinstance(card, Card) else "🃏"
