"""Rounds of initiative from the channel's deck, which remembers only the current one."""

from collections.abc import Sequence
from contextlib import suppress

from cardbot.chat.channels import REQUEST_ERRORS
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.commands.clicks import Clicks, SingleUse
from cardbot.commands.entrants import Lineup
from cardbot.errors import RefusalError
from cardbot.prompts.questions import Close
from cardbot.prompts.service import Prompts
from cardbot.storage.deck_controls import Action, Change, DeckState, InitiativeRound, Turn
from cardbot.storage.prompts import Prompt
from cardbot.wording import Phrase, Text, lines, tr
from cardcore import JOKER, STANDARD
from cogs.deck import first, old_buttons, round_buttons
from cogs.deck.confirmation import Confirmation
from cogs.deck.dealer import Dealer
from cogs.deck.guards import Guard
from cogs.deck.initiative_words import InitiativeCommand
from cogs.deck.naming import check_room_to_draw
from cogs.deck.round_buttons import RoundButton
from cogs.deck.views import cards_left

_CARDS_MOVED = tr("That round is out of date, because cards have moved since. Nothing has changed.")
_ROUND_CHANGED = tr(
    "That round is out of date, because it has changed or ended. Nothing has changed."
)
_TOO_FEW = tr("Too few cards are left for another round. Nothing has changed.")
_SAME_NAMES = tr("You can still deal to the same names:")
_CURRENT_NAMES = tr("You can deal to the names in the current round:")
_NO_ROUND = tr("No round is going on here. Name 2 to 20 people or characters, like {command}.")
_ENDED = tr("Initiative is over. Its cards stay where they are.")
_QUOTES = tr('For one name, `!deck undo`, then use quotes, like "Dire Wolf".')
_ROOM_FOR_ROWS = 1750
_RANK = "**#20** "

Seats = dict[str, int]
"""Each label, and who dealt it in."""


class _NotDealtError(Exception):
    """Its `reply` says why not, and offers a button that is drawn for the round as it is now."""

    def __init__(
        self, reason: Phrase, deck: DeckState, offer: Phrase, *, shuffle: bool = False
    ) -> None:
        self.reply = Reply(reason, private=True)
        if current := deck.round:
            shuffle = shuffle or current.had_joker
            label = tr("Shuffle and deal round {number}") if shuffle else tr("Deal round {number}")
            label = label.fill(number=str(current.number + 1))
            button = RoundButton.at(deck, reshuffle=shuffle).labelled(label)
            text = lines(reason, offer, *first.unranked(list(_seats(current))))
            self.reply = Reply(text, controls=[button], private=True)


