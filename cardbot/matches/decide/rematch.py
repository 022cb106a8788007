"""The table that Play again leads to."""

from dataclasses import replace

import cardcore
from cardbot.matches.decide.results import running_scores
from cardbot.matches.house_rules.book import AS_USUAL, Chosen
from cardbot.matches.table import GameTable
from cardbot.storage.matches import COMPUTER, Seat


def rematch(old: GameTable, new: GameTable, user_id: int, changes: Chosen = AS_USUAL) -> GameTable:
    """Seat the players of `old` at `new`, moved round one. Those who did not press are invited."""
    assert old.match
    seats: list[Seat] = []
    for seat in (*old.seats[1:], old.seats[0]):
        if seat.user_id is None:
            seats.append(COMPUTER)
        elif seat.user_id == user_id:
            seats.append(Seat(user_id, is_opener=True))
        elif not seat.has_left:
            seats.append(Seat(seat.user_id, is_invited=True))
    if old.seat_of(user_id) is None:  # they sat the last round out
        seats = [*seats[: cardcore.GAMES[old.game][-1] - 1], Seat(user_id, is_opener=True)]
    alone = not any(seat.is_invited for seat in seats)
    if alone:
        seats += [COMPUTER] * (cardcore.GAMES[old.game][0] - len(seats))
    new = replace(new, seats=tuple(seats), started=alone)
    new = replace(new, house_rules={**old.house_rules, **changes}, options=old.options)
    if old.is_slow or not old.match.against_house:
        return replace(new, invited_only=True, is_rematch=True)
    # A round against the house is short, so the next follows on in the same message.
    return replace(new, previous_id=old.id, last_round=old, tallies=running_scores(old))
