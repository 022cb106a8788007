"""Who has how many chips, and the places that they earn."""

from cardbot.chat.replies import counted
from cardcore import HoldemSeat, HoldemView

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


def chips(count: int) -> str:
    return counted(count, "{count} chip", "{count} chips")


def chip_labels(seat: HoldemSeat) -> list[str]:
    stack = "all-in" if seat.all_in else chips(seat.stack)
    if seat.folded:
        return [stack, "folded"]
    return [stack, f"bet {seat.bet:,}"] if seat.bet else [stack]


def whole_pot(view: HoldemView) -> int:
    return sum(view.pots) + sum(seat.bet for seat in view.seats)


def last_hand(view: HoldemView, seat: int) -> int:
    """The number of the hand in which `seat` went out, or else of the table's latest."""
    endings = (result.hand_number for result in view.results if seat in result.knocked_out)
    return next(endings, view.hand_number)


def places(view: HoldemView) -> dict[int, str]:
    """Each seat's place, best first: by chips, then by who lasted longer. Equals share one."""
    merits = {seat: (score, last_hand(view, seat)) for seat, score in enumerate(view.scores)}
    ahead = {seat: sum(other > merits[seat] for other in merits.values()) for seat in merits}
    return {seat: _PLACES[ahead[seat]] for seat in sorted(ahead, key=ahead.__getitem__)}
