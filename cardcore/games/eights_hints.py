"""Why the computer would make its move at Crazy Eights."""

from functools import partial
from random import Random

from cardcore.faces import Rank, Suit
from cardcore.games.eights import EightsView
from cardcore.games.eights_advice import NEARLY_OUT, SKIPS, advise, next_seat
from cardcore.games.eights_levels import length_of, playable
from cardcore.games.hints import Hint


def hint(view: EightsView, rng: Random) -> Hint:
    """Return the computer's move, with one of these kinds of reason.

    stuck: no card can be played, so it draws or passes.
    last card: it wins.
    wild: an eight names `suit`, the longest held, which has `count` cards that are not eights.
    stack: the next player must play a 2 or draw `count`.
    only card: no other can be played.
    skip: the next player, who holds `count` cards, misses a turn.
    save eight: only an eight could be played in its place.
    long suit: it leaves `count` more of its suit, eights aside, and no other card leaves more.
    close call: no other card rates clearly better.
    """
    move = advise(view, rng)
    verb, *named = move.split()
    if verb != "play":
        return Hint(move, "stuck")
    choices = playable(view)
    card = next(card for card in choices if str(card) == named[0])
    because = partial(Hint, move, cards=(card,))
    if len(view.hand) == 1:
        return because("last card")
    if card.rank is Rank.EIGHT:
        suit = Suit(named[1])
        return because("wild", suit=suit, count=length_of(suit, view))
    if card.rank is Rank.TWO and view.stacking:
        return because("stack", count=view.debt + 2)
    if len(choices) == 1:
        return because("only card")
    theirs = view.counts[next_seat(view)]
    if view.action_cards and card.rank in SKIPS and (len(view.counts) == 2 or theirs <= NEARLY_OUT):
        return because("skip", count=theirs)
    lengths = [length_of(it.suit, view) for it in choices if it.rank is not Rank.EIGHT]
    if len(lengths) == 1:
        return because("save eight")
    if 1 < length_of(card.suit, view) == max(lengths):
        return because("long suit", count=max(lengths) - 1)
    return because("close call")
