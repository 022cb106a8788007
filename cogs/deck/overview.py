"""Bare `!deck`: all that is on show at the table, in one message."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from cardbot import pictures
from cardbot.chat.replies import Reply, mention
from cardbot.chat.requests import Request
from cardbot.pictures import Group
from cardbot.storage.deck_controls import DeckState
from cardbot.wording import Language, Phrase, computed, counted, lines, tr
from cardcore import STANDARD, Table, TableCard
from cogs.deck.naming import ROOM, if_pictured, listing
from cogs.deck.views import HANDS_LISTED, MY_HAND, cards_left, pack_name

_TOP_DISCARDS = 5
_LONGEST_TRICK = 8
# This leaves room for a line about the lock.
_LONGEST = 1850
_LEAST_ROOM = 200


def overview(request: Request, deck: DeckState) -> Reply:
    table = deck.table
    trick = len(set(table.played_by[-_LONGEST_TRICK:]))
    top = table.top_discards(max(_TOP_DISCARDS, table.latest, trick))
    said = [computed(partial(_fitted, table, top))]
    if not (top or table.hands or table.board or table.laid):
        said.append(
            tr(
                "Try {draw} or {deal}. {help} has the rest.",
                draw=request.example("deck draw"),
                deal=request.example("deck deal 5"),
                help=request.example("help deck"),
            )
        )
    if deck.locked_by:
        said.append(tr("🔒 Locked by {player}", player=mention(deck.locked_by)))
    picture = if_pictured(table.pack, _piles(table, top))
    return Reply(lines(*said), picture, MY_HAND if table.hands else ())


def _fitted(table: Table, top: Sequence[TableCard | None], language: Language) -> str:
    room, players = ROOM, HANDS_LISTED
    while len(text := language.word(_described(table, top, room, players))) > _LONGEST:
        if room > _LEAST_ROOM:
            room -= _LEAST_ROOM
        else:
            players -= 1
    return text


def _described(table: Table, top: Sequence[TableCard | None], room: int, players: int) -> Phrase:
    """Each list of cards gets `room`, and so many `players` are listed."""
    said = [cards_left(table)]
    if top:
        said.append(
            counted(
                len(table.discards),
                "{count} discard, newest last: {cards}",
                "{count} discards, newest last: {cards}",
                cards=listing(table.pack, top, room),
            )
        )
    said += _plays(table, top, room)
    if table.board:
        said.append(tr("Board: {cards}", cards=listing(table.pack, table.board, room)))
    seated = [*dict.fromkeys([*table.hands, *table.laid])]
    said += [_player(table, user_id, room) for user_id in seated[:players]]
    if unlisted := len(seated[players:]):
        said.append(counted(unlisted, "and {count} more player", "and {count} more players"))
    said.append(_made_of(table))
    if out := len(table.removed):
        said.append(counted(out, "{count} card removed", "{count} cards removed"))
    return lines(*said)


def _plays(table: Table, top: Sequence[TableCard | None], room: int) -> list[Phrase]:
    """Say who played each of the `top` discards that came face up from a hand."""
    newest_first = zip(reversed(table.played_by), reversed(top), strict=False)
    shown = [(player, card) for player, card in newest_first if card][::-1]
    plays = [(player, [card for _, card in run]) for player, run in groupby(shown, lambda p: p[0])]
    return [
        tr(
            "{player} played {cards}",
            player=mention(player),
            cards=listing(table.pack, cards, room // len(plays)),
        )
        for player, cards in plays
    ]


def _player(table: Table, user_id: int, room: int) -> Phrase:
    holds = counted(
        len(table.hand(user_id)),
        "{player} holds {count} card",
        "{player} holds {count} cards",
        player=mention(user_id),
    )
    if not (sets := table.laid.get(user_id)):
        return holds

    def cards(language: Language) -> str:
        apart = language.word(lines(*(listing(table.pack, each) for each in sets)))
        together = listing(table.pack, [card for each in sets for card in each], room)
        return apart if len(apart) <= room else language.word(together)

    laid = counted(len(sets), "{count} set laid down:", "{count} sets laid down:")
    return lines(holds, laid, computed(cards))


def _piles(table: Table, top: Sequence[TableCard | None]) -> pictures.Picture:
    if len(top) <= _TOP_DISCARDS and not table.board:
        return pictures.piles(len(table.stock), top)
    stock = Group(tr("Deck of {count}", count=len(table.stock)), [None] if table.stock else [])
    rows = [[Group(tr("Board"), table.board)]] if table.board else []
    return pictures.groups([*rows, [stock, *([Group(tr("Discards"), top)] if top else [])]])


def _made_of(table: Table) -> Phrase:
    decks = table.decks
    if table.pack != STANDARD and decks == 1:
        return tr("Made of the {pack} deck", pack=pack_name(table))
    if table.pack != STANDARD:
        return counted(
            decks,
            "Made of {count} {pack} deck",
            "Made of {count} {pack} decks",
            pack=pack_name(table),
        )
    if table.jokers:
        return counted(
            decks,
            "Made of {count} deck with {jokers} jokers",
            "Made of {count} decks with {jokers} jokers",
            jokers=table.jokers,
        )
    return counted(
        decks, "Made of {count} deck, with no jokers", "Made of {count} decks, with no jokers"
    )
