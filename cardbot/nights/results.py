"""From finished tables to points, and from points to places and records."""

from collections.abc import Iterable, Mapping

from cardbot.matches.decide import results
from cardbot.matches.table import GameTable
from cardbot.storage.game_records import GameRecord
from cardbot.storage.nights import Night, Player
from cardcore.night import scoring
from cardcore.night.scoring import Score


def scores_at(tables: Iterable[GameTable]) -> dict[int, Score]:
    """Return what each person has earned who stayed to the end of their table."""
    earned: dict[int, Score] = {}
    for table in tables:
        scores = scoring.scores(results.places(table), results.absent(table))
        for seat, score in zip(table.seats, scores, strict=True):
            if seat.user_id and seat.is_present:
                earned[seat.user_id] = score
    return earned


def after_round(player: Player, scores: Mapping[int, Score]) -> Player:
    if player.table_number is None:
        return player
    score = scores.get(player.user_id, Score())
    return player._replace(
        is_in=player.is_in and (player.user_id in scores or player.is_back),
        is_back=False,
        played=player.played + 1,
        points=player.points + score.points,
        tables_won=player.tables_won + score.tables_won,
        table_number=None,
        seat=None,
    )


def standings(night: Night) -> list[tuple[int, Player]]:
    """Return those who have played a round, with their places, best first."""
    players = [player for player in night.players if player.played]
    places = scoring.standings([Score(each.points, each.tables_won) for each in players])
    return sorted(zip(places, players, strict=True), key=lambda row: row[0])


def winners(night: Night) -> list[int]:
    """Nobody wins with no points, as when everyone walked away from the first round."""
    return [player.user_id for place, player in standings(night) if place == 1 and player.points]


def gains(before: Night, after: Night) -> list[GameRecord]:
    if before.finished_at or not after.finished_at:
        return []
    won = winners(after)
    return [
        GameRecord(each.user_id, won=1, points=1)
        if each.user_id in won
        else GameRecord(each.user_id, lost=1)
        for _, each in standings(after)
    ]
