"""How to play Crazy Eights."""

from cardbot.matches.house_rules.book import Chosen
from cardbot.matches.presenters import Guide
from cardbot.wording import lines, tr

_DRAW_ONE = tr("You may **draw** one card a turn, and then play or **pass**.")
_KEEP_DRAWING = tr("**Draw** takes cards until one fits. After that, play a card or pass.")
_ACTIONS = tr(
    "A 2 makes the next player draw two and miss a turn. A queen skips them. An ace reverses the "
    "order."
)
_STACKING = tr("You can **stack** a 2 on a 2: the next player then draws for them all.")


def guide(rules: Chosen) -> Guide:
    text = lines(
        tr("**Aim:** Be the first to play all your cards. There are no points."),
        tr(
            "**A turn:** Play a card of the top card's suit or rank. An 8 is **wild**: it goes on "
            "any card, and you name the next suit."
        ),
        _KEEP_DRAWING if rules["keep_drawing"] else _DRAW_ONE,
        _ACTIONS if rules["actions"] else None,
        _STACKING if rules["stacking"] else None,
    )
    return Guide(text)
