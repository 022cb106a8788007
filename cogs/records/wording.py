"""What records and leaderboards say."""

from typing import Any, Literal, NamedTuple

import cardcore
from cardbot.chat.replies import signed
from cardbot.chat.requests import Request
from cardbot.matches.presenters import Presenter
from cardbot.storage.game_records import GameRecord
from cardbot.storage.monthly import Month
from cardbot.storage.ranking import Standing
from cardbot.storage.records import Record
from cardbot.wording import Phrase, counted, percent, tr, tr_in

Period = Literal["this month", "last month", "all time"]

_MONTHS = (
    tr_in("a month, before its year", "January"),
    tr_in("a month, before its year", "February"),
    tr_in("a month, before its year", "March"),
    tr_in("a month, before its year", "April"),
    tr_in("a month, before its year", "May"),
    tr_in("a month, before its year", "June"),
    tr_in("a month, before its year", "July"),
    tr_in("a month, before its year", "August"),
    tr_in("a month, before its year", "September"),
    tr_in("a month, before its year", "October"),
    tr_in("a month, before its year", "November"),
    tr_in("a month, before its year", "December"),
)


class Row(NamedTuple):
    place: int
    user_id: int
    figures: Phrase


class Leaderboard(NamedTuple):
    title: Phrase
    top: list[Row]
    own: Row | None


def war_record(request: Request, record: Record) -> list[Phrase]:
    if record.rounds:
        rounds = [
            tr(
                "Current streak {streak}, best streak {best}",
                streak=str(record.streak),
                best=str(record.best_streak),
            ),
            tr(
                "Win rate {rate} (fair is {fair})",
                rate=_win_rate(record),
                fair=percent(cardcore.FAIR_WIN_RATE),
            ),
            _how_unusual(cardcore.luck(record.won, record.rounds)),
        ]
    else:
        rounds = [tr("No rounds yet. Play one with {command}.", command=request.example("war"))]
    games = _results(record.games_won, record.games_lost, record.games_tied)
    return [_tally(record), *rounds, tr("Full games: {won} won, {lost} lost, {tied} tied", **games)]


def game_record(request: Request, game: Presenter[Any], record: GameRecord) -> list[Phrase]:
    if not (record.won or record.lost or record.tied):
        play = request.example(game.name)
        return [_tally(record), tr("No games yet. Play one with {command}.", command=play)]
    net = [tr("Net points {points}", points=signed(record.points))] if game.has_points else []
    return [_tally(record), *net, tr("Win rate {rate}", rate=_win_rate(record))]


def game_summary(game: Presenter[Any], record: GameRecord) -> Phrase:
    if game.has_points:
        summary = tr(
            "**{game}:** {won} won, {lost} lost, {tied} tied, net points {points}",
            points=signed(record.points),
        )
    else:
        summary = tr("**{game}:** {won} won, {lost} lost, {tied} tied")
    return summary.fill(game=game.title, **_results(record.won, record.lost, record.tied))


def daily_streak(days: int) -> Phrase:
    return counted(
        days, "**Daily deal:** a streak of {count} day", "**Daily deal:** a streak of {count} days"
    )


def nights(record: GameRecord) -> Phrase:
    played = record.won + record.lost
    return tr(
        "**Card nights:** {played} played, {won} won", played=str(played), won=str(record.won)
    )


def war_board(top: list[Standing[Record]], own: Standing[Record] | None) -> Leaderboard:
    def row(standing: Standing[Record]) -> Row:
        record = standing.record
        figures = tr("{wins}, best streak {best}", wins=_wins(record), best=str(record.best_streak))
        return Row(standing.place, record.user_id, figures)

    return Leaderboard(tr("Most rounds of War won"), [*map(row, top)], row(own) if own else None)


def game_board(
    game: Presenter[Any], top: list[Standing[GameRecord]], own: Standing[GameRecord] | None
) -> Leaderboard:
    title = tr("Most net points at {game}") if game.has_points else tr("Most wins at {game}")
    return _board(title.fill(game=game.title), top, own, has_points=game.has_points)


def month_board(
    game: Presenter[Any] | None,
    month: Month,
    top: list[Standing[GameRecord]],
    own: Standing[GameRecord] | None,
) -> Leaderboard:
    if game:
        board = game_board(game, top, own)
    else:
        board = _board(tr("Most War challenges won"), top, own, has_points=False)
    title = tr(
        "{title}, {month} {year}",
        title=board.title,
        month=_MONTHS[month.number - 1],
        year=str(month.year),
    )
    return board._replace(title=title)


def no_place(request: Request, game: str, period: Period, board: Leaderboard) -> Phrase:
    if period == "last month":
        return tr("You had no place.") if board.top else tr("Nobody had a place.")
    play = request.example(game if period == "all time" else f"{game} @friend")
    return tr("You have no place yet. Win at {command} to get one.", command=play)


def _board(
    title: Phrase,
    top: list[Standing[GameRecord]],
    own: Standing[GameRecord] | None,
    *,
    has_points: bool,
) -> Leaderboard:
    def row(standing: Standing[GameRecord]) -> Row:
        record = standing.record
        wins = _wins(record)
        with_points = counted(
            abs(record.points),
            "{points} points, {wins}",
            "{points} points, {wins}",
            points=signed(record.points),
            wins=wins,
        )
        return Row(standing.place, record.user_id, with_points if has_points else wins)

    return Leaderboard(title, [*map(row, top)], row(own) if own else None)


def _tally(record: Record | GameRecord) -> Phrase:
    return tr(
        "Won {won}, lost {lost}, tied {tied}", **_results(record.won, record.lost, record.tied)
    )


def _results(won: int, lost: int, tied: int) -> dict[str, str]:
    """Not grouped, since commas part one from the next."""
    return {"won": str(won), "lost": str(lost), "tied": str(tied)}


def _wins(record: Record | GameRecord) -> Phrase:
    return counted(
        record.won, "{count} win ({rate})", "{count} wins ({rate})", rate=_win_rate(record)
    )


def _win_rate(record: Record | GameRecord) -> Phrase:
    return percent(record.won / (record.won + record.lost + record.tied))


def _how_unusual(luck: cardcore.Luck) -> Phrase:
    if luck.chance >= 0.1:
        percent = round(luck.chance * 100)
        good = counted(
            percent,
            "That's ordinary luck. {count} player in 100 does at least this well.",
            "That's ordinary luck. {count} players in 100 do at least this well.",
        )
        bad = counted(
            percent,
            "That's ordinary luck. {count} player in 100 does at least this badly.",
            "That's ordinary luck. {count} players in 100 do at least this badly.",
        )
        return good if luck.good else bad
    if luck.chance < 1e-6:
        good = tr("That's astonishingly lucky. Not 1 player in a million does this well.")
        bad = tr("That's astonishingly unlucky. Not 1 player in a million does this badly.")
        return good if luck.good else bad
    if luck.chance >= 0.01:
        good = tr("That's lucky. Only 1 player in {players} does this well.")
        bad = tr("That's unlucky. Only 1 player in {players} does this badly.")
    else:
        good = tr("That's very lucky. Only 1 player in {players} does this well.")
        bad = tr("That's very unlucky. Only 1 player in {players} does this badly.")
    return (good if luck.good else bad).fill(players=round(float(f"{1 / luck.chance:.2g}")))
