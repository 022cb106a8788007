"""What the deck's public replies say. None of them may show a hidden card."""

from collections.abc import Sequence

import cardcore
from cardbot import pictures
from cardbot.chat.controls import Button
from cardbot.chat.replies import Reply, codes, listed, mention, plural
from cardbot.chat.requests import Request
from cardbot.pictures import Group
from cardcore import Table, TableCard

TYPED_IN_PUBLIC = "Everyone could read what you typed. To keep cards secret, tap them in My hand."

_TOP_DISCARDS = 5
_HANDS_LISTED = 35
_MY_HAND = (Button("hand", "My hand"),)


def overview(request: Request, table: Table) -> Reply:
    top = table.top_discards(max(_TOP_DISCARDS, table.latest))
    lines = [cards_left(table)]
    if top:
        lines.append(f"{plural(len(table.discards), 'discard')}, newest last: {codes(top)}")
    if table.board:
        lines.append(f"Board: {codes(table.board)}")
    hands = [
        f"{mention(player)} holds {plural(len(cards), 'card')}"
        for player, cards in table.hands.items()
    ]
    lines += hands[:_HANDS_LISTED]
    if len(hands) > _HANDS_LISTED:
        lines.append(f"and {plural(len(hands) - _HANDS_LISTED, 'more player')}")
    lines.append(f"Made of {_made_of(table)}{'' if table.jokers else ', with no jokers'}")
    if not (top or hands or table.board):
        lines.append(
            f"Try {request.example('deck draw')} or {request.example('deck deal 5')}. "
            f"{request.example('help deck')} has the rest."
        )
    return Reply("\n".join(lines), _piles(table, top), _MY_HAND if hands else ())


def drawn(request: Request, table: Table, count: int) -> Reply:
    cards = table.top_discards(count)
    lines = [
        f"{mention(request.user_id)} draws",
        codes(cards),
        cards_left(table),
        f"Turned up for all to see. {request.example('deck deal 2')} adds to your hand instead.",
    ]
    return Reply("\n".join(lines), pictures.spread(cards))


def dealt(table: Table, count: int, players: Sequence[int]) -> Reply:
    to = ("each of " if len(players) > 1 else "") + ", ".join(map(mention, players))
    lines = [f"Dealt {plural(count, 'card')} face down to {to}", cards_left(table)]
    if (most := max(len(table.hand(player)) for player in players)) > count:
        lines.append(
            "That adds to the cards in hand" + (f", making {most}." if len(players) == 1 else ".")
        )
    return Reply("\n".join(lines), pictures.spread([None] * count), _MY_HAND)


def given_up(user_id: int, table: Table, count: int) -> Reply:
    cards = table.top_discards(count)
    what = f"plays\n{codes(cards)}" if any(cards) else f"discards {plural(count, 'card')} face down"
    holding = f"{len(table.hand(user_id))} still in hand"
    text = f"{mention(user_id)} {what}\n{holding}, {cards_left(table)}"
    return Reply(text, pictures.spread(cards), _MY_HAND if table.hands else ())


def given(user_id: int, receiver_id: int, count: int) -> Reply:
    text = f"{mention(user_id)} gives {mention(receiver_id)} {plural(count, 'card')} face down"
    return Reply(text, pictures.spread([None] * count), _MY_HAND)


def drawn_to_hand(user_id: int, table: Table) -> Reply:
    holding = f"{len(table.hand(user_id))} in hand"
    text = f"{mention(user_id)} draws 1 card face down\n{holding}, {cards_left(table)}"
    return Reply(text, controls=_MY_HAND)


def taken(user_id: int, table: Table, cards: Sequence[TableCard | None]) -> Reply:
    holding = f"{len(table.hand(user_id))} in hand, {plural(len(table.discards), 'discard')} left"
    text = f"{mention(user_id)} takes from the discards\n{codes(cards)}\n{holding}"
    return Reply(text, pictures.spread(cards), _MY_HAND)


def board(request: Request, table: Table) -> Reply:
    who = mention(request.user_id)
    if not table.board:
        return Reply(f"{who} clears the board to the discards\n{cards_left(table)}")
    lines = [
        f"{who} adds to the board",
        codes(table.board),
        f"{cards_left(table)}. {request.example('deck board clear')} clears it.",
    ]
    return Reply("\n".join(lines), pictures.spread(table.board), _MY_HAND if table.hands else ())


def shuffled(table: Table) -> Reply:
    lines = ["Shuffled, with the discards back in.", cards_left(table)]
    if held := sum(map(len, table.hands.values())):
        lines.append(f"{plural(held, 'card')} still in hands")
    if table.board:
        lines.append(f"{plural(len(table.board), 'card')} still on the board")
    return Reply("\n".join(lines))


def at_stake(table: Table) -> str:
    holders = [mention(player) for player in table.hands][:_HANDS_LISTED]
    if others := len(table.hands) - len(holders):
        holders.append(f"{others} more")
    out: list[str] = []
    if holders:
        out.append(f"{listed(holders)} {'holds' if len(holders) == 1 else 'hold'} cards here.")
    if table.board:
        out.append(f"The board has {plural(len(table.board), 'card')}.")
    if table.discards:
        out.append(f"The discard pile has {plural(len(table.discards), 'card')}.")
    return " ".join(out)


def renewed(user_id: int, table: Table, *, gathered: bool) -> Reply:
    did = "gathers every card, and shuffles" if gathered else "starts again from"
    return Reply(f"{mention(user_id)} {did} {_made_of(table)}.\n{cards_left(table)}")


def way_to_hand(receiver_id: int | None) -> Reply:
    button = Button("hand", "My hand", receiver_id or "")
    return Reply("Tap to see your hand and pick from it. Nobody else will see it.", None, [button])


def too_few(request: Request, table: Table) -> str:
    is_button = request.message_id and not request.typed
    cures = ["ask for fewer"] if table.stock and not is_button else []
    if table.discards:
        cures.append(f"bring back the discards with {request.example('deck shuffle')}")
    if not (table.stock and cures):
        cures.append(f"start again with {request.example('deck gather')}")
    return f"Not enough for that: {cards_left(table)}. You can {', or '.join(cures)}."


def too_many(error: cardcore.HandLimitError) -> str:
    return (
        f"That would give {mention(error.player)} more than the {error.limit} cards that a hand "
        "holds. Make it fewer, or play some first."
    )


def not_face_up(error: cardcore.NotFaceUpError, table: Table) -> str:
    if error.face_up == len(table.discards):
        return f"Not enough for that: {plural(error.face_up, 'discard')} on the pile."
    on_top = f"Only the top {error.face_up} can" if error.face_up else "So none can"
    return f"That reaches a discard that is face down. {on_top} be taken."


def cards_left(table: Table) -> str:
    return f"{plural(len(table.stock), 'card')} left"


def _piles(table: Table, top: Sequence[TableCard | None]) -> pictures.Picture:
    if len(top) <= _TOP_DISCARDS and not table.board:
        return pictures.piles(len(table.stock), top)
    stock = Group(f"Deck of {len(table.stock)}", [None] if table.stock else [])
    rows = [[Group("Board", table.board)]] if table.board else []
    return pictures.groups([*rows, [stock, *([Group("Discards", top)] if top else [])]])


def _made_of(table: Table) -> str:
    return plural(table.decks, "deck") + (f" with {table.jokers} jokers" if table.jokers else "")
