"""Taking a player out of every shared deck, so that the others can play on."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from sqlalchemy import Connection, select, union

from cardbot.storage import deck_controls, schema
from cardbot.storage.deck_controls import DeckState
from cardbot.storage.user_ids import (
    column_holds_id,
    column_may_hold_clipped_id,
    holds_id,
    without_id,
)
from cardcore import Discard, Pack, Table, TableCard, TextCard


def erase_user(connection: Connection, user_id: int) -> None:
    decks, controls, hands = schema.decks.c, schema.deck_controls.c, schema.hands.c
    channels = union(
        select(hands.channel_id).where(hands.user_id == user_id),
        select(decks.channel_id).where(
            column_holds_id(decks.pack, user_id)
            | column_holds_id(decks.texts, user_id)
            | column_holds_id(decks.played_by, user_id)
        ),
        select(controls.channel_id).where(
            (controls.locked_by == user_id)
            | column_holds_id(controls.dealers, user_id)
            | column_holds_id(controls.last_deal, user_id)
            | column_may_hold_clipped_id(controls.round, user_id)
            | column_may_hold_clipped_id(controls.last_step, user_id)
        ),
    )
    for channel_id in sorted(connection.scalars(channels)):  # one order, so no deadlock
        if before := deck_controls.get_settled(connection, channel_id):
            deck_controls.save(connection, channel_id, before, _without(before, user_id))


def _without(deck: DeckState, user_id: int) -> DeckState:
    """If the player is on either side of the last change, it can no longer be undone."""
    step = deck.last_step
    if (
        step
        and user_id != step.user_id
        and not any(_is_in(each, user_id) for each in (deck, step.before))
    ):
        return deck
    return _taken_out(deck, user_id)._replace(last_step=None)


def _is_in(deck: DeckState, user_id: int) -> bool:
    return user_id in deck.table.played_by or _taken_out(deck, user_id) != deck


def _taken_out(deck: DeckState, user_id: int) -> DeckState:
    current, deal = deck.round, deck.last_deal
    if deal:
        players = tuple(each for each in deal.players if each != user_id)
        deal = deal._replace(players=players) if players else None
    if current:
        turns = tuple(
            turn._replace(card=_redacted_card(turn.card, user_id))
            for turn in current.turns
            if turn.author_id != user_id and not holds_id(turn.label, user_id)
        )
        current = current._replace(turns=turns) if turns else None
    return deck._replace(
        table=_redacted(_folded(deck.table, user_id), user_id),
        round=current,
        locked_by=None if deck.locked_by == user_id else deck.locked_by,
        dealers=deck.dealers - {user_id},
        last_deal=deal,
    )


def _folded(table: Table, user_id: int) -> Table:
    """Put all that a player holds or has laid down on the discards, face down."""
    laid = dict(table.laid)
    cards = (*table.hand(user_id), *chain(*laid.pop(user_id, ())))
    in_hand = replace(table, hands={**table.hands, user_id: cards}, laid=laid)
    table = in_hand.discard(user_id, cards) if cards else table
    return replace(table, played_by=()) if user_id in table.played_by else table


def _redacted(table: Table, user_id: int) -> Table:
    """Take the ID out of a list's name and cards. Every card stays where it is."""
    if not isinstance(table.pack.cards[0], TextCard):
        return table

    def each(cards: Iterable[TableCard]) -> tuple[TableCard, ...]:
        return tuple(_redacted_card(card, user_id) for card in cards)

    return replace(
        table,
        pack=Pack(without_id(table.pack.name, user_id), each(table.pack.cards)),
        stock=each(table.stock),
        discards=tuple(Discard(_redacted_card(card, user_id), up) for card, up in table.discards),
        hands={player: each(hand) for player, hand in table.hands.items()},
        laid={player: tuple(map(each, sets)) for player, sets in table.laid.items()},
        board=each(table.board),
        removed=each(table.removed),
    )


def _redacted_card(card: TableCard, user_id: int) -> TableCard:
    return TextCard(without_id(card.name, user_id)) if isinstance(card, TextCard) else card
