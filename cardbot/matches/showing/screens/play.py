"""A table that has been dealt: the game's own scene, and round it all that games share."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardbot import pictures
from cardbot.chat.controls import Control
from cardbot.chat.replies import Reply, mention, signed, small, timestamp
from cardbot.matches.buttons import Buttons, Where
from cardbot.matches.decide import deadlines, results
from cardbot.matches.presenters import Choice, Players, Presenter, Scene
from cardbot.matches.table import GameTable, MadeBy, Stop
from cardbot.wording import (
    Language,
    Text,
    computed,
    concat,
    counted,
    joined,
    listed,
    tr,
)
from cardcore import Outcome

_LONGEST_MESSAGE = 2000
_WHY_IT_STOPPED: dict[str, Text] = {
    Stop.ONE_LEFT: tr("Nobody else is still in the game."),
    Stop.NOBODY_LEFT: tr("**The game has stopped,** because no person is still in it."),
    Stop.ABANDONED: tr("**The game has stopped,** because nobody moved for seven days."),
    Stop.TIME: tr("Time is up, and that was the last hand."),
    Stop.MODERATOR: tr(
        "**A moderator ended this game.** It counts for nobody who was still playing."
    ),
}


def public(
    game: Presenter[Any], table: GameTable, seat: int | None, chosen: str, *, hears_typing: bool
) -> Reply:
    shown = scene(game, table, seat, table.first_new_move)
    rows = [*shown.lines, *running_score(table), *_last_lines(game, table, seat, chosen)]
    rows += map(small, house_rules(game, table))
    if _is_first_table(table):
        rows += [small(game.typing_tip)] if hears_typing and not table.finished_at else []
        rows.append(seal(table))
    button = Buttons(table, Where.TABLE)
    buttons = move_buttons(game, table, seat, chosen, Where.TABLE)
    if not table.finished_at:
        if any(table.seats[number].is_away for number in table.playing):
            buttons.append(button.main(tr("I'm back"), "back"))
        buttons.append(button.plain(tr("Leave"), "leave"))
    if table.previous_id and _is_first_table(table):
        buttons.append(button.plain(tr("Verify last round"), "verify-last"))
    return Reply(fitted(rows), pictures.groups(shown.rows), buttons)


def private(game: Presenter[Any], table: GameTable, seat: int, chosen: str) -> Reply:
    shown = scene(game, table, seat, table.seats[seat].last_move)
    rows = [*shown.lines, *_last_lines(game, table, seat, chosen)]
    buttons = move_buttons(game, table, seat, chosen, Where.HAND)
    if table.seats[seat].is_away and not table.finished_at:
        rows.append(tr("You missed two turns, so the computer plays for you until you are back."))
        buttons[:] = [Buttons(table, Where.HAND).main(tr("I'm back"), "back")]
    rows += map(small, house_rules(game, table))
    return Reply(fitted(rows), pictures.groups(shown.rows), buttons, private=True)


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
        return [button.main(tr("Play again"), "again"), button.plain(tr("Verify"), "verify")]
    if seat not in match.movers and game.has_hands:
        is_open = where is Where.HAND
        return [
            button.plain(tr("Refresh"), "hand") if is_open else button.main(tr("My hand"), "hand")
        ]
    legal = match.legal_moves_of(match.to_move if seat is None or not game.has_hands else seat)
    buttons = [_control(button, each) for each in game.choices(match.seen_by(seat), legal, chosen)]
    return [*buttons, button.plain(tr("Hint"), "hint")] if game.has_hints else buttons


def _control(button: Buttons, choice: Choice) -> Control:
    if choice.picks:
        return button.menu(choice.label, choice.move, choice.options, choice.picks)
    action = "open" if choice.leads_to_more else "ask" if choice.form else "move"
    return button.make(choice.label, action, choice.move, choice.style, choice.row)


def running_score(table: GameTable) -> list[Text]:
    if table.previous_id is None:
        return []
    best_first = sorted(results.running_scores(table), key=lambda tally: -tally.points)[:10]
    scores = (concat(mention(user_id), " ", signed(points)) for user_id, points in best_first)
    return [tr("Running score: {scores}", scores=joined(", ", scores))]


def house_rules(game: Presenter[Any], table: GameTable) -> list[Text]:
    differences = game.house_rules.differences(table)
    return [tr("**House rules:** {rules}", rules=joined(" · ", differences))] if differences else []


def seal(table: GameTable) -> Text:
    if not table.cuts:
        return small(tr("Seal {seal}", seal=table.seals[0]))
    covered = counted(
        len(table.cuts),
        "Seal {seal}, which covers {count} cut",
        "Seal {seal}, which covers {count} cuts",
    )
    return small(covered.fill(seal=table.seals[-1]))


def fitted(rows: Sequence[Text]) -> Text:
    """Join lines into one message, without the oldest news if need be."""

    def fit(language: Language) -> str:
        worded = [line for row in rows for line in language.word(row).split("\n")]
        while len(text := "\n".join(worded)) > _LONGEST_MESSAGE:
            del worded[0]
        return text

    return computed(fit)


def _is_first_table(table: GameTable) -> bool:
    return table.made_by.count(MadeBy.COMPUTER) == len(table.moves)


def _last_lines(
    game: Presenter[Any], table: GameTable, seat: int | None, chosen: str
) -> list[Text]:
    match = table.match
    assert match
    if table.is_paused and match.to_move is not None:
        return [tr("**Everyone is away, so the game waits.** Press **I'm back** to go on.")]
    if match.to_move is not None:
        return [*_times(table), game.status(match.seen_by(seat), Players(table.seats), chosen)]
    why = [_WHY_IT_STOPPED[table.stopped]] if table.stopped else []
    return why if match.against_house or table.stopped == Stop.MODERATOR else why + _verdict(table)


def _times(table: GameTable) -> Iterator[Text]:
    if table.clock.last_hand is not None:
        yield tr("**This is the last hand.** After it, the most chips wins.")
    elif table.clock.ends_at:
        at, left = timestamp(table.clock.ends_at, "t"), timestamp(table.clock.ends_at)
        yield small(
            tr("The last hand is the one in play at {time}, {from_now}.", time=at, from_now=left)
        )
    if table.is_slow and (moves_at := deadlines.move_due_at(table)):
        at, left = timestamp(moves_at, "f"), timestamp(moves_at)
        yield small(tr("This move is due by {time}, {from_now}.", time=at, from_now=left))


def _verdict(table: GameTable) -> list[Text]:
    assert table.match
    players, seats = Players(table.seats), range(len(table.seats))
    winners = [players.name(n) for n in seats if results.outcome(table, n) is Outcome.WON]
    if len(winners) == 1:
        return [tr("**{player} wins!**", player=winners[0])]
    if winners:
        return [tr("**{players} share the win!**", players=listed(winners))]
    if table.stopped in (Stop.NOBODY_LEFT, Stop.ABANDONED):
        return []
    if Outcome.WON not in table.match.outcomes:
        return [tr("**A draw.**")]
    leader = players.name(table.match.outcomes.index(Outcome.WON))
    return [tr("**Nobody wins.** {player} came first, but was not at the table.", player=leader)]
