"""How a Crazy Eights table looks, and its buttons."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from cardbot.chat.replies import SIGNS, small
from cardbot.matches.house_rules.book import Chosen
from cardbot.matches.presenters import Choice, Glance, Guide, Players, Presenter, card_choice
from cardbot.pictures.seating import Chair, TableLayout
from cardbot.wording import Text, concat, counted, tr, tr_in
from cardbot.wording.cards import card_name, rank_name, suit_name
from cardcore import DECK, EightsView, Hint, Rank, Suit
from cardcore.parsing.phrases import Phrases
from cogs.eights import hints, typed
from cogs.eights.guide import guide
from cogs.eights.house_rules import RULES
from cogs.eights.news import in_brief, news

_DRAWING_TIP = tr("You may draw one card a turn. After that, play a card or pass.")
_KEEP_DRAWING_TIP = tr("**Draw** takes cards until one fits. After that, play a card or pass.")


class EightsPresenter(Presenter[EightsView]):
    name, title = "eights", tr("Crazy Eights")
    house_rules = RULES
    typing_tip = tr("You can also type a move: `7h`, `play ah`, `8c hearts`, `draw` or `pass`.")
    has_typed_cards = True

    def guide(self, rules: Chosen) -> Guide:
        return guide(rules)

    def glance(
        self, view: EightsView, players: Players, first_new_move: int, *, over: bool
    ) -> Glance:
        setback, latest = in_brief(view, players, first_new_move)
        chairs = [self._chair(view, players, seat, over) for seat in range(len(players))]
        results = [*_first_advice(view, players, over), *setback]
        return Glance(_layout(view, chairs, over), latest, results)

    def _chair(self, view: EightsView, players: Players, seat: int, over: bool) -> Chair:
        chair, held = players.chair(seat, self.score(view, seat)), view.counts[seat]
        note = chair.note or (tr("last card!") if held == 1 and not over else None)
        return replace(chair, note=note, to_move=seat == view.to_move and not over, held=held)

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
            rows.append(tr("Your hand: {cards}", cards=players.cards(view.hand)))
        return [*rows, *_first_advice(view, players, over)]

    def details(
        self, view: EightsView, players: Players, first_new_move: int, *, over: bool
    ) -> Sequence[Text]:
        """It goes back at least as far as one round, in which everybody may have drawn."""
        one_round = [action.number for action in view.actions[-2 * len(players) :]]
        stock = counted(view.stock, "The stock has {count} card.", "The stock has {count} cards.")
        return [*self.in_full(view, players, min([first_new_move, *one_round]), over=over), stock]

    def status(self, view: EightsView, players: Players, chosen_so_far: str) -> Text:
        assert view.to_move is not None
        if view.debt:
            return _debt_status(view, players.name(view.to_move))
        if view.seat != view.to_move:
            return tr("{player} to play.", player=players.name(view.to_move))
        if chosen_so_far:
            return tr("**Which suit?** The next player must follow it.")
        if view.legal_moves == ("draw",):
            return tr("**Your turn.** No card fits, so draw.")
        if view.legal_moves == ("pass",):
            return tr("**Your turn.** No card fits, so pass.")
        suit, rank = suit_name(view.suit), rank_name(view.top.rank)
        if view.top.rank is Rank.EIGHT:
            return tr("**Your turn.** Play {suit}, or another 8.", suit=suit)
        return tr("**Your turn.** Play {suit}, another {rank}, or an 8.", suit=suit, rank=rank)

    def advice(self, hint: Hint, view: EightsView) -> Text:
        return hints.sentence(hint, view)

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
            return [*map(card_choice, twos), draw]
        if chosen_so_far:
            suits = [Choice(_suit_label(suit), f"{chosen_so_far} {suit.value}") for suit in Suit]
            return [*suits, Choice(tr("Back"), "", ButtonStyle.secondary, leads_to_more=True)]
        choices: list[Choice] = []
        for card in view.hand:
            choice = card_choice(card)
            if card.rank is Rank.EIGHT and len(view.hand) > 1:
                choices.append(choice._replace(style=ButtonStyle.success, leads_to_more=True))
            elif card.rank is Rank.EIGHT:  # the last card, so the suit makes no difference
                move = f"{choice.move} {card.suit.value}"
                choices.append(choice._replace(style=ButtonStyle.success, move=move))
            elif choice.move in legal:
                choices.append(choice)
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


def _first_advice(view: EightsView, players: Players, over: bool) -> list[Text]:
    if over or view.debt or view.seat is None or view.seat != view.to_move:
        return []
    # Seat 0 makes move 0, so its `last_move` is the same before and after.
    has_moved = players.seats[view.seat].last_move or (view.seat == 0 and view.actions)
    return [] if has_moved else [small(_KEEP_DRAWING_TIP if view.keep_drawing else _DRAWING_TIP)]


def _suit_label(suit: Suit) -> Text:
    return concat(SIGNS[suit], " ", suit_name(suit))


def _top(view: EightsView) -> Text:
    card = card_name(view.top)
    if view.top.rank is Rank.EIGHT:
        return tr("Top card: **{card}**, naming **{suit}**", card=card, suit=_suit_label(view.suit))
    return tr("Top card: **{card}**", card=card)


def _layout(view: EightsView, chairs: Sequence[Chair], over: bool) -> TableLayout:
    named_suit, caption = view.suit if view.top.rank is Rank.EIGHT else None, None
    if named_suit:
        caption = tr("The suit is {suit}", suit=suit_name(named_suit))
    elif view.debt and not over:
        caption = counted(view.debt, "{count} card to draw", "{count} cards to draw")
    playable = {move.split()[1] for move in view.legal_moves if move.startswith("play")}
    is_choosing = bool(view.legal_moves) and not over
    return TableLayout(
        chairs,
        view.seat,
        middle=[view.top],
        caption=caption,
        direction=view.direction if len(chairs) > 2 and not over else 0,
        hand=view.hand,
        dimmed=frozenset(card for card in view.hand if is_choosing and str(card) not in playable),
        named_suit=named_suit,
    )
