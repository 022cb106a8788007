"""Why the computer would make its move at Hearts.

The search has no reasons of its own. So a hint gives a plain fact in the move's favour where there
is one, and otherwise what the search found.
"""

from dataclasses import replace
from random import Random
from statistics import mean

from cardcore.faces import Rank
from cardcore.games.hearts.advice import decide, different, gone_from, is_moon_for, move_of
from cardcore.games.hearts.bits import (
    BIT,
    POINT_CARDS,
    SUIT_OF,
    bits_of,
    cards_of,
    highest,
    points_in,
    winning,
)
from cardcore.games.hearts.hand import SEATS
from cardcore.games.hearts.views import HeartsView
from cardcore.games.hints import Hint, percent

# Figures come from fresh deals, since those that picked the move flatter it.
_DEALS = 100
_LIKELY_MOON = 20  # percent
_HIGH_RANKS = (Rank.JACK, Rank.QUEEN, Rank.KING, Rank.ACE)


def hint(view: HeartsView, rng: Random) -> Hint:
    """Return the computer's move, with one of these kinds of reason.

    moon: it tries for every point, and took them in `chance` of the deals tried.
    empty suit: the pass has all that the seat holds of `suit`.
    high cards: the pass has only jacks or higher.
    only card: no other may be played.
    all alike: the cards that may be played are of one suit and worth, with none left between them.
    safe lead: the others hold cards of its suit, and all are higher.
    unload: it puts `count` points on a trick that it cannot take.
    duck: it is the highest that follows suit and cannot take the trick.
    discard: it cannot follow suit, and this is the highest that the seat holds of `suit`.
    free trick: it is the highest that follows suit, and takes a trick with no points, playing last.
    tried: it did best in the search, and ends the hand with `count` points on average.
    """
    seat, decision = view.seat, decide(view, rng)
    assert seat is not None
    found = Hint(move_of(view, decision.cards), "tried", tuple(cards_of(decision.cards)))
    if not decision.shoots:
        plain = _for_a_pass(view, found) if view.choosing else _for_a_card(view, found)
        if plain:
            return plain
    deals = [decision.try_out() for _ in range(_DEALS)]
    moons = percent(mean(is_moon_for(seat, scores) for scores in deals))
    if decision.shoots and moons >= _LIKELY_MOON:
        return replace(found, kind="moon", chance=moons)
    return replace(found, count=round(mean(scores[seat] for scores in deals)))


def _for_a_pass(view: HeartsView, found: Hint) -> Hint | None:
    if all(card.rank in _HIGH_RANKS for card in found.cards):
        return replace(found, kind="high cards")
    kept = {card.suit for card in view.hand if card not in found.cards}
    emptied = [card.suit for card in found.cards if card.suit not in kept]
    return replace(found, kind="empty suit", suit=emptied[0]) if emptied else None


def _for_a_card(view: HeartsView, found: Hint) -> Hint | None:
    card, playable, gone = bits_of(found.cards), bits_of(view.playable), gone_from(view)
    hand, suit = bits_of(view.hand), SUIT_OF[card]
    if card == playable:
        return replace(found, kind="only card")
    if len(different(playable, gone)) == 1:
        return replace(found, kind="all alike")
    trick = [BIT[play.card] for play in view.trick]
    if not trick:
        out = suit & ~hand & ~gone
        return replace(found, kind="safe lead") if out and not out & card - 1 else None
    follows, best = suit == SUIT_OF[trick[0]], winning(trick)
    if follows and card > best:
        is_free = len(trick) == SEATS - 1 and not (sum(trick) | card) & POINT_CARDS
        return replace(found, kind="free trick") if is_free and card == highest(playable) else None
    if follows and card == highest(playable & best - 1):
        return replace(found, kind="duck")
    if card & POINT_CARDS:
        return replace(found, kind="unload", count=points_in(card))
    if not follows and card == highest(hand & suit):
        return replace(found, kind="discard", suit=found.cards[0].suit)
    return None
