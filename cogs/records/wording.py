"""What records and leaderboards say."""

from calendar import month_name
from typing import Any, NamedTuple

import cardcore
from cardbot.chat.replies import counted, signed
from cardbot.chat.requests import Request
from cardbot.matches.presenters import Presenter
from cardbot.storage.game_records import GameRecord
from cardbot.storage.monthly import Month
from cardbot.storage.ranking import Standing
from cardbot.storage.records import Record
from cogs.records.periods import Period


class Row(NamedTuple):
    place: int
    user_id: int
    figures: str


class Board(NamedTuple):
    title: str
    top: list[Row]
    own: Row | None


def war_record(request: Request, record: Record) -> list[str]:
    lines = [_tally(record)]
    if record.rounds:
        lines += [
            f"Current streak {record.streak}, best streak {record.best_streak}",
            f"Win rate {_win_rate(record)} (fair is {cardcore.FAIR_WIN_RATE:.1%})",
            _how_unusual(cardcore.luck(record.won, record.rounds)),
        ]
    else:
        lines.append(f"No rounds yet. Play one with {request.example('war')}.")
    games = f"{record.games_won} won, {record.games_lost} lost, {record.games_tied} tied"
    return [*lines, f"Full games: {games}"]


def game_record(request: Request, game: Presenter[Any], record: GameRecord) -> list[str]:
    if not (record.won or record.lost or record.tied):
        return [_tally(record), f"No games yet. Play one with {request.example(game.name)}."]
    net = [f"Net points {signed(record.points)}"] if game.has_points else []
    return [_tally(record), *net, f"Win rate {_win_rate(record)}"]


def game_summary(game: Presenter[Any], record: GameRecord) -> str:
    tally = f"{record.won} won, {record.lost} lost, {record.tied} tied"
    if game.has_points:
        return f"**{game.title}:** {tally}, net points {signed(record.points)}"
    return f"**{game.title}:** {tally}"


def war_board(top: list[Standing[Record]], own: Standing[Record] | None) -> Board:
    def row(standing: Standing[Record]) -> Row:
        record = standing.record
        return Row(
            standing.place, record.user_id, f"{_wins(record)}, best streak {record.best_streak}"
        )

    return Board("Most rounds of War won", [*map(row, top)], row(own) if own else None)


def game_board(
    game: Presenter[Any], top: list[Standing[GameRecord]], own: Standing[GameRecord] | None
) -> Board:
    title = f"Most net points at {game.title}" if game.has_points else f"Most wins at {game.title}"
    return _board(title, top, own, has_points=game.has_points)


def month_board(
    game: Presenter[Any] | None,
    month: Month,
    top: list[Standing[GameRecord]],
    own: Standing[GameRecord] | None,
) -> Board:
    if game:
        board = game_board(game, top, own)
    else:
        board = _board("Most War challenges won", top, own, has_points=False)
    return board._replace(title=f"{board.title}, {month_name[month.number]} {month.year}")


def no_place(request: Request, game: str, period: Period, board: Board) -> str:
    if period == "last month":
        return "You had no place." if board.top else "Nobody had a place."
    play = request.example(game if period == "all time" else f"{game} @friend")
    return f"You have no place yet. Win at {play} to get one."


def _board(
    title: str,
    top: list[Standing[GameRecord]],
    own: Standing[GameRecord] | None,
    *,
    has_points: bool,
) -> Board:
    def row(standing: Standing[GameRecord]) -> Row:
        record = standing.record
        wins = _wins(record)
        figures = f"{signed(record.points)} points, {wins}" if has_points else wins
        return Row(standing.place, record.user_id, figures)

    return Board(title, [*map(row, top)], row(own) if own else None)


def _tally(record: Record | GameRecord) -> str:
    return f"Won {record.won}, lost {record.lost}, tied {record.tied}"


def _wins(record: Record | GameRecord) -> str:
    return counted(
        record.won, "{count} win ({rate})", "{count} wins ({rate})", rate=_win_rate(record)
    )


def _win_rate(record: Record | GameRecord) -> str:
    return f"{record.won / (record.won + record.lost + record.tied):.1%}"


def _how_unusual(luck: cardcore.Luck) -> str:
    if luck.chance >= 0.1:
        good = "That's ordinary luck. {percent:.0f} players in 100 do at least this well."
        bad = "That's ordinary luck. {percent:.0f} players in 100 do at least this badly."
        return (good if luck.good else bad).format(percent=luck.chance * 100)
    if luck.chance < 1e-6:
        good = "That's astonishingly lucky. Not 1 player in a million does this well."
        bad = "That's astonishingly unlucky. Not 1 player in a million does this badly."
        return good if luck.good else bad
    if luck.chance >= 0.01:
        good = "That's lucky. Only 1 player in {players:,.0f} does this well."
        bad = "That's unlucky. Only 1 player in {players:,.0f} does this badly."
    else:
        good = "That's very lucky. Only 1 player in {players:,.0f} does this well."
        bad = "That's very unlucky. Only 1 player in {players:,.0f} does this badly."
    return (good if luck.good else bad).format(players=float(f"{1 / luck.chance:.2g}"))
