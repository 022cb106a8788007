"""What is in the picture of a table of Hearts."""

from dataclasses import replace

from cardbot.matches.presenters import Players
from cardbot.pictures.seating import Chair, Pile, TableLayout
from cardbot.wording import Text, counted, tr
from cardcore import HeartsView

# Seats run clockwise, so the next is on a player's left.
_PASSES = {
    1: tr("Pass three to the left"),
    -1: tr("Pass three to the right"),
    2: tr("Pass three across"),
}


def layout(view: HeartsView, players: Players, *, over: bool) -> TableLayout:
    piles, movers = _piles(view), () if over else _movers(view)
    chairs = [
        replace(_chair(view, players, seat), to_move=seat in movers, piles=piles.get(seat, ()))
        for seat in range(len(players))
    ]
    barred = frozenset(view.hand).difference(view.playable) if view.playable and not over else ()
    return TableLayout(chairs, view.seat, caption=_caption(view), hand=view.hand, dimmed=barred)


def _movers(view: HeartsView) -> tuple[int | None, ...]:
    """A view is not redrawn while its player picks, so it says nothing of the others."""
    return (view.seat,) if view.seat in view.choosing else view.choosing or (view.to_move,)


def _chair(view: HeartsView, players: Players, seat: int) -> Chair:
    taken = view.points[seat]
    total = counted(view.scores[seat] + taken, "{count} point", "{count} points")
    chair = players.chair(seat, total)
    if chair.note or not (taken and view.hand_number):
        return chair
    return replace(chair, note=tr("{points} this hand", points=taken))


def _piles(view: HeartsView) -> dict[int, list[Pile]]:
    """A finished trick stays, with its winner marked, until somebody leads to the next."""
    if view.trick or not view.tricks:
        return {play.seat: [Pile([play.card])] for play in view.trick}
    last = view.tricks[-1]
    return {play.seat: [Pile([play.card], marked=play.seat == last.winner)] for play in last.plays}


def _caption(view: HeartsView) -> Text:
    if view.choosing:
        return _PASSES[view.pass_offset]
    if view.tricks and not view.trick:
        return tr("Last trick")
    if view.hearts_broken:
        return tr("Hearts broken")
    if view.target == 1:  # a single hand, as the daily deal is
        return tr("Hand {number}", number=1)
    return tr("Hand {number}, to {points}", number=view.hand_number + 1, points=str(view.target))
