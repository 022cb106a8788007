"""What has happened at a hold'em table: how hands ended, and the moves since."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from cardbot.matches.presenters import Players
from cardbot.wording import (
    Language,
    Text,
    computed,
    concat,
    counted,
    joined,
    lines,
    listed,
    tr,
    tr_in,
)
from cardbot.wording.cards import the_card
from cardcore import Card, HoldemAction, HoldemResult, HoldemView
from cogs.holdem.chips import numbered
from cogs.holdem.holding import own_cards
from cogs.holdem.summaries import missed, summary

_MOVES = {
    "fold": tr("{player} folds."),
    "check": tr("{player} checks."),
    "call": tr("{player} calls {amount}."),
    "bet": tr("{player} bets {amount}."),
    "raise": tr("{player} raises to {amount}."),
}
_ALL_IN_MOVES = _MOVES | {
    "call": tr("{player} calls {amount}, all-in."),
    "bet": tr("{player} bets {amount}, all-in."),
    "raise": tr("{player} raises to {amount}, all-in."),
}
_SHORT_MOVES = {
    "fold": tr_in("in a list of moves", "fold"),
    "check": tr_in("in a list of moves", "check"),
    "call": tr_in("in a list of moves", "call {amount}"),
    "bet": tr_in("in a list of moves", "bet {amount}"),
    "raise": tr_in("in a list of moves", "raise to {amount}"),
}


class _Detail(NamedTuple):
    moves_in_play: int
    moves_in_ended_hands: int
    losing_hands: bool
    ended_hands: int
    summaries: int
    """Of the reader's other hands, which get a line each."""
    by_seat: bool = False
    """Whether an ended hand has a line for each seat, which is shorter than one for each move."""


# Eight named hands and seven pots, twice over, would not fit in a message.
_MOST_DETAIL_FIRST = (
    _Detail(8, 4, losing_hands=True, ended_hands=2, summaries=20),
    _Detail(4, 1, losing_hands=True, ended_hands=2, summaries=20),
    _Detail(4, 1, losing_hands=False, ended_hands=2, summaries=20),
    _Detail(2, 1, losing_hands=False, ended_hands=1, summaries=8),
    _Detail(2, 1, losing_hands=False, ended_hands=1, summaries=2),
)
_WHOLE_HANDS = (
    _Detail(64, 64, losing_hands=True, ended_hands=2, summaries=20),
    _Detail(8, 64, losing_hands=True, ended_hands=2, summaries=20),
    _Detail(8, 0, losing_hands=True, ended_hands=2, summaries=20, by_seat=True),
    _Detail(2, 0, losing_hands=True, ended_hands=2, summaries=20, by_seat=True),
)


