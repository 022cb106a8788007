"""What is in hold'em's pictures: the hand in play, and the last showdown."""

from dataclasses import replace

from cardbot.matches.presenters import Players
from cardbot.pictures.seating import Chair, Pile, TableLayout
from cardbot.wording import Text, joined, number, tr, tr_in
from cardcore import HoldemResult, HoldemView
from cogs.holdem.chips import numbered, whole_pot
from cogs.holdem.holding import own_cards, short_name, shortened

_OUT = tr_in("of a poker match", "out")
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


def showdown(view: HoldemView, players: Players) -> TableLayout | None:
    """The last hand to end, if cards were shown, with the chips as it left them."""
    if not (view.results and (result := view.results[-1]).shown):
        return None
    return TableLayout(
        [_chair_at_showdown(view, result, players, seat) for seat in range(len(players))],
        view.seat,
        middle=result.board,
        caption=tr("Hand {number}", number=numbered(result.hand_number)),
    )


def _chair_at_showdown(
    view: HoldemView, result: HoldemResult, players: Players, seat: int
) -> Chair:
    chips, name = view.scores[seat], players.in_picture(seat)
    score = number(chips) if chips else _OUT
    hand = next((it for it in result.shown if it.seat == seat), None)
    if hand is None:
        return Chair(name, score, tr("folded") if chips else None, is_out=True)
    has_won = any(seat in pot.winners for pot in result.pots)
    pile = Pile(hand.cards, shortened(hand.rank), marked=has_won)
    return Chair(name, score, has_won=has_won, piles=[pile])


def _chair(view: HoldemView, players: Players, index: int) -> Chair:
    seat = view.seats[index]
    if seat.out:
        return replace(players.chair(index, _OUT), is_out=True)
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
