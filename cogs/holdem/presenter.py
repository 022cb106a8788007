"""How a hold'em table looks, and its buttons."""

from collections.abc import Sequence

from discord import ButtonStyle

from cardbot.chat.replies import codes
from cardbot.matches.presenters import Choice, Players, Presenter, Scene
from cardbot.pictures import Group
from cardcore import WAR_ORDER, HoldemResult, HoldemSeat, HoldemView, poker_rank
from cogs.holdem.news import news

_SIZES = {"minimum": "", "half": " (½ pot)", "pot": " (pot)"}


class HoldemPresenter(Presenter[HoldemView]):
    name, title = "holdem", "Hold'em"

    def scene(self, view: HoldemView, players: Players, first_new_move: int) -> Scene:
        lines = news(view, players, first_new_move)
        if view.to_move is None:
            winner = next(number for number, seat in enumerate(view.seats) if seat.stack)
            lines += ["", f"**{players.name(winner)} wins the match!**"]
            return Scene(lines, _showdown(view.results[-1], players))
        lines.append(_pots(view) + (f", board **{codes(view.board)}**" if view.board else ""))
        groups: dict[int, Group] = {}
        for number, seat in enumerate(view.seats):
            if seat.out:
                continue
            to_move = number == view.to_move
            lines.append(f"{players.heading(number)}: {_chips(seat)}{' ◀' if to_move else ''}")
            name = "You" if number == view.seat else players.caption(number)
            caption = "\n".join([name, *_chips(seat).split(", ")])
            groups[number] = Group(caption, seat.cards, marked=to_move)
        button, small, big = map(players.name, (view.button, *view.blind_seats))
        lines.append(f"-# Button {button}, small blind {small}, big blind {big}")
        rows = [[Group(f"Pot {_pot(view):,}", [*view.board, *[None] * (5 - len(view.board))])]]
        if view.seat in groups:
            own = groups.pop(view.seat)._replace(large=True)
            lines.append(_own_cards(view, view.seats[view.seat or 0]))
            rows += [[*groups.values(), own]] if len(groups) <= 2 else [[*groups.values()], [own]]
        else:
            rows.append([*groups.values()])
        return Scene([*lines, _status(view, players, view.to_move)], rows)

    def choices(self, view: HoldemView, legal: Sequence[str], chosen_so_far: str) -> list[Choice]:
        if "check" in legal:
            choices = [Choice("Check", "check", ButtonStyle.success, 0)]
        else:
            all_in = " (all-in)" if view.to_call == view.seats[view.seat or 0].stack else ""
            choices = [
                Choice("Fold", "fold", ButtonStyle.secondary, 0),
                Choice(f"Call {view.to_call:,}{all_in}", "call", ButtonStyle.success, 0),
            ]
        verb = "Raise to" if any(seat.bet for seat in view.seats) else "Bet"
        for size, amount in view.raises:
            if size in _SIZES:
                choices.append(Choice(f"{verb} {amount:,}{_SIZES[size]}", f"raise {amount}", row=1))
            else:
                choices.append(
                    Choice(f"All-in {amount:,}", f"raise {amount}", ButtonStyle.danger, 2)
                )
        if len(view.raises) > 1:
            form_label = f"{verb} any amount from {view.raises[0][1]:,} to {view.raises[-1][1]:,}"
            choices.append(
                Choice("Other amount…", "raise", ButtonStyle.secondary, 2, form_label=form_label)
            )
        return choices

    def is_playing(self, view: HoldemView, seat: int) -> bool:
        return not view.seats[seat].out


def _pot(view: HoldemView) -> int:
    return sum(view.pots) + sum(seat.bet for seat in view.seats)


def _pots(view: HoldemView) -> str:
    if len(view.pots) < 2:
        return f"Pot **{_pot(view):,}**"
    sides = ", ".join(f"{pot:,}" for pot in view.pots[1:])
    return f"Pot **{_pot(view):,}** (main {view.pots[0]:,}, side {sides})"


def _chips(seat: HoldemSeat) -> str:
    parts = ["all-in" if seat.all_in else f"{seat.stack:,} chips"]
    if seat.folded or seat.bet:
        parts.append("folded" if seat.folded else f"bet {seat.bet:,}")
    return ", ".join(parts)


def _own_cards(view: HoldemView, seat: HoldemSeat) -> str:
    cards = [card for card in seat.cards if card]
    if view.board:
        best = poker_rank([*cards, *view.board]).name
    else:
        low, high = sorted((card.rank for card in cards), key=WAR_ORDER.ranks.index)
        best = (
            f"Pair of {high.label.lower()}s" if low is high else f"High card, {high.label.lower()}"
        )
    return f"Your cards: **{codes(cards)}**. {best}"


def _status(view: HoldemView, players: Players, to_move: int) -> str:
    owed = f" {view.to_call:,} to call." if view.to_call else ""
    if view.seat == to_move:
        return f"**Your turn.**{owed}"
    return f"{players.name(to_move)} to play.{owed}"


def _showdown(result: HoldemResult, players: Players) -> list[list[Group]]:
    winners = {seat for pot in result.pots for seat in pot.winners}
    hands = [
        Group(players.caption(hand.seat), hand.cards, marked=hand.seat in winners)
        for hand in result.shown
    ]
    return [[Group("Last hand", result.board)], hands]
