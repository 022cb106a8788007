"""The cards in a hold'em table's picture."""

from cardbot.matches.presenters import Players
from cardbot.pictures import Group
from cardbot.wording import Text, lines, tr
from cardcore import HoldemResult, HoldemView
from cogs.holdem.chips import chip_labels, chips, numbered, places, whole_pot


def picture(
    view: HoldemView, players: Players, showdown: HoldemResult | None, *, over: bool
) -> list[list[Group]]:
    """A showdown that is news takes the place of the seats, which the text still lists."""
    names = [
        tr("You") if seat == view.seat else players.caption(seat) for seat in range(len(players))
    ]
    if showdown is None:
        return _standings(view, names) if over else _table(view, names)
    rows = _showdown(showdown, names)
    return rows if over else rows + _next_hand(view)


def _table(view: HoldemView, names: list[Text]) -> list[list[Group]]:
    board = [
        Group(
            tr("Pot {amount}", amount=whole_pot(view)),
            [*view.board, *[None] * (5 - len(view.board))],
        )
    ]
    groups = {
        n: Group(lines(names[n], *chip_labels(seat)), seat.cards, marked=n == view.to_move)
        for n, seat in enumerate(view.seats)
        if not seat.out
    }
    if view.seat not in groups:
        return [board, [*groups.values()]]
    own = groups.pop(view.seat)._replace(large=True)
    others = [*groups.values()]
    return [board, [*others, own]] if len(others) <= 2 else [board, others, [own]]


def _showdown(result: HoldemResult, names: list[Text]) -> list[list[Group]]:
    winners = {seat for pot in result.pots for seat in pot.winners}
    hands = [
        Group(lines(names[hand.seat], tr("won")), hand.cards, marked=True)
        if hand.seat in winners
        else Group(lines(names[hand.seat], tr("lost")), hand.cards)
        for hand in result.shown
    ]
    title = tr("Showdown of hand {number}", number=numbered(result.hand_number))
    return [[Group(title, result.board)], hands]


def _next_hand(view: HoldemView) -> list[list[Group]]:
    """What the viewer needs, under a showdown, to move in the hand that is now in play."""
    number = numbered(view.hand_number)
    own = () if view.seat is None else view.seats[view.seat].cards
    groups = [
        Group(tr("Board in hand {number}", number=number), view.board),
        Group(tr("Your cards in hand {number}", number=number), own, large=True),
    ]
    return [[group] for group in groups if group.cards]


def _standings(view: HoldemView, names: list[Text]) -> list[list[Group]]:
    return [
        [
            Group(lines(place, names[seat], chips(view.scores[seat])), ())
            for seat, place in places(view).items()
        ]
    ]
