"""How a blackjack table looks, and its buttons."""

from collections.abc import Sequence

from discord import ButtonStyle

from cardbot.chat.replies import codes, signed
from cardbot.matches.presenters import Choice, Glance, Players, Presenter
from cardbot.pictures.seating import TableLayout
from cardbot.wording import Message, Text, concat, counted, joined, lines, number, tr, tr_in
from cardcore import BlackjackHand, BlackjackView
from cardcore.parsing.phrases import Phrases
from cogs.blackjack import typed
from cogs.blackjack.house_rules import RULES

_BLACKJACK = tr_in("the total of a hand", "blackjack")
_BUTTONS = {
    "hit": (tr("Hit"), ButtonStyle.primary),
    "stand": (tr("Stand"), ButtonStyle.success),
    "double": (tr("Double"), ButtonStyle.secondary),
    "split": (tr("Split"), ButtonStyle.secondary),
}


class BlackjackPresenter(Presenter[BlackjackView]):
    name, title = "blackjack", tr("Blackjack")
    house_rules = RULES
    has_hands, has_points, has_hints = False, True, True
    typing_tip = tr("You can also type a move: `hit`, `stand`, `double` or `split`.")

    def glance(
        self, view: BlackjackView, players: Players, first_new_move: int, *, over: bool
    ) -> Glance:
        return Glance(
            TableLayout(
                [players.chair(seat, " ") for seat in range(len(players))],
                view.seat if hasattr(view, "seat") else None,
            )
        )

    def score(self, view: BlackjackView, seat: int) -> Text:
        return signed(sum(hand.points or 0 for hand in view.hands if hand.seat == seat))

    def in_full(
        self, view: BlackjackView, players: Players, first_new_move: int, *, over: bool
    ) -> Sequence[Text]:
        dealer_total = _dealer_total(view)
        rows: list[Text] = [
            concat("**", self.title, "**"),
            tr("Dealer: {cards} ({total})", cards=codes(view.dealer), total=dealer_total),
        ]
        for seat in range(len(players)):
            rows += _seat_lines(view, seat, players)
        if over and view.active is not None:
            rows.append(tr("**The round stopped before it was played out.**"))
        return rows

    def status(self, view: BlackjackView, players: Players, chosen_so_far: str) -> Text:
        assert view.active is not None
        seat = view.hands[view.active].seat
        theirs = [index for index, hand in enumerate(view.hands) if hand.seat == seat]
        player, which = players.name(seat), theirs.index(view.active) + 1
        if len(theirs) == 1:
            return tr("{player} to play.", player=player)
        return tr("{player} to play hand {number}.", player=player, number=which)

    def warning(self, view: BlackjackView, when: str) -> Text:
        return tr("I'll stand for you {when}.", when=when)

    def sounds_like_a_move(self, text: str, phrases: Phrases, *, to_the_bot: bool) -> bool:
        return typed.move_in(text, phrases) is not None

    def read_move(
        self, view: BlackjackView, legal: Sequence[str], text: str, phrases: Phrases
    ) -> str:
        return typed.read_move(view, legal, text, phrases)

    def choices(
        self, view: BlackjackView, legal: Sequence[str], chosen_so_far: str
    ) -> list[Choice]:
        return [
            Choice(label, move, style) for move, (label, style) in _BUTTONS.items() if move in legal
        ]


def _seat_lines(view: BlackjackView, seat: int, players: Players) -> list[Text]:
    hands = [hand for hand in view.hands if hand.seat == seat]
    has_split, heading = len(hands) > 1, players.heading(seat)
    rows: list[Text] = [tr("{player} splits:", player=heading)] if has_split else []
    for which, hand in enumerate(hands, 1):
        owner = tr("Hand {number}", number=which) if has_split else heading
        rows.append(concat(owner, ": ", codes(hand.cards), " (", _total(hand), ")"))
        if hand.points is not None:
            rows.append(_result(hand, hand.points, view))
    if has_split and view.active is None:
        net = sum(hand.points or 0 for hand in hands)
        rows.append(_net_result(net).fill(player=players.name(seat)))
    if absence := _absence(seat, players):
        rows.append(absence)
    return rows


def _net_result(points: int) -> Message:
    if points > 0:
        return counted(
            points,
            "**In all, {player} wins {count} point.**",
            "**In all, {player} wins {count} points.**",
        )
    if points < 0:
        return counted(
            -points,
            "**In all, {player} loses {count} point.**",
            "**In all, {player} loses {count} points.**",
        )
    return tr("**In all, {player} breaks even.**")


def _absence(index: int, players: Players) -> Text | None:
    seat, player = players.seats[index], players.name(index)
    if seat.has_left and seat.user_id:
        return tr("{player} has left, so their cards stand as they are.", player=player)
    if seat.is_away:
        return tr("Time ran out twice, so the computer takes over for {player}.", player=player)
    return tr("Time ran out, so I stood for {player}.", player=player) if seat.misses else None


def _caption(hand: BlackjackHand, players: Players) -> Text:
    player, total = players.caption(hand.seat), _total(hand)
    if hand.points is None:
        return lines(player, total)
    result = signed(hand.points) if hand.points else tr_in("a tie at blackjack", "push")
    return lines(player, joined(", ", [total, result]))


def _dealer_total(view: BlackjackView) -> Text:
    total = view.dealer_total
    if None in view.dealer:
        return tr("{total} showing", total=total)
    if view.dealer_blackjack:
        return _BLACKJACK
    return tr("{total} bust", total=total) if total > 21 else number(total)


def _total(hand: BlackjackHand) -> Text:
    if hand.is_blackjack:
        return _BLACKJACK
    if hand.is_bust:
        total = tr("{total} bust doubled") if hand.doubled else tr("{total} bust")
    elif hand.soft:
        total = tr("soft {total} doubled") if hand.doubled else tr("soft {total}")
    elif hand.doubled:
        total = tr("{total} doubled")
    else:
        return number(hand.total)
    return total.fill(total=hand.total)


def _result(hand: BlackjackHand, points: int, view: BlackjackView) -> Text:
    if not points and hand.is_blackjack:
        return tr("**Push:** both have blackjack.")
    if not points:
        return tr("**Push:** both have {total}.", total=hand.total)
    stake = abs(points)
    if hand.is_blackjack:
        return counted(
            stake, "**Wins {count} point:** blackjack!", "**Wins {count} points:** blackjack!"
        )
    if hand.is_bust:
        return counted(
            stake, "**Loses {count} point:** over 21.", "**Loses {count} points:** over 21."
        )
    if view.dealer_blackjack:
        return counted(
            stake,
            "**Loses {count} point:** the dealer has blackjack.",
            "**Loses {count} points:** the dealer has blackjack.",
        )
    if view.dealer_total > 21:
        return counted(
            stake,
            "**Wins {count} point:** the dealer went over 21.",
            "**Wins {count} points:** the dealer went over 21.",
        )
    if points > 0:
        return counted(
            stake,
            "**Wins {count} point:** {total} beats the dealer's {dealer}.",
            "**Wins {count} points:** {total} beats the dealer's {dealer}.",
            total=hand.total,
            dealer=view.dealer_total,
        )
    return counted(
        stake,
        "**Loses {count} point:** {total} is below the dealer's {dealer}.",
        "**Loses {count} points:** {total} is below the dealer's {dealer}.",
        total=hand.total,
        dealer=view.dealer_total,
    )
