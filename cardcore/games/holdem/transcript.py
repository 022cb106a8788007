"""A hand in words, hidden cards included."""

from collections.abc import Iterable, Iterator

from cardcore.cards import Card
from cardcore.games.holdem.hand import Hand
from cardcore.games.holdem.views import HoldemAction, HoldemResult

_VERBS = {
    "fold": "folds",
    "check": "checks",
    "call": "calls {}",
    "bet": "bets {}",
    "raise": "raises to {}",
}
_STREETS = (("flop", slice(0, 3)), ("turn", slice(3, 4)), ("river", slice(4, 5)))


def describe_deal(hand: Hand) -> Iterator[str]:
    yield f"Hand {hand.number}: seat {hand.button} has the button."
    for seat in hand.order:
        chips = hand.starting_stacks[seat]
        yield f"Seat {seat}, with {chips} in chips, is dealt {_codes(hand.holes[seat])}."
    for size, seat, blind in zip(("small", "big"), hand.blind_seats, hand.blinds, strict=True):
        chips = hand.starting_stacks[seat]
        yield f"Seat {seat} posts a {size} blind of {min(blind, chips)}{_ending(chips <= blind)}"
    yield from describe_board(hand, since=0)


def describe_action(action: HoldemAction) -> str:
    return f"Seat {action.seat} {_VERBS[action.kind].format(action.amount)}{_ending(action.all_in)}"


def describe_board(hand: Hand, since: int) -> Iterator[str]:
    """The cards turned up after street `since`."""
    for name, places in _STREETS[since : hand.street]:
        yield f"The {name} is {_codes(hand.board[places])}."


def describe_result(result: HoldemResult) -> Iterator[str]:
    for shown in result.shown:
        yield f"Seat {shown.seat} shows {_codes(shown.cards)}: {shown.name.lower()}."
    for place, pot in enumerate(result.pots):
        which = "a side pot" if place else "the main pot" if result.pots[1:] else "the pot"
        *others, last = map(str, pot.winners)
        who = f"Seats {', '.join(others)} and {last} share" if others else f"Seat {last} wins"
        yield f"{who} {which} of {pot.amount}."
    for seat in result.knocked_out:
        yield f"Seat {seat} is out."


def _ending(all_in: bool) -> str:
    return ", all-in." if all_in else "."


def _codes(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