@dataclass(frozen=True)
class News:
    view: HoldemView
    players: Players
    first_new_move: int
    over: bool
    is_whole: bool = False
    """Whether hands are told from their start, with the moves that the reader has seen."""

    def within(self, characters: int, language: Language) -> str:
        """Tell as much as there is room for."""
        told = ""
        for detail in (*(_WHOLE_HANDS if self.is_whole else ()), *_MOST_DETAIL_FIRST):
            told = language.word(lines(*self._ended_hands(detail), *self._hand_in_play(detail)))
            if len(told) < characters:
                break
        return told

    def in_brief(self) -> Iterator[Text]:
        """The news of the hand in play, to go with its picture."""
        view = self.view
        if self.over:
            yield from self._unfinished()
            return
        is_new = not view.results or view.results[-1].moves > self.first_new_move
        if is_new and not view.board:
            yield self._heading
        yield from self._moves(self._actions, view.board, self._street, most=6)

    @property
    def _results(self) -> list[HoldemResult]:
        """The hand that the reader last moved in, or went out in, and the last hand to end."""
        results = self.view.results
        theirs = [it for it in results if self.view.seat in it.knocked_out]
        theirs += [it for it in results if it.moves > self.first_new_move]
        return [*(it for it in theirs[:1] if it is not results[-1]), *results[-1:]]

    @property
    def _actions(self) -> list[HoldemAction]:
        return [it for it in self.view.actions if it.hand_number == self.view.hand_number]

    @property
    def _street(self) -> int:
        return max(0, len(self.view.board) - 2)

    @property
    def _heading(self) -> Text:
        (small, big), number = self.view.blinds, numbered(self.view.hand_number)
        return tr(
            "**Hold'em, hand {number}.** Blinds {small}/{big}", number=number, small=small, big=big
        )

    def _ended_hands(self, detail: _Detail) -> Iterator[Text]:
        view, since = self.view, self.first_new_move
        told = {
            it.hand_number: [*self._result(it, detail)]
            for it in self._results[: detail.ended_hands]
        }
        others = [it for it in missed(view, since) if it.hand_number not in told]
        for result in others[-detail.summaries :]:
            told[result.hand_number] = [summary(view, self.players, result, since)]
        for number, following in pairwise([*sorted(told), len(view.results)]):
            yield from (concat("> ", line) for line in told[number])
            if untold := following - number - 1:
                yield counted(untold, "One more hand went by.", "{count} more hands went by.")
        if told:
            yield ""

    def _unfinished(self) -> Iterator[Text]:
        view, number = self.view, numbered(self.view.hand_number)
        # A hand that is dealt and never played, as at a finishing time, is not worth a word.
        if view.hand_number == len(view.results) and (self._actions or not view.results):
            yield tr(
                "Hand {number} of hold'em was not finished, so its bets go back.", number=number
            )

    def _hand_in_play(self, detail: _Detail) -> Iterator[Text]:
        if self.over:
            yield from self._unfinished()
            return
        view, actions = self.view, self._actions
        yield self._heading
        if not any(it.seat == view.seat and it.number <= self.first_new_move for it in actions):
            yield from _dealt(own_cards(view))
        yield from self._moves(actions, view.board, self._street, detail.moves_in_play)

    def _result(self, result: HoldemResult, detail: _Detail) -> Iterator[Text]:
        number, players = numbered(result.hand_number), self.players
        if result.shown:
            board = players.cards(result.board)
            yield tr("**Hand {number}** ended on {board}", number=number, board=board)
        else:
            yield tr("**Hand {number}** ended", number=number)
        is_news = self.is_whole or result.moves > self.first_new_move
        if is_news and all(hand.seat != self.view.seat for hand in result.shown):
            yield from _dealt(self.view.earlier_cards[result.hand_number])
        if detail.by_seat:
            yield from _moves_by_seat(result.actions, players)
        else:
            yield from self._moves(result.actions, result.board, 0, detail.moves_in_ended_hands)
        if result.uncalled:
            seat, amount = result.uncalled
            yield tr(
                "{player} takes back {amount}, which nobody called.",
                player=players.name(seat),
                amount=amount,
            )
        yield from self._shown_hands(result, detail)
        yield from _payouts(result, players)
        if result.knocked_out:
            out = listed([*map(players.name, result.knocked_out)])
            yield counted(
                len(result.knocked_out), "{players} is out", "{players} are out", players=out
            )

    def _shown_hands(self, result: HoldemResult, detail: _Detail) -> Iterator[Text]:
        winners = result.pots[0].winners
        best = {hand.rank.pattern for hand in result.shown if hand.seat in winners}
        for hand in result.shown:
            if detail.losing_hands or hand.seat in (*winners, self.view.seat):
                player, cards = self.players.name(hand.seat), self.players.cards(hand.cards)
                if hand.rank.pattern in best and hand.seat not in winners:
                    line = tr("{player}: {cards}. {hand}, with worse side cards")
                else:
                    line = tr("{player}: {cards}. {hand}")
                yield line.fill(player=player, cards=cards, hand=computed(hand.rank.name_in))

    def _moves(
        self, actions: Sequence[HoldemAction], board: Sequence[Card], street: int, most: int
    ) -> Iterator[Text]:
        """The last few new moves, with the cards that they turned up, as far as `street`."""
        new = [it for it in actions if self.is_whole or it.number >= self.first_new_move]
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
                    yield _turned_up(board, street_after[action], self.players)


def _moves_by_seat(actions: Sequence[HoldemAction], players: Players) -> Iterator[Text]:
    """In the order in which the seats first moved, with a slash between streets."""
    for seat in dict.fromkeys(it.seat for it in actions):
        own = [it for it in actions if it.seat == seat]
        streets = [
            joined(", ", [_SHORT_MOVES[it.kind].fill(amount=it.amount) for it in moves])
            for _, moves in groupby(own, lambda it: it.street)
        ]
        line = concat(players.name(seat), ": ", joined(" / ", streets))
        yield players.explained(line, own[-1].number)


def _dealt(cards: Sequence[Card]) -> list[Text]:
    return [tr("You were dealt {cards}.", cards=listed(map(the_card, cards)))] if cards else []


def _turned_up(board: Sequence[Card], street: int, players: Players) -> Text:
    if street == 1:
        return tr("Flop: {cards}", cards=players.cards(board[:3]))
    if street == 2:
        return tr("The turn is {card}.", card=the_card(board[3]))
    return tr("The river is {card}.", card=the_card(board[4]))


def _payouts(result: HoldemResult, players: Players) -> Iterator[Text]:
    for index, pot in enumerate(result.pots):
        winners = len(pot.winners)
        if len(result.pots) == 1:
            payout = counted(winners, "{players} **wins {amount}**", "{players} **share {amount}**")
        elif index == 0:
            payout = counted(
                winners,
                "{players} **wins the main pot of {amount}**",
                "{players} **share the main pot of {amount}**",
            )
        else:
            payout = counted(
                winners,
                "{players} **wins a side pot of {amount}**",
                "{players} **share a side pot of {amount}**",
            )
        yield payout.fill(players=listed(map(players.name, pot.winners)), amount=pot.amount)


def _move(action: HoldemAction, players: Players) -> Text:
    sentences = _ALL_IN_MOVES if action.all_in else _MOVES
    return sentences[action.kind].fill(player=players.name(action.seat), amount=action.amount)
