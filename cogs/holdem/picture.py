"""What is in a hold'em table's picture. It is always of the hand in play."""

from dataclasses import replace

from cardbot.matches.presenters import Players
from cardbot.pictures.seating import Chair, TableLayout
from cardbot.wording import Text, joined, number, tr, tr_in
from cardcore import HoldemView
from cogs.holdem.chips import whole_pot
from cogs.holdem.holding import own_cards, short_name

_LAST_MOVES = {
    "check": tr_in("a poker player has", "checked"),
    "call": tr_in("a poker player has", "called"),
    "bet": tr_in("a poker player has", "bet"),
    "raise": tr_in("a poker player has", "raised"),
}


def layout(view: HoldemView, players: Players, *, over: bool) -> TableLayout:
    if over:
        chairs = [players.chair(seat, number(chips)) for seat, chips in enumerate(view.scores)]
        return TableLayout(chairs, view.seat, empty_places=5)
    hand = own_cards(view)
    has_folded = view.seat is not None and view.seats[view.seat].folded
    return TableLayout(
        [_chair(view, players, seat) for seat in range(len(players))],
        view.seat,
        middle=view.board,
        empty_places=5 - len(view.board),
        caption=tr("Pot {amount}", amount=whole_pot(view)),
        hand=hand,
        dimmed=hand if has_folded else (),
        hand_caption=short_name(view) if hand and not has_folded else None,
    )


def _chair(view: HoldemView, players: Players, index: int) -> Chair:
    seat = view.seats[index]
    if seat.out:
        return replace(players.chair(index, tr_in("of a poker match", "out")), is_out=True)
    chair = players.chair(index, tr("all-in") if seat.all_in else number(seat.stack))
    if seat.folded:
        note = joined(" · ", [chair.note, tr("folded")])
    else:
        note = chair.note or _last_move(view, index)
    return replace(
        chair,
        note=note,
        to_move=index == view.to_move,
        is_out=chair.is_out or seat.folded,
        has_button=index == view.button,
        bet=seat.bet,
        held=0 if seat.folded else 2,
    )


def _last_move(view: HoldemView, seat: int) -> Text | None:
    """What a seat that is waiting did on this street."""
    now = (view.hand_number, max(0, len(view.board) - 2), seat)
    kinds = [it.kind for it in view.actions if (it.hand_number, it.street, it.seat) == now]
    return _LAST_MOVES[kinds[-1]] if kinds and seat != view.to_move else None
