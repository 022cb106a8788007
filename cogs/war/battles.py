"""Playing a round or a game of War, and telling how it went."""

import asyncio
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, Self

import cardcore
from cardbot import pictures
from cardbot.chat.controls import Button
from cardbot.chat.replies import Reply, counted, mention
from cardbot.pictures import Caption, Picture
from cardbot.storage.records import Result
from cardcore import WAR_ORDER, Outcome

_VERDICTS = {
    Outcome.WON: "You WON!",
    Outcome.LOST: "You LOST.",
    Outcome.TIED: "The game was a TIE.",
}


class Score(NamedTuple):
    """Over a run of rematches, as the first player sees it."""

    won: int = 0
    lost: int = 0
    tied: int = 0

    def after(self, outcome: Outcome) -> "Score":
        return Score(
            self.won + (outcome is Outcome.WON),
            self.lost + (outcome is Outcome.LOST),
            self.tied + (outcome is Outcome.TIED),
        )


@dataclass(frozen=True, slots=True)
class Battle:
    player_id: int
    rival_id: int = 0
    """0 for the computer."""
    full_game: bool = False
    score: Score = Score()  # noqa: RUF009 (it is immutable)
    """Before this battle."""

    @classmethod
    def from_button(cls, argument: str) -> Self:
        """Read a Rematch button. Any fields that it lacks after the player's ID are 0."""
        player_id, rival_id, full_game, *score = [*map(int, argument.split(":")), 0, 0][:6]
        return cls(player_id, rival_id, bool(full_game), Score(*score))

    def swapped(self) -> Self:
        won, lost, tied = self.score
        score = Score(lost, won, tied)
        return replace(self, player_id=self.rival_id, rival_id=self.player_id, score=score)

    async def fight(self, rng: Random | None) -> tuple[Outcome, Reply]:
        outcome, lines, picture = await self._game(rng) if self.full_game else self._round(rng)
        score = self.score.after(outcome)
        lines.append(self._verdict(outcome))
        if sum(score) > 1:
            lines.append(self._score_so_far(score))
        next_battle = (self.player_id, self.rival_id, int(self.full_game), *score)
        rematch = Button("rematch", "Rematch", ":".join(map(str, next_battle)))
        return outcome, Reply("\n".join(lines), picture, [rematch])

    def results(self, server_id: int, outcome: Outcome) -> list[Result]:
        sides = ((self.player_id, outcome), (self.rival_id, outcome.opposite))
        return [Result(server_id, user, result, self.full_game) for user, result in sides if user]

    def _round(self, rng: Random | None) -> tuple[Outcome, list[str], Picture]:
        played = cardcore.play_round(rng)
        lines = [
            "A single round of War...",
            # Only these two lines have a colon, so a program can find the cards by it.
            # A nickname could hold one too, which is why players are named by mention.
            f"{mention(self.player_id)}: {played.first.name}",
            f"{self._rival}: {played.second.name}",
        ]
        picture = pictures.duel(played.first, played.second, WAR_ORDER, self._captions)
        return played.outcome, lines, picture

    async def _game(self, rng: Random | None) -> tuple[Outcome, list[str], Picture]:
        game = await asyncio.to_thread(cardcore.play_game, rng)
        rounds = counted(game.rounds, "{count} round", "{count} rounds")
        wars = counted(game.wars, "{count} war", "{count} wars")
        lines = [
            f"A full game of War, {mention(self.player_id)} against {self._rival}...",
            f"{rounds}, {wars}, and a biggest pot of {game.biggest_pot} cards.",
        ]
        return game.outcome, lines, pictures.chart(game.history, self._captions, game.outcome.value)

    def _verdict(self, outcome: Outcome) -> str:
        if outcome is Outcome.TIED or not (self.rival_id or self.full_game):
            return _VERDICTS[outcome]
        player = mention(self.player_id)
        winner, loser = (player, self._rival) if outcome is Outcome.WON else (self._rival, player)
        # With two people reading, "you" would be wrong for one of them.
        return (
            f"{winner} WON!" if self.rival_id else f"{_VERDICTS[outcome]} {winner} beats {loser}."
        )

    def _score_so_far(self, score: Score) -> str:
        title = f"Game {sum(score)}." if self.full_game else f"Round {sum(score)}."
        player, rival, won, lost = mention(self.player_id), self._rival, score.won, score.lost
        if not score.tied:
            return f"{title} So far {player} {won}, {rival} {lost}"
        ties = counted(score.tied, "{count} tie", "{count} ties")
        return f"{title} So far {player} {won}, {rival} {lost}, {ties}"

    @property
    def _rival(self) -> str:
        return mention(self.rival_id) if self.rival_id else "Computer"

    @property
    def _captions(self) -> tuple[Caption, Caption]:
        if self.rival_id:
            return Caption.CHALLENGER, Caption.OPPONENT
        return Caption.PLAYER, Caption.COMPUTER
