"""The viewer's own two cards, and the best hand that they make so far."""

from cardbot.wording import Text, computed, tr, tr_in
from cardcore import WAR_ORDER, Card, HoldemView, PokerRank, Rank, poker_rank

# What two cards make before the flop, by the higher rank: unpaired, and then paired.
_STARTING_HANDS = {
    Rank.TWO: (tr("High card, two"), tr("Pair of twos")),
    Rank.THREE: (tr("High card, three"), tr("Pair of threes")),
    Rank.FOUR: (tr("High card, four"), tr("Pair of fours")),
    Rank.FIVE: (tr("High card, five"), tr("Pair of fives")),
    Rank.SIX: (tr("High card, six"), tr("Pair of sixes")),
    Rank.SEVEN: (tr("High card, seven"), tr("Pair of sevens")),
    Rank.EIGHT: (tr("High card, eight"), tr("Pair of eights")),
    Rank.NINE: (tr("High card, nine"), tr("Pair of nines")),
    Rank.TEN: (tr("High card, ten"), tr("Pair of tens")),
    Rank.JACK: (tr("High card, jack"), tr("Pair of jacks")),
    Rank.QUEEN: (tr("High card, queen"), tr("Pair of queens")),
    Rank.KING: (tr("High card, king"), tr("Pair of kings")),
    Rank.ACE: (tr("High card, ace"), tr("Pair of aces")),
}
# By category, where a hand's whole name is too long for the picture.
_SHORT_NAMES = {
    2: tr_in("poker hand", "Two pair"),
    3: tr_in("poker hand", "Three of a kind"),
    4: tr_in("poker hand", "Straight"),
    5: tr_in("poker hand", "Flush"),
    6: tr_in("poker hand", "Full house"),
    7: tr_in("poker hand", "Four of a kind"),
    8: tr_in("poker hand", "Straight flush"),
}


def own_cards(view: HoldemView) -> list[Card]:
    return [] if view.seat is None else [card for card in view.seats[view.seat].cards if card]


def name(view: HoldemView) -> Text:
    cards = own_cards(view)
    if view.board:
        return computed(poker_rank([*cards, *view.board]).name_in)
    low, high = sorted((card.rank for card in cards), key=WAR_ORDER.ranks.index)
    high_card, pair = _STARTING_HANDS[high]
    return pair if low is high else high_card


def short_name(view: HoldemView) -> Text:
    return shortened(poker_rank([*own_cards(view), *view.board])) if view.board else name(view)


def shortened(hand: PokerRank) -> Text:
    return _SHORT_NAMES.get(hand.pattern.category) or computed(hand.name_in)
