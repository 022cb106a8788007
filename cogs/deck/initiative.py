"""Rounds of initiative from the channel's deck, which remembers only the current one."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from cardbot.chat.channels import REQUEST_ERRORS
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.commands.clicks import Clicks, SingleUse
from cardbot.commands.entrants import Lineup
from cardbot.errors import RefusalError
from cardbot.storage.deck_controls import Game, Round, Turn
from cardcore import JOKER, STANDARD
from cogs.deck import first
from cogs.deck.dealer import Dealer
from cogs.deck.initiative_words import Wish
from cogs.deck.naming import check_room_to_draw
from cogs.deck.tickets import Ticket
from cogs.deck.views import cards_left

_CARDS_MOVED = "That round is out of date, because cards have moved since. Nothing has changed."
_ROUND_CHANGED = "That round is out of date, because it has changed or ended. Nothing has changed."
_TOO_FEW = "Too few cards are left for another round. Nothing has changed."
_NO_ROUND = "No round is going on here. Name 2 to 20 people or characters, like {example}."
_ENDED = "Initiative is over. Its cards stay where they are."
_ROOM_FOR_ROWS = 1750
_RANK = "**#20** "

Seats = dict[str, int]
"""Each label, and who dealt it in."""


class _NotDealtError(Exception):
    """Its `reply` says why not, and offers a button that is drawn for the game as it is now."""

    def __init__(self, reason: str, seats: Seats, instead: Ticket) -> None:
        label = "Shuffle and deal round {number}" if instead.reshuffle else "Deal round {number}"
        button = instead.button(label.format(number=instead.rounds + 1))
        lines = [reason, "You can still deal to the same names:", *first.unranked(list(seats))]
        self.reply = Reply("\n".join(lines), controls=[button], private=True)


class Initiative:
    def __init__(self, dealer: Dealer, clicks: Clicks, rng: Random | None) -> None:
        self._dealer, self._rng = dealer, rng
        self._once = SingleUse("The next round has been dealt already, further down the chat.")
        clicks.register("initiative", self._pressed)

    async def grant(self, request: Request, wish: Wish) -> None:
        if wish.action in ("add", "remove") and not wish.names.entrants:
            example = request.example(f"deck initiative {wish.action} Orc")
            raise RefusalError(f"Say who, like {example}.")
        match wish.action:
            case "add":
                reply = await self._add(request, wish.names)
            case "remove":
                reply = await self._remove(request, wish.names)
            case "end":
                reply = await self._end(request)
            case _:
                reply = await self._typed(request, wish.names)
        await request.send(reply)

    async def _typed(self, request: Request, names: Lineup) -> Reply:
        """No names, or the same ones, are the next round. Other names begin again."""
        labels = first.labels_of(request, names, "deck initiative") if names.entrants else []
        before: Round | None = None

        def deal(game: Game) -> Game:
            nonlocal before
            before = game.round
            seats = _seats(before)
            if labels and {*map(str.casefold, labels)} != {*map(str.casefold, seats)}:
                seats = dict.fromkeys(labels, request.user_id)
                return self._dealt(game, seats, 1, bool(before and before.had_joker))
            current = _current(request, game)
            return self._next(game, seats, Ticket(current.number, current.had_joker))

        try:
            game = await self._dealer.run(request, deal)
        except _NotDealtError as error:
            return error.reply
        notes = first.left_out(names)
        if before and _current(request, game).number == 1:
            notes.insert(0, "The names have changed, so the rounds start again.")
        elif not before and game.table.pack == STANDARD and not game.table.jokers:
            example = request.example("deck new jokers")
            notes.insert(0, f"This deck has no jokers. {example} adds them.")
        return _shown(request, game, notes, shuffled=bool(before and before.had_joker))

    async def _pressed(self, request: Request, argument: str) -> None:
        request.need_allowed_channel()
        assert request.interaction and request.interaction.message
        ticket, rows = Ticket.read(argument), first.rows_in(request.interaction.message.content)

        def deal(game: Game) -> Game:
            authors = _seats(game.round)
            seats = {label: authors.get(label, request.user_id) for label, _ in rows}
            _check(ticket, game, seats, [card for _, card in rows])
            return self._next(game, seats, ticket)

        try:
            with self._once.using(request):
                game = await self._dealer.run(request, deal)
        except _NotDealtError as error:
            await request.send(error.reply)
            return
        with suppress(*REQUEST_ERRORS):  # the round has been dealt, so it must still be shown
            await request.remove_controls()
        await request.send(_shown(request, game, shuffled=ticket.reshuffle))

    async def _add(self, request: Request, names: Lineup) -> Reply:
        def add(game: Game) -> Game:
            current = _current(request, game)
            labels = first.newcomers(request, names, list(_seats(current)))
            return _joined(game, current, dict.fromkeys(labels, request.user_id))

        return _shown(request, await self._dealer.run(request, add), first.left_out(names))

    async def _remove(self, request: Request, names: Lineup) -> Reply:
        def remove(game: Game) -> Game:
            current = _current(request, game)
            going = first.picked(request, names, list(_seats(current)))
            turns = tuple(turn for turn in current.turns if turn.label not in going)
            return game._replace(round=current._replace(turns=turns) if turns else None)

        game = await self._dealer.run(request, remove)
        return _shown(request, game, first.left_out(names)) if game.round else Reply(_ENDED)

    async def _end(self, request: Request) -> Reply:
        joker_is_out = False

        def end(game: Game) -> Game:
            nonlocal joker_is_out
            if game.round is None:
                raise RefusalError("No round is going on here.")
            joker_is_out = game.round.had_joker
            return game._replace(round=None)

        await self._dealer.run(request, end)
        tip = (
            f"\nThere was a joker, so use {request.example('deck shuffle')} before the next fight."
        )
        return Reply(_ENDED + tip if joker_is_out else _ENDED)

    def _next(self, game: Game, seats: Seats, after: Ticket) -> Game:
        left = len(game.table.stock)
        if not after.reshuffle and left < len(seats) <= left + len(game.table.discards):
            raise _NotDealtError(_TOO_FEW, seats, Ticket.at(game, after.rounds, reshuffle=True))
        return self._dealt(game, seats, after.rounds + 1, after.reshuffle)

    def _dealt(self, game: Game, seats: Seats, number: int, reshuffle: bool) -> Game:
        if reshuffle:
            game = game._replace(table=game.table.shuffle(self._rng))
        return _joined(game, Round(number, (), had_joker=False), seats)


def _current(request: Request, game: Game) -> Round:
    if game.round is None:
        example = request.example('deck initiative @friend Orc "Big Bad"')
        raise RefusalError(_NO_ROUND.format(example=example))
    return game.round


def _seats(current: Round | None) -> Seats:
    return {turn.label: turn.author_id for turn in current.turns} if current else {}


def _joined(game: Game, current: Round, seats: Seats) -> Game:
    """Deal each of `seats` into the `current` round."""
    everyone = [*_seats(current), *seats]
    room = _ROOM_FOR_ROWS - sum(len(f"{_RANK}{label}\n") for label in everyone)
    check_room_to_draw(game.table, len(everyone), room)
    table = game.table.draw(len(seats))
    cards = [discard.card for discard in table.discards[-len(seats) :]]
    turns = (*current.turns, *map(Turn, seats, cards, seats.values()))
    joined = Round(current.number, turns, current.had_joker or JOKER in cards)
    return game._replace(table=table, round=joined)


def _check(ticket: Ticket, game: Game, seats: Seats, cards_shown: Sequence[str]) -> None:
    same_discards = ticket.has_same_discards(game.table, cards_shown)
    if same_discards and ticket.has_same_round(game):
        return
    # An extra card may have been drawn between rounds. Any other pile is another game's.
    if not ticket.is_same_game(game.table):
        instead = Ticket.at(game, 0, reshuffle=False)
    elif game.round:
        instead = Ticket.at(game, game.round.number, reshuffle=game.round.had_joker)
    else:
        rounds = ticket.rounds if ticket.has_same_round(game) else 0
        instead = Ticket.at(game, rounds, reshuffle=ticket.reshuffle)
    raise _NotDealtError(_ROUND_CHANGED if same_discards else _CARDS_MOVED, seats, instead)


def _shown(
    request: Request, game: Game, notes: Sequence[str] = (), *, shuffled: bool = False
) -> Reply:
    table, (number, turns, had_joker) = game.table, _current(request, game)
    labels, cards = [turn.label for turn in turns], [turn.card for turn in turns]
    ranked, picture = first.ranked(table.pack, labels, cards)
    if shuffled:
        title = f"**Initiative, round {number}**, with the discards shuffled back in"
    else:
        title = f"**Initiative, round {number}**"
    lines = [title, *ranked, cards_left(table)]
    if had_joker:
        lines.append("A joker! The discards will be shuffled back in for the next round.")
    button = Ticket.at(game, number, reshuffle=had_joker).button("Next round")
    return Reply("\n".join([*lines, *notes]), picture, [button])