class Initiative:
    def __init__(self, dealer: Dealer, clicks: Clicks, prompts: Prompts) -> None:
        self._dealer = dealer
        self._confirmation = Confirmation(
            prompts=prompts,
            kind="new-fight",
            key="round",
            on_yes=self._confirmed,
            no_text=tr("The fight goes on as it was."),
            changed_text=_ROUND_CHANGED,
        )
        self._once = SingleUse(tr("The next round has been dealt already, further down the chat."))
        clicks.register(round_buttons.NAME, self._pressed)
        clicks.register(old_buttons.NAME, self._old_button_pressed)

    async def run(self, request: Request, command: InitiativeCommand) -> None:
        action, names = command
        if action in ("add", "remove") and not names.entrants:
            example = request.example(f"deck initiative {action} Orc")
            raise RefusalError(tr("Say who, like {command}.", command=example))
        match action:
            case "add":
                reply = await self._add(request, names)
            case "remove":
                reply = await self._remove(request, names)
            case "end":
                reply = await self._end(request)
            case "show":
                reply = _shown(request, await self._dealer.look(request), first.left_out(names))
            case _:
                await self._typed(request, names)
                return
        await request.send(reply)

    async def _typed(self, request: Request, names: Lineup) -> None:
        """No names, or the same ones, are the next round. Others replace a fight, after asking."""
        labels = first.labels_of(request, names, "deck initiative") if names.entrants else []

        def deal(deck: DeckState) -> tuple[DeckState, DeckState]:
            if labels and not deck.round:
                return self._begun(request, deck, labels), deck
            current, seats = _current(request, deck), _seats(deck.round)
            if labels and {*map(str.casefold, labels)} != {*map(str.casefold, seats)}:
                return deck, deck
            return self._next(request, deck, seats, current.number, current.had_joker), deck

        try:
            deck, before = await self._dealer.commit(request, Guard.ROUND, Action.INITIATIVE, deal)
        except _NotDealtError as error:
            await request.send(error.reply)
            return
        notes = first.left_out(names)
        if deck.round == before.round:
            question = Reply(lines(*_replacing(request, deck, labels), *notes))
            await self._confirmation.ask(
                request, question, {"labels": labels}, RoundButton.at(deck).round
            )
            return
        if not before.round and deck.table.pack == STANDARD and not deck.table.jokers:
            example = request.example("deck new jokers")
            notes.insert(0, tr("This deck has no jokers. {command} adds them.", command=example))
        await request.send(_shown(request, deck, notes, shuffled=_had_joker(before)))

    async def _confirmed(self, request: Request, prompt: Prompt) -> Close:
        def begin(deck: DeckState) -> tuple[DeckState, bool]:
            self._confirmation.recheck(prompt, RoundButton.at(deck).round)
            return self._begun(request, deck, prompt.state["labels"]), _had_joker(deck)

        deck, shuffled = await self._dealer.commit(
            request, Guard.ROUND, Action.INITIATIVE, begin, answered=prompt
        )
        return Close(Reply(tr("Done.")), then=_shown(request, deck, shuffled=shuffled))

    async def _pressed(self, request: Request, argument: str) -> None:
        def deal(deck: DeckState) -> tuple[DeckState, bool]:
            _check(button := RoundButton.read(argument), deck)
            number = _current(request, deck).number
            return self._next(
                request, deck, _seats(deck.round), number, button.reshuffle
            ), button.reshuffle

        await self._deal_once(request, deal)

    async def _old_button_pressed(self, request: Request, argument: str) -> None:
        assert request.interaction and request.interaction.message
        message = request.interaction.message.content

        def deal(deck: DeckState) -> tuple[DeckState, bool]:
            button, number, labels = old_buttons.read(argument, message, deck)
            _check(button, deck)
            seats = {label: _seats(deck.round).get(label, request.user_id) for label in labels}
            return self._next(request, deck, seats, number, button.reshuffle), button.reshuffle

        await self._deal_once(request, deal)

    async def _deal_once(self, request: Request, deal: Change[bool]) -> None:
        request.need_allowed_channel()
        try:
            with self._once.using(request):
                deck, shuffled = await self._dealer.commit(
                    request, Guard.GAME, Action.INITIATIVE, deal
                )
        except _NotDealtError as error:
            await request.send(error.reply)
            return
        with suppress(*REQUEST_ERRORS):  # the round has been dealt, so it must still be shown
            await request.remove_controls()
        await request.send(_shown(request, deck, shuffled=shuffled))

    async def _add(self, request: Request, names: Lineup) -> Reply:
        def add(deck: DeckState) -> tuple[DeckState, None]:
            current = _current(request, deck)
            labels = first.newcomers(request, names, list(_seats(current)))
            return _joined(request, deck, current, dict.fromkeys(labels, request.user_id)), None

        deck, _ = await self._dealer.commit(request, Guard.LOCK, Action.INITIATIVE, add)
        hint = [request.with_examples(_QUOTES)] if names.may_be_split else []
        return _shown(request, deck, [*hint, *first.left_out(names)])

    async def _remove(self, request: Request, names: Lineup) -> Reply:
        def remove(deck: DeckState) -> tuple[DeckState, None]:
            current = _current(request, deck)
            going = first.picked(request, names, list(_seats(current)))
            turns = tuple(turn for turn in current.turns if turn.label not in going)
            return deck._replace(round=current._replace(turns=turns) if turns else None), None

        deck, _ = await self._dealer.commit(request, Guard.ROUND, Action.INITIATIVE, remove)
        return _shown(request, deck, first.left_out(names)) if deck.round else Reply(_ENDED)

    async def _end(self, request: Request) -> Reply:
        def end(deck: DeckState) -> tuple[DeckState, bool]:
            if deck.round is None:
                raise RefusalError(tr("No round is going on here."))
            return deck._replace(round=None), deck.round.had_joker

        _, joker_is_out = await self._dealer.commit(request, Guard.ROUND, Action.INITIATIVE, end)
        shuffle = request.example("deck shuffle")
        tip = tr("There was a joker, so use {command} before the next fight.", command=shuffle)
        return Reply(lines(_ENDED, tip if joker_is_out else None))

    def _begun(self, request: Request, deck: DeckState, labels: Sequence[str]) -> DeckState:
        seats = dict.fromkeys(labels, request.user_id)
        return self._dealt(request, deck, seats, 1, _had_joker(deck))

    def _next(
        self, request: Request, deck: DeckState, seats: Seats, after: int, reshuffle: bool
    ) -> DeckState:
        left = len(deck.table.stock)
        if not reshuffle and left < len(seats) <= left + len(deck.table.discards):
            raise _NotDealtError(_TOO_FEW, deck, _SAME_NAMES, shuffle=True)
        return self._dealt(request, deck, seats, after + 1, reshuffle)

    def _dealt(
        self, request: Request, deck: DeckState, seats: Seats, number: int, reshuffle: bool
    ) -> DeckState:
        if reshuffle:
            deck = deck._replace(table=deck.table.shuffle(self._dealer.rng))
        return _joined(request, deck, InitiativeRound(number, (), had_joker=False), seats)


