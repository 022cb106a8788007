"""How a table of Hearts looks, and its controls."""

from collections.abc import Iterator, Sequence

from cardbot.chat.controls import MenuItem
from cardbot.chat.replies import SIGNS, small
from cardbot.matches.house_rules.book import Chosen
from cardbot.matches.presenters import Choice, Glance, Guide, Players, Presenter, card_choice
from cardbot.wording import Text, concat, counted, listed, tr, tr_in
from cardbot.wording.cards import card_name, suit_name
from cardcore import HeartsView, Hint
from cardcore.parsing.phrases import Phrases
from cogs.hearts import hints, typed
from cogs.hearts.guide import guide
from cogs.hearts.house_rules import RULES
from cogs.hearts.layout import layout
from cogs.hearts.news import NO_PASS, News

_PASSED = 3
_THE_AIM = tr("Avoid taking hearts and the Queen of Spades. The lowest score wins.")
_WHICH_WAY = {
    1: tr("Everyone passes three cards to the next player down this list."),
    -1: tr("Everyone passes three cards to the next player up this list."),
    2: tr("Everyone passes three cards to the player two places down this list."),
}


class HeartsPresenter(Presenter[HeartsView]):
    name, title = "hearts", tr_in("game", "Hearts")
    typing_tip = tr("After the pass, you can also type a card: `7h`, `qs` or `play ah`.")
    has_typed_cards = True
    house_rules = RULES

    def guide(self, rules: Chosen) -> Guide:
        return guide(rules)

    def glance(
        self, view: HeartsView, players: Players, first_new_move: int, *, over: bool
    ) -> Glance:
        news = News(view, players, first_new_move)
        return Glance(
            layout(view, players, over=over),
            [*news.in_brief()],
            [*news.result_in_brief(), *_first_advice(view, over)],
        )

    def score(self, view: HeartsView, seat: int) -> Text:
        return counted(view.scores[seat], "{count} point", "{count} points")

    def in_full(
        self, view: HeartsView, players: Players, first_new_move: int, *, over: bool
    ) -> Sequence[Text]:
        news = News(view, players, first_new_move)
        title = concat("**", self.title, "**")
        if view.to_move is None:
            rows = [title, *news.score_sheet()]
        else:
            if view.target > 1:  # else it is a single hand, as the daily deal is
                title = tr(
                    "**Hearts, hand {number},** playing to {points}",
                    number=view.hand_number + 1,
                    points=str(view.target),
                )
            rows = [*news.score_sheet(), title, *news.passing(), *news.tricks()]
            rows += _standing(view, players, over)
        if view.hand:
            rows.append(tr("Your hand: {cards}", cards=players.cards(view.hand)))
        return [*rows, *_first_advice(view, over)]

    def details(
        self, view: HeartsView, players: Players, first_new_move: int, *, over: bool
    ) -> Sequence[Text]:
        """With everything as news, it has the last hand's scores, the pass and the queen."""
        return self.in_full(view, players, 0, over=over)

    def status(self, view: HeartsView, players: Players, chosen_so_far: str) -> Text:
        assert view.to_move is not None
        if view.seat is not None and view.seat in view.choosing:
            receiver = players.name((view.seat + view.pass_offset) % len(players))
            return tr("**Pick three cards to pass to {player}.**", player=receiver)
        if view.choosing:
            return counted(
                len(view.choosing),
                "{players} has yet to choose.",
                "{players} have yet to choose.",
                players=listed(map(players.name, view.choosing)),
            )
        if view.seat != view.to_move:
            return tr("{player} to play.", player=players.name(view.to_move))
        return _your_turn(view)

    def plays_itself(self, view: HeartsView) -> bool:
        return len(view.hand) == 1

    def advice(self, hint: Hint, view: HeartsView) -> Text:
        return hints.sentence(hint, view)

    def warning(self, view: HeartsView, when: str) -> Text:
        if view.choosing:
            return tr_in("three cards, at Hearts", "I'll pass for you {when}.", when=when)
        return tr("I'll play for you {when}.", when=when)

    def sounds_like_a_move(self, text: str, phrases: Phrases, *, to_the_bot: bool) -> bool:
        return typed.sounds_like_a_move(text, phrases)

    def read_move(self, view: HeartsView, legal: Sequence[str], text: str, phrases: Phrases) -> str:
        return typed.read_move(view, legal, text, phrases)

    def choices(self, view: HeartsView, legal: Sequence[str], chosen_so_far: str) -> list[Choice]:
        if not view.choosing:
            return [*map(card_choice, view.playable)]
        options = [MenuItem(card_name(card), str(card), SIGNS[card.suit]) for card in view.hand]
        return [Choice(tr("Pass three cards…"), "pass", picks=_PASSED, options=options)]


def _your_turn(view: HeartsView) -> Text:
    """Say why any card in the hand is not on offer."""
    is_free = len(view.playable) == len(view.hand)
    if not view.trick:
        if not view.tricks:
            return tr("**Your lead.** The 2 of Clubs goes first.")
        return tr("**Your lead.**") if is_free else tr("**Your lead.** Hearts can't be led yet.")
    led = view.trick[0].card.suit
    if view.playable[0].suit is led:
        return tr("**Your turn.** You must follow {suit}.", suit=suit_name(led))
    if is_free:
        return tr("**Your turn.** You have no {suit}, so play any card.", suit=suit_name(led))
    return tr("**Your turn.** You have no Clubs, but this trick may hold no points.")


def _first_advice(view: HeartsView, over: bool) -> list[Text]:
    is_first_move = view.seat in view.choosing and not view.results
    return [small(_THE_AIM)] if is_first_move and not over else []


def _standing(view: HeartsView, players: Players, over: bool) -> Iterator[Text]:
    if view.seat in view.choosing and not over:
        return  # their view is not redrawn while they pick, so it says nothing of the others
    if view.choosing and not over:
        yield _WHICH_WAY[view.pass_offset]
        for seat in range(len(players)):
            state = tr("{player}: choosing ◀") if seat in view.choosing else tr("{player}: ready")
            yield state.fill(player=players.heading(seat))
        return
    if not (view.pass_offset or view.tricks):
        yield NO_PASS
    if not over:
        yield tr("Hearts are broken.") if view.hearts_broken else tr("Hearts are not broken yet.")
    if view.playable and not (over or view.trick or view.hearts_broken) and view.tricks:
        yield small(typed.NOT_BROKEN)
    for seat, (points, score) in enumerate(zip(view.points, view.scores, strict=True)):
        line = tr(
            "{player}: {points} this hand, {total} in all",
            player=players.heading(seat),
            points=points,
            total=str(score + points),
        )
        yield concat(line, " ◀") if seat == view.to_move and not over else line
