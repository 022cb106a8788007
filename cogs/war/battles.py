"""Playing a round or a game of War, counting it, and telling how it went."""

import asyncio
from dataclasses import dataclass
from random import Random

import cardcore
from cardbot import pictures
from cardbot.chat.replies import Reply, mention, plural
from cardbot.errors import StoreUnavailableError, UnconfirmedError
from cardbot.pictures import Caption, Picture
from cardbot.storage import records
from cardbot.storage.records import Result
from cardbot.storage.store import Store
from cardcore import WAR_ORDER, Outcome

_VERDICTS = {
    Outcome.WON: "You WON!",
    Outcome.LOST: "You LOST.",
    Outcome.TIED: "The game was a TIE.",
}


@dataclass(frozen=True, slots=True)
class Battle:
    player_id: int
    rival_id: int | None = None
    """`None` for the computer."""
    full_game: bool = False

    async def fight(self, server_id: int, store: Store, rng: Random | None) -> Reply:
        """Play and count it. Only then is there a reply, so whatever is shown is on record."""
        outcome, lines, picture = await self._game(rng) if self.full_game else self._round(rng)
        results = [Result(server_id, self.player_id, outcome, self.full_game)]
        if self.rival_id:
            results.append(Result(server_id, self.rival_id, outcome.opposite, self.full_game))
        try:
            await store.write(records.add, results)
        except UnconfirmedError:
            lines.append("My records didn't confirm this, so it was perhaps not counted.")
        except StoreUnavailableError:
            lines.append("I can't reach my records just now, so this was not counted.")
        return Reply("\n".join(lines), picture)

    def _round(self, rng: Random | None) -> tuple[Outcome, list[str], Picture]:
        played = cardcore.play_round(rng)
        lines = [
            "A single round of War...",
            # Labelled by mention, since a nickname could hold a colon.
            f"{mention(self.player_id)}: {played.first.name}",
            f"{self._rival}: {played.second.name}",
            self._verdict(played.outcome),
        ]
        return (
            played.outcome,
            lines,
            pictures.duel(played.first, played.second, WAR_ORDER, self._captions),
        )

    async def _game(self, rng: Random | None) -> tuple[Outcome, list[str], Picture]:
        game = await asyncio.to_thread(cardcore.play_game, rng)
        lines = [
            f"A full game of War, {mention(self.player_id)} against {self._rival}...",
            f"{plural(game.rounds, 'round')}, {plural(game.wars, 'war')}, "
            f"and a biggest pot of {game.biggest_pot} cards.",
            self._verdict(game.outcome),
        ]
        return game.outcome, lines, pictures.chart(game.history, self._captions)

    def _verdict(self, outcome: Outcome) -> str:
        # "You" is the challenger. With two people reading, the winner is named as well.
        if outcome is Outcome.TIED or not (self.rival_id or self.full_game):
            return _VERDICTS[outcome]
        player = mention(self.player_id)
        winner, loser = (player, self._rival) if outcome is Outcome.WON else (self._rival, player)
        return f"{_VERDICTS[outcome]} {winner} beats {loser}."

    @property
    def _rival(self) -> str:
        return mention(self.rival_id) if self.rival_id else "Computer"

    @property
    def _captions(self) -> tuple[Caption, Caption]:
        if self.rival_id:
            return Caption.CHALLENGER, Caption.OPPONENT
        return Caption.PLAYER, Caption.COMPUTER
