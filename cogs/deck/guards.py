"""Who may change a deck: its lock, and keeping passers-by from a game that is going on."""

from enum import Enum, auto

from cardbot.chat.replies import mention
from cardbot.errors import RefusalError
from cardbot.storage.deck_controls import DeckState
from cardbot.wording import tr

_DAY = 24 * 60 * 60
_WEEK = 7 * _DAY
_LOCKED = tr(
    "This deck is locked. Only {player}, or somebody with Manage Messages, can do that. "
    "You can still draw and play."
)
_IN_USE = tr(
    "A game is going on with this deck. Only its players, or somebody with Manage Messages, can "
    "do that, until a day passes without a move. Another channel or thread has a deck of its own."
)


class Guard(Enum):
    NONE = auto()
    LOCK = auto()
    """A lock keeps the change to whoever holds it."""
    ROUND = auto()
    """Like `GAME` while a round of initiative is running, and otherwise like `LOCK`."""
    GAME = auto()
    """Like `LOCK`, and a game that is going on keeps the change to its players."""


def check(guard: Guard, deck: DeckState, user_id: int, now: float) -> None:
    """Refuse somebody who may not pass `guard`, which is not `NONE`."""
    if deck.locked_by == user_id:
        return
    if deck.locked_by:
        raise RefusalError(_LOCKED.fill(player=mention(deck.locked_by)))
    applies = guard is Guard.GAME or (guard is Guard.ROUND and deck.round)
    if applies and _is_in_use(deck, now) and not _is_playing(deck, user_id):
        raise RefusalError(_IN_USE)


def without_lapsed_lock(deck: DeckState, now: float) -> DeckState:
    return deck if now < deck.locked_until else deck._replace(locked_by=None)


def extended(deck: DeckState, user_id: int, now: float) -> DeckState:
    """A move extends the lock and the game. Only its own players revive an abandoned game."""
    if _is_in_use(deck, now) or _is_playing(deck, user_id):
        deck = deck._replace(guarded_until=now + _DAY)
    return deck._replace(locked_until=now + _WEEK)


def _is_in_use(deck: DeckState, now: float) -> bool:
    return bool(deck.holders or deck.round) and now < deck.guarded_until


def _is_playing(deck: DeckState, user_id: int) -> bool:
    turns = deck.round.turns if deck.round else ()
    return user_id in deck.holders | deck.dealers or any(
        turn.author_id == user_id or turn.label.startswith(mention(user_id)) for turn in turns
    )
