"""Simple ways to play Hearts, to measure the computer against. Each takes a view, as it does."""

from random import Random

from cardcore import Card, Match, Rank, Suit

QUEEN = Card.parse("QS")
_HEIGHTS = {rank: height for height, rank in enumerate(Rank)}


def _danger(card):
    if card.suit is Suit.SPADES and card.rank in (Rank.QUEEN, Rank.KING, Rank.ACE):
        return 100 if card == QUEEN else 50 + _HEIGHTS[card.rank]
    return _HEIGHTS[card.rank] + (1.5 if card.suit is Suit.HEARTS else 0)


def _passing(cards):
    return "pass " + " ".join(map(str, cards))


def _winning(view):
    return max(play.card for play in view.trick if play.card.suit is view.trick[0].card.suit)


def ducker(view, rng):
    """Is rid of its most dangerous cards first, and takes no trick that it can lose."""
    if view.choosing:
        return _passing(sorted(view.hand, key=_danger)[-3:])
    if not view.trick:
        return f"play {min(view.playable, key=_danger)}"
    if view.playable[0].suit is not view.trick[0].card.suit:
        return f"play {max(view.playable, key=_danger)}"
    if losing := [card for card in view.playable if card < _winning(view)]:
        return f"play {losing[-1]}"
    cards = [card for card in view.playable if card != QUEEN] or [QUEEN]
    return f"play {cards[-1] if len(view.trick) == 3 else cards[0]}"


def shedder(view, rng):
    """Empties its shortest suits, high cards first, and leads spades to drive out the queen."""

    def shortest_then_highest(card):
        length = sum(other.suit is card.suit for other in view.hand)
        return card.suit is Suit.SPADES, length, -_HEIGHTS[card.rank]

    if view.choosing:
        return _passing(sorted(view.hand, key=shortest_then_highest)[:3])
    plays = [play for trick in view.tricks for play in trick.plays]
    queen_is_out = QUEEN not in [*view.hand, *(play.card for play in plays)]
    low_spades = [card for card in view.playable if card.suit is Suit.SPADES and card < QUEEN]
    if not view.trick and queen_is_out and low_spades:
        return f"play {low_spades[-1]}"
    suit = view.trick[0].card.suit if view.trick else None
    is_early = len(view.tricks) < 3 and suit in (None, Suit.CLUBS, Suit.DIAMONDS)
    if is_early and QUEEN not in [*view.playable, *(play.card for play in view.trick)]:
        return f"play {min(view.playable, key=shortest_then_highest)}"
    return ducker(view, rng)


def at_random(view, rng):
    if view.choosing:
        return _passing(rng.sample(view.hand, 3))
    return f"play {rng.choice(view.playable)}"


def hands_against(rival, player, hands, seed=0):
    """Yield a seat and a result for each hand that `player`, or the computer, plays against three.

    Each match is of four hands, so that every direction of pass comes up as often.
    """
    deals, rng = Random(seed), Random(seed)
    for number in range(hands // 4):
        match, seat = Match.start("hearts", 4, deals.randbytes(32), options={"to": 200}), number % 4
        while match.hands_finished < 4:
            style = player if match.to_move == seat else rival
            view = match.seen_by(match.to_move)
            match = match.play(style(view, rng) if style else match.advice(rng))
        yield from ((seat, result) for result in match.seen_by(None).results)
