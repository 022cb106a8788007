"""What has happened at a hold'em table: how the last hand ended, and the moves since."""

from collections.abc import Iterator, Sequence

from cardbot.chat.replies import codes, listed
from cardbot.matches.presenters import Players, latest
from cardcore import HoldemAction, HoldemResult, HoldemView

_FIRST_MOVE_OF_STREET = ("{move}", "Flop: {move}", "Turn: {move}", "River: {move}")
_MOVES = {
    "fold": "{player} folds.",
    "check": "{player} checks.",
    "call": "{player} calls {amount:,}.",
    "bet": "{player} bets {amount:,}.",
    "raise": "{player} raises to {amount:,}.",
}
_ALL_IN_MOVES = _MOVES | {
    "call": "{player} calls {amount:,}, all-in.",
    "bet": "{player} bets {amount:,}, all-in.",
    "raise": "{player} raises to {amount:,}, all-in.",
}
# Each is for one winner, and then for several.
_ONLY_POT = ("{players} **wins {amount:,}**", "{players} **share {amount:,}**")
_MAIN_POT = (
    "{players} **wins the main pot of {amount:,}**",
    "{players} **share the main pot of {amount:,}**",
)
_SIDE_POT = (
    "{players} **wins a side pot of {amount:,}**",
    "{players} **share a side pot of {amount:,}**",
)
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
    number = result.hand_number + 1
    if result.shown:
        lines = [f"**Hand {number}** ended on {codes(result.board)}"]
    else:
        lines = [f"**Hand {number}** ended"]
    lines += _moves(view.actions, result.hand_number, players, first_new_move, most=3)
    winners = result.pots[0].winners
    best = {hand.name for hand in result.shown if hand.seat in winners}
    for hand in result.shown:
        player, cards = players.name(hand.seat), codes(hand.cards)
        if hand.name in best and hand.seat not in winners:
            lines.append(f"{player}: {cards}. {hand.name}, with worse side cards")
        else:
            lines.append(f"{player}: {cards}. {hand.name}")
    lines += _payouts(result, players)
    if result.knocked_out:
        out = listed([*map(players.name, result.knocked_out)])
        lines.append(f"{out} is out" if len(result.knocked_out) == 1 else f"{out} are out")
    return [f"> {line}" for line in lines]


def _payouts(result: HoldemResult, players: Players) -> Iterator[str]:
    first_pot = _ONLY_POT if len(result.pots) == 1 else _MAIN_POT
    for number, pot in enumerate(result.pots):
        won, shared = _SIDE_POT if number else first_pot
        sentence = won if len(pot.winners) == 1 else shared
        yield sentence.format(players=listed([*map(players.name, pot.winners)]), amount=pot.amount)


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
                move = _move(action, players)
                lines.append(_FIRST_MOVE_OF_STREET[street].format(move=move) if is_new else move)
    return latest(lines, most)


def _move(action: HoldemAction, players: Players) -> str:
    sentences = _ALL_IN_MOVES if action.all_in else _MOVES
    return sentences[action.kind].format(player=players.name(action.seat), amount=action.amount)
