"""A hand in words, hidden cards included."""

from collections.abc import Iterator, Mapping

from cardcore.games.holdem.hand import Hand
from cardcore.games.holdem.views import HoldemAction, HoldemResult
from cardcore.games.wording import Wording

_ACTIONS = {
    "small blind": "{player} posts a small blind of {amount}.",
    "big blind": "{player} posts a big blind of {amount}.",
    "fold": "{player} folds.",
    "check": "{player} checks.",
    "call": "{player} calls {amount}.",
    "bet": "{player} bets {amount}.",
    "raise": "{player} raises to {amount}.",
}
_ALL_IN_ACTIONS = {
    "small blind": "{player} posts a small blind of {amount}, all-in.",
    "big blind": "{player} posts a big blind of {amount}, all-in.",
    "call": "{player} calls {amount}, all-in.",
    "bet": "{player} bets {amount}, all-in.",
    "raise": "{player} raises to {amount}, all-in.",
}
_STREETS = (
    ("The flop is {cards}.", slice(0, 3)),
    ("The turn is {cards}.", slice(3, 4)),
    ("The river is {cards}.", slice(4, 5)),
)
_POTS_WON = {
    "only": "{players} wins the pot of {amount}.",
    "main": "{players} wins the main pot of {amount}.",
    "side": "{players} wins a side pot of {amount}.",
}
_POTS_SHARED = {
    "only": "{players} share the pot of {amount}.",
    "main": "{players} share the main pot of {amount}.",
    "side": "{players} share a side pot of {amount}.",
}


def describe_options(options: Mapping[str, int]) -> Iterator[str]:
    small, hands = options["blind"], options["double_every"]
    yield f"{options['chips']:,} chips each"
    yield f"blinds from {small:,}/{2 * small:,}"
    yield "blinds double every hand" if hands == 1 else f"blinds double every {hands} hands"


def describe_deal(hand: Hand, say: Wording) -> Iterator[str]:
    yield f"{say.hand(hand.number)}: {say.player_mid_sentence(hand.button)} has the button."
    for seat in hand.order:
        stack, cards = say.number(hand.starting_stacks[seat]), say.cards(hand.holes[seat])
        yield f"{say.player(seat)}, with {stack} in chips, is dealt {cards}."
    kinds = ("small blind", "big blind")
    for kind, seat, blind in zip(kinds, hand.blind_seats, hand.blinds, strict=True):
        chips = hand.starting_stacks[seat]
        yield _action_line(kind, seat, min(blind, chips), say, all_in=chips <= blind)
    yield from describe_board(hand, say, since=0)


def describe_action(action: HoldemAction, say: Wording) -> str:
    return _action_line(action.kind, action.seat, action.amount, say, all_in=action.all_in)


def describe_board(hand: Hand, say: Wording, since: int) -> Iterator[str]:
    """The cards turned up after street `since`."""
    for line, places in _STREETS[since : hand.street]:
        yield line.format(cards=say.cards(hand.board[places]))


def describe_result(result: HoldemResult, say: Wording) -> Iterator[str]:
    for shown in result.shown:
        yield f"{say.player(shown.seat)} shows {say.cards(shown.cards)}: {shown.name.lower()}."
    for place, pot in enumerate(result.pots):
        kind = "side" if place else "main" if result.pots[1:] else "only"
        lines = _POTS_SHARED if pot.winners[1:] else _POTS_WON
        yield lines[kind].format(players=say.players(pot.winners), amount=say.number(pot.amount))
    for seat in result.knocked_out:
        yield f"{say.player(seat)} is out."


def _action_line(kind: str, seat: int, amount: int, say: Wording, *, all_in: bool) -> str:
    lines = _ALL_IN_ACTIONS if all_in else _ACTIONS
    return lines[kind].format(player=say.player(seat), amount=say.number(amount))
