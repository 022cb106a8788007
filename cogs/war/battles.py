"""Playing a round or a game of War, and telling how it went."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, Self

import cardcore
from cardbot import pictures
from cardbot.chat.controls import Button
from cardbot.chat.replies import Reply, mention
from cardbot.pictures import Caption, Picture, Side
from cardbot.storage.prompts import Prompt, State
from cardbot.storage.records import Result
from cardbot.wording import Phrase, Text, computed, concat, counted, joined, lines, tr
from cardbot.wording.cards import card_name
from cardcore import WAR_ORDER, Outcome

NameOf = Callable[[int], str | None]

_VERDICTS = {
    Outcome.WON: tr("You WON!"),
    Outcome.LOST: tr("You LOST."),
    Outcome.TIED: tr("The game was a TIE."),
}


class RunningScore(NamedTuple):
    """Over a run of rematches, as the first player sees it."""

    won: int = 0
    lost: int = 0
    tied: int = 0

    def after(self, outcome: Outcome) -> "RunningScore":
        return RunningScore(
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
    score: RunningScore = RunningScore()  # noqa: RUF009 (it is immutable)
    """Before this battle."""

    @classmethod
    def from_button(cls, argument: str) -> Self:
        """Read a Rematch button. Any fields that it lacks after the player's ID are 0."""
        player_id, rival_id, full_game, *score = [*map(int, argument.split(":")), 0, 0][:6]
        return cls(player_id, rival_id, bool(full_game), RunningScore(*score))

    @classmethod
    def from_challenge(cls, prompt: Prompt) -> Self:
        score = RunningScore(*prompt.state.get("score", ()))
        return cls(prompt.asker_id, prompt.user_id, prompt.state["full"], score)

    def to_state(self) -> State:
        """For a challenge, which knows its two players already."""
        return {"full": self.full_game, "score": list(self.score)}

    def swapped(self) -> Self:
        won, lost, tied = self.score
        score = RunningScore(lost, won, tied)
        return replace(self, player_id=self.rival_id, rival_id=self.player_id, score=score)

    async def fight(self, rng: Random | None, name_of: NameOf) -> tuple[Outcome, Reply]:
        sides = self._sides(name_of)
        outcome, told, picture = (
            await self._game(rng, sides) if self.full_game else self._round(rng, sides)
        )
        score = self.score.after(outcome)
        told.append(self._verdict(outcome))
        if sum(score) > 1:
            told.append(self._score_so_far(score))
        next_battle = (self.player_id, self.rival_id, int(self.full_game), *score)
        rematch = Button("rematch", tr("Rematch"), ":".join(map(str, next_battle)))
        return outcome, Reply(lines(*told), picture, [rematch])

    def results(self, server_id: int, outcome: Outcome) -> list[Result]:
        sides = ((self.player_id, outcome), (self.rival_id, outcome.opposite))
        return [Result(server_id, user, result, self.full_game) for user, result in sides if user]

    def _round(
        self, rng: Random | None, sides: tuple[Side, Side]
    ) -> tuple[Outcome, list[Phrase], Picture]:
        played = cardcore.play_round(rng)
        told = [
            tr("A single round of War..."),
            # Only these two lines have a colon, so a program can find the cards by it.
            # A nickname could hold one too, which is why players are named by mention.
            concat(mention(self.player_id), ": ", card_name(played.first)),
            concat(self._rival, ": ", card_name(played.second)),
        ]
        picture = pictures.duel(played.first, played.second, WAR_ORDER, sides)
        return played.outcome, told, picture

    async def _game(
        self, rng: Random | None, sides: tuple[Side, Side]
    ) -> tuple[Outcome, list[Phrase], Picture]:
        game = await asyncio.to_thread(cardcore.play_game, rng)
        told: list[Phrase] = [
            tr(
                "A full game of War, {player} against {rival}...",
                player=mention(self.player_id),
                rival=self._rival,
            ),
            counted(
                game.biggest_pot,
                "{rounds}, {wars}, and a biggest pot of {count} card.",
                "{rounds}, {wars}, and a biggest pot of {count} cards.",
                rounds=counted(game.rounds, "{count} round", "{count} rounds"),
                wars=counted(game.wars, "{count} war", "{count} wars"),
            ),
        ]
        return game.outcome, told, pictures.chart(game.history, sides, game.outcome.value)

    def _verdict(self, outcome: Outcome) -> Phrase:
        if outcome is Outcome.TIED or not (self.rival_id or self.full_game):
            return _VERDICTS[outcome]
        player = mention(self.player_id)
        winner, loser = (player, self._rival) if outcome is Outcome.WON else (self._rival, player)
        if self.rival_id:  # with two people reading, "you" would be wrong for one of them
            return tr("{winner} WON!", winner=winner)
        return joined(
            " ", [_VERDICTS[outcome], tr("{winner} beats {loser}.", winner=winner, loser=loser)]
        )

    def _score_so_far(self, score: RunningScore) -> Phrase:
        title = tr("Game {number}.") if self.full_game else tr("Round {number}.")
        if score.tied:
            so_far = counted(
                score.tied,
                "So far {player} {won}, {rival} {lost}, {count} tie",
                "So far {player} {won}, {rival} {lost}, {count} ties",
            )
        else:
            so_far = tr("So far {player} {won}, {rival} {lost}")
        so_far = so_far.fill(
            player=mention(self.player_id),
            won=str(score.won),
            rival=self._rival,
            lost=str(score.lost),
        )
        return joined(" ", [title.fill(number=str(sum(score))), so_far])

    @property
    def _rival(self) -> Text:
        return mention(self.rival_id) if self.rival_id else tr("Computer")

    def _sides(self, name_of: NameOf) -> tuple[Side, Side]:
        def named(user_id: int, unknown: Caption) -> Text:
            # Looked up as it is drawn, so that a reply which is kept holds no name.
            return computed(lambda language: name_of(user_id) or language.word(unknown.value))

        if self.rival_id:
            return named(self.player_id, Caption.CHALLENGER), named(self.rival_id, Caption.OPPONENT)
        return named(self.player_id, Caption.PLAYER), Caption.COMPUTER
