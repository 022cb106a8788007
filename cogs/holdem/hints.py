"""The words of a hint at hold'em."""

from cardbot.wording import Text, counted, tr
from cardcore import Hint, HoldemView

# By the kind of reason, and then the move as its button names it.
_SENTENCES = {
    "strong": {
        "bet": tr("Bet {amount}: build the pot, since I put your chance at about {chance}%."),
        "raise": tr(
            "Raise to {amount}: build the pot, since I put your chance at about {chance}%."
        ),
        "all-in": tr("Go all-in: your cards are strong, and I put your chance at about {chance}%."),
    },
    "bluff": {
        "bet": tr(
            "Bet {amount} as a bluff: it may win at once, "
            "and I put your cards' chance at about {chance}%."
        ),
        "raise": tr(
            "Raise to {amount} as a bluff: it may win at once, "
            "and I put your cards' chance at about {chance}%."
        ),
        "all-in": tr(
            "Go all-in as a bluff: it may win at once, "
            "and I put your cards' chance at about {chance}%."
        ),
    },
    "trap": {
        "check": tr("Check, to hide a strong hand: I put your chance at about {chance}%."),
        "call": tr("Just call, to hide a strong hand: I put your chance at about {chance}%."),
    },
    "wary": {
        "fold": tr("Fold: a rival opened the last hand all-in, and these cards are not strong.")
    },
    "free": {"check": tr("Check: it costs nothing, and I put your chance at about {chance}%.")},
    "good odds": {
        "call": tr(
            "Call: it pays if you win {against}% of the time, "
            "and I put your chance at about {chance}%."
        )
    },
    "bad odds": {
        "fold": tr(
            "Fold: a call pays only if you win {against}% of the time, "
            "and I put your chance at about {chance}%."
        )
    },
    "thin odds": {
        "fold": tr(
            "Fold: a call breaks even if you win {against}% of the time, "
            "and your chance of about {chance}% leaves too thin a margin."
        )
    },
}


def sentence(hint: Hint, view: HoldemView) -> Text:
    if hint.kind == "short stack":
        return counted(
            hint.count,
            "Go all-in: at most {count} big blind is at stake, and your cards are above average.",
            "Go all-in: at most {count} big blinds are at stake, and your cards are above average.",
        )
    move, _, size = hint.move.partition(" ")
    amount = int(size or 0)
    if amount and amount == view.raises[-1][1]:
        move = "all-in"
    elif amount and not any(seat.bet for seat in view.seats):
        move = "bet"
    return _SENTENCES[hint.kind][move].fill(amount=amount, chance=hint.chance, against=hint.against)
