"""How a blackjack table looks, and its buttons."""

from collections.abc import Sequence

from discord import ButtonStyle

from cardbot.chat.replies import codes, signed
from cardbot.matches.presenters import Choice, Players, Presenter, Scene
from cardbot.pictures import Group
from cardcore import BlackjackHand, BlackjackView
from cogs.blackjack import typed
from cogs.blackjack.house_rules import RULES

_BUTTONS = {
    "hit": ("Hit", ButtonStyle.primary),
    "stand": ("Stand", ButtonStyle.success),
    "double": ("Double", ButtonStyle.secondary),
    "split": ("Split", ButtonStyle.secondary),
}


class BlackjackPresenter(Presenter[BlackjackView]):
    name, title = "blackjack", "Blackjack"
    house_rules = RULES
    has_hands, has_points, has_hints = False, True, True
    typing_tip = "You can also type a move: `hit`, `stand`, `double` or `split`."

    def scene(
        self, view: BlackjackView, players: Players, first_new_move: int, *, over: bool
    ) -> Scene:
        dealer_total, large = _dealer_total(view), len(view.hands) == 1
        lines = ["**Blackjack**", f"Dealer: {codes(view.dealer)} ({dealer_total})"]
        for seat in range(len(players)):
            lines += _seat_lines(view, seat, players)
        if over and view.active is not None:
            lines.append("**The round stopped before it was played out.**")
        groups: list[Group] = []
        for number, hand in enumerate(view.hands):
            marked = (number == view.active and not over) or (hand.points or 0) > 0
            groups.append(Group(_caption(hand, players), hand.cards, large, marked))
        all_lost = all((hand.points or 0) < 0 for hand in view.hands)
        house = Group(f"Dealer\n{dealer_total}", view.dealer, large, all_lost)
        return Scene(lines, [[house, *groups]] if large else [[house], groups])

    def status(self, view: BlackjackView, players: Players, chosen_so_far: str) -> str:
        assert view.active is not None
        seat = view.hands[view.active].seat
        numbers = [number for number, hand in enumerate(view.hands) if hand.seat == seat]
        if len(numbers) == 1:
            return f"{players.name(seat)} to play."
        return f"{players.name(seat)} to play hand {numbers.index(view.active) + 1}."

    def warning(self, view: BlackjackView, when: str) -> str:
        return f"I'll stand for you {when}."

    def sounds_like_a_move(self, text: str) -> bool:
        return typed.move_in(text) is not None

    def read_move(self, view: BlackjackView, legal: Sequence[str], text: str) -> str:
        return typed.read_move(view, legal, text)

    def choices(
        self, view: BlackjackView, legal: Sequence[str], chosen_so_far: str
    ) -> list[Choice]:
        return [
            Choice(label, move, style) for move, (label, style) in _BUTTONS.items() if move in legal
        ]


def _seat_lines(view: BlackjackView, seat: int, players: Players) -> list[str]:
    hands = [hand for hand in view.hands if hand.seat == seat]
    has_split = len(hands) > 1
    lines = [f"{players.heading(seat)} splits:"] if has_split else []
    for number, hand in enumerate(hands, 1):
        owner = f"Hand {number}" if has_split else players.heading(seat)
        lines.append(f"{owner}: {codes(hand.cards)} ({_total(hand)})")
        if hand.points is not None:
            lines.append(_result(hand, hand.points, view))
    if has_split and view.active is None:
        lines.append(_net_result(players.name(seat), sum(hand.points or 0 for hand in hands)))
    if absence := _absence(seat, players):
        lines.append(absence)
    return lines


def _net_result(player: str, points: int) -> str:
    if points > 0:
        return f"**In all, {player} wins {points} points.**"
    if points < 0:
        return f"**In all, {player} loses {-points} points.**"
    return f"**In all, {player} breaks even.**"


def _absence(number: int, players: Players) -> str | None:
    seat, player = players.seats[number], players.name(number)
    if seat.has_left and seat.user_id:
        return f"{player} has left, so their cards stand as they are."
    if seat.is_away:
        return f"Time ran out twice, so the computer takes over for {player}."
    return f"Time ran out, so I stood for {player}." if seat.misses else None


def _caption(hand: BlackjackHand, players: Players) -> str:
    player, total = players.caption(hand.seat), _total(hand)
    if hand.points is None:
        return f"{player}\n{total}"
    return (
        f"{player}\n{total}, {signed(hand.points)}" if hand.points else f"{player}\n{total}, push"
    )


def _dealer_total(view: BlackjackView) -> str:
    total = view.dealer_total
    if None in view.dealer:
        return f"{total} showing"
    if view.dealer_blackjack:
        return "blackjack"
    return f"{total} bust" if total > 21 else str(total)


def _total(hand: BlackjackHand) -> str:
    total = hand.total
    if hand.is_blackjack:
        return "blackjack"
    if hand.is_bust:
        return f"{total} bust doubled" if hand.doubled else f"{total} bust"
    if hand.soft:
        return f"soft {total} doubled" if hand.doubled else f"soft {total}"
    return f"{total} doubled" if hand.doubled else str(total)


def _result(hand: BlackjackHand, points: int, view: BlackjackView) -> str:
    total, dealer_total = hand.total, view.dealer_total
    if not points and hand.is_blackjack:
        return "**Push:** both have blackjack."
    if not points:
        return f"**Push:** both have {total}."
    stake = abs(points)  # always 2 or more
    if hand.is_blackjack:
        return f"**Wins {stake} points:** blackjack!"
    if hand.is_bust:
        return f"**Loses {stake} points:** over 21."
    if view.dealer_blackjack:
        return f"**Loses {stake} points:** the dealer has blackjack."
    if dealer_total > 21:
        return f"**Wins {stake} points:** the dealer went over 21."
    if points > 0:
        return f"**Wins {stake} points:** {total} beats the dealer's {dealer_total}."
    return f"**Loses {stake} points:** {total} is below the dealer's {dealer_total}."
