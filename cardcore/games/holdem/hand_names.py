"""The names of poker hands. Each is a whole message, and so is each form of a rank."""

from typing import NamedTuple

from cardcore.games.wording import Wording

ROYAL_FLUSH = 9


class Pattern(NamedTuple):
    """All of a hand that its name tells. Ranks count from 0 for a two."""

    category: int
    """From 0 for a high card, up to `ROYAL_FLUSH`."""
    rank: int
    other: int
    """The rank of the lower of two pairs, or of a full house's pair."""


def hand_name(pattern: Pattern, say: Wording) -> str:
    ranks = _ranks(pattern, say)
    return (
        say.tr_in("poker hand", "High card, {rank}", **ranks),
        say.tr_in("poker hand", "Pair of {ranks}", **ranks),
        say.tr_in("poker hand", "Two pair, {ranks} and {others}", **ranks),
        say.tr_in("poker hand", "Three of a kind, {ranks}", **ranks),
        say.tr_in("poker hand", "Straight, {rank} high", **ranks),
        say.tr_in("poker hand", "Flush, {rank} high", **ranks),
        say.tr_in("poker hand", "Full house, {ranks} full of {others}", **ranks),
        say.tr_in("poker hand", "Four of a kind, {ranks}", **ranks),
        say.tr_in("poker hand", "Straight flush, {rank} high", **ranks),
        say.tr_in("poker hand", "Royal flush"),
    )[pattern.category]


def name_mid_sentence(pattern: Pattern, say: Wording) -> str:
    ranks = _ranks(pattern, say)
    return (
        say.tr_in("poker hand, mid-sentence", "high card, {rank}", **ranks),
        say.tr_in("poker hand, mid-sentence", "pair of {ranks}", **ranks),
        say.tr_in("poker hand, mid-sentence", "two pair, {ranks} and {others}", **ranks),
        say.tr_in("poker hand, mid-sentence", "three of a kind, {ranks}", **ranks),
        say.tr_in("poker hand, mid-sentence", "straight, {rank} high", **ranks),
        say.tr_in("poker hand, mid-sentence", "flush, {rank} high", **ranks),
        say.tr_in("poker hand, mid-sentence", "full house, {ranks} full of {others}", **ranks),
        say.tr_in("poker hand, mid-sentence", "four of a kind, {ranks}", **ranks),
        say.tr_in("poker hand, mid-sentence", "straight flush, {rank} high", **ranks),
        say.tr_in("poker hand, mid-sentence", "royal flush"),
    )[pattern.category]


def _ranks(pattern: Pattern, say: Wording) -> dict[str, str]:
    one = (
        say.tr_in("rank, singular", "two"),
        say.tr_in("rank, singular", "three"),
        say.tr_in("rank, singular", "four"),
        say.tr_in("rank, singular", "five"),
        say.tr_in("rank, singular", "six"),
        say.tr_in("rank, singular", "seven"),
        say.tr_in("rank, singular", "eight"),
        say.tr_in("rank, singular", "nine"),
        say.tr_in("rank, singular", "ten"),
        say.tr_in("rank, singular", "jack"),
        say.tr_in("rank, singular", "queen"),
        say.tr_in("rank, singular", "king"),
        say.tr_in("rank, singular", "ace"),
    )
    many = (
        say.tr_in("rank, plural", "twos"),
        say.tr_in("rank, plural", "threes"),
        say.tr_in("rank, plural", "fours"),
        say.tr_in("rank, plural", "fives"),
        say.tr_in("rank, plural", "sixes"),
        say.tr_in("rank, plural", "sevens"),
        say.tr_in("rank, plural", "eights"),
        say.tr_in("rank, plural", "nines"),
        say.tr_in("rank, plural", "tens"),
        say.tr_in("rank, plural", "jacks"),
        say.tr_in("rank, plural", "queens"),
        say.tr_in("rank, plural", "kings"),
        say.tr_in("rank, plural", "aces"),
    )
    return {"rank": one[pattern.rank], "ranks": many[pattern.rank], "others": many[pattern.other]}
