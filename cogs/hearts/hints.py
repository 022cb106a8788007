"""The words of a hint at Hearts."""

from cardbot.wording import Text, counted, listed, tr
from cardbot.wording.cards import suit_name, the_card
from cardcore import HeartsView, Hint

_PASSES = {
    "moon": tr(
        "Pass {cards} and try to shoot the moon: it worked in {chance}% of the deals that I tried."
    ),
    "empty suit": tr("Pass {cards}: with no {suit} left, you could throw points on that suit."),
    "high cards": tr("Pass {cards}: high cards take tricks, and tricks can hold points."),
}
_PLAYS = {
    "moon": tr(
        "Play {cards} and try to shoot the moon: it worked in {chance}% of the deals that I tried."
    ),
    "only card": tr("Play {cards}: it is the only card that you may play."),
    "all alike": tr(
        "Play {cards}: your choices are all alike, since no card left is between them."
    ),
    "safe lead": tr("Play {cards}: the others hold only higher cards of that suit, so it is safe."),
    "unload": tr("Play {cards}: it cannot take this trick, so somebody else takes its points."),
    "duck": tr("Play {cards}: it is your highest card that cannot take this trick."),
    "discard": tr(
        "Play {cards}: you cannot follow suit, so safely shed your highest card in {suit}."
    ),
    "free trick": tr(
        "Play {cards}: you are last and the trick has no points, so your highest card is safe."
    ),
}


def sentence(hint: Hint, view: HeartsView) -> Text:
    if hint.kind != "tried":
        message = (_PASSES if view.choosing else _PLAYS)[hint.kind]
    elif view.choosing:
        message = counted(
            hint.count,
            "Pass {cards}: that did best in the deals that I tried, for about {count} point.",
            "Pass {cards}: that did best in the deals that I tried, for about {count} points.",
        )
    else:
        message = counted(
            hint.count,
            "Play {cards}: it did best in the deals that I tried, "
            "where you ended this hand with about {count} point.",
            "Play {cards}: it did best in the deals that I tried, "
            "where you ended this hand with about {count} points.",
        )
    message = message.fill(cards=listed(map(the_card, hint.cards)), chance=hint.chance)
    return message.fill(suit=suit_name(hint.suit)) if hint.suit else message
