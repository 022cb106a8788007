"""The words of a hint at blackjack."""

from cardbot.wording import Text, tr
from cardcore import BlackjackView, Hint

_SENTENCES = {
    "cannot bust": tr("Hit: no card can bust you, and {total} can be improved."),
    "too low": tr(
        "Hit: {total} wins only if the dealer busts, which happens about {chance}% of the time."
    ),
    "let them bust": tr(
        "Stand: the dealer busts about {chance}% of the time with that card showing, "
        "and a hit would bust you about {against}%."
    ),
    "high enough": tr("Stand: a hit would bust your {total} about {chance}% of the time."),
    "good total": tr("Stand: {total} wins or ties about {chance}% of the time against that card."),
    "favourite": tr(
        "Double: with one more card you win about {chance}% of the time, and lose about {against}%."
    ),
    "two aces": tr("Split: each ace then makes 21 with any ten or picture card."),
    "weak dealer": tr(
        "Split: the dealer busts about {chance}% of the time with that card showing, "
        "so play two hands."
    ),
    "chart": tr("Split: the book rates two fresh hands above your {total} against that card."),
}


def sentence(hint: Hint, view: BlackjackView) -> Text:
    assert view.active is not None
    total = view.hands[view.active].total
    return _SENTENCES[hint.kind].fill(total=total, chance=hint.chance, against=hint.against)
