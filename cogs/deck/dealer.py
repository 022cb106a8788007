"""Making each move at a channel's table: read the request, commit the move, then show it."""

from collections.abc import Sequence
from functools import partial

import cardcore
from cardbot.client import Cardbot
from cardbot.errors import RefusalError
from cardbot.people import User, read_people
from cardbot.prompts.questions import YesOrNo
from cardbot.replies import Reply, card_problem, echo
from cardbot.storage import decks
from cardbot.storage.prompts import Prompt
from cardbot.turns import Turn
from cardcore import Table, TableCard
from cogs.deck import views, wishes

# More mentions than this would not fit in the reply.
_MAX_PLAYERS = 40


class _HandsHeldError(Exception):
    """Starting again would take cards out of somebody's hand."""


class Dealer:
    def __init__(self, bot: Cardbot) -> None:
        self.bot = bot
        self.confirmation = YesOrNo(
            kind="new-deck",
            on_yes=self.new_confirmed,
            closed_text=lambda _: "The deck stays as it is.",
        )
        bot.prompts.register(self.confirmation)
        bot.controls["hand"] = lambda turn, _: self.hand(turn)
        bot.controls["play"] = partial(self.picked, face_up=True)
        bot.controls["discard"] = partial(self.picked, face_up=False)

    async def show(self, turn: Turn, text: str = "") -> None:
        if text.lower().strip(" .!?") not in ("", "show"):
            raise RefusalError(
                f"The deck has no command {echo(text)}. "
                f"Try {turn.example('deck draw 3')}, "
                f"or see {turn.example('help deck')}."
            )
        await turn.send(views.overview(turn, await self._look(turn)))

    async def draw(self, turn: Turn, text: str) -> None:
        try:
            count = wishes.read_count(text)
            table = await self._move(turn, lambda table: table.draw(count))
        except cardcore.CountError as error:
            raise RefusalError(
                f"Draw 1 to {cardcore.MAX_DRAW} cards at a time, "
                f"like {turn.example('deck draw 3')}."
            ) from error
        await turn.send(views.drawn(turn.user_id, table, count))

    async def deal_from_text(self, turn: Turn, text: str, mentioned: list[User]) -> None:
        people, rest = read_people(turn, text, mentioned)
        words = [word for word in rest.split() if word != "each"]
        await self.deal(turn, " ".join(words), people, asker_too="me" in words)

    async def deal(
        self, turn: Turn, text: str, people: Sequence[User], *, asker_too: bool = False
    ) -> None:
        asker = [turn.user_id] if asker_too or not people else []
        players = list(dict.fromkeys(asker + [person.id for person in people]))
        example = turn.example("deck deal 5 me @friend")
        if any(person.bot for person in people):
            raise RefusalError(f"Bots can't hold cards. Try {example}.")
        if turn.is_bot_dm and players != [turn.user_id]:
            raise RefusalError("Only you can see this chat, so deal to friends in a server.")
        if len(players) > _MAX_PLAYERS:
            raise RefusalError(f"I can deal to {_MAX_PLAYERS} players at a time.")
        try:
            count = cardcore.parse_count(text, wishes.ANY_COUNT)
            table = await self._move(turn, lambda table: table.deal(count, players))
        except cardcore.CountError as error:
            raise RefusalError(
                f"Deal 1 to {cardcore.MAX_HAND} cards each, and pick players from the list that "
                f"@ opens, like {example}."
            ) from error
        await turn.send(views.dealt(table, count, players))

    async def hand(self, turn: Turn) -> None:
        if turn.interaction:
            await turn.send(views.private_hand(turn, await self._look(turn)))
        else:
            await turn.send(views.way_to_hand())

    async def give_up(self, turn: Turn, text: str, *, face_up: bool) -> None:
        try:
            cards = cardcore.parse_table_cards(text)
        except cardcore.NotACardError as error:
            raise RefusalError(
                f"{echo(error.text)} {card_problem(error)}. Write cards like `10H`, "
                f"or tap them in {turn.example('deck hand')}."
            ) from error
        if not cards:
            await self.hand(turn)
            return
        try:
            table = await self._give_up(turn, cards, face_up)
        except cardcore.NotHeldError as error:
            # Naming the missing card would tell everyone that the others are held.
            raise RefusalError(
                f"You don't hold {'that card' if len(cards) == 1 else 'all of those'}, so nothing "
                f"has changed. {turn.example('deck hand')} shows what you have."
            ) from error
        news = views.given_up(turn.user_id, table, len(cards))
        if face_up:
            await turn.send(news)
            return
        # A public reply would quote the command, cards and all.
        try:
            if turn.interaction:
                await turn.send(views.private_hand(turn, table))
        finally:
            await turn.announce(news)

    async def picked(self, turn: Turn, choices: str, *, face_up: bool) -> None:
        cards = views.cards_chosen(choices)
        try:
            table = await self._give_up(turn, cards, face_up)
        except cardcore.NotHeldError:
            note = "That menu was out of date, so nothing has changed.\n"
            await turn.replace(
                turn.message_id, views.private_hand(turn, await self._look(turn), note)
            )
            return
        try:
            await turn.replace(turn.message_id, views.private_hand(turn, table))
        finally:
            await turn.announce(views.given_up(turn.user_id, table, len(cards)))

    async def shuffle(self, turn: Turn) -> None:
        table = await self._move(turn, lambda table: table.shuffle(self.bot.rng))
        await turn.send(views.shuffled(table))

    async def new_from_text(self, turn: Turn, text: str) -> None:
        try:
            count, jokers = wishes.read_new_deck(text)
        except cardcore.CountError as error:
            raise _bad_deck_count(turn) from error
        await self.new(turn, count, jokers)

    async def new(self, turn: Turn, count: int, jokers: bool) -> None:
        try:
            fresh = Table.new(count, jokers, self.bot.rng)
        except cardcore.CountError as error:
            raise _bad_deck_count(turn) from error

        def start_again(table: Table) -> Table:
            if table.hands:
                raise _HandsHeldError
            return fresh

        try:
            await self._move(turn, start_again)
        except _HandsHeldError:
            question = Reply("There are cards in hand here. Take them back and start again?")
            await self.bot.prompts.ask(
                turn, self.confirmation, question, {"decks": count, "jokers": jokers}
            )
        else:
            await turn.send(views.renewed(fresh, count, jokers))

    async def new_confirmed(self, turn: Turn, prompt: Prompt) -> None:
        count, jokers = prompt.state["decks"], prompt.state["jokers"]
        table = await self._move(turn, lambda _: Table.new(count, jokers, self.bot.rng))
        await self.bot.prompts.close(turn, prompt, views.renewed(table, count, jokers))

    async def _look(self, turn: Turn) -> Table:
        return await self.bot.store.read(decks.get, turn.channel_id) or Table(cardcore.DECK)

    async def _give_up(self, turn: Turn, cards: list[TableCard], face_up: bool) -> Table:
        move = Table.play if face_up else Table.discard
        return await self._move(turn, lambda table: move(table, turn.user_id, cards))

    async def _move(self, turn: Turn, move: decks.Move) -> Table:
        place = decks.Place(turn.channel_id, turn.parent_id, turn.server_id)
        try:
            return await self.bot.store.write(
                decks.change, place, move, partial(Table.new, rng=self.bot.rng)
            )
        except cardcore.NotEnoughCardsError as error:
            raise RefusalError(views.too_few(turn, error)) from error
        except cardcore.HandLimitError as error:
            raise RefusalError(views.too_many(error)) from error


def _bad_deck_count(turn: Turn) -> RefusalError:
    return RefusalError(
        f"Choose 1 to {cardcore.MAX_DECKS} decks, with or without jokers, "
        f"like {turn.example('deck new 2 jokers')}."
    )
