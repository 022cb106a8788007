"""A table with a fake clock, and nothing else: no Discord and no database."""

from dataclasses import fields
from random import Random

import cardcore
from cardbot.matches import events
from cardbot.matches.decide import decide, play, results
from cardbot.matches.table import GameTable
from cardbot.storage.matches import Seat, StoredMatch
from tests.dealing import every_presenter

ANN, BEN, CAT, DAN = PEOPLE = (1, 2, 3, 4)
IDLE_SECONDS = 600
_GAMES = every_presenter()


class Sitting:
    def __init__(self, game, seats=(ANN, BEN), *, started=True, seed=0, shown=True, **fields):
        self.now, self.records, self.rng = 1_000_000.0, [], Random(seed)
        self.table = GameTable(
            id=1,
            game=game,
            version=cardcore.newest_version(game),
            seed=Random(seed).randbytes(32),
            server_id=9,
            guild_id=9,
            channel_id=8,
            bot_can_post=True,
            seats=tuple(seat if isinstance(seat, Seat) else Seat(seat) for seat in seats),
            started=started,
            **fields,
        )
        self.take(events.Opened())
        if shown:
            self.show()

    def take(self, event):
        """Decide an event and the computer's replies, as `Tables` does."""
        before, after = self.table, decide(self.table, event, self.now, IDLE_SECONDS)
        while after and (move := self._next_move(after)):
            after = decide(after, move, self.now, IDLE_SECONDS)
        self.records += results.gains(before, after) if after else []
        self.table = after
        return after

    def _next_move(self, table):
        if table.out_of_time:
            return events.ClockMove(table.match.safe_moves_of(table.out_of_time[0]))
        if table.awaits_computer:
            return events.ComputerMove(table.match.advice(self.rng, seat=table.computers_turn))
        return play.unasked_move(table, _GAMES[table.game])

    def show(self):
        self.take(events.Shown(77, self.table.display.table_wanted))

    def wait(self, seconds):
        until = self.now + seconds
        while (
            self.table and self.table.clock.due_at is not None and self.table.clock.due_at <= until
        ):
            self.time_up()
        self.now = until

    def time_up(self):
        self.now = max(self.now, self.table.clock.due_at)
        before = self.table
        assert self.take(events.TimeUp()) != before, "the clock would come round for ever"

    def move(self, move=None, person=None):
        table, person = self.table, person or self.mover
        move = move or table.match.advice(self.rng, seat=table.seat_of(person))
        return self.take(events.Move(person, move, len(table.moves)))

    def restart(self):
        stored = {each.name: getattr(self.table, each.name) for each in fields(StoredMatch)}
        reloaded = GameTable.replayed(StoredMatch(**stored))
        assert (reloaded.match, reloaded.turn_step) == (self.table.match, self.table.turn_step)
        self.table = reloaded

    @property
    def mover(self):
        return self.table.seats[self.table.to_move].user_id

    @property
    def results(self):
        names = ("won", "lost", "tied")
        return {r.user_id: name for r in self.records for name in names if getattr(r, name)}
