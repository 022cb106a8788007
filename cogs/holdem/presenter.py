"""How a hold'em table looks, and its buttons."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from cardbot.chat.replies import small
from cardbot.matches.house_rules.book import Chosen
from cardbot.matches.presenters import Choice, Glance, Guide, Players, Presenter
from cardbot.pictures.seating import TableLayout
from cardbot.wording import Language, Text, computed, concat, joined, lines, number, tr, tr_in
from cardcore import Hint, HoldemView
from cardcore.parsing.phrases import Phrases
from cogs.holdem import hints, holding, picture, typed
from cogs.holdem.chips import call_takes_all, chip_labels, chips, last_hand, numbered, whole_pot
from cogs.holdem.guide import guide
from cogs.holdem.house_rules import RULES
from cogs.holdem.news import News
from cogs.holdem.summaries import summaries

# A message holds 2,000 characters, and a running score and a verdict may follow the scene.
_LONGEST_SCENE = 1600
# These and "Other…" fit across a phone only without their amounts, which `_sizes` gives.
_SIZES = {
    "half": tr_in("the size of a bet", "½ pot"),
    "pot": tr_in("the size of a bet", "Pot"),
    "all-in": tr_in("the size of a bet", "All-in"),
}
_AMOUNTS = {
    "half": tr("{amount} (½ pot)"),
    "pot": tr("{amount} (pot)"),
    "all-in": tr("{amount} (all-in)"),
}


class HoldemPresenter(Presenter[HoldemView]):
    name, title = "holdem", tr("Hold'em")
    house_rules = RULES
    has_public_moves = True
    last_hand = tr("**This is the last hand.** After it, the most chips wins.")
    typing_tip = tr("You can also type `check`, `call`, `fold`, `raise 100` or `all in`.")

    def guide(self, rules: Chosen) -> Guide:
        return guide(rules)

    def glance(
        self, view: HoldemView, players: Players, first_new_move: int, *, over: bool
    ) -> Glance:
        news = [*News(view, players, first_new_move, over).in_brief()]
        news += _standing(view) if over else [*_standing(view), *_sizes(view)]
        layout = picture.layout(view, players, over=over)
        return Glance(layout, news, summaries(view, players, first_new_move))

    def score(self, view: HoldemView, seat: int) -> Text:
        if view.scores[seat]:
            return chips(view.scores[seat])
        return tr("out in hand {number}", number=numbered(last_hand(view, seat)))

    def in_full(
        self, view: HoldemView, players: Players, first_new_move: int, *, over: bool
    ) -> Sequence[Text]:
        return _told(News(view, players, first_new_move, over))

    def details(
        self, view: HoldemView, players: Players, first_new_move: int, *, over: bool
    ) -> Sequence[Text]:
        news = News(view, players, first_new_move, over, is_whole=True)
        # At the end every seat is listed, and in play `_table` has those that are still in.
        seats = [n for n, seat in enumerate(view.seats) if over or seat.out]
        return _told(news, [concat(players.heading(n), ": ", self.score(view, n)) for n in seats])

    def details_layout(self, view: HoldemView, players: Players) -> TableLayout | None:
        return picture.showdown(view, players)

    def status(self, view: HoldemView, players: Players, chosen_so_far: str) -> Text:
        assert view.to_move is not None
        if view.seat != view.to_move:
            price = tr("{amount} to call.", amount=view.to_call) if view.to_call else None
            return joined(" ", [tr("{player} to play.", player=players.name(view.to_move)), price])
        if call_takes_all(view):
            return tr("**Your turn:** {amount} to call, which is all you have", amount=view.to_call)
        if view.to_call:
            return tr("**Your turn:** {amount} to call", amount=view.to_call)
        if _has_bet(view):
            return tr("**Your turn:** check or raise")
        return tr("**Your turn:** check or bet")

    def early_move(self, view: HoldemView) -> Text | None:
        assert view.seat is not None
        own = view.seats[view.seat]
        return None if own.folded or own.all_in or own.out else tr("Check/fold")

    def advice(self, hint: Hint, view: HoldemView) -> Text:
        return hints.sentence(hint, view)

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
        call = tr("Call {amount} (all-in)") if call_takes_all(view) else tr("Call {amount}")
        return [
            Choice(tr("Fold"), "fold", ButtonStyle.secondary, 0),
            Choice(call.fill(amount=view.to_call), "call", ButtonStyle.success, 0),
            *_raises(view),
        ]


def _has_bet(view: HoldemView) -> bool:
    return any(seat.bet for seat in view.seats)


def _raises(view: HoldemView) -> Iterator[Choice]:
    has_bet = _has_bet(view)
    for size, amount in view.raises:
        if size in _SIZES:
            style = ButtonStyle.danger if size == "all-in" else ButtonStyle.primary
            yield Choice(_SIZES[size], f"raise {amount}", style, row=1)
        else:
            label = tr("Raise to {amount}") if has_bet else tr("Bet {amount}")
            yield Choice(label.fill(amount=amount), f"raise {amount}", row=0)
    if len(view.raises) > 1:
        least, most = view.raises[0][1], view.raises[-1][1]
        if has_bet:
            form_label = tr("Raise to anything from {least} to {most}", least=least, most=most)
        else:
            form_label = tr("Bet any amount from {least} to {most}", least=least, most=most)
        form = tr("Other amount"), form_label
        yield Choice(tr_in("amount", "Other…"), "raise", ButtonStyle.secondary, row=1, form=form)


def _sizes(view: HoldemView) -> list[Text]:
    """What the buttons with no amount come to, for a view that has them."""
    sizes = [_AMOUNTS[it].fill(amount=amount) for it, amount in view.raises if it in _AMOUNTS]
    if not sizes or view.seat not in (None, view.to_move):
        return []
    line = tr("Raise to: {amounts}") if _has_bet(view) else tr("Bet: {amounts}")
    return [small(line.fill(amounts=joined(" · ", sizes)))]


def _told(news: News, other_seats: Sequence[Text] = ()) -> list[Text]:
    """The table, under as much of the news as there is room for."""
    view, players = news.view, news.players
    rows = [*other_seats] if news.over else [*_table(view, players, other_seats)]
    rows += _standing(view)

    def fit(language: Language) -> str:
        return news.within(_LONGEST_SCENE - len(language.word(lines(*rows))), language)

    return [computed(fit), *rows]


def _table(view: HoldemView, players: Players, other_seats: Sequence[Text]) -> Iterator[Text]:
    yield _pot_and_board(view, players)
    for index, seat in enumerate(view.seats):
        if not seat.out:
            line = concat(players.heading(index), ": ", joined(", ", chip_labels(seat)))
            yield concat(line, " ◀") if index == view.to_move else line
    yield from other_seats
    button, small_blind, big_blind = map(players.name, (view.button, *view.blind_seats))
    positions = tr("Button {button}, small blind {small}, big blind {big}")
    yield small(positions.fill(button=button, small=small_blind, big=big_blind))
    if cards := holding.own_cards(view):
        yield tr(
            "Your cards: **{cards}**. {hand}", cards=players.cards(cards), hand=holding.name(view)
        )
    yield from _sizes(view)


def _standing(view: HoldemView) -> list[Text]:
    if view.seat is None or not view.seats[view.seat].out:
        return []
    hand = numbered(last_hand(view, view.seat))
    return [tr("**You are out.** You lost your last chips in hand {number}.", number=hand)]


def _pot_and_board(view: HoldemView, players: Players) -> Text:
    if len(view.pots) < 2:
        pot = tr("Pot **{total}**")
    else:
        sides = joined(", ", map(number, view.pots[1:]))
        pot = tr("Pot **{total}** (main {main}, side {sides})", main=view.pots[0], sides=sides)
    board = tr("board **{cards}**", cards=players.cards(view.board)) if view.board else None
    return joined(", ", [pot.fill(total=whole_pot(view)), board])
