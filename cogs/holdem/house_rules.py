"""What the opener of a hold'em table may choose."""

import math

from cardbot.matches.house_rules.book import AS_USUAL, Chosen, RuleBook
from cardbot.matches.house_rules.kinds import LENGTH, Blinds, Number
from cardbot.wording import counted, tr

_QUICKEST_HAND_SECONDS = 60


def _doubling_for_length(rules: Chosen) -> Chosen:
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
        tr("Chips each"),
        typed="chips 500",
        in_the_help=tr("chips each"),
        says=lambda chips: counted(chips, "{count} chip each", "{count} chips each"),
    ),
    Blinds(
        "blind",
        tr("First blinds"),
        typed="blinds 5/10",
        in_the_help=tr("first blinds"),
    ),
    Number(
        "double_every",
        tr("Hands until the blinds double"),
        typed="double every 10",
        in_the_help=tr("hands until the blinds double"),
        says=lambda hands: counted(
            hands, "blinds double every hand", "blinds double every {count} hands"
        ),
        has_unit=True,
        usually=tr("Usually {value}, or to suit the length"),
    ),
    defaults=_doubling_for_length,
)
