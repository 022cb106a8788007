"""A moderator's stop, which counts for nobody but lets no loss be escaped."""

from dataclasses import replace

from cardbot.errors import RefusalError
from cardbot.matches.decide import play, results
from cardbot.matches.table import GameTable, MadeBy, Stop
from cardbot.wording import tr


def ended(table: GameTable, moderator_id: int, now: float) -> GameTable:
    if table.finished_at:
        raise RefusalError(tr("That game is already over."))
    if table.match is None:
        return replace(table, finished_at=now)
    if (own := table.seat_of(moderator_id)) is not None:
        table = table.with_seat(own, has_left=True, misses=0)
    if any(seat.has_left for seat in table.seats):
        # Against the house a leaver's hands count as they fall, so the round must be finished.
        while table.match and table.match.against_house and table.movers:
            table = play.played_safely(table, table.movers[0], MadeBy.STAND_IN, now)
    return results.stopped(table, Stop.MODERATOR)
