"""A hand in words, hidden cards included."""

from collections.abc import Iterable, Iterator

from cardcore.cards import Card
from cardcore.games.holdem.hand import Hand
from cardcore.games.holdem.views import HoldemAction, HoldemResult

_ACTIONS = {
    "small blind": "Seat {seat} posts a small blind of {amount}.",
    "big blind": "Seat {seat} posts a big blind of {amount}.",
    "fold": "Seat {seat} folds.",
    "check": "Seat {seat} checks.",
    "call": "Seat {seat} calls {amount}.",
    "bet": "Seat {seat} bets {amount}.",
    "raise": "Seat {seat} raises to {amount}.",
}
_ALL_IN_ACTIONS = {
    "small blind": "Seat {seat} posts a small blind of {amount}, all-in.",
    "big blind": "Seat {seat} posts a big blind of {amount}, all-in.",
    "call": "Seat {seat} calls {amount}, all-in.",
    "bet": "Seat {seat} bets {amount}, all-in.",
    "raise": "Seat {seat} raises to {amount}, all-in.",
}
_STREETS = (
    ("The flop is {cards}.", slice(0, 3)),
    ("The turn is {cards}.", slice(3, 4)),
    ("The river is {cards}.", slice(4, 5)),
)
_POTS_WON = {
    "only": "Seat {last} wins the pot of {amount}.",
    "main": "Seat {last} wins the main pot of {amount}.",
    "side": "Seat {last} wins a side pot of {amount}.",
}
_POTS_SHARED = {
    "only": "Seats {others} and {last} share the pot of {amount}.",
    "main": "Seats {others} and {last} share the main pot of {amount}.",
    "side": "Seats {others} and {last} share a side pot of {amount}.",
}


def describe_deal(hand: Hand) -> Iterator[str]:
    yield f"Hand {hand.number}: seat {hand.button} has the button."
    for seat in hand.order:
        chips = hand.starting_stacks[seat]
        yield f"Seat {seat}, with {chips} in chips, is dealt {_codes(hand.holes[seat])}."
    kinds = ("small blind", "big blind")
    for kind, seat, blind in zip(kinds, hand.blind_seats, hand.blinds, strict=True):
        chips = hand.starting_stacks[seat]
        yield _action_line(kind, seat, min(blind, chips), all_in=chips <= blind)
    yield from describe_board(hand, since=0)


def describe_action(action: HoldemAction) -> str:
    return _action_line(action.kind, action.seat, action.amount, all_in=action.all_in)


def describe_board(hand: Hand, since: int) -> Iterator[str]:
    """The cards turned up after street `since`."""
    for line, places in _STREETS[since : hand.street]:
        yield line.format(cards=_codes(hand.board[places]))


def describe_result(result: HoldemResult) -> Iterator[str]:
    for shown in result.shown:
        yield f"Seat {shown.seat} shows {_codes(shown.cards)}: {shown.name.lower()}."
    for place, pot in enumerate(result.pots):
        kind = "side" if place else "main" if result.pots[1:] else "only"
        *others, last = map(str, pot.winners)
        lines = _POTS_SHARED if others else _POTS_WON
        yield lines[kind].format(others=", ".join(others), last=last, amount=pot.amount)
    for seat in result.knocked_out:
        yield f"Seat {seat} is out."


def _action_line(kind: str, seat: int, amount: int, *, all_in: bool) -> str:
    lines = _ALL_IN_ACTIONS if all_in else _ACTIONS
    return lines[kind].format(seat=seat, amount=amount)


def _codes(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
