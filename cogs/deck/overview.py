"""Bare `!deck`: all that is on show at the table, in one message."""

from collections.abc import Sequence

from cardbot import pictures
from cardbot.chat.replies import Reply, counted, mention
from cardbot.chat.requests import Request
from cardbot.pictures import Group
from cardbot.storage.deck_controls import DeckState
from cardcore import STANDARD, Table, TableCard
from cogs.deck.naming import ROOM, if_pictured, listing
from cogs.deck.views import HANDS_LISTED, MY_HAND, cards_left, pack_name

_TOP_DISCARDS = 5
# This leaves room for a line about the lock.
_LONGEST = 1850
_LEAST_ROOM = 200


def overview(request: Request, deck: DeckState) -> Reply:
    table = deck.table
    top = table.top_discards(max(_TOP_DISCARDS, table.latest))
    room, players = ROOM, HANDS_LISTED
    while len(text := "\n".join(_lines(table, top, room, players))) > _LONGEST:
        if room > _LEAST_ROOM:
            room -= _LEAST_ROOM
        else:
            players -= 1
    if not (top or table.hands or table.board or table.laid):
        text += (
            f"\nTry {request.example('deck draw')} or {request.example('deck deal 5')}. "
            f"{request.example('help deck')} has the rest."
        )
    if deck.locked_by:
        text += f"\n🔒 Locked by {mention(deck.locked_by)}"
    return Reply(text, if_pictured(table.pack, _piles(table, top)), MY_HAND if table.hands else ())


def _lines(table: Table, top: Sequence[TableCard | None], room: int, players: int) -> list[str]:
    """Each list of cards gets `room`, and so many `players` are listed."""
    lines = [cards_left(table)]
    if top:
        one, many = (
            "{count} discard, newest last: {cards}",
            "{count} discards, newest last: {cards}",
        )
        lines.append(counted(len(table.discards), one, many, cards=listing(table.pack, top, room)))
    if table.board:
        lines.append(f"Board: {listing(table.pack, table.board, room)}")
    seated = [*dict.fromkeys([*table.hands, *table.laid])]
    lines += [_player(table, user_id, room) for user_id in seated[:players]]
    if unlisted := len(seated[players:]):
        lines.append(counted(unlisted, "and {count} more player", "and {count} more players"))
    lines.append(_made_of(table))
    if out := len(table.removed):
        lines.append(counted(out, "{count} card removed", "{count} cards removed"))
    return lines


def _player(table: Table, user_id: int, room: int) -> str:
    one, many = "{player} holds {count} card", "{player} holds {count} cards"
    holds = counted(len(table.hand(user_id)), one, many, player=mention(user_id))
    if not (sets := table.laid.get(user_id)):
        return holds
    cards = "\n".join(listing(table.pack, each) for each in sets)
    if len(cards) > room:
        cards = listing(table.pack, [card for each in sets for card in each], room)
    one, many = "{count} set laid down:\n{cards}", "{count} sets laid down:\n{cards}"
    return f"{holds}\n{counted(len(sets), one, many, cards=cards)}"


def _piles(table: Table, top: Sequence[TableCard | None]) -> pictures.Picture:
    if len(top) <= _TOP_DISCARDS and not table.board:
        return pictures.piles(len(table.stock), top)
    stock = Group(f"Deck of {len(table.stock)}", [None] if table.stock else [])
    rows = [[Group("Board", table.board)]] if table.board else []
    return pictures.groups([*rows, [stock, *([Group("Discards", top)] if top else [])]])


def _made_of(table: Table) -> str:
    if table.pack != STANDARD:
        one, many = "Made of the {pack} deck", "Made of {count} {pack} decks"
    elif table.jokers:
        one = "Made of {count} deck with {jokers} jokers"
        many = "Made of {count} decks with {jokers} jokers"
    else:
        one, many = "Made of {count} deck, with no jokers", "Made of {count} decks, with no jokers"
    return counted(table.decks, one, many, jokers=table.jokers, pack=pack_name(table))
