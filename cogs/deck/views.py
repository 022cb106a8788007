"""What the deck's public replies say. None of them may show a hidden card."""

from collections.abc import Sequence
from itertools import accumulate

import cardcore
from cardbot import pictures
from cardbot.chat.controls import Button
from cardbot.chat.replies import Reply, counted, listed, literal, mention
from cardbot.chat.requests import Request
from cardbot.storage.deck_controls import DeckState
from cardcore import STANDARD, Table, TableCard
from cogs.deck.naming import ROOM, if_pictured, listing

TYPED_IN_PUBLIC = "Everyone could read what you typed. To keep cards secret, tap them in My hand."

HANDS_LISTED = 35
MY_HAND = (Button("hand", "My hand"),)


def drawn(request: Request, table: Table, count: int) -> Reply:
    cards = table.top_discards(count)
    lines = [
        f"{mention(request.user_id)} draws",
        listing(table.pack, cards),
        cards_left(table),
        f"Turned up for all to see. {request.example('deck deal 2')} adds to your hand instead.",
    ]
    return Reply("\n".join(lines), _spread(table, cards))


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
    return Reply("\n".join(lines), _spread(table, [None] * count), MY_HAND)


def given_up(user_id: int, table: Table, count: int) -> Reply:
    cards = table.top_discards(count)
    if any(cards):
        news = f"{mention(user_id)} plays\n{listing(table.pack, cards)}"
    else:
        news = counted(
            count,
            "{player} discards {count} card face down",
            "{player} discards {count} cards face down",
            player=mention(user_id),
        )
    text = f"{news}\n{len(table.hand(user_id))} still in hand, {cards_left(table)}"
    return Reply(text, _spread(table, cards), MY_HAND if table.hands else ())


def laid_down(user_id: int, table: Table) -> Reply:
    sets = table.laid[user_id]
    holding = counted(
        len(sets),
        "{held} still in hand, {count} set laid down",
        "{held} still in hand, {count} sets laid down",
        held=len(table.hand(user_id)),
    )
    text = f"{mention(user_id)} lays down\n{listing(table.pack, sets[-1])}\n{holding}"
    return Reply(text, _spread(table, sets[-1]), MY_HAND if table.hands else ())


def removed(user_id: int, table: Table, cards: Sequence[TableCard]) -> Reply:
    news = counted(
        len(cards),
        "{player} takes {count} card out, until the next new deck.",
        "{player} takes {count} cards out, until the next new deck.",
        player=mention(user_id),
    )
    different = listing(table.pack, [*dict.fromkeys(cards)])
    return Reply(f"{news}\n{different}\n{cards_left(table)}")


def not_removed(request: Request, error: cardcore.RemovalError) -> str:
    if error.reason == "in play":
        return (
            "Cards are out of sight or laid down, so for now I can remove only those that are on "
            f"the board or face up in the discards. "
            f"For the rest, start with {request.example('deck gather')}."
        )
    if error.reason == "everything":
        return "That would leave no cards at all, so nothing has changed."
    return "None of those cards is in this deck now, so nothing has changed."


def discards(table: Table) -> Reply:
    newest_first = table.top_discards(len(table.discards))[::-1]
    if not newest_first:
        return Reply("The discard pile is empty.")
    lengths = accumulate(len(listing(table.pack, [card])) + 2 for card in newest_first)
    shown = newest_first[: sum(length <= ROOM for length in lengths)]
    lines = [
        counted(len(newest_first), "{count} discard", "{count} discards, newest first"),
        listing(table.pack, shown),
    ]
    if older := len(newest_first) - len(shown):
        lines.append(counted(older, "There is {count} older one.", "There are {count} older ones."))
    if None in shown:
        lines.append("Each ?? is face down.")
    return Reply("\n".join(lines))


