"""How a Crazy Eights table looks, and its buttons."""

from collections.abc import Sequence

from discord import ButtonStyle

from cardbot.chat.replies import SIGNS, codes, counted
from cardbot.errors import RefusalError
from cardbot.matches.presenters import Choice, Players, Presenter, Scene
from cardbot.pictures import Group
from cardcore import EightsView, Rank, Suit
from cogs.eights.news import news


class EightsPresenter(Presenter[EightsView]):
    name, title = "eights", "Crazy Eights"
    typing_tip = "You can also type `draw` or `pass`."

    def scene(
        self, view: EightsView, players: Players, first_new_move: int, *, over: bool
    ) -> Scene:
        lines = ["**Crazy Eights**", *news(view, players, first_new_move), _top(view)]
        if len(view.counts) > 2 and view.to_move is not None:
            down = view.direction > 0
            lines.append("Play goes down ⬇️ this list" if down else "Play goes up ⬆️ this list")
        seats: list[Group] = []
        for seat, count in enumerate(view.counts):
            held = "last card!" if count == 1 else counted(count, "{count} card", "{count} cards")
            player = players.heading(seat)
            line = f"{player}: **{held}**" if count == 1 else f"{player}: {held}"
            lines.append(f"{line} ◀" if seat == view.to_move else line)
            marked = seat == view.to_move or not count
            caption = f"{players.caption(seat)}\n{held}"
            seats.append(Group(caption, [None] * min(count, 2), marked=marked))
        rows = [[Group(f"Suit: {view.suit.label}", [view.top], large=True)], seats]
        if view.seat is not None and view.hand:
            lines.append(f"Your hand: {codes(view.hand)}")
            others = [group for seat, group in enumerate(seats) if seat != view.seat]
            rows[1:] = [others, [Group("Your hand", view.hand, marked=view.seat == view.to_move)]]
        if len(rows[1]) <= 2:
            rows[:2] = [rows[0] + rows[1]]
        return Scene(lines, rows)

    def status(self, view: EightsView, players: Players, chosen_so_far: str) -> str:
        return _status(view, players)

    def warning(self, view: EightsView, when: str) -> str:
        return f"I'll draw and pass for you {when}."

    def sounds_like_a_move(self, text: str) -> bool:
        return text.lower() in ("draw", "pass")

    def read_move(self, view: EightsView, legal: Sequence[str], text: str) -> str:
        if text.lower() not in legal:
            raise RefusalError("You can't do that just now.")
        return text.lower()

    def choices(self, view: EightsView, legal: Sequence[str], chosen_so_far: str) -> list[Choice]:
        if chosen_so_far:
            suits = [Choice(_suit_label(suit), f"{chosen_so_far} {suit.value}") for suit in Suit]
            return [*suits, Choice("Back", "", ButtonStyle.secondary, leads_to_more=True)]
        choices: list[Choice] = []
        for card in view.hand:
            label, move = card.rank.value + SIGNS[card.suit], f"play {card}"
            if card.rank is Rank.EIGHT and len(view.hand) > 1:
                choices.append(Choice(label, move, ButtonStyle.success, leads_to_more=True))
            elif card.rank is Rank.EIGHT:  # the last card, so the suit makes no difference
                choices.append(Choice(label, f"{move} {card.suit.value}", ButtonStyle.success))
            elif move in legal:
                choices.append(Choice(label, move))
        if "draw" in legal:
            return [*choices, Choice("Draw", "draw", ButtonStyle.secondary)]
        return [*choices, Choice("Pass", "pass", ButtonStyle.secondary)]


def _suit_label(suit: Suit) -> str:
    return f"{SIGNS[suit]} {suit.label}"


def _top(view: EightsView) -> str:
    card, suit = view.top, _suit_label(view.suit)
    if card.rank is Rank.EIGHT:
        return f"Top card **{card}**, naming **{suit}**"
    return f"Top card **{card}**, so **{suit}**"


def _status(view: EightsView, players: Players) -> str:
    if 0 in view.counts:
        return f"**{players.name(view.counts.index(0))} wins!**"
    if view.to_move is None:
        return "**A draw.**"
    if view.seat != view.to_move:
        return f"{players.name(view.to_move)} to play."
    can_draw = "draw" in view.legal_moves
    if len(view.legal_moves) > 1:
        advice = "Tap a card, or draw." if can_draw else "Tap a card, or pass."
    else:
        advice = "No card fits, so draw." if can_draw else "No card fits, so pass."
    return f"**Your turn.** {advice}"
