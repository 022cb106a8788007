"""When each open match next needs the clock's attention.

These are kept only in memory, so that time while the bot is off is held against nobody.
"""

from dataclasses import dataclass

from cardbot.clock import now

PING_SECONDS = 60
MOVE_SECONDS = 120


@dataclass(slots=True)
class Timing:
    turn_began: float
    last_seen: float
    """When a person last did anything."""
    due: float


class Deadlines:
    def __init__(self, idle_seconds: int) -> None:
        self.idle_seconds = idle_seconds
        self._timings: dict[int, Timing] = {}

    def get(self, match_id: int) -> Timing | None:
        return self._timings.get(match_id)

    def restart(self, match_id: int, people: int, *, seen: bool = True) -> None:
        """Begin a turn. Without `seen`, it is the clock that ended the last one."""
        moment, before = now(), self.get(match_id)
        last_seen = before.last_seen if before and not seen else moment
        wait = min(PING_SECONDS, self.idle_seconds) if people > 1 else self.idle_seconds
        self._timings[match_id] = Timing(moment, last_seen, moment + wait)

    def restart_all(self) -> None:
        moment = now()
        for timing in self._timings.values():
            timing.turn_began = timing.last_seen = moment

    def remove(self, match_id: int) -> None:
        self._timings.pop(match_id, None)

    def due(self) -> list[int]:
        moment = now()
        return [match_id for match_id, timing in self._timings.items() if timing.due <= moment]
