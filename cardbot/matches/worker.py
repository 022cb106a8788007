"""What runs in a worker process. To keep that small, this imports only the rules."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Sequence

from cardcore import Match

# Enough that answering players comes first, and not so much that a busy host starves a search.
_NICENESS = 5


def start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which then stops us
    if sys.platform != "win32":
        os.nice(_NICENESS)
    threading.Thread(target=_end_with_the_bot, daemon=True).start()


def _end_with_the_bot() -> None:
    """A bot that is killed has no chance to stop its workers."""
    bot = multiprocessing.parent_process()
    assert bot
    bot.join()
    os._exit(0)


def replay(match: Match, moves: Sequence[str]) -> tuple[Match, int]:
    """Return the match after `moves`, and how many had been made when its last turn began."""
    turn_step = 0
    for number, move in enumerate(moves, 1):
        ends_turn, match = len(match.movers) == 1, match.replay(move)
        turn_step = number if ends_turn else turn_step
    return match, turn_step
