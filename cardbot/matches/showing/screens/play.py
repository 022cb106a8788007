"""A table that has been dealt: the game's own scene, and round it all that games share."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from discord import ButtonStyle

from cardbot import pictures
from cardbot.chat.controls import Button, Control
from cardbot.chat.replies import Reply, mention, signed, small, timestamp
from cardbot.matches.buttons import DAILY_PLACE, Buttons, Where
from cardbot.matches.decide import deadlines, finishing, learning, results
from cardbot.matches.house_rules.kinds import LEVEL
from cardbot.matches.presenters import Choice, Players, Presenter
from cardbot.matches.showing.screens import endings
from cardbot.matches.showing.screens.fitting import brief, fitted
from cardbot.matches.table import GameTable, MadeBy
from cardbot.storage.matches import COMPUTER
from cardbot.wording import Text, concat, counted, joined, tr
from cardcore import LEVELS, daily

PRACTICE = tr("Practice against easy computers: it counts in no record.")
_BUTTONS_ACROSS_A_PHONE, _LAST_ROW = 4, 4


class Reader(NamedTuple):
    """Whom a screen is for."""

    seat: int | None
    """Whose cards it may show."""
    first_new_move: int
    players: Players
    chosen: str = ""
    """The start of a move, such as an eight whose suit has yet to be named."""


def public(game: Presenter[Any], table: GameTable, who: Reader, *, hears_typing: bool) -> Reply:
    decision, notes = _decision(game, table, who), [*running_score(table), *_level(game, table)]
    if _is_first_table(table):
        notes.append(seal(table))
        if game.has_hands and who.seat is None and not table.finished_at:
            decision.append(tr("**{game}:** your cards are under **My hand**.", game=game.title))
        notes += [small(game.typing_tip)] if hears_typing and not table.finished_at else []
    button = Buttons(table, Where.TABLE)
    buttons = move_buttons(game, table, who.seat, who.chosen, Where.TABLE, who.players.in_words)
    buttons[:0] = _public_moves(game, table) if who.seat is None else []
    if not table.finished_at and any(table.seats[number].is_away for number in table.playing):
        buttons.append(button.main(tr("I'm back"), "back"))
    others = [button.plain(tr("Details"), "details")]
    if who.seat is not None or not game.has_hands:  # where it is the hand too
        others += how_to_play(table, button)
    if not table.finished_at:
        others.append(button.plain(tr("Leave"), "leave"))
    if table.previous_id and _is_first_table(table):
        others.append(button.plain(tr("Verify last round"), "verify-last"))
    if table.number:
        label = tr("**Table {number}**", number=table.number)
        decision = [joined(" · ", [label, decision[0]]), *decision[1:]]
    return replace(screen(game, table, who, decision, notes), controls=_in_rows(buttons, others))


def private(game: Presenter[Any], table: GameTable, who: Reader) -> Reply:
    assert who.seat is not None
    button, decision = Buttons(table, Where.HAND), _decision(game, table, who)
    buttons = move_buttons(game, table, who.seat, who.chosen, Where.HAND, who.players.in_words)
    if table.seats[who.seat].is_away and not table.finished_at:
        decision = [tr("You missed two turns, so the computer plays for you until you are back.")]
        buttons[:] = [button.main(tr("I'm back"), "back")]
    buttons = _in_rows(
        buttons, [button.plain(tr("Details"), "details"), *how_to_play(table, button)]
    )
    return replace(screen(game, table, who, decision, []), controls=buttons, private=True)


def details(game: Presenter[Any], table: GameTable, who: Reader) -> Reply:
    assert table.match
    rows = [*_in_full(game.details, table, who), *running_score(table), *_times(game, table)]
    rows += [
        *_decision(game, table, who),
        *house_rules(game, table),
        *_level(game, table),
        seal(table),
    ]
    tip = [] if table.finished_at or table.is_daily else [small(game.typing_tip)]
    layout = game.details_layout(table.match.seen_by(who.seat), who.players)
    picture = pictures.table(layout) if layout and not who.players.in_words else None
    return Reply(fitted([*rows, *tip]), picture, private=True)


def screen(
    game: Presenter[Any],
    table: GameTable,
    who: Reader,
    decision: Sequence[Text],
    notes: Sequence[Text],
) -> Reply:
    """The table with its picture and a few lines, and in full for where no picture can go."""
    assert table.match
    view, over, times = table.match.seen_by(who.seat), table.to_move is None, [*_times(game, table)]
    glance = game.glance(view, who.players, who.first_new_move, over=over)
    places = endings.places(game, table, who.players)
    rows = [*_in_full(game.in_full, table, who), *endings.in_words(game, table, who.players)]
    if who.players.in_words:
        return Reply(fitted([*rows, *times, *house_rules(game, table), *notes], first=decision))
    rows += [*times, *decision, *map(small, house_rules(game, table)), *notes]
    return Reply(
        fitted(rows),
        pictures.podium(game.title, places) if places else pictures.table(glance.layout),
        brief=brief(decision, glance.results, glance.news, [*times, *notes]),
    )


def _in_full(write: Callable[..., Sequence[Text]], table: GameTable, who: Reader) -> Sequence[Text]:
    assert table.match
    view = table.match.seen_by(who.seat)
    return write(view, who.players, who.first_new_move, over=table.to_move is None)


def move_buttons(
    game: Presenter[Any],
    table: GameTable,
    seat: int | None,
    chosen: str,
    where: Where,
    in_words: bool = False,
) -> list[Control]:
    match, button = table.match, Buttons(table, where)
    assert match
    if match.to_move is None and table.is_daily:
        return [Button(DAILY_PLACE, tr("My place"), table.day)]
    if match.to_move is None:
        again = [button.main(tr("Play again"), "again"), *_other_level(button, table)]
        return [*([] if table.number else again), button.plain(tr("Verify"), "verify")]
    if seat not in match.movers and game.has_hands:
        if seat is None or where is not Where.HAND:
            return [button.main(tr("My hand"), "hand")]
        return [*_early_move(game, table, seat), button.plain(tr("Refresh"), "hand")]
    legal = match.legal_moves_of(match.to_move if seat is None or not game.has_hands else seat)
    choices = game.choices(match.seen_by(seat), legal, chosen)
    if in_words:
        choices = [each._replace(label=each.label_in_words or each.label) for each in choices]
    return _with_hint(button, table, choices)


def _with_hint(button: Buttons, table: GameTable, choices: Sequence[Choice]) -> list[Control]:
    hint = [button.plain(tr("Hint"), "hint")] if learning.gives_hints(table) else []
    return [*(_control(button, each) for each in choices), *hint]


def _other_level(button: Buttons, table: GameTable) -> list[Control]:
    if (level := learning.level_to_try(table)) is None:
        return []
    is_harder = LEVELS.index(level) > LEVELS.index(table.level)
    return [button.plain(tr("Harder") if is_harder else tr("Easier"), "again", level)]


def _public_moves(game: Presenter[Any], table: GameTable) -> list[Control]:
    """The mover's buttons, made from what an onlooker knows."""
    match, button = table.match, Buttons(table, Where.TABLE)
    if not game.has_public_moves or match is None or match.to_move is None or table.is_paused:
        return []
    choices = game.choices(match.seen_by(None), match.legal_moves_of(match.to_move), "")
    return _with_hint(button, table, choices)


