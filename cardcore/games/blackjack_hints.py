"""Why the chart makes its move at blackjack. Odds take every rank as equally likely to come."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from random import Random

from cardcore.faces import Rank
from cardcore.games.blackjack import BlackjackView
from cardcore.games.blackjack_advice import advise
from cardcore.games.hints import Hint, percent

_DRAWS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10)
_BUST = 0  # as a final total, which every other beats
_WEAK_UP_CARDS = range(2, 7)


def hint(view: BlackjackView, rng: Random) -> Hint:
    """Return the chart's move, with one of these kinds of reason.

    cannot bust: a hit, which no card can take over 21.
    too low: a hit, since the total wins only if the dealer busts, which has that `chance`.
    let them bust: a stand under 17. The dealer has a `chance` of busting, and a hit has `against`.
    high enough: a stand on a hard 17 or more, which a hit has a `chance` of busting.
    good total: a stand on a soft total, which has a `chance` of winning or tying.
    favourite: a double, which has a `chance` of winning and `against` of losing.
    two aces: a split.
    weak dealer: a split against a 2 to 6, with which the dealer has a `chance` of busting.
    chart: any other split.
    """
    assert view.active is not None
    move, hand = advise(view, rng), view.hands[view.active]
    dealer = _dealers_totals(view.dealer_total)
    dealer_busts = percent(dealer[_BUST])
    after_a_card = [_after(hand.total, hand.soft, draw)[0] for draw in _DRAWS]
    busts = percent(after_a_card.count(_BUST) / len(_DRAWS))
    match move:
        case "hit" if not busts:
            return Hint(move, "cannot bust")
        case "hit":
            return Hint(move, "too low", chance=dealer_busts)
        case "stand" if hand.soft:
            return Hint(move, "good total", chance=percent(_under(hand.total + 1, dealer)))
        case "stand" if hand.total < 17:
            return Hint(move, "let them bust", chance=dealer_busts, against=busts)
        case "stand":
            return Hint(move, "high enough", chance=busts)
        case "double":  # the chart doubles no hand that can bust
            wins = sum(_under(total, dealer) for total in after_a_card) / len(_DRAWS)
            loses = sum(1 - _under(total + 1, dealer) for total in after_a_card) / len(_DRAWS)
            return Hint(move, "favourite", chance=percent(wins), against=percent(loses))
        case _ if hand.cards[0].rank is Rank.ACE:
            return Hint(move, "two aces")
        case _ if view.dealer_total in _WEAK_UP_CARDS:
            return Hint(move, "weak dealer", chance=dealer_busts)
        case _:
            return Hint(move, "chart")


def _under(total: int, dealer: Mapping[int, float]) -> float:
    return sum(chance for final, chance in dealer.items() if final < total)


def _after(total: int, soft: bool, draw: int) -> tuple[int, bool]:
    """The total after a card, and whether it is soft."""
    hard = total - 10 * soft + draw
    if (soft or draw == 1) and hard <= 11:
        return hard + 10, True
    return (hard if hard <= 21 else _BUST), False


def _dealers_totals(up: int) -> Mapping[int, float]:
    """The chance of each final total. The dealer has peeked, so has no blackjack."""
    hands = [_after(up, up == 11, draw) for draw in _DRAWS]
    return _averaged([hand for hand in hands if hand[0] != 21])


@cache
def _played_out(total: int, soft: bool) -> Mapping[int, float]:
    if total == _BUST or total >= 17:
        return {total: 1}
    return _averaged([_after(total, soft, draw) for draw in _DRAWS])


def _averaged(hands: list[tuple[int, bool]]) -> Mapping[int, float]:
    chances = defaultdict[int, float](float)
    for hand in hands:
        for final, chance in _played_out(*hand).items():
            chances[final] += chance / len(hands)
    return chances
