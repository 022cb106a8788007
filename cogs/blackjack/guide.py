"""How to play blackjack. No house rule changes it."""

from cardbot.matches.presenters import Guide
from cardbot.wording import lines, tr


def guide() -> Guide:
    text = lines(
        tr("**Aim:** Get closer to 21 than the dealer. Over 21 is **bust**, and loses."),
        tr("Face cards are 10, and an ace is 11 or 1. A total with an ace as 11 is **soft**."),
        tr(
            "**A turn:** **Hit** takes a card, and **Stand** stops. **Double** takes one last "
            "card, for twice the points. **Split** makes a pair into two hands; split aces get "
            "one card each."
        ),
        tr("The dealer then draws to 17, and stands on a soft 17."),
        tr(
            "**Scoring:** A hand wins or loses 2 points, and a tie is a **push**. A "
            "**blackjack**, 21 as dealt, wins 3."
        ),
    )
    return Guide(text)
