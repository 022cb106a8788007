"""Keeping the commands that could wreck a game to whoever runs it."""

from cardbot.chat.replies import Reply, mention
from cardbot.chat.requests import Request
from cardbot.errors import RefusalError
from cardbot.storage.deck_controls import Game
from cogs.deck.group import DeckGroup, subcommand

_LOCKED = (
    "🔒 {player} has locked this deck. Only they, or somebody with Manage Messages, can shuffle, "
    "gather, remove cards, deal initiative or start again. Everyone can still draw and play.\n"
    "It lasts until {unlock}, or a week without a move."
)


class Locking(DeckGroup):
    @subcommand("lock", "stop others from resetting it")
    async def lock(self, request: Request) -> None:
        """Keeps `new`, `gather`, `shuffle`, `remove`, `initiative` and `unlock` to you, and to anyone with Manage Messages.
        Others can still draw and play. It lapses after a week without a move.
        """  # noqa: E501 (a line here is a line in Discord)
        await self.dealer.run(request, lambda game: game._replace(locked_by=request.user_id))
        text = _LOCKED.format(
            player=mention(request.user_id), unlock=request.example("deck unlock")
        )
        await request.send(Reply(text))

    @subcommand("unlock", "lift the lock")
    async def unlock(self, request: Request) -> None:
        """For whoever locked the deck, or anyone with Manage Messages."""

        def lift(game: Game) -> Game:
            if not game.locked_by:
                raise RefusalError("This deck isn't locked.")
            return game._replace(locked_by=None)

        await self.dealer.run(request, lift)
        await request.send(Reply(f"🔓 {mention(request.user_id)} has unlocked this deck."))
