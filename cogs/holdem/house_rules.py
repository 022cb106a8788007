"""What the opener of a hold'em table may choose."""

import math

from cardbot.matches.house_rules.book import AS_USUAL, Chosen, RuleBook
from cardbot.matches.house_rules.kinds import LENGTH, Blinds, Number

_QUICKEST_HAND_SECONDS = 60


def _blinds_to_suit(rules: Chosen) -> Chosen:
    """A rule of thumb, so that a timed game is neither over early nor still level at its end.

    A hand is taken to last a minute, or half the clock if that is longer. The doublings are spread
    so that the big blind grows to a whole starting stack at about the finishing time.
    """
    if "length" not in rules:
        return AS_USUAL
    hands = rules["length"] / max(_QUICKEST_HAND_SECONDS, rules["clock"] / 2)
    doublings = max(1, math.log2(rules["chips"] / (2 * rules["blind"])))
    _, lowest, highest = RULES.limits["double_every"]
    return {"double_every": min(max(round(hands / doublings), lowest), highest)}


RULES = RuleBook(
    "holdem",
    LENGTH,
    Number(
        "chips",
        "Chips each",
        example="chips 500",
        says="{} chips each",
        words=("chips", "stack", "stacks", "starting chips", "starting stack", "buy-in", "buy in"),
    ),
    Blinds(
        "blind",
        "First blinds",
        example="blinds 5/10",
        says="blinds from {}",
        words=("blinds", "blind", "small blind"),
    ),
    Number(
        "double_every",
        "Hands until the blinds double",
        example="double every 10",
        says="blinds double every {} hands",
        says_of_one="blinds double every hand",
        words=("double every", "doubling every", "blinds double every", "blinds up every"),
        unit="hand",
        usually="Usually {}, or to suit the length",
    ),
    suited=_blinds_to_suit,
)
