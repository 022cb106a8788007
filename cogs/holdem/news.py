"""What has happened at a hold'em table: how hands ended, and the moves since."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from cardbot.chat.replies import codes, counted, listed
from cardbot.matches.presenters import Players
from cardcore import Card, HoldemAction, HoldemResult, HoldemView

_MOVES = {
    "fold": "{player} folds.",
    "check": "{player} checks.",
    "call": "{player} calls {amount:,}.",
    "bet": "{player} bets {amount:,}.",
    "raise": "{player} raises to {amount:,}.",
}
_ALL_IN_MOVES = _MOVES | {
    "call": "{player} calls {amount:,}, all-in.",
    "bet": "{player} bets {amount:,}, all-in.",
    "raise": "{player} raises to {amount:,}, all-in.",
}
# Each is for one winner, and then for several.
_ONLY_POT = ("{players} **wins {amount:,}**", "{players} **share {amount:,}**")
_MAIN_POT = (
    "{players} **wins the main pot of {amount:,}**",
    "{players} **share the main pot of {amount:,}**",
)
_SIDE_POT = (
    "{players} **wins a side pot of {amount:,}**",
    "{players} **share a side pot of {amount:,}**",
)


class _Detail(NamedTuple):
    moves_in_play: int
    moves_in_ended_hands: int
    losing_hands: bool
    ended_hands: int


# Eight named hands and seven pots, twice over, would not fit in a message.
_MOST_DETAIL_FIRST = (
    _Detail(8, 4, losing_hands=True, ended_hands=2),
    _Detail(4, 1, losing_hands=True, ended_hands=2),
    _Detail(4, 1, losing_hands=False, ended_hands=2),
    _Detail(2, 1, losing_hands=False, ended_hands=1),
)


@dataclass(frozen=True)
class News:
    view: HoldemView
    players: Players
    first_new_move: int
    over: bool

    @property
    def showdown(self) -> HoldemResult | None:
        """The latest that is both news and told of."""
        shown = [it for it in self._results if it.shown and it.moves > self.first_new_move]
        return shown[-1] if shown else None

    def within(self, characters: int) -> list[str]:
        """Tell as much as there is room for."""
        lines: list[str] = []
        for detail in _MOST_DETAIL_FIRST:
            lines = [*self._ended_hands(detail), *self._hand_in_play(detail)]
            if len("\n".join(lines)) < characters:
                break
        return lines

    @property
    def _results(self) -> list[HoldemResult]:
        """The hand that the reader last moved in, or went out in, and the last hand to end."""
        results = self.view.results
        theirs = [it for it in results if self.view.seat in it.knocked_out]
        theirs += [it for it in results if it.moves > self.first_new_move]
        return [*(it for it in theirs[:1] if it is not results[-1]), *results[-1:]]

    def _ended_hands(self, detail: _Detail) -> Iterator[str]:
        results = self._results[: detail.ended_hands]
        for result in results:
            yield from (f"> {line}" for line in self._result(result, detail))
            following = [it.hand_number for it in results if it.hand_number > result.hand_number]
            if untold := min(following, default=len(self.view.results)) - result.hand_number - 1:
                yield counted(untold, "One more hand went by.", "{count} more hands went by.")
        if results:
            yield ""

    def _hand_in_play(self, detail: _Detail) -> Iterator[str]:
        view, number = self.view, self.view.hand_number + 1
        if self.over:
            # A hand that is dealt and never played, as at a finishing time, is not worth a word.
            has_begun = any(it.hand_number == view.hand_number for it in view.actions)
            if view.hand_number == len(view.results) and (has_begun or not view.results):
                yield f"Hand {number} of hold'em was not finished, so its bets go back."
            return
        small, big = view.blinds
        yield f"**Hold'em, hand {number}.** Blinds {small:,}/{big:,}"
        actions = [it for it in view.actions if it.hand_number == view.hand_number]
        has_seen_cards = any(
            it.seat == view.seat and it.number <= self.first_new_move for it in actions
        )
        if view.seat is not None and not has_seen_cards:
            yield from _dealt([card for card in view.seats[view.seat].cards if card])
        street = max(0, len(view.board) - 2)
        yield from self._moves(actions, view.board, street, detail.moves_in_play)

    def _result(self, result: HoldemResult, detail: _Detail) -> Iterator[str]:
        number, players = result.hand_number + 1, self.players
        if result.shown:
            yield f"**Hand {number}** ended on {codes(result.board)}"
        else:
            yield f"**Hand {number}** ended"
        if result.moves > self.first_new_move and all(
            hand.seat != self.view.seat for hand in result.shown
        ):
            yield from _dealt(self.view.earlier_cards[result.hand_number])
        yield from self._moves(result.actions, result.board, 0, detail.moves_in_ended_hands)
        if result.uncalled:
            seat, amount = result.uncalled
            yield f"{players.name(seat)} takes back {amount:,}, which nobody called."
        yield from self._shown_hands(result, detail)
        yield from _payouts(result, players)
        if result.knocked_out:
            out = listed([*map(players.name, result.knocked_out)])
            yield f"{out} is out" if len(result.knocked_out) == 1 else f"{out} are out"

    def _shown_hands(self, result: HoldemResult, detail: _Detail) -> Iterator[str]:
        winners = result.pots[0].winners
        best = {hand.name for hand in result.shown if hand.seat in winners}
        for hand in result.shown:
            if detail.losing_hands or hand.seat in (*winners, self.view.seat):
                player, cards = self.players.name(hand.seat), codes(hand.cards)
                if hand.name in best and hand.seat not in winners:
                    yield f"{player}: {cards}. {hand.name}, with worse side cards"
                else:
                    yield f"{player}: {cards}. {hand.name}"

    def _moves(
        self, actions: Sequence[HoldemAction], board: Sequence[Card], street: int, most: int
    ) -> Iterator[str]:
        """The last few new moves, with the cards that they turned up, as far as `street`."""
        new = [it for it in actions if it.number >= self.first_new_move]
        # The reader may not have seen their own last move, if the clock made it.
        own = [it for it in new if it.seat == self.view.seat]
        kept = {*new[:1], *own[-1:], *new[-most:]}
        street_after = dict(zip(new, [*(it.street for it in new[1:]), street], strict=False))
        for is_kept, run in groupby(new, kept.__contains__):
            if not is_kept:
                yield "…"
                continue
            for action in run:
                yield self.players.explained(_move(action, self.players), action.number)
                if street_after[action] > action.street:
                    yield _turned_up(board, street_after[action])


def _dealt(cards: Sequence[Card]) -> list[str]:
    return [f"You were dealt the {cards[0].name} and the {cards[1].name}."] if cards else []


def _turned_up(board: Sequence[Card], street: int) -> str:
    if street == 1:
        return f"Flop: {codes(board[:3])}"
    if street == 2:
        return f"The turn is the {board[3].name}."
    return f"The river is the {board[4].name}."


def _payouts(result: HoldemResult, players: Players) -> Iterator[str]:
    first_pot = _ONLY_POT if len(result.pots) == 1 else _MAIN_POT
    for number, pot in enumerate(result.pots):
        won, shared = _SIDE_POT if number else first_pot
        sentence = won if len(pot.winners) == 1 else shared
        yield sentence.format(players=listed([*map(players.name, pot.winners)]), amount=pot.amount)


def _move(action: HoldemAction, players: Players) -> str:
    sentences = _ALL_IN_MOVES if action.all_in else _MOVES
    return sentences[action.kind].format(player=players.name(action.seat), amount=action.amount)
