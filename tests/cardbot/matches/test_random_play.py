"""Three people play each game through chat, pressing, typing, dozing and leaving at random."""

import re
from random import Random

import pytest
import simcord
from sqlalchemy import text

from cardbot.matches.table import GameTable
from cardbot.storage import game_records, matches
from cardcore import DECK, GAMES, Outcome, verify
from tests.cardcore.views import cards_in
from tests.dealing import NO_MOVES, pick_any

NOT_MOVES = (*NO_MOVES, "Leave")
A_CARD = re.compile(r"\b(?:\w+ of (?:Clubs|Diamonds|Hearts|Spades)|\w\w?[CDHS])\b")


class Evening:
    def __init__(self, chat, game, seed):
        self.chat, self.game, self.rng = chat, game, Random(seed)
        self.people = [chat.alice, chat.bob, chat.player("carol")]
        self.onlooker = chat.player("dave")
        self.ever_public, self.replayed = set(), None

    @property
    def table(self):
        with self.chat.engine.connect() as connection:
            stored = matches.get(connection, connection.scalar(text("SELECT id FROM matches")))
        table = GameTable.without_match(stored)
        if not table.started:
            return table
        if self.replayed is None:
            self.follow(table.dealt())
        for move in table.moves[len(self.replayed.moves) :]:
            self.follow(self.replayed.replay(move))
        return table.with_replay(self.replayed, 0)

    def follow(self, match):
        self.replayed = match
        self.ever_public |= cards_in(match.seen_by(None))

    @property
    def message(self):
        stored = self.chat.stored_messages()[self.table.message_id]
        assert stored.visible_to(self.onlooker.id)
        return simcord.ResponseMessage(self.chat.env, stored).message

    async def start(self):
        await self.chat.say(f"!{self.game} @bob @carol")
        for friend in self.people[1:]:
            await self.chat.click(self.message, "Join", friend)
        await self.chat.click(self.message, "Start")

    async def step(self, leaving):
        table, roll = self.table, self.rng.random()
        by_id = {person.id: person for person in self.people}
        anyone = by_id[table.seats[self.rng.choice(table.playing)].user_id]
        mover = by_id.get(table.seats[table.to_move].user_id)
        if roll < leaving:
            await self.chat.click(await self.chat.say("!quit", anyone), "Leave", anyone)
        elif table.is_paused:
            await self.chat.click(self.message, "I'm back", anyone)
        elif roll < 0.25:
            await self.chat.wait(125)
        elif roll < 0.35:
            await anyone.send(self.chat.channel, self.rng.choice(["!fold", "!hit", "!draw", "lol"]))
        elif roll < 0.65:
            await mover.send(
                self.chat.channel, self.rng.choice(table.match.legal_moves_of(table.match.to_move))
            )
        else:
            await self.press_something(mover)

    async def press_something(self, player):
        chat, message = self.chat, self.message
        if "My hand" in chat.offered(message):
            message = await chat.click(message, "My hand", player)
        moves = [each for each in chat.offered(message) if each not in NOT_MOVES]
        if self.table.match.legal_moves_of(self.table.match.to_move)[0].startswith("pass "):
            await pick_any(chat, message, player, self.rng)
        elif moves := [each for each in moves if "…" not in each]:
            await player.click(chat.fresh(message), label=self.rng.choice(moves))

    def assert_nothing_hidden_is_public(self):
        assert self.table.started
        hidden = {name for card in set(DECK) - self.ever_public for name in (str(card), card.name)}
        for message in self.chat.channel.history(viewer=self.onlooker):
            if message.author.bot:
                pictures = [attachment.description for attachment in message.attachments]
                shown = " ".join([message.content, *pictures, *self.chat.offered(message)])
                shown = re.sub("`.*?`", "", shown)  # examples of what to type
                assert not hidden & set(A_CARD.findall(shown))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("seed", "patience"), [(3, 4), *(pytest.param(n, 25, marks=pytest.mark.slow) for n in (1, 2))]
)
async def test_no_hidden_card_is_public_and_the_records_equal_the_receipt(
    chat, game, seed, patience
):
    chat.bot.rng.seed(seed)
    evening, steps = Evening(chat, game, seed), 0
    await evening.start()
    while not evening.table.finished_at:
        steps += 1
        await evening.step(leaving=0.02 if steps < patience else steps / patience / 5)
        evening.assert_nothing_hidden_is_public()

    [file] = (await chat.click(evening.message, "Verify")).attachments[:1]
    match, table = verify(chat.env.backend.cdn.get(file.url).decode()), evening.table
    stayed = [n for n in match.still_in if table.seats[n].is_present]
    for number, seat in enumerate(table.seats):
        if seat.user_id is None:
            continue
        if match.against_house:
            outcome = match.outcomes[number]
        elif match.stopped:
            outcome = Outcome.WON if stayed == [number] else Outcome.LOST
        else:
            outcome = match.outcomes[number] if seat.is_present else Outcome.LOST
        won, lost, tied = (int(outcome is each) for each in Outcome)
        points = match.scores[number] if match.against_house else won
        with chat.engine.connect() as connection:
            record = game_records.get(connection, chat.guild.id, game, seat.user_id)
        assert record == (seat.user_id, won, lost, tied, points)