def given(user_id: int, receiver_id: int, table: Table, count: int) -> Reply:
    text = counted(
        count,
        "{giver} gives {receiver} {count} card face down",
        "{giver} gives {receiver} {count} cards face down",
        giver=mention(user_id),
        receiver=mention(receiver_id),
    )
    return Reply(text, _spread(table, [None] * count), MY_HAND)


def drawn_to_hand(user_id: int, table: Table) -> Reply:
    holding = f"{len(table.hand(user_id))} in hand"
    text = f"{mention(user_id)} draws 1 card face down\n{holding}, {cards_left(table)}"
    return Reply(text, controls=MY_HAND)


def taken(user_id: int, table: Table, cards: Sequence[TableCard | None]) -> Reply:
    holding = counted(
        len(table.discards),
        "{held} in hand, {count} discard left",
        "{held} in hand, {count} discards left",
        held=len(table.hand(user_id)),
    )
    text = f"{mention(user_id)} takes from the discards\n{listing(table.pack, cards)}\n{holding}"
    return Reply(text, _spread(table, cards), MY_HAND)


def board(request: Request, table: Table) -> Reply:
    who = mention(request.user_id)
    if not table.board:
        return Reply(f"{who} clears the board to the discards\n{cards_left(table)}")
    lines = [
        f"{who} adds to the board",
        listing(table.pack, table.board),
        f"{cards_left(table)}. {request.example('deck board clear')} clears it.",
    ]
    return Reply("\n".join(lines), _spread(table, table.board), MY_HAND if table.hands else ())


def shuffled(table: Table) -> Reply:
    lines = ["Shuffled, with the discards back in.", cards_left(table)]
    if held := sum(map(len, table.hands.values())):
        lines.append(counted(held, "{count} card still in hands", "{count} cards still in hands"))
    if shown := len(table.board):
        lines.append(
            counted(shown, "{count} card still on the board", "{count} cards still on the board")
        )
    if laid := sum(len(cards) for sets in table.laid.values() for cards in sets):
        lines.append(counted(laid, "{count} card still laid down", "{count} cards still laid down"))
    return Reply("\n".join(lines))


def reset_question(deck: DeckState, *, gathering: bool) -> Reply:
    lost = [f"Round {deck.round.number} of initiative would end."] if deck.round else []
    if not gathering and (out := len(deck.table.removed)):
        one, many = (
            "{count} removed card would come back.",
            "{count} removed cards would come back.",
        )
        lost.append(counted(out, one, many))
    if cards_out := _cards_out(deck.table):
        return Reply(" ".join([*lost, cards_out, "Take them back and start again?"]))
    return Reply(" ".join([*lost, "Start again?"]))


def _cards_out(table: Table) -> str:
    holders = [mention(player) for player in table.hands][:HANDS_LISTED]
    if others := len(table.hands) - len(holders):
        holders.append(f"{others} more")
    out: list[str] = []
    for count, one, many in (
        (len(table.hands), "{players} holds cards here.", "{players} hold cards here."),
        (
            len(table.laid),
            "{count} player has laid cards down.",
            "{count} players have laid cards down.",
        ),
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
    if table.pack != STANDARD and gathered:
        one = many = "{player} gathers every card, and shuffles."
    elif table.pack != STANDARD:
        one = "{player} starts again from the {pack} deck."
        many = "{player} starts again from {count} {pack} decks."
    elif gathered and table.jokers:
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
    blanks = {"player": mention(user_id), "jokers": table.jokers, "pack": pack_name(table)}
    lines = [counted(table.decks, one, many, **blanks), cards_left(table)]
    if out := len(table.removed):
        lines.append(
            counted(out, "{count} removed card stays out", "{count} removed cards stay out")
        )
    return Reply("\n".join(lines))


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


def pack_name(table: Table) -> str:
    return literal(table.pack.name, 40)


def _spread(table: Table, cards: Sequence[TableCard | None]) -> pictures.Picture | None:
    return if_pictured(table.pack, pictures.spread(cards))
