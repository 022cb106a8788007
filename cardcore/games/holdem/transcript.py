"""A hand in words, hidden cards included."""

from collections.abc import Iterator, Mapping

from cardcore.games.holdem.hand import Hand
from cardcore.games.holdem.hand_names import name_mid_sentence
from cardcore.games.holdem.views import HoldemAction, HoldemResult, PotResult
from cardcore.games.wording import Wording


def describe_options(options: Mapping[str, int], say: Wording) -> Iterator[str]:
    chips, small, hands = options["chips"], options["blind"], options["double_every"]
    yield say.counted(chips, "{count} chip each", "{count} chips each")
    yield say.tr("blinds from {small}/{big}", small=small, big=2 * small)
    yield say.counted(hands, "blinds double every hand", "blinds double every {count} hands")


def describe_deal(hand: Hand, say: Wording) -> Iterator[str]:
    number, button = say.hand_number(hand.number), say.player_mid_sentence(hand.button)
    yield say.tr("Hand {number}: {player} has the button.", number=number, player=button)
    for seat in hand.order:
        yield say.tr(
            "{player}, with {stack} in chips, is dealt {cards}.",
            player=say.player(seat),
            stack=hand.starting_stacks[seat],
            cards=say.cards(hand.holes[seat]),
        )
    kinds = ("small blind", "big blind")
    for kind, seat, blind in zip(kinds, hand.blind_seats, hand.blinds, strict=True):
        chips = hand.starting_stacks[seat]
        yield _action_line(kind, seat, min(blind, chips), say, all_in=chips <= blind)
    yield from describe_board(hand, say, since=0)


def describe_action(action: HoldemAction, say: Wording) -> str:
    return _action_line(action.kind, action.seat, action.amount, say, all_in=action.all_in)


def describe_board(hand: Hand, say: Wording, since: int) -> Iterator[str]:
    """The cards turned up after street `since`."""
    if since < 1 <= hand.street:
        yield say.tr("The flop is {cards}.", cards=say.cards(hand.board[:3]))
    if since < 2 <= hand.street:
        yield say.tr("The turn is {card}.", card=say.card(hand.board[3]))
    if since < 3 <= hand.street:
        yield say.tr("The river is {card}.", card=say.card(hand.board[4]))


def describe_result(result: HoldemResult, say: Wording) -> Iterator[str]:
    for shown in result.shown:
        yield say.tr(
            "{player} shows {cards}: {hand}.",
            player=say.player(shown.seat),
            cards=say.cards(shown.cards),
            hand=name_mid_sentence(shown.rank.pattern, say),
        )
    for place, pot in enumerate(result.pots):
        yield _pot_line("side" if place else "main" if result.pots[1:] else "only", pot, say)
    for seat in result.knocked_out:
        yield say.tr("{player} is out.", player=say.player(seat))


def _action_line(kind: str, seat: int, amount: int, say: Wording, *, all_in: bool) -> str:
    blanks = {"player": say.player(seat), "amount": amount}
    if all_in:
        return {
            "small blind": say.tr("{player} posts a small blind of {amount}, all-in.", **blanks),
            "big blind": say.tr("{player} posts a big blind of {amount}, all-in.", **blanks),
            "call": say.tr("{player} calls {amount}, all-in.", **blanks),
            "bet": say.tr("{player} bets {amount}, all-in.", **blanks),
            "raise": say.tr("{player} raises to {amount}, all-in.", **blanks),
        }[kind]
    return {
        "small blind": say.tr("{player} posts a small blind of {amount}.", **blanks),
        "big blind": say.tr("{player} posts a big blind of {amount}.", **blanks),
        "fold": say.tr("{player} folds.", **blanks),
        "check": say.tr("{player} checks.", **blanks),
        "call": say.tr("{player} calls {amount}.", **blanks),
        "bet": say.tr("{player} bets {amount}.", **blanks),
        "raise": say.tr("{player} raises to {amount}.", **blanks),
    }[kind]


def _pot_line(kind: str, pot: PotResult, say: Wording) -> str:
    if pot.winners[1:]:
        blanks = {"players": say.players(pot.winners), "amount": pot.amount}
        return {
            "only": say.tr("{players} share the pot of {amount}.", **blanks),
            "main": say.tr("{players} share the main pot of {amount}.", **blanks),
            "side": say.tr("{players} share a side pot of {amount}.", **blanks),
        }[kind]
    blanks = {"player": say.player(pot.winners[0]), "amount": pot.amount}
    return {
        "only": say.tr("{player} wins the pot of {amount}.", **blanks),
        "main": say.tr("{player} wins the main pot of {amount}.", **blanks),
        "side": say.tr("{player} wins a side pot of {amount}.", **blanks),
    }[kind]
