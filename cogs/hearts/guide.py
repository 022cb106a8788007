"""How to play Hearts."""

from cardbot.matches.house_rules.book import Chosen
from cardbot.matches.presenters import Guide
from cardbot.wording import lines, tr


def guide(rules: Chosen) -> Guide:
    text = lines(
        tr(
            "**Aim:** Avoid points. When somebody reaches {points}, the lowest score wins.",
            points=rules["to"],
        ),
        tr("In three hands out of four, you first **pass** three cards that you don't want."),
        tr(
            "**A turn:** Play a card. **Follow** the first card's suit if you can. The highest of "
            "that suit takes all four, a **trick**, and **leads** the next. Aces are high."
        ),
        tr("Hearts can't be led until a heart or the queen of spades has **broken** them."),
        tr(
            "**Scoring:** Each heart that you take is 1 point, and that queen 13. Take all 26 to "
            "**shoot the moon**: the others score them instead."
        ),
    )
    return Guide(text)
