"""What has happened at a Crazy Eights table since a person last moved."""

from cardbot.matches.presenters import Players, latest
from cardcore import EightsAction, EightsView, Rank

# Each is for a move by itself, and then for the same move after drawing a card.
_PASSES = ("{player} passes.", "{player} draws and passes.")
_PLAYS = ("{player} plays {card}.", "{player} draws and plays {card}.")
_NAMES_SUIT = (
    "{player} plays {card}, naming {suit}.",
    "{player} draws and plays {card}, naming {suit}.",
)
_REVERSES = (
    "{player} plays {card}, reversing play.",
    "{player} draws and plays {card}, reversing play.",
)
_SKIPS = (
    "{player} plays {card}, so {victim} is skipped.",
    "{player} draws and plays {card}, so {victim} is skipped.",
)
_PENALIZES = (
    "{player} plays {card}, so {victim} draws {penalty} and is skipped.",
    "{player} draws and plays {card}, so {victim} draws {penalty} and is skipped.",
)


def news(view: EightsView, players: Players, first_new_move: int) -> list[str]:
    """A line for each player's turn. A turn that began with a draw is told whole."""
    lines: list[str] = []
    for before, action in zip((None, *view.actions), view.actions, strict=False):
        if action.number < first_new_move:
            continue
        drew = before is not None and before.kind == "draw"
        if drew and lines:
            lines.pop()
        lines.append(_turn(action, players, drew))
    return latest(lines)


def _turn(action: EightsAction, players: Players, drew: bool) -> str:
    player = players.name(action.seat)
    if action.kind == "draw":
        return f"{player} draws."
    by_itself, after_drawing = _sentences(action, len(players))
    return (after_drawing if drew else by_itself).format(
        player=player,
        card=action.card,
        suit=action.suit.label,
        victim=None if action.victim is None else players.name(action.victim),
        penalty=action.penalty,
    )


def _sentences(action: EightsAction, seats: int) -> tuple[str, str]:
    if action.card is None:
        return _PASSES
    if action.victim is not None:
        return _PENALIZES if action.penalty else _SKIPS
    if action.card.rank is Rank.EIGHT:
        return _NAMES_SUIT
    return _REVERSES if action.card.rank is Rank.ACE and seats > 2 else _PLAYS
