"""What the deck's public replies say. None of them may show a hidden card."""

from collections.abc import Sequence
from itertools import accumulate

import cardcore
from cardbot import pictures
from cardbot.chat.controls import Button
from cardbot.chat.replies import Reply, literal, mention
from cardbot.chat.requests import Request
from cardbot.storage.deck_controls import DeckState
from cardbot.wording import (
    Language,
    Message,
    Phrase,
    Text,
    computed,
    counted,
    joined,
    lines,
    listed,
    tr,
)
from cardcore import STANDARD, Table, TableCard
from cogs.deck.naming import ROOM, if_pictured, in_full, listing

TYPED_IN_PUBLIC = tr(
    "Everyone could read what you typed. To keep cards secret, tap them in My hand."
)

HANDS_LISTED = 35
MY_HAND = (Button("hand", tr("My hand")),)


def drawn(request: Request, table: Table, count: int) -> Reply:
    cards, holds_a_hand = table.top_discards(count), request.user_id in table.hands
    if holds_a_hand:
        tip = tr("Everyone saw that. To draw in secret, use {command}, or **Draw** in My hand.")
    else:
        tip = tr("Turned up for all to see. {command} adds to your hand instead.")
    text = lines(
        tr("{player} draws", player=mention(request.user_id)),
        in_full(table.pack, cards),
        cards_left(table),
        tip.fill(command=request.example(f"deck deal {min(count, cardcore.MAX_HAND)}")),
    )
    return Reply(text, _spread(table, cards), MY_HAND if holds_a_hand else ())


def dealt(table: Table, total: int, players: Sequence[int]) -> Reply:
    count, odd = divmod(total, len(players))
    most = max(len(table.hand(player)) for player in players)
    if len(players) == 1:
        news = counted(
            count,
            "Dealt {count} card face down to {players}",
            "Dealt {count} cards face down to {players}",
        )
        added = tr("That adds to the cards in hand, making {held}.", held=most)
    else:
        news = counted(
            count,
            "Dealt {count} card face down to each of {players}",
            "Dealt {count} cards face down to each of {players}",
        )
        added = tr("That adds to the cards in hand.")
    news = news.fill(players=", ".join(map(mention, players)))
    extra = counted(odd, "The first of them gets one more.", "The first {count} get one more.")
    held_some = sum(len(table.hand(player)) for player in players) > total
    text = lines(news, extra if odd else None, cards_left(table), added if held_some else None)
    return Reply(text, _spread(table, [None] * count), MY_HAND)


def given_up(user_id: int, table: Table, count: int) -> Reply:
    cards, player = table.top_discards(count), mention(user_id)
    if any(cards):
        news = lines(tr("{player} plays", player=player), listing(table.pack, cards))
    else:
        news = counted(
            count,
            "{player} discards {count} card face down",
            "{player} discards {count} cards face down",
            player=player,
        )
    holding = counted(
        len(table.stock),
        "{held} still in hand, {count} card left",
        "{held} still in hand, {count} cards left",
        held=len(table.hand(user_id)),
    )
    return Reply(lines(news, holding), _spread(table, cards), MY_HAND if table.hands else ())


def laid_down(user_id: int, table: Table) -> Reply:
    sets = table.laid[user_id]
    holding = counted(
        len(sets),
        "{held} still in hand, {count} set laid down",
        "{held} still in hand, {count} sets laid down",
        held=len(table.hand(user_id)),
    )
    news = tr("{player} lays down", player=mention(user_id))
    text = lines(news, listing(table.pack, sets[-1]), holding)
    return Reply(text, _spread(table, sets[-1]), MY_HAND if table.hands else ())


def removed(user_id: int, table: Table, cards: Sequence[TableCard]) -> Reply:
    news = counted(
        len(cards),
        "{player} takes {count} card out, until the next new deck.",
        "{player} takes {count} cards out, until the next new deck.",
        player=mention(user_id),
    )
    different = listing(table.pack, [*dict.fromkeys(cards)])
    return Reply(lines(news, different, cards_left(table)))


def not_removed(request: Request, error: cardcore.RemovalError) -> Phrase:
    if error.reason == "in play":
        return tr(
            "Cards are out of sight or laid down, so for now I can remove only those that are on "
            "the board or face up in the discards. For the rest, start with {command}.",
            command=request.example("deck gather"),
        )
    if error.reason == "too few":
        return tr("This deck hasn't that many of those now, so nothing has changed.")
    if error.reason == "everything":
        return tr("That would leave no cards at all, so nothing has changed.")
    return tr("None of those cards is in this deck now, so nothing has changed.")


