"""Running a card night through chat."""

import re
from fractions import Fraction
from math import floor
from random import Random

import cardcore
from cardbot.storage import schema
from tests.dealing import pick_any


class Evening:
    def __init__(self, chat):
        self.chat, self.rng = chat, Random(1)

    @property
    def places(self):
        return {each.id: each for each in (self.chat.channel, *self.chat.channel.threads)}

    def said(self, words, place=None):
        history = (place or self.chat.channel).history()
        return [each for each in history if each.author.bot and words in each.content]

    @property
    def message(self):
        [message] = self.said("**Card night:")
        return message

    @property
    def points(self):
        rows = re.findall(r"<@(\d+)>.*: (\d+) points?", self.message.content)
        return {int(user_id): int(points) for user_id, points in rows}

    def person(self, user_id):
        return next(each for each in self.chat.players.values() if each.id == user_id)

    async def press(self, label, *players):
        for player in players or [self.chat.alice]:
            result = await player.click(self.message, label=label)
        return result

    async def tables(self):
        """All that have been dealt with a number, oldest round first."""
        with self.chat.engine.connect() as connection:
            ids = sorted(
                row.id for row in connection.execute(schema.matches.select()) if row.number
            )
        return await self.chat.bot.matches.arranged.each(ids)

    async def in_play(self):
        return [table for table in await self.tables() if not table.finished_at]

    def message_of(self, table):
        return next(m for m in self.places[table.channel_id].history() if m.id == table.message_id)

    async def move(self, table):
        seat = table.movers[0]
        move = self.rng.choice(table.match.legal_moves_of(seat)[:2])
        mover = self.person(table.seats[seat].user_id)
        if table.game == "hearts" and move.startswith("pass"):  # which is secret, and so not typed
            hand = await self.chat.click(self.message_of(table), "My hand", mover)
            await pick_any(self.chat, hand, mover, self.rng)
        else:
            await mover.send(self.places[table.channel_id], f"!{table.game} {move}")
        [after] = await self.chat.bot.matches.arranged.each([table.id])
        assert len(after.moves) > len(table.moves), move

    async def leave(self, table, player):
        place = self.places[table.channel_id]
        await player.send(place, "!quit")
        await player.click(place.history()[-1], label="Leave")

    async def finish_round(self, seconds):
        await self.chat.wait(seconds)
        while tables := await self.in_play():
            for table in tables:
                await self.move(table)
        await self.chat.wait(3)

    async def points_by_receipt(self, table, leavers):
        """Work them out afresh, from what Verify gives."""
        answer = await self.chat.click(self.message_of(table), "Verify")
        match = cardcore.verify(self.chat.env.backend.cdn.get(answer.attachments[0].url).decode())
        people = [seat.user_id for seat in table.seats]
        places = match.places({n for n, each in enumerate(people) if each in leavers})
        points = {}
        for user_id, place in zip(people, places, strict=True):
            beaten = sum(other > place for other in places) + Fraction(places.count(place) - 1, 2)
            share = floor(100 * beaten / (len(places) - 1) + Fraction(1, 2))
            points[user_id] = 0 if user_id in leavers else share
        return {user_id: share for user_id, share in points.items() if user_id}

    def pinged(self):
        """Whom each message that calls people to their tables has notified."""
        bodies = [r.json for r in self.chat.env.http_requests if isinstance(r.json, dict)]
        calls = [body for body in bodies if "Go to your table" in (body.get("content") or "")]
        return [int(each) for call in calls for each in call["allowed_mentions"]["users"]]
