"""How a blackjack table looks, and its buttons."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from cardbot.chat.replies import signed
from cardbot.matches.house_rules.book import Chosen
from cardbot.matches.presenters import Choice, Glance, Guide, Players, Presenter
from cardbot.pictures.seating import Chair, Pile, TableLayout
from cardbot.wording import Message, Text, concat, counted, joined, number, tr, tr_in
from cardcore import BlackjackHand, BlackjackView, Hint
from cardcore.parsing.phrases import Phrases
from cogs.blackjack import hints, typed
from cogs.blackjack.guide import guide
from cogs.blackjack.house_rules import RULES

_BLACKJACK = tr_in("the total of a hand", "blackjack")
_STOPPED = tr("**The round stopped before it was played out.**")
_BUTTONS = {
    "hit": (tr("Hit"), ButtonStyle.primary),
    "stand": (tr("Stand"), ButtonStyle.success),
    "double": (tr("Double"), ButtonStyle.secondary),
    "split": (tr("Split"), ButtonStyle.secondary),
}


class BlackjackPresenter(Presenter[BlackjackView]):
    name, title = "blackjack", tr("Blackjack")
    house_rules = RULES
    has_hands, has_points = False, True
    typing_tip = tr("You can also type a move: `hit`, `stand`, `double` or `split`.")

    def guide(self, rules: Chosen) -> Guide:
        return guide()

    def glance(
        self, view: BlackjackView, players: Players, first_new_move: int, *, over: bool
    ) -> Glance:
        active = None if over else view.active
        layout = TableLayout(
            [_chair(view, seat, players, active) for seat in range(len(players))],
            middle=view.dealer,
            caption=tr("Dealer: {total}", total=_dealer_total(view)),
            has_dealer=True,
        )
        absences = [it for seat in range(len(players)) if (it := _absence(seat, players))]
        if view.active is None:
            return Glance(layout, absences, _results(view, players))
        if over:
            return Glance(layout, absences, [_STOPPED])
        played = [_played(hand, players) for hand in view.hands[: view.active]]
        return Glance(layout, [*played, *absences])

    def score(self, view: BlackjackView, seat: int) -> Text:
        return signed(_net(view, seat))

    def in_full(
        self, view: BlackjackView, players: Players, first_new_move: int, *, over: bool
    ) -> Sequence[Text]:
        dealer_total = _dealer_total(view)
        rows: list[Text] = [
            concat("**", self.title, "**"),
            tr("Dealer: {cards} ({total})", cards=players.cards(view.dealer), total=dealer_total),
        ]
        for seat in range(len(players)):
            rows += _seat_lines(view, seat, players)
        if over and view.active is not None:
            rows.append(_STOPPED)
        return rows

    def status(self, view: BlackjackView, players: Players, chosen_so_far: str) -> Text:
        assert view.active is not None
        seat = view.hands[view.active].seat
        theirs = [index for index, hand in enumerate(view.hands) if hand.seat == seat]
        player, which = players.name(seat), theirs.index(view.active) + 1
        if len(theirs) == 1:
            turn = tr("{player} to play.", player=player)
        else:
            turn = tr("{player} to play hand {number}.", player=player, number=which)
        hand = view.hands[view.active]
        if hand.soft:
            odds = tr("Soft **{total}** against the dealer's {dealer}.")
        else:
            odds = tr("**{total}** against the dealer's {dealer}.")
        dealer = tr_in("rank, singular", "ace") if view.dealer_total == 11 else view.dealer_total
        return joined(" ", [turn, odds.fill(total=hand.total, dealer=dealer)])

    def advice(self, hint: Hint, view: BlackjackView) -> Text:
        return hints.sentence(hint, view)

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
        rows.append(concat(owner, ": ", players.cards(hand.cards), " (", _total(hand), ")"))
        if hand.points is not None:
            rows.append(_result(hand, hand.points, view))
    if has_split and view.active is None:
        rows.append(_net_result(_net(view, seat)).fill(player=players.name(seat)))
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


def _net(view: BlackjackView, seat: int) -> int:
    return sum(hand.points or 0 for hand in view.hands if hand.seat == seat)


def _chair(view: BlackjackView, seat: int, players: Players, active: int | None) -> Chair:
    hands = {index: hand for index, hand in enumerate(view.hands) if hand.seat == seat}
    net, has_split = _net(view, seat), len(hands) > 1
    if view.active is None:
        score = _outcome(net, has_split=has_split)
    else:
        score = tr("{points} at stake", points=sum(hand.stake for hand in hands.values()))
    piles = [
        Pile(hand.cards, _caption(hand, has_split), index == active or (hand.points or 0) > 0)
        for index, hand in hands.items()
    ]
    chair = players.chair(seat, score)
    doubled = tr("doubled") if any(hand.doubled for hand in hands.values()) else None
    return replace(
        chair, note=chair.note or doubled, to_move=active in hands, has_won=net > 0, piles=piles
    )


def _outcome(net: int, *, has_split: bool) -> Text:
    if net > 0:
        return tr("wins {points}", points=net)
    if net < 0:
        return tr("loses {points}", points=-net)
    return tr("breaks even") if has_split else tr_in("a tie at blackjack", "push")


def _caption(hand: BlackjackHand, has_split: bool) -> Text:
    """The seat's own plate has the result, unless there are several."""
    if has_split and hand.points is not None:
        return concat(number(hand.total), ": ", signed(hand.points))
    return _total(replace(hand, doubled=False))


def _played(hand: BlackjackHand, players: Players) -> Text:
    if hand.is_blackjack:
        return tr("{player} has blackjack!", player=players.name(hand.seat))
    if hand.is_bust:
        sentence = tr("{player} goes bust with {total}.")
    elif hand.doubled:
        sentence = tr("{player} doubles, and has {total}.")
    else:
        sentence = tr("{player} stands on {total}.")
    return sentence.fill(player=players.name(hand.seat), total=hand.total)


def _results(view: BlackjackView, players: Players) -> list[Text]:
    """Each hand's result with its reason, or where that is too long, each seat's points."""
    reasons = [(hand.seat, _result(hand, hand.points or 0, view)) for hand in view.hands]
    if len(reasons) == 1:
        return [reasons[0][1]]
    if len(players) == 1:
        net = _net_result(_net(view, 0)).fill(player=players.name(0))
        return [net, *(reason for _, reason in reasons)]
    if len(reasons) <= 3:
        return [concat(players.name(seat), " ", reason) for seat, reason in reasons]
    best_first = sorted(range(len(players)), key=lambda seat: -_net(view, seat))
    nets = (
        concat(players.name(seat), " **", signed(_net(view, seat)), "**") for seat in best_first
    )
    return [tr("**Dealer: {total}.**", total=_dealer_total(view)), joined(" · ", nets)]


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