def discards(table: Table) -> Reply:
    newest_first = table.top_discards(len(table.discards))[::-1]
    if not newest_first:
        return Reply(tr("The discard pile is empty."))

    def fitted(language: Language) -> str:
        names = (language.word(listing(table.pack, [card])) for card in newest_first)
        lengths = accumulate(len(name) + 2 for name in names)
        shown = newest_first[: sum(length <= ROOM for length in lengths)]
        said: list[Text] = [
            counted(len(newest_first), "{count} discard", "{count} discards, newest first"),
            listing(table.pack, shown),
        ]
        if older := len(newest_first) - len(shown):
            said.append(
                counted(older, "There is {count} older one.", "There are {count} older ones.")
            )
        if None in shown:
            said.append(tr("Each ?? is face down."))
        return language.word(lines(*said))

    return Reply(computed(fitted))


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
    news = tr("{player} draws 1 card face down", player=mention(user_id))
    holding = counted(
        len(table.stock),
        "{held} in hand, {count} card left",
        "{held} in hand, {count} cards left",
        held=len(table.hand(user_id)),
    )
    return Reply(lines(news, holding), controls=MY_HAND)


def taken(user_id: int, table: Table, cards: Sequence[TableCard | None]) -> Reply:
    news = tr("{player} takes from the discards", player=mention(user_id))
    holding = counted(
        len(table.discards),
        "{held} in hand, {count} discard left",
        "{held} in hand, {count} discards left",
        held=len(table.hand(user_id)),
    )
    return Reply(lines(news, listing(table.pack, cards), holding), _spread(table, cards), MY_HAND)


def board(request: Request, table: Table) -> Reply:
    player = mention(request.user_id)
    if not table.board:
        news = tr("{player} clears the board to the discards", player=player)
        return Reply(lines(news, cards_left(table)))
    text = lines(
        tr("{player} adds to the board", player=player),
        listing(table.pack, table.board),
        counted(
            len(table.stock),
            "{count} card left. {command} clears it.",
            "{count} cards left. {command} clears it.",
            command=request.example("deck board clear"),
        ),
    )
    return Reply(text, _spread(table, table.board), MY_HAND if table.hands else ())


def shuffled(table: Table) -> Reply:
    said = [tr("Shuffled, with the discards back in."), cards_left(table)]
    if held := sum(map(len, table.hands.values())):
        said.append(counted(held, "{count} card still in hands", "{count} cards still in hands"))
    if shown := len(table.board):
        said.append(
            counted(shown, "{count} card still on the board", "{count} cards still on the board")
        )
    if laid := sum(len(cards) for sets in table.laid.values() for cards in sets):
        said.append(counted(laid, "{count} card still laid down", "{count} cards still laid down"))
    return Reply(lines(*said))


def gathered_from(user_id: int, table: Table, count: int, players: Sequence[int]) -> Reply:
    news = counted(
        count,
        "{player} takes back {count} card from {players}, and shuffles it into the deck.",
        "{player} takes back {count} cards from {players}, and shuffles them into the deck.",
        player=mention(user_id),
        players=_named(players),
    )
    return Reply(lines(news, cards_left(table)))


def _named(players: Sequence[int]) -> Text:
    names: list[Text] = [mention(player) for player in players[:HANDS_LISTED]]
    if others := len(players) - len(names):
        names.append(counted(others, "{count} more", "{count} more"))
    return listed(names)


def reset_question(deck: DeckState, *, gathering: bool) -> Reply:
    lost: list[Phrase] = []
    if deck.round:
        lost.append(tr("Round {number} of initiative would end.", number=str(deck.round.number)))
    if not gathering and (out := len(deck.table.removed)):
        lost.append(
            counted(
                out,
                "{count} removed card would come back.",
                "{count} removed cards would come back.",
            )
        )
    cards_out = _cards_out(deck.table)
    question = tr("Take them back and start again?") if cards_out else tr("Start again?")
    return Reply(joined(" ", [*lost, *cards_out, question]))


