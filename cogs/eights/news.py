"""What has happened at a Crazy Eights table, as told to an onlooker or to one of its players."""

from cardbot.chat.replies import codes, counted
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
# For a player who kept drawing. So many cards in words would not fit in a message.
_THEY_DRAW_SEVERAL = {
    "draw": "{player} draws {count} cards.",
    "pass": "{player} draws {count} cards and passes.",
    "play": "{player} draws {count} cards, then plays the {card}.",
}
_YOU_DRAW_SEVERAL = {
    "draw": "You draw {count} cards: **{drawn}**",
    "pass": "You draw {count} cards (**{drawn}**) and pass.",
    "play": "You draw {count} cards (**{drawn}**), then play the {card}.",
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
        effect = _effect(action, view, players)
        lines.append(f"{move} {effect}" if effect else move)
    if view.seat is None:
        return latest(lines)
    # A player's own news is not thinned out, since any line may name a card that they drew.
    some_forgotten = view.actions and view.actions[0].number > first_new_move
    return ["…", *lines] if some_forgotten else lines


def _is_one_turn(first: EightsAction, second: EightsAction, players: Players) -> bool:
    """A draw is told apart if, say, the player made it and the clock then passed for them."""
    same_mover = players.explained("", first.number) == players.explained("", second.number)
    return first.kind == "draw" and not first.debt and same_mover


def _move(
    action: EightsAction, draw: EightsAction | None, viewer: int | None, players: Players
) -> str:
    is_own, drawing = action.seat == viewer, draw or action
    player, card = players.name(action.seat), action.card and action.card.name
    if action.kind == "draw" and action.debt:
        return _penalty(action, action.count, None if is_own else player)
    if drawing.count > 1:
        sentence = (_YOU_DRAW_SEVERAL if is_own else _THEY_DRAW_SEVERAL)[action.kind]
        drawn = codes(drawing.drawn)
    else:
        sentence = (_YOU if is_own else _THEY)[action.kind, draw is not None]
        drawn = drawing.drawn and drawing.drawn[0].name
    return sentence.format(player=player, card=card, count=drawing.count, drawn=drawn)


def _effect(action: EightsAction, view: EightsView, players: Players) -> str | None:
    if action.card is None:
        return None
    if action.card.rank is Rank.EIGHT:
        return f"The suit is now {action.suit.label}."
    if action.card.rank is Rank.ACE and view.action_cards and len(players) > 2:
        return "Play changes direction."
    if action.debt > 2:
        return f"That makes {action.debt} cards to draw."
    if action.victim is None:
        return None
    victim = None if action.victim == view.seat else players.name(action.victim)
    return _penalty(action, action.penalty, victim)


def _penalty(action: EightsAction, count: int, victim: str | None) -> str:
    """Tell of a missed turn. `victim` is None if it is the reader."""
    if victim is None and count > 2:
        return f"You draw {count} cards (**{codes(action.drawn)}**), and miss a turn."
    if victim is None:
        return _YOU_MISS_A_TURN[count].format(*(card.name for card in action.drawn))
    if not count:
        return f"{victim} misses a turn."
    return counted(
        count,
        "{player} draws {count} card and misses a turn.",
        "{player} draws {count} cards and misses a turn.",
        player=victim,
    )
