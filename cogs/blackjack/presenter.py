"""How a blackjack table looks, and its buttons."""

from collections.abc import Sequence

from discord import ButtonStyle

from cardbot.chat.replies import codes, signed
from cardbot.errors import RefusalError
from cardbot.matches.presenters import Choice, Players, Presenter, Scene
from cardbot.pictures import Group
from cardcore import BlackjackHand, BlackjackView

_BUTTONS = {
    "hit": ("Hit", ButtonStyle.primary),
    "stand": ("Stand", ButtonStyle.success),
    "double": ("Double", ButtonStyle.secondary),
    "split": ("Split", ButtonStyle.secondary),
}


class BlackjackPresenter(Presenter[BlackjackView]):
    name, title = "blackjack", "Blackjack"
    has_hands, has_points, has_hints = False, True, True
    typing_tip = "You can also type `hit` or `stand`."

    def scene(
        self, view: BlackjackView, players: Players, first_new_move: int, *, over: bool
    ) -> Scene:
        dealer_total, large = _dealer_total(view), len(view.hands) == 1
        lines = ["**Blackjack**", f"Dealer: {codes(view.dealer)} ({dealer_total})"]
        groups: list[Group] = []
        for number, hand in enumerate(view.hands):
            lines.append(_hand_line(view, number, players))
            marked = number == view.active or (hand.points or 0) > 0
            groups.append(Group(_caption(hand, players), hand.cards, large, marked))
        all_lost = all((hand.points or 0) < 0 for hand in view.hands)
        house = Group(f"Dealer\n{dealer_total}", view.dealer, large, all_lost)
        return Scene(lines, [[house, *groups]] if large else [[house], groups])

    def status(self, view: BlackjackView, players: Players, chosen_so_far: str) -> str:
        return f"{players.name(view.hands[view.active or 0].seat)} to play."

    def warning(self, view: BlackjackView, when: str) -> str:
        return f"I'll stand for you {when}."

    def sounds_like_a_move(self, text: str) -> bool:
        return text.lower() in _BUTTONS

    def read_move(self, view: BlackjackView, legal: Sequence[str], text: str) -> str:
        if text.lower() not in legal:
            raise RefusalError("You can't do that just now.")
        return text.lower()

    def choices(
        self, view: BlackjackView, legal: Sequence[str], chosen_so_far: str
    ) -> list[Choice]:
        return [
            Choice(label, move, style) for move, (label, style) in _BUTTONS.items() if move in legal
        ]


def _hand_line(view: BlackjackView, number: int, players: Players) -> str:
    hand = view.hands[number]
    player, cards, total = players.heading(hand.seat), codes(hand.cards), _total(hand)
    split_off = number > 0 and view.hands[number - 1].seat == hand.seat
    line = f"and {cards} ({total})" if split_off else f"{player}: {cards} ({total})"
    if hand.points is not None:
        return f"{line}\n{_result(hand, hand.points, view)}"
    return f"{line} ◀" if number == view.active and len(view.hands) > 1 else line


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
