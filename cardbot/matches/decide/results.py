"""When a match is over, who has won it, and what it adds to its players' records."""

from dataclasses import replace

from cardbot.matches.decide import finishing
from cardbot.matches.table import GameTable, Stop
from cardbot.storage.game_records import GameRecord
from cardbot.storage.matches import Seat, Tally
from cardcore import Outcome, daily


def settled(table: GameTable, now: float) -> GameTable:
    """Stop a match that has too few people to go on, and mark the results that are now final."""
    match = table.match
    if match is None:
        return table
    if match.to_move is not None and (reason := _reason_to_stop(table)):
        table = stopped(table, reason)
    if table.to_move is None and table.finished_at is None:
        table = replace(table, finished_at=now)
    if table.is_daily or table.message_id is None:  # a table that nobody has seen counts for nobody
        return table
    for number, seat in enumerate(table.seats):
        is_final = table.finished_at or (seat.has_left and not match.against_house)
        if is_final and seat.user_id and not seat.counted and _counts(table, seat):
            table = table.with_seat(number, counted=True)
    return table


def _counts(table: GameTable, seat: Seat) -> bool:
    return not table.is_practice and (seat.has_left or table.stopped != Stop.MODERATOR)


def stopped(table: GameTable, reason: Stop) -> GameTable:
    assert table.match
    return replace(table, match=table.match.stop(), stopped=reason)


def _reason_to_stop(table: GameTable) -> Stop | None:
    assert table.match
    if table.match.against_house:  # every hand must fall, and a round is short
        return None
    if not table.playing:
        return Stop.NOBODY_LEFT
    people_only = all(seat.user_id or seat.has_left for seat in table.seats)
    if people_only and len(table.playing) == 1 and not table.is_paused:
        return Stop.ONE_LEFT
    return Stop.TIME if finishing.last_hand_is_over(table) else None


def outcome(table: GameTable, number: int) -> Outcome:
    """Return a seat's result, once it is final. A win must be stayed for."""
    match, seat = table.match, table.seats[number]
    assert match
    if match.against_house:
        return match.outcomes[number]
    if seat.has_left or seat.is_away or table.stopped in (Stop.NOBODY_LEFT, Stop.ABANDONED):
        return Outcome.LOST
    if table.stopped == Stop.ONE_LEFT:
        return Outcome.WON if number in table.playing else Outcome.LOST
    if table.stopped == Stop.TIME and finishing.stops_at_once(table):  # so nobody has gone out
        order = places(table)
        return (
            Outcome.LOST if order[number] > 1 else Outcome.WON if max(order) > 1 else Outcome.TIED
        )
    return match.outcomes[number]


def places(table: GameTable) -> tuple[int, ...]:
    """Return each seat's place. Whoever has left or is away comes after all who stayed."""
    assert table.match
    return table.match.places(absent(table))


def absent(table: GameTable) -> set[int]:
    return {number for number, seat in enumerate(table.seats) if seat.has_left or seat.is_away}


def gains(before: GameTable, after: GameTable) -> list[GameRecord]:
    """Return a record for each person whose result counts now, and did not before."""
    match, earned = after.match, list[GameRecord]()
    counted = {seat.user_id for seat in before.seats if seat.counted}
    for number, seat in enumerate(after.seats):
        if match and seat.user_id and seat.counted and seat.user_id not in counted:
            won, lost, tied = (int(outcome(after, number) is each) for each in Outcome)
            points = match.scores[number] if match.against_house else won
            earned.append(GameRecord(seat.user_id, won, lost, tied, points))
    return earned


def daily_score(table: GameTable) -> int | None:
    """Return what a finished try at the daily deal has scored. It adds to no other record."""
    is_final = table.is_daily and table.finished_at
    return daily.score_of(table.match) if table.match and is_final else None


def running_scores(table: GameTable) -> tuple[Tally, ...]:
    """Return each person's points from this run of rounds, with this round if it is over."""
    totals = dict(table.tallies)
    if table.match and table.finished_at:
        for seat, points in zip(table.seats, table.match.scores, strict=True):
            if seat.user_id and _counts(table, seat):
                totals[seat.user_id] = totals.get(seat.user_id, 0) + points
    return tuple(Tally(*total) for total in totals.items())
