"""When a match is over, and what it adds to its players' records."""

from dataclasses import replace

from cardbot.matches.table import GameTable
from cardbot.storage.game_records import GameRecord
from cardcore import Outcome


def settled(table: GameTable, now: float) -> GameTable:
    """Note that a match has ended. It counts only once its table has been seen."""
    if table.match is None or table.to_move is not None:
        return table
    if table.finished_at is None:
        table = replace(table, finished_at=now, deserted=False)
    if table.message_id is None:
        return table
    return replace(table, seats=tuple(seat._replace(counted=True) for seat in table.seats))


def gains(before: GameTable, after: GameTable) -> list[GameRecord]:
    """Return a record for each person whose result counts now, and did not before."""
    match, earned = after.match, list[GameRecord]()
    counted = {seat.user_id for seat in before.seats if seat.counted}
    for number, seat in enumerate(after.seats):
        if match and seat.user_id and seat.counted and seat.user_id not in counted:
            won, lost, tied = (int(match.outcomes[number] is each) for each in Outcome)
            points = match.scores[number] if match.against_house else won
            earned.append(GameRecord(seat.user_id, won, lost, tied, points))
    return earned
