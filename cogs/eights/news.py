"""What has happened at a Crazy Eights table, as told to an onlooker or to one of its players."""

from cardbot.matches.presenters import Players, latest
from cardbot.wording import Message, Text, counted, joined, listed, tr
from cardbot.wording.cards import suit_name, the_card
from cardcore import EightsAction, EightsView, Rank

_ALWAYS_ROOM_FOR = 2

# By the kind of move, and whether a draw before it is told in the same breath.
_THEY = {
    ("draw", False): tr("{player} draws a card."),
    ("pass", False): tr("{player} passes."),
    ("pass", True): tr("{player} draws and passes."),
    ("play", False): tr("{player} plays {card}."),
    ("play", True): tr("{player} draws, then plays {card}."),
}
_YOU = {
    ("draw", False): tr("You draw {drawn}."),
    ("pass", False): tr("You pass."),
    ("pass", True): tr("You draw {drawn} and pass."),
    ("play", False): tr("You play {card}."),
    ("play", True): tr("You draw {drawn}, then play {card}."),
}


def news(view: EightsView, players: Players, first_new_move: int) -> list[Text]:
    lines = [line for _, line in _turns(view, players, first_new_move)]
    if view.seat is None:
        return latest(lines)
    # A player's own news is not thinned out, since any line may name a card that they drew.
    some_forgotten = view.actions and view.actions[0].number > first_new_move
    return ["…", *lines] if some_forgotten else lines


def in_brief(
    view: EightsView, players: Players, first_new_move: int
) -> tuple[list[Text], list[Text]]:
    """Return any line that must be kept, and the news that follows it.

    At a full table, a round of news would crowd out the reason why the reader missed a turn.
    """
    turns = _turns(view, players, first_new_move)
    lines = [line for _, line in turns]
    for place in reversed(range(len(turns) - _ALWAYS_ROOM_FOR)):
        if view.seat is not None and turns[place][0].victim == view.seat:
            return [lines[place]], lines[place + 1 :]
    return [], lines


def _turns(
    view: EightsView, players: Players, first_new_move: int
) -> list[tuple[EightsAction, Text]]:
    """A line for each turn, with its last move. One that began with a draw is told whole."""
    turns: list[tuple[EightsAction, Text]] = []
    for before, action in zip((None, *view.actions), view.actions, strict=False):
        if action.number < first_new_move:
            continue
        draw = before if before and _is_one_turn(before, action, players) else None
        if draw and turns:
            turns.pop()
        move = players.explained(_move(action, draw, view.seat, players), action.number)
        turns.append((action, joined(" ", [move, _effect(action, view, players)])))
    return turns


def _is_one_turn(first: EightsAction, second: EightsAction, players: Players) -> bool:
    """A draw is told apart if, say, the player made it and the clock then passed for them."""
    same_mover = players.stand_in(first.number) == players.stand_in(second.number)
    return first.kind == "draw" and not first.debt and same_mover


def _move(
    action: EightsAction, draw: EightsAction | None, viewer: int | None, players: Players
) -> Text:
    is_own, drawing, player = action.seat == viewer, draw or action, players.name(action.seat)
    if action.kind == "draw" and action.debt:
        return _penalty(action, action.count, action.seat, viewer, players)
    if drawing.count > 1:  # so many cards in words would not fit in a message
        sentences = _you_draw_several if is_own else _they_draw_several
        sentence = sentences(drawing.count)[action.kind].fill(drawn=players.cards(drawing.drawn))
    else:
        sentence = (_YOU if is_own else _THEY)[action.kind, draw is not None]
        if drawing.drawn:
            sentence = sentence.fill(drawn=the_card(drawing.drawn[0], bold=True))
    return sentence.fill(player=player, card=the_card(action.card) if action.card else "")


def _they_draw_several(count: int) -> dict[str, Message]:
    return {
        "draw": counted(count, "{player} draws {count} card.", "{player} draws {count} cards."),
        "pass": counted(
            count,
            "{player} draws {count} card and passes.",
            "{player} draws {count} cards and passes.",
        ),
        "play": counted(
            count,
            "{player} draws {count} card, then plays {card}.",
            "{player} draws {count} cards, then plays {card}.",
        ),
    }


def _you_draw_several(count: int) -> dict[str, Message]:
    return {
        "draw": counted(
            count, "You draw {count} card: **{drawn}**", "You draw {count} cards: **{drawn}**"
        ),
        "pass": counted(
            count,
            "You draw {count} card (**{drawn}**) and pass.",
            "You draw {count} cards (**{drawn}**) and pass.",
        ),
        "play": counted(
            count,
            "You draw {count} card (**{drawn}**), then play {card}.",
            "You draw {count} cards (**{drawn}**), then play {card}.",
        ),
    }


def _effect(action: EightsAction, view: EightsView, players: Players) -> Text | None:
    if action.card is None:
        return None
    if action.card.rank is Rank.EIGHT:
        return tr("The suit is now {suit}.", suit=suit_name(action.suit))
    if action.card.rank is Rank.ACE and view.action_cards and len(players) > 2:
        return tr("Play changes direction.")
    if action.debt > 2:
        return counted(
            action.debt, "That makes {count} card to draw.", "That makes {count} cards to draw."
        )
    if action.victim is None:
        return None
    return _penalty(action, action.penalty, action.victim, view.seat, players)


def _penalty(
    action: EightsAction, count: int, seat: int, viewer: int | None, players: Players
) -> Text:
    """Tell of the turn that `seat` missed."""
    if seat == viewer:
        return _own_penalty(action, count, players)
    victim = players.name(seat)
    if not count:
        return tr("{player} misses a turn.", player=victim)
    return counted(
        count,
        "{player} draws {count} card and misses a turn.",
        "{player} draws {count} cards and misses a turn.",
        player=victim,
    )


def _own_penalty(action: EightsAction, count: int, players: Players) -> Text:
    """Fewer than two cards are drawn if the stock ran out."""
    if not count:
        return tr("You miss a turn.")
    if count <= 2:
        drawn = listed(the_card(card, bold=True) for card in action.drawn)
        return tr("You draw {drawn}, and miss a turn.", drawn=drawn)
    return counted(
        count,
        "You draw {count} card (**{drawn}**), and miss a turn.",
        "You draw {count} cards (**{drawn}**), and miss a turn.",
        drawn=players.cards(action.drawn),
    )
