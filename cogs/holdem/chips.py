"""Who has how many chips, and how hands are numbered."""

from cardbot.wording import Text, counted, tr
from cardcore import HoldemSeat, HoldemView


def chips(count: int) -> Text:
    return counted(count, "{count} chip", "{count} chips")


def chip_labels(seat: HoldemSeat) -> list[Text]:
    stack = tr("all-in") if seat.all_in else chips(seat.stack)
    if seat.folded:
        return [stack, tr("folded")]
    return [stack, tr("bet {amount}", amount=seat.bet)] if seat.bet else [stack]


def whole_pot(view: HoldemView) -> int:
    return sum(view.pots) + sum(seat.bet for seat in view.seats)


def call_takes_all(view: HoldemView) -> bool:
    assert view.to_move is not None
    return view.to_call == view.seats[view.to_move].stack


def last_hand(view: HoldemView, seat: int) -> int:
    """The number of the hand in which `seat` went out, or else of the table's latest."""
    endings = (result.hand_number for result in view.results if seat in result.knocked_out)
    return next(endings, view.hand_number)


def numbered(hand_number: int) -> str:
    """Players count hands from 1, and a hand's number is never grouped."""
    return str(hand_number + 1)