def _in_rows(moves: Sequence[Control], others: Sequence[Button]) -> list[Control]:
    """Give `others` the last row, so that Leave is not beside Call, unless all fit across a phone.

    Where a game has laid out its own moves, a button that it has not, such as Hint, joins them.
    """
    if any(isinstance(each, Button) and each.row is not None for each in moves):
        return [*map(_in_last_row, [*moves, *others])]
    if len(moves) + len(others) > _BUTTONS_ACROSS_A_PHONE:
        return [*moves, *map(_in_last_row, others)]
    return [*moves, *others]


def _in_last_row(control: Control) -> Control:
    has_no_row = isinstance(control, Button) and control.row is None
    return replace(control, row=_LAST_ROW) if has_no_row else control


def _early_move(game: Presenter[Any], table: GameTable, seat: int) -> list[Control]:
    assert table.match
    if (label := game.early_move(table.match.seen_by(seat))) is None:
        return []
    button, hand = Buttons(table, Where.HAND), str(table.match.hands_finished)
    if table.has_chosen_early(seat):
        undo = tr("✓ {move} (press to undo)", move=label)
        return [button.make(undo, "undo-early", hand, ButtonStyle.success)]
    return [button.plain(label, "early", hand)]


def _control(button: Buttons, choice: Choice) -> Control:
    if choice.picks:
        return button.menu(choice.label, choice.move, choice.options, choice.picks)
    action = "open" if choice.leads_to_more else "ask" if choice.form else "move"
    return button.make(choice.label, action, choice.move, choice.style, choice.row)