def _cards_out(table: Table) -> list[Phrase]:
    holders = _named([*table.hands])
    out: list[Phrase] = []
    if count := len(table.hands):
        one_holds = tr("{player} holds cards here.", player=holders)
        out.append(one_holds if count == 1 else tr("{players} hold cards here.", players=holders))
    if count := len(table.laid):
        out.append(
            counted(
                count,
                "{count} player has laid cards down.",
                "{count} players have laid cards down.",
            )
        )
    if count := len(table.board):
        out.append(counted(count, "The board has {count} card.", "The board has {count} cards."))
    if count := len(table.discards):
        out.append(
            counted(
                count, "The discard pile has {count} card.", "The discard pile has {count} cards."
            )
        )
    return out


def renewed(user_id: int, table: Table, *, gathered: bool) -> Reply:
    news = _gathered(table) if gathered else _started_again(table)
    said = [news.fill(player=mention(user_id), jokers=table.jokers), cards_left(table)]
    if out := len(table.removed):
        said.append(
            counted(out, "{count} removed card stays out", "{count} removed cards stay out")
        )
    return Reply(lines(*said))


def _gathered(table: Table) -> Message:
    if table.pack != STANDARD:
        return tr("{player} gathers every card, and shuffles.")
    if table.jokers:
        return counted(
            table.decks,
            "{player} gathers every card, and shuffles {count} deck with {jokers} jokers.",
            "{player} gathers every card, and shuffles {count} decks with {jokers} jokers.",
        )
    return counted(
        table.decks,
        "{player} gathers every card, and shuffles {count} deck.",
        "{player} gathers every card, and shuffles {count} decks.",
    )


def _started_again(table: Table) -> Message:
    if table.pack != STANDARD and table.decks == 1:
        return tr("{player} starts again from the {pack} deck.", pack=pack_name(table))
    if table.pack != STANDARD:
        return counted(
            table.decks,
            "{player} starts again from {count} {pack} deck.",
            "{player} starts again from {count} {pack} decks.",
            pack=pack_name(table),
        )
    if table.jokers:
        return counted(
            table.decks,
            "{player} starts again from {count} deck with {jokers} jokers.",
            "{player} starts again from {count} decks with {jokers} jokers.",
        )
    return counted(
        table.decks,
        "{player} starts again from {count} deck.",
        "{player} starts again from {count} decks.",
    )


def way_to_hand(receiver_id: int | None) -> Reply:
    text = tr("Tap to see your hand and pick from it. Nobody else will see it.")
    return Reply(text, controls=[Button("hand", tr("My hand"), receiver_id or "")])


def too_few(request: Request, table: Table) -> Phrase:
    is_button = request.message_id and not request.typed
    fewer_would_do = table.stock and not is_button
    if not table.discards and fewer_would_do:
        cure = tr("You can ask for fewer.")
    elif not table.discards:
        cure = tr("You can start again with {gather}.")
    elif fewer_would_do:
        cure = tr("You can ask for fewer, or bring back the discards with {shuffle}.")
    elif table.stock:
        cure = tr("You can bring back the discards with {shuffle}.")
    else:
        cure = tr("You can bring back the discards with {shuffle}, or start again with {gather}.")
    cure = cure.fill(shuffle=request.example("deck shuffle"), gather=request.example("deck gather"))
    problem = counted(
        len(table.stock),
        "Not enough for that: {count} card left.",
        "Not enough for that: {count} cards left.",
    )
    return joined(" ", [problem, cure])


def too_many(error: cardcore.HandLimitError) -> Phrase:
    return tr(
        "That would give {player} more than the {most} cards that a hand holds. "
        "Make it fewer, or play some first.",
        player=mention(error.player),
        most=error.limit,
    )


def not_face_up(error: cardcore.NotFaceUpError, table: Table) -> Phrase:
    if error.face_up == len(table.discards):
        return counted(
            error.face_up,
            "Not enough for that: {count} discard on the pile.",
            "Not enough for that: {count} discards on the pile.",
        )
    if error.face_up:
        return counted(
            error.face_up,
            "That reaches a discard that is face down. Only the top {count} can be taken.",
            "That reaches a discard that is face down. Only the top {count} can be taken.",
        )
    return tr("That reaches a discard that is face down. So none can be taken.")


def cards_left(table: Table) -> Phrase:
    return counted(len(table.stock), "{count} card left", "{count} cards left")


def pack_name(table: Table) -> str:
    return literal(table.pack.name, 40)


def _spread(table: Table, cards: Sequence[TableCard | None]) -> pictures.Picture | None:
    return if_pictured(table.pack, pictures.spread(cards))
