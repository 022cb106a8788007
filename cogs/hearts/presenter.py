"""How a table of Hearts looks, and its controls."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cardbot.chat.controls import MenuItem
from cardbot.chat.replies import SIGNS, codes, counted, listed
from cardbot.matches.house_rules.book import RuleBook
from cardbot.matches.house_rules.kinds import Number
from cardbot.matches.presenters import Choice, Players, Presenter, Scene
from cardbot.matches.taking.typed_cards import EVERYDAY_WORDS
from cardbot.pictures import Group
from cardcore import HeartsView
from cogs.hearts import typed
from cogs.hearts.news import News

RULES = RuleBook(
    "hearts",
    Number(
        "to",
        "Points to play to",
        example="to 100",
        says="played to {} points",
        says_of_one="played to 1 point",
        words=("to", "play to", "up to", "first to", "target", "points"),
        unit="point",
    ),
)
_PASSED = 3
_THE_AIM = "-# Avoid taking hearts and the Queen of Spades. The lowest score wins."
_NOT_BROKEN = "Hearts can't be led until a heart or the Queen of Spades has been played."
_WHICH_WAY = {
    1: "Everyone passes three cards to the next player down this list.",
    -1: "Everyone passes three cards to the next player up this list.",
    2: "Everyone passes three cards to the player two places down this list.",
}


class HeartsPresenter(Presenter[HeartsView]):
    name, title = "hearts", "Hearts"
    typing_tip = "After the pass, you can also type a card: `7h`, `qs` or `play ah`."
    everyday_words = EVERYDAY_WORDS
    house_rules = RULES

    def scene(
        self, view: HeartsView, players: Players, first_new_move: int, *, over: bool
    ) -> Scene:
        news = News(view, players, first_new_move)
        if view.to_move is None:
            lines = ["**Hearts**", *news.score_sheet()]
        else:
            title = f"**Hearts, hand {view.hand_number + 1},** playing to {view.target}"
            lines = [*news.score_sheet(), title, *news.passing(), *news.tricks()]
            lines += _standing(view, players, over)
        if view.hand:
            lines.append(f"Your hand: {codes(view.hand)}")
        return Scene(lines, _picture(view, players, over))

    def status(self, view: HeartsView, players: Players, chosen_so_far: str) -> str:
        assert view.to_move is not None
        if view.seat is not None and view.seat in view.choosing:
            receiver = players.name((view.seat + view.pass_offset) % len(players))
            status = f"**Pick three cards to pass to {receiver}.**"
            return status if view.results else f"{status}\n{_THE_AIM}"
        if view.choosing:
            waited_for = listed([*map(players.name, view.choosing)])
            one, many = "{players} has yet to choose.", "{players} have yet to choose."
            return counted(len(view.choosing), one, many, players=waited_for)
        if view.seat != view.to_move:
            return f"{players.name(view.to_move)} to play."
        return _your_turn(view)

    def warning(self, view: HeartsView, when: str) -> str:
        return f"I'll pass for you {when}." if view.choosing else f"I'll play for you {when}."

    def sounds_like_a_move(self, text: str) -> bool:
        return typed.sounds_like_a_move(text)

    def read_move(self, view: HeartsView, legal: Sequence[str], text: str) -> str:
        return typed.read_move(view, legal, text)

    def choices(self, view: HeartsView, legal: Sequence[str], chosen_so_far: str) -> list[Choice]:
        if not view.choosing:
            return [Choice(f"{SIGNS[card.suit]} {card}", f"play {card}") for card in view.playable]
        options = [MenuItem(card.name, str(card), SIGNS[card.suit]) for card in view.hand]
        return [Choice("Pass three cards…", "pass", picks=_PASSED, options=options)]


def _your_turn(view: HeartsView) -> str:
    """Say why any card in the hand is not on offer."""
    is_free = len(view.playable) == len(view.hand)
    if not view.trick:
        if not view.tricks:
            return "**Your lead.** The 2 of Clubs goes first."
        return "**Your lead.**" if is_free else f"**Your lead.** {_NOT_BROKEN}"
    led = view.trick[0].card.suit
    if view.playable[0].suit is led:
        return f"**Your turn.** You must follow {led.label}."
    if is_free:
        return f"**Your turn.** You have no {led.label}, so throw another card away."
    return "**Your turn.** You have no Clubs, but the first trick may hold no points."


def _standing(view: HeartsView, players: Players, over: bool) -> Iterator[str]:
    if view.seat in view.choosing and not over:
        return  # their view is not redrawn while they pick, so it says nothing of the others
    if view.choosing and not over:
        yield _WHICH_WAY[view.pass_offset]
        for seat in range(len(players)):
            is_choosing = seat in view.choosing
            yield ("{}: choosing ◀" if is_choosing else "{}: ready").format(players.heading(seat))
        return
    if not (view.pass_offset or view.tricks):
        yield "Nobody passes in this hand."
    if not over:
        yield "Hearts are broken." if view.hearts_broken else "Hearts are not broken yet."
    for seat, (points, score) in enumerate(zip(view.points, view.scores, strict=True)):
        line = f"{players.heading(seat)}: {points} this hand, {score + points} in all"
        yield f"{line} ◀" if seat == view.to_move and not over else line


def _picture(view: HeartsView, players: Players, over: bool) -> list[list[Group]]:
    """The trick in play, or else the last one, above the viewer's own cards."""
    last = view.tricks[-1] if view.tricks else None
    if view.trick:
        middle = [Group(players.caption(play.seat), [play.card]) for play in view.trick]
    elif last:
        middle = [
            Group(f"{players.caption(play.seat)}\ntook it", [play.card], marked=True)
            if play.seat == last.winner
            else Group(f"{players.caption(play.seat)}\nlast trick", [play.card])
            for play in last.plays
        ]
    elif view.seat is None:
        movers = () if over else view.choosing or (view.to_move,)
        middle = [
            Group(players.caption(seat), [None], marked=seat in movers)
            for seat in range(len(players))
        ]
    else:
        middle = []
    playable = {card.suit for card in view.playable if not over}
    suits = groupby(view.hand, lambda card: card.suit)
    hand = [Group(suit.label, [*cards], marked=suit in playable) for suit, cards in suits]
    return [row for row in (middle, hand) if row]
