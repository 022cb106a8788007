"""`!blackjack`: a round against the dealer, alone or with friends."""

from collections.abc import Sequence

from discord import ButtonStyle
from discord.ext import commands

from cardbot.chat.replies import codes, plural, signed
from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.arguments import Remarks
from cardbot.commands.declaring import command
from cardbot.matches.presenters import Choice, Players, Presenter, Scene
from cardbot.matches.service import AsTable, Friends, Matches
from cardbot.pictures import Group
from cardcore import BlackjackHand, BlackjackView

_STYLES = {"hit": ButtonStyle.primary, "stand": ButtonStyle.success}


class Blackjack(commands.Cog):
    def __init__(self, matches: Matches) -> None:
        self.matches = matches
        matches.register(BlackjackPresenter())

    @command(
        "blackjack",
        "beat the dealer to 21",
        aliases=["bj"],
        remarks=Remarks.NAMED,
        advice="There are no bets. Try `!blackjack`, `!blackjack table` or `!blackjack @friend`.",
    )
    async def blackjack(
        self, request: Request, people: Friends = (), table: AsTable = False
    ) -> None:
        """Get closer to 21 than the dealer, without going over. Pictures are 10, an ace 11 or 1.
        **Hit** takes a card, and **Stand** stops. **Double** takes one last card, for twice the points. **Split** makes a pair into two hands.
        A hand wins or loses 2 points, and a blackjack wins 3. Points are only a score.
        Six decks. The dealer draws to 17 and stands on a soft 17. Split aces get one card each.
        `!blackjack table` or `!blackjack @friend` plays with friends. `!help fair` says how to check a shuffle.
        """  # noqa: E501 (a line here is a line in Discord)
        await self.matches.play(request, "blackjack", people, table)


class BlackjackPresenter(Presenter[BlackjackView]):
    name, title = "blackjack", "Blackjack"
    solo_seats, has_hands, has_points, has_hints = 1, False, True, True

    def scene(self, view: BlackjackView, players: Players, first_new_move: int) -> Scene:
        dealer, large = _dealer_total(view), len(view.hands) == 1
        lines = ["**Blackjack**", f"Dealer: {codes(view.dealer)} ({dealer})"]
        groups: list[Group] = []
        for number, hand in enumerate(view.hands):
            split_off = number > 0 and view.hands[number - 1].seat == hand.seat
            whose = "and" if split_off else f"{players.heading(hand.seat)}:"
            line = f"{whose} {codes(hand.cards)} ({_total(hand)})"
            caption = f"{players.caption(hand.seat)}\n{_total(hand)}"
            if hand.points is not None:
                line += f"\n{_result(hand, hand.points, view)}"
                caption += f", {signed(hand.points)}" if hand.points else ", push"
            elif number == view.active and not large:
                line += " ◀ to play"
            lines.append(line)
            marked = number == view.active or (hand.points or 0) > 0
            groups.append(Group(caption, hand.cards, large, marked))
        all_lost = all((hand.points or 0) < 0 for hand in view.hands)
        house = Group(f"Dealer\n{dealer}", view.dealer, large, all_lost)
        return Scene(lines, [[house, *groups]] if large else [[house], groups])

    def choices(
        self, view: BlackjackView, legal: Sequence[str], chosen_so_far: str
    ) -> list[Choice]:
        return [
            Choice(move.title(), move, _STYLES.get(move, ButtonStyle.secondary)) for move in legal
        ]


def _dealer_total(view: BlackjackView) -> str:
    if None in view.dealer:
        return f"{view.dealer_total} showing"
    if view.dealer_blackjack:
        return "blackjack"
    return f"{view.dealer_total}{' bust' if view.dealer_total > 21 else ''}"


def _total(hand: BlackjackHand) -> str:
    if hand.is_blackjack:
        return "blackjack"
    soft, bust = "soft " if hand.soft else "", " bust" if hand.is_bust else ""
    return f"{soft}{hand.total}{bust}{' doubled' if hand.doubled else ''}"


def _result(hand: BlackjackHand, points: int, view: BlackjackView) -> str:
    if not points:
        return f"**Push:** both have {'blackjack' if hand.is_blackjack else hand.total}."
    if hand.is_blackjack:
        why = "blackjack!"
    elif hand.is_bust:
        why = "over 21."
    elif view.dealer_blackjack:
        why = "the dealer has blackjack."
    elif view.dealer_total > 21:
        why = "the dealer went over 21."
    else:
        compared = "beats" if points > 0 else "is below"
        why = f"{hand.total} {compared} the dealer's {view.dealer_total}."
    return f"**{'Wins' if points > 0 else 'Loses'} {plural(abs(points), 'point')}:** {why}"


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Blackjack(bot.matches))
