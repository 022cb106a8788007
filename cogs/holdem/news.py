"""What has happened at a hold'em table: how the last hand ended, and the moves since."""

from collections.abc import Sequence

from cardbot.chat.replies import codes, listed
from cardbot.matches.presenters import Players, latest
from cardcore import HoldemAction, HoldemResult, HoldemView

_STREETS = ("", "Flop", "Turn", "River")
# Eight named hands and seven pots, twice over, would not fit in a message.
_ROOM_FOR_RESULTS = 1100


def news(view: HoldemView, players: Players, first_new_move: int) -> list[str]:
    """The last hand's result stays up through the whole of the next."""
    # The hand that a person last moved in matters to them, even if others have ended since.
    theirs = [result for result in view.results[:-1] if result.moves > first_new_move][:1]
    results = [line for r in theirs for line in _result(r, view, players, first_new_move)]
    last = [line for r in view.results[-1:] for line in _result(r, view, players, first_new_move)]
    lines = last if len("".join(results + last)) > _ROOM_FOR_RESULTS else results + last
    if view.to_move is None:
        return ["**Hold'em**", *lines]
    small, big = view.blinds
    title = f"**Hold'em, hand {view.hand_number + 1}.** Blinds {small:,}/{big:,}"
    return [
        *lines,
        *[""] * bool(lines),
        title,
        *_moves(view.actions, view.hand_number, players, first_new_move),
    ]


def _result(
    result: HoldemResult, view: HoldemView, players: Players, first_new_move: int
) -> list[str]:
    board = f" on {codes(result.board)}" if result.shown else ""
    lines = [f"**Hand {result.hand_number + 1}** ended{board}"]
    lines += _moves(view.actions, result.hand_number, players, first_new_move, most=3)
    winners = result.pots[0].winners
    best = {hand.name for hand in result.shown if hand.seat in winners}
    for hand in result.shown:
        why = ", with worse side cards" if hand.name in best and hand.seat not in winners else ""
        lines.append(f"{players.name(hand.seat)}: {codes(hand.cards)}. {hand.name}{why}")
    for number, pot in enumerate(result.pots):
        which = "" if len(result.pots) == 1 else "a side pot of " if number else "the main pot of "
        verb = "wins" if len(pot.winners) == 1 else "share"
        lines.append(
            f"{listed([*map(players.name, pot.winners)])} **{verb} {which}{pot.amount:,}**"
        )
    if out := [*map(players.name, result.knocked_out)]:
        lines.append(f"{listed(out)} {'is' if len(out) == 1 else 'are'} out")
    return [f"> {line}" for line in lines]


def _moves(
    actions: Sequence[HoldemAction],
    hand_number: int,
    players: Players,
    first_new_move: int,
    most: int = 8,
) -> list[str]:
    lines: list[str] = []
    street = None
    for action in actions:
        if action.hand_number == hand_number:
            is_new = action.street != street
            street = action.street
            if action.number >= first_new_move:
                lead = f"{_STREETS[street]}: " if is_new and street else ""
                lines.append(f"{lead}{players.name(action.seat)} {_told(action)}.")
    return latest(lines, most)


def _told(action: HoldemAction) -> str:
    told = {
        "call": f"calls {action.amount:,}",
        "bet": f"bets {action.amount:,}",
        "raise": f"raises to {action.amount:,}",
    }.get(action.kind, f"{action.kind}s")
    return f"{told}, all-in" if action.all_in else told