def _current(request: Request, deck: DeckState) -> InitiativeRound:
    if deck.round is None:
        example = request.example('deck initiative @friend Orc "Big Bad"')
        raise RefusalError(_NO_ROUND.fill(command=example))
    return deck.round


def _had_joker(deck: DeckState) -> bool:
    return bool(deck.round and deck.round.had_joker)


def _replacing(request: Request, deck: DeckState, labels: Sequence[str]) -> list[Text]:
    number = str(_current(request, deck).number)
    add = request.example("deck initiative add Wolf")
    return [
        tr("This fight is in round {number}. End it, and start again with these?", number=number),
        *first.unranked(labels),
        tr("To bring somebody into this one, use {command}.", command=add),
    ]


def _seats(current: InitiativeRound | None) -> Seats:
    return {turn.label: turn.author_id for turn in current.turns} if current else {}


def _joined(request: Request, deck: DeckState, current: InitiativeRound, seats: Seats) -> DeckState:
    """Deal each of `seats` into the `current` round."""
    everyone = [*_seats(current), *seats]
    room = _ROOM_FOR_ROWS - sum(len(f"{_RANK}{label}\n") for label in everyone)
    check_room_to_draw(request.public_language, deck.table, len(everyone), room)
    table = deck.table.draw(len(seats))
    cards = [discard.card for discard in table.discards[-len(seats) :]]
    turns = (*current.turns, *map(Turn, seats, cards, seats.values()))
    joined = InitiativeRound(current.number, turns, current.had_joker or JOKER in cards)
    return deck._replace(table=table, round=joined)


def _check(button: RoundButton, deck: DeckState) -> None:
    fresh = RoundButton.at(deck, reshuffle=button.reshuffle)
    if button != fresh:
        reason = _ROUND_CHANGED if button.discards == fresh.discards else _CARDS_MOVED
        offer = _SAME_NAMES if button.round == fresh.round else _CURRENT_NAMES
        raise _NotDealtError(reason, deck, offer)


def _shown(
    request: Request, deck: DeckState, notes: Sequence[Phrase] = (), *, shuffled: bool = False
) -> Reply:
    table, (number, turns, had_joker) = deck.table, _current(request, deck)
    labels, cards = [turn.label for turn in turns], [turn.card for turn in turns]
    ranked, picture = first.ranked(table.pack, labels, cards)
    if shuffled:
        title = tr("**Initiative, round {number}**, with the discards shuffled back in")
    else:
        title = tr("**Initiative, round {number}**")
    joker = tr("A joker! The discards will be shuffled back in for the next round.")
    text = lines(
        title.fill(number=str(number)),
        *ranked,
        cards_left(table),
        joker if had_joker else None,
        *notes,
    )
    button = RoundButton.at(deck, reshuffle=had_joker).labelled(tr("Next round"))
    return Reply(text, picture, [button])
