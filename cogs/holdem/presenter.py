"""How a hold'em table looks, and its buttons."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from cardbot.chat.replies import codes
from cardbot.matches.presenters import Choice, Players, Presenter, Scene
from cardcore import WAR_ORDER, HoldemSeat, HoldemView, Rank, poker_rank
from cogs.holdem import typed
from cogs.holdem.chips import chip_labels, chips, last_hand, places, whole_pot
from cogs.holdem.house_rules import RULES
from cogs.holdem.news import News
from cogs.holdem.picture import picture

# A message holds 2,000 characters, and a running score and a verdict may follow the scene.
_LONGEST_SCENE = 1600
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
    Rank.TWO: ("High card, two", "Pair of twos"),
    Rank.THREE: ("High card, three", "Pair of threes"),
    Rank.FOUR: ("High card, four", "Pair of fours"),
    Rank.FIVE: ("High card, five", "Pair of fives"),
    Rank.SIX: ("High card, six", "Pair of sixes"),
    Rank.SEVEN: ("High card, seven", "Pair of sevens"),
    Rank.EIGHT: ("High card, eight", "Pair of eights"),
    Rank.NINE: ("High card, nine", "Pair of nines"),
    Rank.TEN: ("High card, ten", "Pair of tens"),
    Rank.JACK: ("High card, jack", "Pair of jacks"),
    Rank.QUEEN: ("High card, queen", "Pair of queens"),
    Rank.KING: ("High card, king", "Pair of kings"),
    Rank.ACE: ("High card, ace", "Pair of aces"),
}


class HoldemPresenter(Presenter[HoldemView]):
    name, title = "holdem", "Hold'em"
    house_rules = RULES
    typing_tip = "You can also type `check`, `call`, `fold`, `raise 100` or `all in`."

    def scene(
        self, view: HoldemView, players: Players, first_new_move: int, *, over: bool
    ) -> Scene:
        lines = [*_standings(view, players)] if over else [*_table(view, players)]
        news = News(view, players, first_new_move, over)
        told = news.within(_LONGEST_SCENE - len("\n".join(lines)))
        return Scene([*told, *lines], picture(view, players, news.showdown, over=over))

    def status(self, view: HoldemView, players: Players, chosen_so_far: str) -> str:
        assert view.to_move is not None
        player = players.name(view.to_move)
        turn = "**Your turn.**" if view.seat == view.to_move else f"{player} to play."
        return f"{turn} {view.to_call:,} to call." if view.to_call else turn

    def warning(self, view: HoldemView, when: str) -> str:
        return f"I'll fold for you {when}." if view.to_call else f"I'll check for you {when}."

    def sounds_like_a_move(self, text: str) -> bool:
        return typed.sounds_like_a_move(text)

    def read_move(self, view: HoldemView, legal: Sequence[str], text: str) -> str:
        return typed.read_move(view, text)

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
            form_label = f"Raise to anything from {least:,} to {most:,}"
        else:
            form_label = f"Bet any amount from {least:,} to {most:,}"
        yield Choice(
            "Other amount…", "raise", ButtonStyle.secondary, 2, form=("Other amount", form_label)
        )


def _table(view: HoldemView, players: Players) -> Iterator[str]:
    yield _pot_and_board(view)
    for number, seat in enumerate(view.seats):
        if not seat.out:
            line = f"{players.heading(number)}: {', '.join(chip_labels(seat))}"
            yield f"{line} ◀" if number == view.to_move else line
    button, small, big = map(players.name, (view.button, *view.blind_seats))
    yield f"-# Button {button}, small blind {small}, big blind {big}"
    if view.seat is not None:
        own = view.seats[view.seat]
        yield _knocked_out(view, view.seat) if own.out else _own_cards(view, own)


def _standings(view: HoldemView, players: Players) -> Iterator[str]:
    if view.seat is not None and view.seats[view.seat].out:
        yield _knocked_out(view, view.seat)
    yield "**Final places**"
    for seat, place in places(view).items():
        if view.scores[seat]:
            yield f"**{place}** {players.heading(seat)}: {chips(view.scores[seat])}"
        else:
            yield f"**{place}** {players.heading(seat)}: out in hand {last_hand(view, seat) + 1}"


def _knocked_out(view: HoldemView, seat: int) -> str:
    return f"**You are out.** You lost your last chips in hand {last_hand(view, seat) + 1}."


def _pot_and_board(view: HoldemView) -> str:
    total, board = whole_pot(view), codes(view.board)
    if len(view.pots) < 2:
        return f"Pot **{total:,}**, board **{board}**" if board else f"Pot **{total:,}**"
    main, sides = view.pots[0], ", ".join(f"{pot:,}" for pot in view.pots[1:])
    if board:
        return f"Pot **{total:,}** (main {main:,}, side {sides}), board **{board}**"
    return f"Pot **{total:,}** (main {main:,}, side {sides})"


def _own_cards(view: HoldemView, seat: HoldemSeat) -> str:
    cards = [card for card in seat.cards if card]
    if view.board:
        best = poker_rank([*cards, *view.board]).name
    else:
        low, high = sorted((card.rank for card in cards), key=WAR_ORDER.ranks.index)
        high_card, pair = _STARTING_HANDS[high]
        best = pair if low is high else high_card
    return f"Your cards: **{codes(cards)}**. {best}"
