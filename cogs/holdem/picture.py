"""The cards in a hold'em table's picture."""

from cardbot.matches.presenters import Players
from cardbot.pictures import Group
from cardcore import HoldemResult, HoldemView
from cogs.holdem.chips import chip_labels, chips, places, whole_pot


def picture(
    view: HoldemView, players: Players, showdown: HoldemResult | None, *, over: bool
) -> list[list[Group]]:
    """A showdown that is news takes the place of the seats, which the text still lists."""
    names = ["You" if seat == view.seat else players.caption(seat) for seat in range(len(players))]
    if showdown is None:
        return _standings(view, names) if over else _table(view, names)
    rows = _showdown(showdown, names)
    return rows if over else rows + _next_hand(view)


def _table(view: HoldemView, names: list[str]) -> list[list[Group]]:
    board = [Group(f"Pot {whole_pot(view):,}", [*view.board, *[None] * (5 - len(view.board))])]
    groups = {
        n: Group("\n".join([names[n], *chip_labels(seat)]), seat.cards, marked=n == view.to_move)
        for n, seat in enumerate(view.seats)
        if not seat.out
    }
    if view.seat not in groups:
        return [board, [*groups.values()]]
    own = groups.pop(view.seat)._replace(large=True)
    others = [*groups.values()]
    return [board, [*others, own]] if len(others) <= 2 else [board, others, [own]]


def _showdown(result: HoldemResult, names: list[str]) -> list[list[Group]]:
    winners = {seat for pot in result.pots for seat in pot.winners}
    hands = [
        Group(f"{names[hand.seat]}\nwon", hand.cards, marked=True)
        if hand.seat in winners
        else Group(f"{names[hand.seat]}\nlost", hand.cards)
        for hand in result.shown
    ]
    return [[Group(f"Showdown of hand {result.hand_number + 1}", result.board)], hands]


def _next_hand(view: HoldemView) -> list[list[Group]]:
    """What the viewer needs, under a showdown, to move in the hand that is now in play."""
    number = view.hand_number + 1
    own = () if view.seat is None else view.seats[view.seat].cards
    groups = [
        Group(f"Board in hand {number}", view.board),
        Group(f"Your cards in hand {number}", own, large=True),
    ]
    return [[group] for group in groups if group.cards]


def _standings(view: HoldemView, names: list[str]) -> list[list[Group]]:
    return [
        [
            Group(f"{place}\n{names[seat]}\n{chips(view.scores[seat])}", ())
            for seat, place in places(view).items()
        ]
    ]
