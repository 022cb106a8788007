"""`!eights`: Crazy Eights, against the computer or with friends."""

from collections.abc import Sequence

from discord import ButtonStyle
from discord.ext import commands

from cardbot.chat.replies import SIGNS, codes, plural
from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.arguments import Remarks
from cardbot.commands.declaring import command
from cardbot.matches.presenters import Choice, Players, Presenter, Scene, latest
from cardbot.matches.service import AsTable, Friends, Matches
from cardbot.pictures import Group
from cardcore import EightsAction, EightsView, Rank, Suit


class Eights(commands.Cog):
    def __init__(self, matches: Matches) -> None:
        self.matches = matches
        matches.register(EightsPresenter())

    @command(
        "eights",
        "Crazy Eights: be first to play all your cards",
        aliases=["crazy8", "crazy8s", "crazyeights"],
        remarks=Remarks.NAMED,
        advice="Try `!eights`, `!eights table` or `!eights @friend`.",
    )
    async def eights(self, request: Request, people: Friends = (), table: AsTable = False) -> None:
        """Press **My hand**, and play a card of the top card's suit or rank. An 8 is wild, and names the suit.
        You may draw one card a turn, and then play or pass.
        A 2 makes the next player draw two and miss a turn. A queen skips them. An ace reverses the order.
        `!eights table` or `!eights @friend` plays with up to five friends or computers.
        """  # noqa: E501 (a line here is a line in Discord)
        await self.matches.play(request, "eights", people, table)


class EightsPresenter(Presenter[EightsView]):
    name, title = "eights", "Crazy Eights"

    def scene(self, view: EightsView, players: Players, first_new_move: int) -> Scene:
        lines = ["**Crazy Eights**", *latest(_news(view, players, first_new_move)), _top(view)]
        if len(view.counts) > 2 and view.to_move is not None:
            lines.append(f"Play goes {'down ⬇️' if view.direction > 0 else 'up ⬆️'} this list")
        seats: list[Group] = []
        for seat, count in enumerate(view.counts):
            held = "**last card!**" if count == 1 else plural(count, "card")
            lines.append(f"{players.heading(seat)}: {held}{' ◀' if seat == view.to_move else ''}")
            caption = f"{players.caption(seat)}\n{'last card!' if count == 1 else held}"
            marked = seat == view.to_move or not count
            seats.append(Group(caption, [None] * min(count, 2), marked=marked))
        rows = [[Group(f"Suit: {view.suit.label}", [view.top], large=True)], seats]
        if view.seat is not None and view.hand:
            lines.append(f"Your hand: {codes(view.hand)}")
            others = [group for seat, group in enumerate(seats) if seat != view.seat]
            rows[1:] = [others, [Group("Your hand", view.hand, marked=view.seat == view.to_move)]]
        if len(rows[1]) <= 2:
            rows[:2] = [rows[0] + rows[1]]
        return Scene([*lines, _status(view, players)], rows)

    def choices(self, view: EightsView, legal: Sequence[str], chosen_so_far: str) -> list[Choice]:
        if chosen_so_far:
            suits = [
                Choice(f"{SIGNS[suit]} {suit.label}", f"{chosen_so_far} {suit.value}")
                for suit in Suit
            ]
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
        return [*choices, Choice(legal[-1].title(), legal[-1], ButtonStyle.secondary)]


def _top(view: EightsView) -> str:
    suit = f"{SIGNS[view.suit]} {view.suit.label}"
    return (
        f"Top card **{view.top}**, {'naming' if view.top.rank is Rank.EIGHT else 'so'} **{suit}**"
    )


def _status(view: EightsView, players: Players) -> str:
    if view.to_move is None:
        return (
            f"**{players.name(view.counts.index(0))} wins!**" if 0 in view.counts else "**A draw.**"
        )
    if view.seat != view.to_move:
        return f"{players.name(view.to_move)} to play."
    *plays, otherwise = view.legal_moves
    return f"**Your turn.** {'Tap a card, or' if plays else 'No card fits, so'} {otherwise}."


def _news(view: EightsView, players: Players, first_new_move: int) -> list[str]:
    """A line for each player's turn. A turn that began with a draw is told whole."""
    lines: list[str] = []
    for before, action in zip((None, *view.actions), view.actions, strict=False):
        if action.number < first_new_move:
            continue
        drew = before is not None and before.kind == "draw"
        if drew and lines:
            lines.pop()
        lines.append(f"{players.name(action.seat)} {'draws and ' * drew}{_told(action, players)}.")
    return lines


def _told(action: EightsAction, players: Players) -> str:
    if action.card is None:
        return "draws" if action.kind == "draw" else "passes"
    played = f"plays {action.card}"
    if action.victim is not None:
        draws = f"draws {action.penalty} and " if action.penalty else ""
        return f"{played}, so {players.name(action.victim)} {draws}is skipped"
    if action.card.rank is Rank.EIGHT:
        return f"{played}, naming {action.suit.label}"
    return (
        f"{played}, reversing play" if action.card.rank is Rank.ACE and len(players) > 2 else played
    )


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Eights(bot.matches))
