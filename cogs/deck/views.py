"""What the deck's replies say. Only `private_hand` may show a hidden card."""

from collections.abc import Sequence

import discord

import cardcore
from cardbot import pictures
from cardbot.chat.controls import Button, Control, Menu
from cardbot.chat.replies import SIGNS, Reply, codes, listed, mention, plural
from cardbot.chat.requests import Request
from cardcore import Card, Table, TableCard

TYPED_IN_PUBLIC = "Everyone could read what you typed. To discard in secret, tap cards in My hand."
NOT_ANNOUNCED = "Discarded. Here I can tell the table only of cards that you pick below.\n"

_TOP_DISCARDS = 5
_HANDS_LISTED = 40


def overview(request: Request, table: Table) -> Reply:
    top = table.top_discards(_TOP_DISCARDS)
    lines = [_cards_left(len(table.stock))]
    if top:
        lines.append(f"{plural(len(table.discards), 'discard')}, newest last: {codes(top)}")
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


def drawn(request: Request, table: Table, count: int) -> Reply:
    cards = table.top_discards(count)
    lines = [
        f"{mention(request.user_id)} draws",
        codes(cards),
        _cards_left(len(table.stock)),
        f"Turned up for all to see. {request.example('deck deal 2')} adds to your hand instead.",
    ]
    return Reply("\n".join(lines), pictures.spread(cards))


def dealt(table: Table, count: int, players: Sequence[int]) -> Reply:
    to = ("each of " if len(players) > 1 else "") + ", ".join(map(mention, players))
    lines = [f"Dealt {plural(count, 'card')} face down to {to}", _cards_left(len(table.stock))]
    if (most := max(len(table.hand(player)) for player in players)) > count:
        lines.append(
            "That adds to the cards in hand" + (f", making {most}." if len(players) == 1 else ".")
        )
    return Reply("\n".join(lines), pictures.spread([None] * count), _my_hand())


def given_up(user_id: int, table: Table, count: int) -> Reply:
    cards = table.top_discards(count)
    what = f"plays\n{codes(cards)}" if any(cards) else f"discards {plural(count, 'card')} face down"
    holding = f"{len(table.hand(user_id))} still in hand"
    text = f"{mention(user_id)} {what}\n{holding}, {_cards_left(len(table.stock))}"
    return Reply(text, pictures.spread(cards), _my_hand() if table.hands else ())


def shuffled(table: Table) -> Reply:
    held = sum(map(len, table.hands.values()))
    kept = f"\n{plural(held, 'card')} still in hands" if held else ""
    return Reply(f"Shuffled, with the discards back in.\n{_cards_left(len(table.stock))}{kept}")


def at_stake(table: Table) -> str:
    holders = [mention(player) for player in table.hands][:_HANDS_LISTED]
    if others := len(table.hands) - len(holders):
        holders.append(f"{others} more")
    return f"{listed(holders)} {'holds' if len(holders) == 1 else 'hold'} cards here."


def renewed(user_id: int, table: Table) -> Reply:
    return Reply(
        f"{mention(user_id)} starts again from {_made_of(table)}.\n{_cards_left(len(table.stock))}"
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


def too_few(request: Request, table: Table) -> str:
    cures = ["ask for fewer"] if table.stock else []
    if table.discards:
        cures.append(f"bring back the discards with {request.example('deck shuffle')}")
    if not table.stock:
        same = f"deck new {plural(table.decks, 'deck')}{' with jokers' if table.jokers else ''}"
        cures.append(f"start again with {request.example(same.removesuffix(' 1 deck'))}")
    return f"Not enough for that: {_cards_left(len(table.stock))}. You can {', or '.join(cures)}."


def too_many(error: cardcore.HandLimitError) -> str:
    return (
        f"That would give {mention(error.player)} more than the {error.limit} cards that a hand "
        "holds. Deal fewer, or play some first."
    )


def _cards_left(count: int) -> str:
    return f"{plural(count, 'card')} left"


def _made_of(table: Table) -> str:
    return plural(table.decks, "deck") + (f" with {table.jokers} jokers" if table.jokers else "")


def _my_hand() -> list[Control]:
    return [Button("hand", "My hand")]


def _sign(card: TableCard) -> str:
    return SIGNS[card.suit] if isinstance(card, Card) else "🃏"
