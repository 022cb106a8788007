"""The computer's Crazy Eights: save the eights, string skips together, and keep to a long suit."""

from random import Random

from cardcore.cards import Card
from cardcore.faces import Rank, Suit
from cardcore.games.eights import EightsView

SKIPS = (Rank.TWO, Rank.QUEEN)
NEARLY_OUT = 2  # cards
# What each consideration is worth, tuned against a random player.
_KEEP_AN_EIGHT = 30
_EXTRA_TURN = 10
_EACH_FOLLOWER = 2.5
_THEIR_GAP = 1
_WHIM = 0.8


def advise(view: EightsView, rng: Random) -> str:
    """Return the best-looking play, with chance between near equals, or else draw or pass."""
    plays = [move for move in view.legal_moves if move.startswith("play")]
    if not plays:
        return view.legal_moves[-1]
    cards, gap = {str(card): card for card in view.hand}, _gap_of_next_player(view)

    def worth(move: str) -> float:
        _, code, *named = move.split()
        card = cards[code]
        rest = frozenset(view.hand) - {card}
        suit = Suit(named[0]) if named else card.suit
        return _worth(view, card, suit, rest, gap) + rng.uniform(0, _WHIM)

    return max(plays, key=worth)


def _worth(
    view: EightsView, card: Card, suit: Suit, rest: frozenset[Card], gap: Suit | None
) -> float:
    cost = _KEEP_AN_EIGHT if card.rank is Rank.EIGHT else 0
    if not rest:
        return 1000
    followers = [
        c for c in rest if c.rank is not Rank.EIGHT and (c.suit is suit or c.rank is card.rank)
    ]
    skips = view.action_cards and card.rank in SKIPS
    if skips and len(view.counts) == 2:
        # Between two, a skip is another turn, which is worth what can be done with it.
        onward = [_worth(view, c, c.suit, rest - {c}, gap) for c in followers]
        wild = 1000 if len(rest) == 1 and min(rest).rank is Rank.EIGHT else -_EXTRA_TURN
        return _EXTRA_TURN + max(onward, default=wild)
    attack = _EXTRA_TURN if skips and view.counts[next_seat(view)] <= NEARLY_OUT else 0
    in_suit = sum(c.suit is suit for c in followers)
    suits_held = len({c.suit for c in rest if c.rank is not Rank.EIGHT})
    return attack + _EACH_FOLLOWER * in_suit + _THEIR_GAP * (suit is gap) + suits_held - cost


def next_seat(view: EightsView) -> int:
    return ((view.seat or 0) + view.direction) % len(view.counts)


def _gap_of_next_player(view: EightsView) -> Suit | None:
    """The suit on which they last had to draw, unless they have been given cards since."""
    seat = next_seat(view)
    for action in reversed(view.actions):
        if (action.victim == seat and action.penalty) or (action.seat == seat and action.debt):
            return None
        if action.seat == seat and action.kind == "draw":
            return action.suit
    return None
