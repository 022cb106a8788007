"""What has happened at a Crazy Eights table, as told to an onlooker or to one of its players."""

from cardbot.chat.replies import counted
from cardbot.matches.presenters import Players, latest
from cardcore import EightsAction, EightsView, Rank

# By the kind of move, and whether a draw before it is told in the same breath.
_THEY = {
    ("draw", False): "{player} draws a card.",
    ("pass", False): "{player} passes.",
    ("pass", True): "{player} draws and passes.",
    ("play", False): "{player} plays the {card}.",
    ("play", True): "{player} draws, then plays the {card}.",
}
_YOU = {
    ("draw", False): "You draw the **{drawn}**.",
    ("pass", False): "You pass.",
    ("pass", True): "You draw the **{drawn}** and pass.",
    ("play", False): "You play the {card}.",
    ("play", True): "You draw the **{drawn}**, then play the {card}.",
}
# By how many cards were drawn, which is fewer than two if the stock ran out.
_YOU_MISS_A_TURN = (
    "You miss a turn.",
    "You draw the **{0}**, and miss a turn.",
    "You draw the **{0}** and the **{1}**, and miss a turn.",
)


def news(view: EightsView, players: Players, first_new_move: int) -> list[str]:
    """A line for each turn. One that began with a draw is told whole."""
    lines: list[str] = []
    for before, action in zip((None, *view.actions), view.actions, strict=False):
        if action.number < first_new_move:
            continue
        draw = before if before and _is_one_turn(before, action, players) else None
        if draw and lines:
            lines.pop()
        move = players.explained(_move(action, draw, view.seat, players), action.number)
        effect = _effect(action, view.seat, players)
        lines.append(f"{move} {effect}" if effect else move)
    if view.seat is None:
        return latest(lines)
    # A player's own news is not thinned out, since any line may name a card that they drew.
    some_forgotten = view.actions and view.actions[0].number > first_new_move
    return ["…", *lines] if some_forgotten else lines


def _is_one_turn(first: EightsAction, second: EightsAction, players: Players) -> bool:
    """A draw is told apart if, say, the player made it and the clock then passed for them."""
    same_mover = players.explained("", first.number) == players.explained("", second.number)
    return first.kind == "draw" and same_mover


def _move(
    action: EightsAction, draw: EightsAction | None, viewer: int | None, players: Players
) -> str:
    sentences, drawn = _YOU if action.seat == viewer else _THEY, (draw or action).drawn
    return sentences[action.kind, draw is not None].format(
        player=players.name(action.seat),
        card=action.card and action.card.name,
        drawn=drawn and drawn[0].name,
    )


def _effect(action: EightsAction, viewer: int | None, players: Players) -> str | None:
    if action.card is None:
        return None
    if action.card.rank is Rank.EIGHT:
        return f"The suit is now {action.suit.label}."
    if action.card.rank is Rank.ACE and len(players) > 2:
        return "Play changes direction."
    if action.victim is None:
        return None
    if action.victim == viewer:
        return _YOU_MISS_A_TURN[action.penalty].format(*(card.name for card in action.drawn))
    if not action.penalty:
        return f"{players.name(action.victim)} misses a turn."
    return counted(
        action.penalty,
        "{player} draws {count} card and misses a turn.",
        "{player} draws {count} cards and misses a turn.",
        player=players.name(action.victim),
    )
