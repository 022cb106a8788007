"""How a Crazy Eights table looks, and its buttons."""

from collections.abc import Sequence

from discord import ButtonStyle

from cardbot.chat.replies import SIGNS, codes, small
from cardbot.matches.presenters import Choice, Glance, Players, Presenter
from cardbot.matches.taking.typed_cards import EVERYDAY_WORDS
from cardbot.pictures import Group
from cardbot.pictures.seating import TableLayout
from cardbot.wording import Text, concat, counted, lines, tr, tr_in
from cardbot.wording.cards import card_name, suit_name
from cardcore import DECK, Card, EightsView, Rank, Suit
from cardcore.parsing.phrases import Phrases
from cogs.eights import typed
from cogs.eights.house_rules import RULES
from cogs.eights.news import news

_DRAWING_TIP = tr("You may draw one card a turn. After that, play a card or pass.")
_KEEP_DRAWING_TIP = tr("**Draw** takes cards until one fits. After that, play a card or pass.")
_LONGEST_FAN = 11
"""A hand of more cards would be too wide for a phone, so is drawn in rows of small ones."""


class EightsPresenter(Presenter[EightsView]):
    name, title = "eights", tr("Crazy Eights")
    house_rules = RULES
    typing_tip = tr("You can also type a move: `7h`, `play ah`, `8c hearts`, `draw` or `pass`.")
    everyday_words = EVERYDAY_WORDS

    def glance(
        self, view: EightsView, players: Players, first_new_move: int, *, over: bool
    ) -> Glance:
        return Glance(
            TableLayout(
                [players.chair(seat, " ") for seat in range(len(players))],
                view.seat if hasattr(view, "seat") else None,
            )
        )

    def score(self, view: EightsView, seat: int) -> Text:
        return counted(view.counts[seat], "{count} card", "{count} cards")

    def in_full(
        self, view: EightsView, players: Players, first_new_move: int, *, over: bool
    ) -> Sequence[Text]:
        to_move = None if over else view.to_move
        rows = [concat("**", self.title, "**"), *news(view, players, first_new_move), _top(view)]
        if len(view.counts) > 2 and not over:
            down = view.direction > 0
            rows.append(
                tr("Play goes down ⬇️ this list") if down else tr("Play goes up ⬆️ this list")
            )
        for seat, count in enumerate(view.counts):
            held = counted(count, "{count} card", "{count} cards")
            if count == 1 and not over:
                held = tr("**last card!**")
            rows.append(concat(players.heading(seat), ": ", held, " ◀" if seat == to_move else ""))
        if view.hand:
            rows.append(tr("Your hand: {cards}", cards=codes(view.hand)))
        return rows

    def status(self, view: EightsView, players: Players, chosen_so_far: str) -> Text:
        assert view.to_move is not None
        if view.debt:
            return _debt_status(view, players.name(view.to_move))
        if view.seat != view.to_move:
            return tr("{player} to play.", player=players.name(view.to_move))
        if chosen_so_far:
            return tr("**Which suit?** The next player must follow it.")
        if len(view.legal_moves) > 1:
            status = tr("**Your turn.** Choose a card.")
        elif "draw" in view.legal_moves:
            status = tr("**Your turn.** No card fits, so draw.")
        else:
            status = tr("**Your turn.** No card fits, so pass.")
        # Seat 0 makes move 0, so its `last_move` is the same before and after.
        has_moved = players.seats[view.to_move].last_move or (view.seat == 0 and view.actions)
        tip = _KEEP_DRAWING_TIP if view.keep_drawing else _DRAWING_TIP
        return status if has_moved else lines(status, small(tip))

    def warning(self, view: EightsView, when: str) -> Text:
        if view.debt:
            return tr("I'll draw {number} for you {when}.", number=view.debt, when=when)
        nothing_to_draw = sum(view.counts) == len(DECK) - 1
        if view.has_drawn or nothing_to_draw:
            return tr("I'll pass for you {when}.", when=when)
        return tr("I'll draw and pass for you {when}.", when=when)

    def sounds_like_a_move(self, text: str, phrases: Phrases, *, to_the_bot: bool) -> bool:
        return typed.sounds_like_a_move(text, phrases)

    def read_move(self, view: EightsView, legal: Sequence[str], text: str, phrases: Phrases) -> str:
        return typed.read_move(view, legal, text, phrases)

    def choices(self, view: EightsView, legal: Sequence[str], chosen_so_far: str) -> list[Choice]:
        if view.debt:
            twos = [card for card in view.hand if f"play {card}" in legal]
            draw = Choice(tr("Draw {number}", number=view.debt), "draw", ButtonStyle.secondary)
            return [*(Choice(_card_label(card), f"play {card}") for card in twos), draw]
        if chosen_so_far:
            suits = [Choice(_suit_label(suit), f"{chosen_so_far} {suit.value}") for suit in Suit]
            return [*suits, Choice(tr("Back"), "", ButtonStyle.secondary, leads_to_more=True)]
        choices: list[Choice] = []
        for card in view.hand:
            label, move = _card_label(card), f"play {card}"
            if card.rank is Rank.EIGHT and len(view.hand) > 1:
                choices.append(Choice(label, move, ButtonStyle.success, leads_to_more=True))
            elif card.rank is Rank.EIGHT:  # the last card, so the suit makes no difference
                choices.append(Choice(label, f"{move} {card.suit.value}", ButtonStyle.success))
            elif move in legal:
                choices.append(Choice(label, move))
        if "draw" in legal:
            return [
                *choices,
                Choice(tr_in("to take a card", "Draw"), "draw", ButtonStyle.secondary),
            ]
        return [*choices, Choice(tr_in("to end a turn", "Pass"), "pass", ButtonStyle.secondary)]


def _debt_status(view: EightsView, mover: Text) -> Text:
    if view.seat != view.to_move:
        return tr("{player} must play a 2 or draw {number}.", player=mover, number=view.debt)
    if len(view.legal_moves) > 1:
        return tr("**Your turn.** Play a 2 to pass it on, or draw {number}.", number=view.debt)
    return tr("**Your turn.** You have no 2, so draw {number}.", number=view.debt)


def _card_label(card: Card) -> Text:
    return concat(SIGNS[card.suit], " ", card_name(card))


def _suit_label(suit: Suit) -> Text:
    return concat(SIGNS[suit], " ", suit_name(suit))


def _top(view: EightsView) -> Text:
    card = card_name(view.top)
    if view.top.rank is Rank.EIGHT:
        return tr("Top card: **{card}**, naming **{suit}**", card=card, suit=_suit_label(view.suit))
    return tr("Top card: **{card}**", card=card)


def _picture(view: EightsView, players: Players, to_move: int | None) -> list[list[Group]]:
    """A player sees the pile and their own cards. An onlooker sees it and what each seat holds."""
    is_wild = view.top.rank is Rank.EIGHT
    caption = (
        tr("Top card\nnaming {suit}", suit=suit_name(view.suit)) if is_wild else tr("Top card")
    )
    pile = Group(caption, [view.top], large=True)
    if view.seat is not None:
        hand = Group(
            tr("Your hand"), view.hand, len(view.hand) <= _LONGEST_FAN, view.seat == to_move
        )
        return [[pile], [hand]] if view.hand else [[pile]]
    seats = [
        Group(players.caption(seat), [None] * count, marked=seat == to_move, stacked=True)
        if count
        else Group(lines(players.caption(seat), tr("no cards")), [])
        for seat, count in enumerate(view.counts)
    ]
    return [[pile, *seats]] if len(seats) == 2 else [[pile], seats]
