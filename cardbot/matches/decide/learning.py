"""What a table offers somebody who is learning: a hint, and another level to try."""

from cardbot.matches.decide import results
from cardbot.matches.table import GameTable, Stop
from cardcore import LEVELS, Outcome

_STEPS = {Outcome.WON: 1, Outcome.LOST: -1}


def gives_hints(table: GameTable) -> bool:
    """The one rule for both the button and its press: a hint must cost no other person a win."""
    assert table.match
    people = [seat for seat in table.seats if seat.user_id and not seat.has_left]
    return not table.is_daily and (table.match.against_house or len(people) == 1)


def level_to_try(table: GameTable) -> str | None:
    """Return the level above after a solo win, or below after a loss, if there is one."""
    assert table.match
    people = [number for number, seat in enumerate(table.seats) if seat.was_a_person]
    if table.match.against_house or len(people) != 1 or table.stopped == Stop.MODERATOR:
        return None
    step = _STEPS.get(results.outcome(table, people[0]), 0)
    number = LEVELS.index(table.level) + step
    return LEVELS[number] if step and 0 <= number < len(LEVELS) else None
