"""How a hold'em table looks, and its buttons."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from cardbot.chat.replies import codes, counted
from cardbot.errors import RefusalError
from cardbot.matches.presenters import Choice, Players, Presenter, Scene
from cardbot.pictures import Group
from cardcore import WAR_ORDER, HoldemResult, HoldemSeat, HoldemView, Rank, poker_rank
from cogs.holdem.news import news

_BET_LABELS = {
    "minimum": "Bet {amount:,}",
    "half": "Bet {amount:,} (½ pot)",
    "pot": "Bet {amount:,} (pot)",
}
_RAISE_LABELS = {
    "minimum": "Raise to {amount:,}",
    "half": "Raise to {amount:,} (½ pot)",
    "pot": "Raise to {amount:,} (pot)",
}
# What two cards make before the flop, by the higher rank: unpaired, and then paired.
_STARTING_HANDS = {
    Rank.TWO: ("High card, 2", "Pair of 2s"),
    Rank.THREE: ("High card, 3", "Pair of 3s"),
    Rank.FOUR: ("High card, 4", "Pair of 4s"),
    Rank.FIVE: ("High card, 5", "Pair of 5s"),
    Rank.SIX: ("High card, 6", "Pair of 6s"),
    Rank.SEVEN: ("High card, 7", "Pair of 7s"),
    Rank.EIGHT: ("High card, 8", "Pair of 8s"),
    Rank.NINE: ("High card, 9", "Pair of 9s"),
    Rank.TEN: ("High card, 10", "Pair of 10s"),
    Rank.JACK: ("High card, jack", "Pair of jacks"),
    Rank.QUEEN: ("High card, queen", "Pair of queens"),
    Rank.KING: ("High card, king", "Pair of kings"),
    Rank.ACE: ("High card, ace", "Pair of aces"),
}


class HoldemPresenter(Presenter[HoldemView]):
    name, title = "holdem", "Hold'em"
    typing_tip = "You can also type `call` or `fold`."

    def scene(
        self, view: HoldemView, players: Players, first_new_move: int, *, over: bool
    ) -> Scene:
        lines = news(view, players, first_new_move)
        if view.to_move is None:
            return Scene(lines, _showdown(view.results[-1], players))
        lines.append(_pot_and_board(view))
        groups: dict[int, Group] = {}
        for number, seat in enumerate(view.seats):
            if seat.out:
                continue
            to_move = number == view.to_move
            chips = _chip_labels(seat)
            line = f"{players.heading(number)}: {', '.join(chips)}"
            lines.append(f"{line} ◀" if to_move else line)
            name = "You" if number == view.seat else players.caption(number)
            groups[number] = Group("\n".join([name, *chips]), seat.cards, marked=to_move)
        button, small, big = map(players.name, (view.button, *view.blind_seats))
        lines.append(f"-# Button {button}, small blind {small}, big blind {big}")
        rows = [[Group(f"Pot {_pot(view):,}", [*view.board, *[None] * (5 - len(view.board))])]]
        if view.seat in groups:
            own = groups.pop(view.seat)._replace(large=True)
            lines.append(_own_cards(view, view.seats[view.seat or 0]))
            rows += [[*groups.values(), own]] if len(groups) <= 2 else [[*groups.values()], [own]]
        else:
            rows.append([*groups.values()])
        return Scene(lines, rows)

    def status(self, view: HoldemView, players: Players, chosen_so_far: str) -> str:
        return _status(view, players, view.to_move or 0)

    def warning(self, view: HoldemView, when: str) -> str:
        return f"I'll check or fold for you {when}."

    def sounds_like_a_move(self, text: str) -> bool:
        return text.lower() in ("check", "call", "fold")

    def read_move(self, view: HoldemView, legal: Sequence[str], text: str) -> str:
        if text.lower() not in legal and not text.removeprefix("raise ").isdigit():
            raise RefusalError("You can't do that just now.")
        return text.lower()

    def choices(self, view: HoldemView, legal: Sequence[str], chosen_so_far: str) -> list[Choice]:
        if "check" in legal:
            return [Choice("Check", "check", ButtonStyle.success, 0), *_raises(view)]
        takes_all = view.to_call == view.seats[view.seat or 0].stack
        call = f"Call {view.to_call:,} (all-in)" if takes_all else f"Call {view.to_call:,}"
        return [
            Choice("Fold", "fold", ButtonStyle.secondary, 0),
            Choice(call, "call", ButtonStyle.success, 0),
            *_raises(view),
        ]


def _raises(view: HoldemView) -> Iterator[Choice]:
    has_bet = any(seat.bet for seat in view.seats)
    labels = _RAISE_LABELS if has_bet else _BET_LABELS
    for size, amount in view.raises:
        if size in labels:
            yield Choice(labels[size].format(amount=amount), f"raise {amount}", row=1)
        else:
            yield Choice(f"All-in {amount:,}", f"raise {amount}", ButtonStyle.danger, 2)
    if len(view.raises) > 1:
        least, most = view.raises[0][1], view.raises[-1][1]
        if has_bet:
            form_label = f"Raise to any amount from {least:,} to {most:,}"
        else:
            form_label = f"Bet any amount from {least:,} to {most:,}"
        yield Choice("Other amount…", "raise", ButtonStyle.secondary, 2, form_label=form_label)


def _pot(view: HoldemView) -> int:
    return sum(view.pots) + sum(seat.bet for seat in view.seats)


def _pot_and_board(view: HoldemView) -> str:
    total, board = _pot(view), codes(view.board)
    if len(view.pots) < 2:
        return f"Pot **{total:,}**, board **{board}**" if board else f"Pot **{total:,}**"
    main, sides = view.pots[0], ", ".join(f"{pot:,}" for pot in view.pots[1:])
    if board:
        return f"Pot **{total:,}** (main {main:,}, side {sides}), board **{board}**"
    return f"Pot **{total:,}** (main {main:,}, side {sides})"


def _chip_labels(seat: HoldemSeat) -> list[str]:
    stack = "all-in" if seat.all_in else counted(seat.stack, "{count} chip", "{count} chips")
    if seat.folded:
        return [stack, "folded"]
    return [stack, f"bet {seat.bet:,}"] if seat.bet else [stack]


def _own_cards(view: HoldemView, seat: HoldemSeat) -> str:
    cards = [card for card in seat.cards if card]
    if view.board:
        best = poker_rank([*cards, *view.board]).name
    else:
        low, high = sorted((card.rank for card in cards), key=WAR_ORDER.ranks.index)
        high_card, pair = _STARTING_HANDS[high]
        best = pair if low is high else high_card
    return f"Your cards: **{codes(cards)}**. {best}"


def _status(view: HoldemView, players: Players, to_move: int) -> str:
    player = players.name(to_move)
    turn = "**Your turn.**" if view.seat == to_move else f"{player} to play."
    return f"{turn} {view.to_call:,} to call." if view.to_call else turn


def _showdown(result: HoldemResult, players: Players) -> list[list[Group]]:
    winners = {seat for pot in result.pots for seat in pot.winners}
    hands = [
        Group(players.caption(hand.seat), hand.cards, marked=hand.seat in winners)
        for hand in result.shown
    ]
    return [[Group("Last hand", result.board)], hands]
