"""A table that has been dealt: the game's own scene, and round it all that games share."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardbot import pictures
from cardbot.chat.controls import Control
from cardbot.chat.replies import Reply, counted, listed, mention, signed, timestamp
from cardbot.matches.buttons import Buttons, Where
from cardbot.matches.decide import deadlines, results
from cardbot.matches.presenters import Choice, Players, Presenter, Scene
from cardbot.matches.table import GameTable, MadeBy, Stop
from cardcore import Outcome

_LONGEST_MESSAGE = 2000
_WHY_IT_STOPPED: dict[str, str] = {
    Stop.ONE_LEFT: "Nobody else is still in the game.",
    Stop.NOBODY_LEFT: "**The game has stopped,** because no person is still in it.",
    Stop.ABANDONED: "**The game has stopped,** because nobody moved for seven days.",
    Stop.TIME: "Time is up, and that was the last hand.",
    Stop.MODERATOR: "**A moderator ended this game.** It counts for nobody who was still playing.",
}


def public(
    game: Presenter[Any], table: GameTable, seat: int | None, chosen: str, *, hears_typing: bool
) -> Reply:
    shown = scene(game, table, seat, table.first_new_move)
    lines = [*shown.lines, *running_score(table), *_last_lines(game, table, seat, chosen)]
    lines += [f"-# {line}" for line in house_rules(game, table)]
    if _is_first_table(table):
        lines += [f"-# {game.typing_tip}"] if hears_typing and not table.finished_at else []
        lines.append(seal(table))
    button = Buttons(table, Where.TABLE)
    buttons = move_buttons(game, table, seat, chosen, Where.TABLE)
    if not table.finished_at:
        if any(table.seats[number].is_away for number in table.playing):
            buttons.append(button.main("I'm back", "back"))
        buttons.append(button.plain("Leave", "leave"))
    if table.previous_id and _is_first_table(table):
        buttons.append(button.plain("Verify last round", "verify-last"))
    return Reply(fitted(lines), pictures.groups(shown.rows), buttons)


def private(game: Presenter[Any], table: GameTable, seat: int, chosen: str) -> Reply:
    shown = scene(game, table, seat, table.seats[seat].last_move)
    lines = [*shown.lines, *_last_lines(game, table, seat, chosen)]
    buttons = move_buttons(game, table, seat, chosen, Where.HAND)
    if table.seats[seat].is_away and not table.finished_at:
        lines.append("You missed two turns, so the computer plays for you until you are back.")
        buttons[:] = [Buttons(table, Where.HAND).main("I'm back", "back")]
    lines += [f"-# {line}" for line in house_rules(game, table)]
    return Reply(fitted(lines), pictures.groups(shown.rows), buttons, private=True)


def scene(game: Presenter[Any], table: GameTable, seat: int | None, first_new_move: int) -> Scene:
    assert table.match
    view, players = table.match.seen_by(seat), Players(table.seats, table.made_by)
    return game.scene(view, players, first_new_move, over=table.to_move is None)


def move_buttons(
    game: Presenter[Any], table: GameTable, seat: int | None, chosen: str, where: Where
) -> list[Control]:
    match, button = table.match, Buttons(table, where)
    assert match
    if match.to_move is None:
        return [button.main("Play again", "again"), button.plain("Verify", "verify")]
    if seat not in match.movers and game.has_hands:
        is_open = where is Where.HAND
        return [button.plain("Refresh", "hand") if is_open else button.main("My hand", "hand")]
    legal = match.legal_moves if seat is None or not game.has_hands else match.legal_moves_of(seat)
    buttons = [_control(button, each) for each in game.choices(match.seen_by(seat), legal, chosen)]
    return [*buttons, button.plain("Hint", "hint")] if game.has_hints else buttons


def _control(button: Buttons, choice: Choice) -> Control:
    if choice.picks:
        return button.menu(choice.label, choice.move, choice.options, choice.picks)
    action = "open" if choice.leads_to_more else "ask" if choice.form_label else "move"
    return button.make(choice.label, action, choice.move, choice.style, choice.row)


def running_score(table: GameTable) -> list[str]:
    if table.previous_id is None:
        return []
    best_first = sorted(results.running_scores(table), key=lambda tally: -tally.points)[:10]
    scores = ", ".join(f"{mention(user_id)} {signed(points)}" for user_id, points in best_first)
    return [f"Running score: {scores}"]


def house_rules(game: Presenter[Any], table: GameTable) -> list[str]:
    differences = game.house_rules.differences(table)
    return [f"**House rules:** {' · '.join(differences)}"] if differences else []


def seal(table: GameTable) -> str:
    if not table.cuts:
        return f"-# Seal {table.seals[0]}"
    one, many = "-# Seal {seal}, which covers 1 cut", "-# Seal {seal}, which covers {count} cuts"
    return counted(len(table.cuts), one, many, seal=table.seals[-1])


def fitted(lines: Sequence[str]) -> str:
    """Join lines into one message, without the oldest news if need be."""
    while len(text := "\n".join(lines)) > _LONGEST_MESSAGE:
        lines = lines[1:]
    return text


def _is_first_table(table: GameTable) -> bool:
    return table.made_by.count(MadeBy.COMPUTER) == len(table.moves)


def _last_lines(game: Presenter[Any], table: GameTable, seat: int | None, chosen: str) -> list[str]:
    match = table.match
    assert match
    if table.is_paused and match.to_move is not None:
        return ["**Everyone is away, so the game waits.** Press **I'm back** to go on."]
    if match.to_move is not None:
        return [*_times(table), game.status(match.seen_by(seat), Players(table.seats), chosen)]
    why = [_WHY_IT_STOPPED[table.stopped]] if table.stopped else []
    return why if match.against_house or table.stopped == Stop.MODERATOR else why + _verdict(table)


def _times(table: GameTable) -> Iterator[str]:
    if table.last_hand is not None:
        yield "**This is the last hand.** After it, the most chips wins."
    elif table.ends_at:
        at, left = timestamp(table.ends_at, "t"), timestamp(table.ends_at)
        yield f"-# The last hand is the one in play at {at}, {left}."
    if table.is_slow and (moves_at := deadlines.move_due_at(table)):
        yield f"-# This move is due by {timestamp(moves_at, 'f')}, {timestamp(moves_at)}."


def _verdict(table: GameTable) -> list[str]:
    assert table.match
    players, seats = Players(table.seats), range(len(table.seats))
    winners = [players.name(n) for n in seats if results.outcome(table, n) is Outcome.WON]
    if len(winners) == 1:
        return [f"**{winners[0]} wins!**"]
    if winners:
        return [f"**{listed(winners)} share the win!**"]
    if table.stopped in (Stop.NOBODY_LEFT, Stop.ABANDONED):
        return []
    if Outcome.WON not in table.match.outcomes:
        return ["**A draw.**"]
    leader = players.name(table.match.outcomes.index(Outcome.WON))
    return [f"**Nobody wins.** {leader} came first, but was not at the table."]
