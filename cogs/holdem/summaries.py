"""Hands that have ended, in one line each."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cardbot.matches.presenters import Players
from cardbot.wording import Text, computed, concat, counted, joined, listed, tr
from cardcore import HoldemResult, HoldemView, ShownHand
from cogs.holdem.chips import numbered

_MOST_LINES = 3
_MOST_NAMED = 2
"""Of side pots, and of players who went out. **Details** has the rest."""


def missed(view: HoldemView, first_new_move: int) -> list[HoldemResult]:
    """The hands that are news, leaving out those in which a seated viewer had no cards."""
    return [
        result
        for result in view.results
        if result.moves > first_new_move
        and (view.seat is None or view.earlier_cards[result.hand_number])
    ]


def summaries(view: HoldemView, players: Players, first_new_move: int) -> list[Text]:
    """Sum up the hands that the viewer missed, and the last one until the next has a flop."""
    told = missed(view, first_new_move)
    for last in view.results[-1:]:
        if last not in told[-1:] and (last.moves > first_new_move or not view.board):
            told.append(last)
    rows: list[Text] = []
    if len(told) > _MOST_LINES:
        earlier, told = len(told) - _MOST_LINES, told[-_MOST_LINES:]
        rows.append(
            counted(
                earlier,
                "An earlier hand is in **Details**.",
                "{count} earlier hands are in **Details**.",
            )
        )
    rows += [summary(view, players, it, first_new_move, is_alone=len(told) == 1) for it in told]
    return [concat("> ", row) for row in rows]


def summary(
    view: HoldemView,
    players: Players,
    result: HoldemResult,
    first_new_move: int,
    *,
    is_alone: bool = False,
) -> Text:
    """One that `is_alone` has room for the cards of its showdown, and for its side pots."""
    takings = Counter[tuple[int, ...]]()
    for pot in result.pots:
        takings[pot.winners] += pot.amount
    (winners, amount), *side_pots = takings.items()
    shown = {hand.seat: hand for hand in result.shown}
    sentences = [_win(winners, amount, shown.get(winners[0]), players, is_alone=is_alone)]
    if is_alone:
        sentences += _losing_hands(view, players, result)
    is_to_tell = not is_alone if view.seat in shown else _is_unseen(view, result, first_new_move)
    if is_to_tell and (own := view.earlier_cards[result.hand_number]):
        sentences.append(tr("You had {cards}.", cards=players.cards(own)))
    if is_alone and shown:
        sentences.append(tr("Board: {cards}.", cards=players.cards(result.board)))
    side_pots.sort(key=lambda pot: view.seat not in pot[0])
    sentences += [
        tr("Side pot of {amount}: {players}.", amount=chips, players=_names(seats, players))
        for seats, chips in side_pots[:_MOST_NAMED]
        if is_alone or view.seat in seats
    ]
    if len(out := result.knocked_out) > _MOST_NAMED:
        sentences.append(counted(len(out), "{count} player is out.", "{count} players are out."))
    elif out:
        names = _names(out, players)
        sentences.append(
            counted(len(out), "{players} is out.", "{players} are out.", players=names)
        )
    number = numbered(result.hand_number)
    return tr("Hand {number}: {result}", number=number, result=joined(" ", sentences))


def _is_unseen(view: HoldemView, result: HoldemResult, first_new_move: int) -> bool:
    """Whether a hand began and ended since the viewer last moved."""
    own_moves = (it.number for it in result.actions if it.seat == view.seat)
    return result.moves > first_new_move and all(number > first_new_move for number in own_moves)


def _win(
    winners: Sequence[int], amount: int, hand: ShownHand | None, players: Players, *, is_alone: bool
) -> Text:
    names = _names(winners, players)
    if hand is None:
        return tr("{player} **wins {amount}**.", player=names, amount=amount)
    if is_alone and len(winners) == 1:
        win = tr("{players} **wins {amount}** with {cards} ({hand}).")
        win = win.fill(cards=players.cards(hand.cards))
    else:
        win = counted(
            len(winners),
            "{players} **wins {amount}** ({hand}).",
            "{players} **share {amount}** ({hand}).",
        )
    return win.fill(players=names, amount=amount, hand=_name(hand))


def _losing_hands(view: HoldemView, players: Players, result: HoldemResult) -> Iterator[Text]:
    """The viewer's own, unless it won outright, and the loser's where there was only one."""
    winners = result.pots[0].winners
    losers = [hand for hand in result.shown if hand.seat not in winners]
    for hand in result.shown:
        cards, name = players.cards(hand.cards), _name(hand)
        if hand.seat == view.seat and winners != (view.seat,):
            yield tr("You had {cards} ({hand}).", cards=cards, hand=name)
        elif losers == [hand]:
            player = players.name(hand.seat)
            yield tr("{player} had {cards} ({hand}).", player=player, cards=cards, hand=name)


def _name(hand: ShownHand) -> Text:
    return computed(hand.rank.mid_sentence_in)


def _names(seats: Sequence[int], players: Players) -> Text:
    return listed(map(players.name, seats))