def how_to_play(table: GameTable, button: Buttons) -> list[Button]:
    return [] if table.finished_at else [button.plain(tr("How to play"), "guide")]


def running_score(table: GameTable) -> list[Text]:
    if table.previous_id is None:
        return []
    best_first = sorted(results.running_scores(table), key=lambda tally: -tally.points)[:10]
    scores = (concat(mention(user_id), " ", signed(points)) for user_id, points in best_first)
    return [tr("Running score: {scores}", scores=joined(", ", scores))]


def house_rules(game: Presenter[Any], table: GameTable) -> list[Text]:
    differences = [] if table.is_daily else game.house_rules.differences(table)
    return [tr("**House rules:** {rules}", rules=joined(" · ", differences))] if differences else []


def _level(game: Presenter[Any], table: GameTable) -> list[Text]:
    if not (game.house_rules.has_levels and COMPUTER in table.seats):
        return []
    return [small(PRACTICE if table.is_practice else LEVEL.described(LEVELS.index(table.level)))]


def seal(table: GameTable) -> Text:
    if not table.cuts:
        return small(tr("Seal {seal}", seal=table.seals[0]))
    covered = counted(
        len(table.cuts),
        "Seal {seal}, which covers {count} cut",
        "Seal {seal}, which covers {count} cuts",
    )
    return small(covered.fill(seal=table.seals[-1]))


def _is_first_table(table: GameTable) -> bool:
    return table.made_by.count(MadeBy.COMPUTER) == len(table.moves)


def _decision(game: Presenter[Any], table: GameTable, who: Reader) -> list[Text]:
    assert table.match
    if table.to_move is None:
        return endings.verdict(table, who.players)
    if table.is_paused:
        return [tr("**Everyone is away, so the game waits.** Press **I'm back** to go on.")]
    return [game.status(table.match.seen_by(who.seat), who.players, who.chosen)]


def _times(game: Presenter[Any], table: GameTable) -> Iterator[Text]:
    if table.to_move is None or table.is_paused:
        return
    if table.day is not None:
        closes = timestamp(daily.end_of(table.day))
        yield small(tr("This daily deal closes {when}.", when=closes))
    if table.clock.last_hand is not None:
        yield game.last_hand
    elif table.clock.ends_at:
        at, left = timestamp(table.clock.ends_at, "t"), timestamp(table.clock.ends_at)
        if finishing.stops_at_once(table):
            ending = tr("The game stops at {time}, {from_now}, and the fewest cards win.")
        else:
            ending = tr("The last hand is the one in play at {time}, {from_now}.")
        yield small(ending.fill(time=at, from_now=left))
    if table.is_slow and (moves_at := deadlines.move_due_at(table)):
        at, left = timestamp(moves_at, "f"), timestamp(moves_at)
        yield small(tr("This move is due by {time}, {from_now}.", time=at, from_now=left))
