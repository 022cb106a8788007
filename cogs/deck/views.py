"""What the deck's public replies say. None of them may show a hidden card."""

from collections.abc import Sequence

import cardcore
from cardbot import pictures
from cardbot.chat.controls import Button
from cardbot.chat.replies import Reply, codes, counted, listed, mention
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
        discards = counted(
            len(table.discards),
            "{count} discard, newest last: {cards}",
            "{count} discards, newest last: {cards}",
            cards=codes(top),
        )
        lines.append(discards)
    if table.board:
        lines.append(f"Board: {codes(table.board)}")
    hands = [_holds(player, len(cards)) for player, cards in table.hands.items()]
    lines += hands[:_HANDS_LISTED]
    if unlisted := len(hands[_HANDS_LISTED:]):
        lines.append(counted(unlisted, "and {count} more player", "and {count} more players"))
    lines.append(_made_of(table))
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
    if len(players) == 1:
        one = "Dealt {count} card face down to {players}"
        many = "Dealt {count} cards face down to {players}"
    else:
        one = "Dealt {count} card face down to each of {players}"
        many = "Dealt {count} cards face down to each of {players}"
    lines = [counted(count, one, many, players=", ".join(map(mention, players))), cards_left(table)]
    if (most := max(len(table.hand(player)) for player in players)) > count:
        lines.append(
            f"That adds to the cards in hand, making {most}."
            if len(players) == 1
            else "That adds to the cards in hand."
        )
    return Reply("\n".join(lines), pictures.spread([None] * count), _MY_HAND)


def given_up(user_id: int, table: Table, count: int) -> Reply:
    cards = table.top_discards(count)
    if any(cards):
        news = f"{mention(user_id)} plays\n{codes(cards)}"
    else:
        news = counted(
            count,
            "{player} discards {count} card face down",
            "{player} discards {count} cards face down",
            player=mention(user_id),
        )
    text = f"{news}\n{len(table.hand(user_id))} still in hand, {cards_left(table)}"
    return Reply(text, pictures.spread(cards), _MY_HAND if table.hands else ())


def given(user_id: int, receiver_id: int, count: int) -> Reply:
    text = counted(
        count,
        "{giver} gives {receiver} {count} card face down",
        "{giver} gives {receiver} {count} cards face down",
        giver=mention(user_id),
        receiver=mention(receiver_id),
    )
    return Reply(text, pictures.spread([None] * count), _MY_HAND)


def drawn_to_hand(user_id: int, table: Table) -> Reply:
    holding = f"{len(table.hand(user_id))} in hand"
    text = f"{mention(user_id)} draws 1 card face down\n{holding}, {cards_left(table)}"
    return Reply(text, controls=_MY_HAND)


def taken(user_id: int, table: Table, cards: Sequence[TableCard | None]) -> Reply:
    holding = counted(
        len(table.discards),
        "{held} in hand, {count} discard left",
        "{held} in hand, {count} discards left",
        held=len(table.hand(user_id)),
    )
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
        lines.append(counted(held, "{count} card still in hands", "{count} cards still in hands"))
    if shown := len(table.board):
        lines.append(
            counted(shown, "{count} card still on the board", "{count} cards still on the board")
        )
    return Reply("\n".join(lines))


def at_stake(table: Table) -> str:
    holders = [mention(player) for player in table.hands][:_HANDS_LISTED]
    if others := len(table.hands) - len(holders):
        holders.append(f"{others} more")
    out: list[str] = []
    for count, one, many in (
        (len(table.hands), "{players} holds cards here.", "{players} hold cards here."),
        (len(table.board), "The board has {count} card.", "The board has {count} cards."),
        (
            len(table.discards),
            "The discard pile has {count} card.",
            "The discard pile has {count} cards.",
        ),
    ):
        if count:
            out.append(counted(count, one, many, players=listed(holders)))
    return " ".join(out)


def renewed(user_id: int, table: Table, *, gathered: bool) -> Reply:
    if gathered and table.jokers:
        one = "{player} gathers every card, and shuffles {count} deck with {jokers} jokers."
        many = "{player} gathers every card, and shuffles {count} decks with {jokers} jokers."
    elif gathered:
        one = "{player} gathers every card, and shuffles {count} deck."
        many = "{player} gathers every card, and shuffles {count} decks."
    elif table.jokers:
        one = "{player} starts again from {count} deck with {jokers} jokers."
        many = "{player} starts again from {count} decks with {jokers} jokers."
    else:
        one = "{player} starts again from {count} deck."
        many = "{player} starts again from {count} decks."
    news = counted(table.decks, one, many, player=mention(user_id), jokers=table.jokers)
    return Reply(f"{news}\n{cards_left(table)}")


def way_to_hand(receiver_id: int | None) -> Reply:
    button = Button("hand", "My hand", receiver_id or "")
    return Reply("Tap to see your hand and pick from it. Nobody else will see it.", None, [button])


def too_few(request: Request, table: Table) -> str:
    is_button = request.message_id and not request.typed
    fewer_would_do = table.stock and not is_button
    shuffle, gather = request.example("deck shuffle"), request.example("deck gather")
    if not table.discards:
        cure = "You can ask for fewer." if fewer_would_do else f"You can start again with {gather}."
    elif fewer_would_do:
        cure = f"You can ask for fewer, or bring back the discards with {shuffle}."
    elif table.stock:
        cure = f"You can bring back the discards with {shuffle}."
    else:
        cure = f"You can bring back the discards with {shuffle}, or start again with {gather}."
    problem = counted(
        len(table.stock),
        "Not enough for that: {count} card left.",
        "Not enough for that: {count} cards left.",
    )
    return f"{problem} {cure}"


def too_many(error: cardcore.HandLimitError) -> str:
    return (
        f"That would give {mention(error.player)} more than the {error.limit} cards that a hand "
        "holds. Make it fewer, or play some first."
    )


def not_face_up(error: cardcore.NotFaceUpError, table: Table) -> str:
    if error.face_up == len(table.discards):
        return counted(
            error.face_up,
            "Not enough for that: {count} discard on the pile.",
            "Not enough for that: {count} discards on the pile.",
        )
    if error.face_up:
        return (
            f"That reaches a discard that is face down. Only the top {error.face_up} can be taken."
        )
    return "That reaches a discard that is face down. So none can be taken."


def cards_left(table: Table) -> str:
    return counted(len(table.stock), "{count} card left", "{count} cards left")


def _holds(user_id: int, count: int) -> str:
    return counted(
        count,
        "{player} holds {count} card",
        "{player} holds {count} cards",
        player=mention(user_id),
    )


def _piles(table: Table, top: Sequence[TableCard | None]) -> pictures.Picture:
    if len(top) <= _TOP_DISCARDS and not table.board:
        return pictures.piles(len(table.stock), top)
    stock = Group(f"Deck of {len(table.stock)}", [None] if table.stock else [])
    rows = [[Group("Board", table.board)]] if table.board else []
    return pictures.groups([*rows, [stock, *([Group("Discards", top)] if top else [])]])


def _made_of(table: Table) -> str:
    if table.jokers:
        one = "Made of {count} deck with {jokers} jokers"
        many = "Made of {count} decks with {jokers} jokers"
    else:
        one, many = "Made of {count} deck, with no jokers", "Made of {count} decks, with no jokers"
    return counted(table.decks, one, many, jokers=table.jokers)
