"""Counts for the log's daily line. They are kept in memory, and only their sizes are logged."""

import logging
from datetime import UTC, datetime

from cardbot.clock import now

log = logging.getLogger(__name__)

_DAY = 24 * 60 * 60


class DailyCounts(logging.Handler):
    """As a handler, it counts the errors that are logged."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self._reset()

    def start(self) -> None:
        self._reset()
        logging.getLogger().addHandler(self)

    def stop(self) -> None:
        logging.getLogger().removeHandler(self)

    def _reset(self) -> None:
        self._since = now()
        self._requests = self._errors = 0
        self._players: set[int] = set()
        self._matches: set[int] = set()

    def count_request(self, user_id: int) -> None:
        self._requests += 1
        self._players.add(user_id)

    def count_match(self, match_id: int, finished_at: float) -> None:
        """A match may be reported again, whenever it is loaded."""
        if finished_at >= self._since:
            self._matches.add(match_id)

    def emit(self, record: logging.LogRecord) -> None:
        self._errors += 1

    def log_if_due(self) -> None:
        """Once midnight UTC has passed, log the counts and start again."""
        if now() // _DAY > self._since // _DAY:
            since = f"{datetime.fromtimestamp(self._since, UTC):%Y-%m-%d %H:%M}"
            log.info(
                "Since %s UTC: commands and presses %d, players %d, "
                "matches finished %d, errors %d.",
                since,
                self._requests,
                len(self._players),
                len(self._matches),
                self._errors,
            )
            self._reset()
