"""The rules of the evening: what each event makes of a night. No Discord, SQL or waiting."""

from dataclasses import replace
from enum import StrEnum
from random import Random

from cardbot.chat.replies import mention
from cardbot.errors import RefusalError, StaleError
from cardbot.nights import events, results
from cardbot.storage.nights import WITH_WORK, Night, Phase, Player
from cardbot.wording import tr
from cardcore.night.scoring import FEWEST_PEOPLE, MOST_PEOPLE, seating
from cardcore.parsing.durations import DAY

BREAK_SECONDS = 120
NEEDS_TWO = tr("A round needs two people. Wait for somebody to press **Join**.")
# Tables say when they end. This is for whatever that misses, such as one that was deleted.
_LOOK_SECONDS = 30
_SECONDS = {
    Phase.SIGN_UP: DAY,
    Phase.BREAK: BREAK_SECONDS,
    Phase.LINGERING: BREAK_SECONDS,
    **dict.fromkeys(WITH_WORK, _LOOK_SECONDS),
}


class Stop(StrEnum):
    """Why a night ended before its last round had. These words are stored."""

    IDLE = "idle"
    TOO_FEW = "too few"
    ENDED = "ended"


class OverError(StaleError):
    def __init__(self) -> None:
        super().__init__(tr("That card night is over."))


def decide(night: Night, event: events.Event, now: float) -> Night | None:
    """Return the next night, or `None` if it is to be deleted. Raises `RefusalError`.

    An event that changes nothing returns `night` itself.
    """
    if (after := _take(night, event, now)) is None:
        return None
    after = replace(after, due_at=_due_at(after))
    if after == night:
        return night
    revision = night.revision + 1
    is_news = not night.changed or _on_show(after) != _on_show(night)
    return replace(after, revision=revision, changed=revision if is_news else night.changed)


def _take(night: Night, event: events.Event, now: float) -> Night | None:
    match event:
        case events.Opened():
            return replace(night, since=now)
        case events.Shown(message_id, revision):
            return replace(night, message_id=message_id, shown=revision)
        case events.MessageDeleted(message_ids):
            return replace(night, shown=0) if night.message_id in message_ids else night
        case events.NotShown():
            return night if night.message_id else None
        case events.TimeUp():
            return _time_up(night, now)
        case events.Join() | events.Leave() | events.Start() | events.End():
            return _asked(night, event, now)
        case _:
            return _heard(night, event, now)


def _asked(night: Night, event: events.PlayerEvent, now: float) -> Night:
    if night.finished_at:
        raise OverError
    if night.phase is Phase.SIGN_UP:
        night = replace(night, since=now)
    match event:
        case events.Join(user_id):
            return _joined(night, user_id)
        case events.Leave(user_id):
            return _left(night, user_id)
        case events.Start():
            return _started(night, event, now)
        case events.End(user_id):
            _check_in_charge(night, event)
            return _finished(night.with_player(user_id, ended_it=True), now, Stop.ENDED)


def _heard(night: Night, event: events.TableEvent, now: float) -> Night:
    """The night may have been ended while the work was done, so each is for just one phase."""
    match event, night.phase:
        case events.Placed(threads), Phase.DEALING:
            return replace(night, threads=threads, ends_at=now + night.length)
        case events.Placed(threads), _:  # they must still be archived
            return replace(night, threads=threads)
        case events.Dealt(), Phase.DEALING:
            return replace(night, phase=Phase.PLAYING, since=now)
        case events.Called(tables), Phase.PLAYING:
            return replace(night, called=tables)
        case events.Scored(number, scores), Phase.PLAYING if number == night.round:
            players = tuple(results.after_round(player, scores) for player in night.players)
            night = replace(night, players=players, scored=number, table_sizes=(), since=now)
            is_last = number == night.rounds
            return _finished(night, now) if is_last else replace(night, phase=Phase.BREAK)
        case events.Tidied(), Phase.ENDING if night.threads:
            return replace(night, phase=Phase.LINGERING, since=now)
        case events.Tidied(), Phase.ENDING | Phase.ARCHIVING:
            return replace(night, phase=Phase.CLOSED)
        case _:
            return night


def _joined(night: Night, user_id: int) -> Night:
    player = night.player(user_id)
    if night.round == night.rounds:
        raise RefusalError(tr("This is the last round, so there is no other to join."))
    if user_id not in night.people and len(night.people) >= MOST_PEOPLE:
        raise RefusalError(tr("This night is full, with {most} people.", most=MOST_PEOPLE))
    if player is None:
        return replace(night, players=(*night.players, Player(user_id)))
    if player.is_in and player.table_number is None:
        raise RefusalError(tr("You have joined already. I will ping you with your table."))
    return night.with_player(user_id, is_in=True, is_back=player.table_number is not None)


def _left(night: Night, user_id: int) -> Night:
    player = night.player(user_id)
    if player is None or not player.is_in:
        raise RefusalError(tr("You are not in this night, so nothing has changed."))
    if player.is_opener or player.played or player.table_number:
        return night.with_player(user_id, is_in=False, is_back=False)
    return replace(night, players=tuple(each for each in night.players if each != player))


def _started(night: Night, event: events.Start, now: float) -> Night:
    if event.round <= night.round:
        raise StaleError(tr("That round has already begun."))
    _check_in_charge(night, event)
    if len(night.people) < FEWEST_PEOPLE:
        raise RefusalError(NEEDS_TWO)
    return _next_round(night, now)


def _check_in_charge(night: Night, event: events.Start | events.End) -> None:
    if night.opener and event.user_id != night.opener and not event.is_moderator:
        raise RefusalError(
            tr(
                "This is {opener}'s night, so that is for them, or anyone with Manage Messages.",
                opener=mention(night.opener),
            )
        )


def _time_up(night: Night, now: float) -> Night:
    due_at = _due_at(night)
    if due_at is None or now < due_at:
        return night
    if night.phase in WITH_WORK:
        return replace(night, since=now)
    if night.phase is Phase.LINGERING:
        return replace(night, phase=Phase.ARCHIVING, since=now)
    if night.phase is Phase.SIGN_UP and night.starts_at is None:
        return _finished(night, now, Stop.IDLE)
    if len(night.people) < FEWEST_PEOPLE:
        return _finished(night, now, Stop.TOO_FEW)
    return _next_round(night, now)


def _next_round(night: Night, now: float) -> Night:
    number = night.round + 1
    tables = seating(night.game, night.people, Random(b"%b %d" % (night.seed, number)))
    for table_number, seats in enumerate(tables, 1):
        for seat, user_id in enumerate(seats):
            if user_id:
                night = night.with_player(user_id, table_number=table_number, seat=seat)
    return replace(
        night,
        phase=Phase.DEALING,
        round=number,
        table_sizes=tuple(map(len, tables)),
        called=0,
        starts_at=min(night.starts_at or now, now),
        ends_at=now + night.length,
        since=now,
    )


def _finished(night: Night, now: float, stopped: Stop | None = None) -> Night:
    phase = Phase.ENDING if night.round else Phase.CLOSED
    return replace(night, phase=phase, finished_at=now, since=now, stopped=stopped)


def _due_at(night: Night) -> float | None:
    """People plan their evening by these, so no outage moves them."""
    if night.phase is Phase.SIGN_UP and night.starts_at:
        return night.starts_at
    return None if night.phase is Phase.CLOSED else night.since + _SECONDS[night.phase]


def _on_show(night: Night) -> tuple[object, ...]:
    """What the night's message is made from."""
    players = [(player.user_id, player.is_in) for player in night.players]
    return players, night.round, night.scored, night.ends_at, night.finished_at
