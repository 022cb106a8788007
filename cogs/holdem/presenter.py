"""How a hold'em table looks, and its buttons."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from cardbot.chat.replies import codes, small
from cardbot.matches.presenters import Choice, Glance, Players, Presenter
from cardbot.pictures.seating import TableLayout
from cardbot.wording import Language, Text, computed, concat, joined, lines, number, tr
from cardcore import WAR_ORDER, HoldemSeat, HoldemView, Rank, poker_rank
from cardcore.parsing.phrases import Phrases
from cogs.holdem import typed
from cogs.holdem.chips import chip_labels, chips, last_hand, numbered, whole_pot
from cogs.holdem.house_rules import RULES
from cogs.holdem.news import News

# A message holds 2,000 characters, and a running score and a verdict may follow the scene.
_LONGEST_SCENE = 1600
_BET_LABELS = {
    "minimum": tr("Bet {amount}"),
    "half": tr("Bet {amount} (½ pot)"),
    "pot": tr("Bet {amount} (pot)"),
}
_RAISE_LABELS = {
    "minimum": tr("Raise to {amount}"),
    "half": tr("Raise to {amount} (½ pot)"),
    "pot": tr("Raise to {amount} (pot)"),
}
# What two cards make before the flop, by the higher rank: unpaired, and then paired.
_STARTING_HANDS = {
    Rank.TWO: (tr("High card, two"), tr("Pair of twos")),
    Rank.THREE: (tr("High card, three"), tr("Pair of threes")),
    Rank.FOUR: (tr("High card, four"), tr("Pair of fours")),
    Rank.FIVE: (tr("High card, five"), tr("Pair of fives")),
    Rank.SIX: (tr("High card, six"), tr("Pair of sixes")),
    Rank.SEVEN: (tr("High card, seven"), tr("Pair of sevens")),
    Rank.EIGHT: (tr("High card, eight"), tr("Pair of eights")),
    Rank.NINE: (tr("High card, nine"), tr("Pair of nines")),
    Rank.TEN: (tr("High card, ten"), tr("Pair of tens")),
    Rank.JACK: (tr("High card, jack"), tr("Pair of jacks")),
    Rank.QUEEN: (tr("High card, queen"), tr("Pair of queens")),
    Rank.KING: (tr("High card, king"), tr("Pair of kings")),
    Rank.ACE: (tr("High card, ace"), tr("Pair of aces")),
}


class HoldemPresenter(Presenter[HoldemView]):
    name, title = "holdem", tr("Hold'em")
    house_rules = RULES
    typing_tip = tr("You can also type `check`, `call`, `fold`, `raise 100` or `all in`.")

    def glance(
        self, view: HoldemView, players: Players, first_new_move: int, *, over: bool
    ) -> Glance:
        return Glance(
            TableLayout(
                [players.chair(seat, " ") for seat in range(len(players))],
                view.seat if hasattr(view, "seat") else None,
            )
        )

    def score(self, view: HoldemView, seat: int) -> Text:
        return chips(view.scores[seat])

    def in_full(
        self, view: HoldemView, players: Players, first_new_move: int, *, over: bool
    ) -> Sequence[Text]:
        rows = [*_standings(view)] if over else [*_table(view, players)]
        news = News(view, players, first_new_move, over)

        def told(language: Language) -> str:
            return news.within(_LONGEST_SCENE - len(language.word(lines(*rows))), language)

        return [computed(told), *rows]

    def status(self, view: HoldemView, players: Players, chosen_so_far: str) -> Text:
        assert view.to_move is not None
        if view.seat == view.to_move:
            turn = tr("**Your turn.**")
        else:
            turn = tr("{player} to play.", player=players.name(view.to_move))
        price = tr("{amount} to call.", amount=view.to_call) if view.to_call else None
        return joined(" ", [turn, price])

    def warning(self, view: HoldemView, when: str) -> Text:
        if view.to_call:
            return tr("I'll fold for you {when}.", when=when)
        return tr("I'll check for you {when}.", when=when)

    def sounds_like_a_move(self, text: str, phrases: Phrases, *, to_the_bot: bool) -> bool:
        return typed.sounds_like_a_move(text, phrases, to_the_bot=to_the_bot)

    def read_move(self, view: HoldemView, legal: Sequence[str], text: str, phrases: Phrases) -> str:
        return typed.read_move(view, text, phrases)

    def choices(self, view: HoldemView, legal: Sequence[str], chosen_so_far: str) -> list[Choice]:
        if "check" in legal:
            return [Choice(tr("Check"), "check", ButtonStyle.success, 0), *_raises(view)]
        takes_all = view.to_call == view.seats[view.seat or 0].stack
        call = tr("Call {amount} (all-in)") if takes_all else tr("Call {amount}")
        return [
            Choice(tr("Fold"), "fold", ButtonStyle.secondary, 0),
            Choice(call.fill(amount=view.to_call), "call", ButtonStyle.success, 0),
            *_raises(view),
        ]


def _raises(view: HoldemView) -> Iterator[Choice]:
    has_bet = any(seat.bet for seat in view.seats)
    labels = _RAISE_LABELS if has_bet else _BET_LABELS
    for size, amount in view.raises:
        if size in labels:
            yield Choice(labels[size].fill(amount=amount), f"raise {amount}", row=1)
        else:
            yield Choice(
                tr("All-in {amount}", amount=amount), f"raise {amount}", ButtonStyle.danger, 2
            )
    if len(view.raises) > 1:
        least, most = view.raises[0][1], view.raises[-1][1]
        if has_bet:
            form_label = tr("Raise to anything from {least} to {most}", least=least, most=most)
        else:
            form_label = tr("Bet any amount from {least} to {most}", least=least, most=most)
        yield Choice(
            tr("Other amount…"),
            "raise",
            ButtonStyle.secondary,
            2,
            form=(tr("Other amount"), form_label),
        )


def _table(view: HoldemView, players: Players) -> Iterator[Text]:
    yield _pot_and_board(view)
    for index, seat in enumerate(view.seats):
        if not seat.out:
            line = concat(players.heading(index), ": ", joined(", ", chip_labels(seat)))
            yield concat(line, " ◀") if index == view.to_move else line
    button, small_blind, big_blind = map(players.name, (view.button, *view.blind_seats))
    positions = tr("Button {button}, small blind {small}, big blind {big}")
    yield small(positions.fill(button=button, small=small_blind, big=big_blind))
    if view.seat is not None:
        own = view.seats[view.seat]
        yield _knocked_out(view, view.seat) if own.out else _own_cards(view, own)


def _standings(view: HoldemView) -> Iterator[Text]:
    if view.seat is not None and view.seats[view.seat].out:
        yield _knocked_out(view, view.seat)


def _knocked_out(view: HoldemView, seat: int) -> Text:
    hand = numbered(last_hand(view, seat))
    return tr("**You are out.** You lost your last chips in hand {number}.", number=hand)


def _pot_and_board(view: HoldemView) -> Text:
    if len(view.pots) < 2:
        pot = tr("Pot **{total}**")
    else:
        sides = joined(", ", map(number, view.pots[1:]))
        pot = tr("Pot **{total}** (main {main}, side {sides})", main=view.pots[0], sides=sides)
    board = tr("board **{cards}**", cards=codes(view.board)) if view.board else None
    return joined(", ", [pot.fill(total=whole_pot(view)), board])


def _own_cards(view: HoldemView, seat: HoldemSeat) -> Text:
    cards = [card for card in seat.cards if card]
    if view.board:
        best = computed(poker_rank([*cards, *view.board]).name_in)
    else:
        low, high = sorted((card.rank for card in cards), key=WAR_ORDER.ranks.index)
        high_card, pair = _STARTING_HANDS[high]
        best = pair if low is high else high_card
    return tr("Your cards: **{cards}**. {hand}", cards=codes(cards), hand=best)
