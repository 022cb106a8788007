"""The words of a hint at Crazy Eights."""

from cardbot.wording import Message, Text, counted, tr
from cardbot.wording.cards import suit_name, the_card
from cardcore import EightsView, Hint

_PLAYS = {
    "last card": tr("Play {card}: it is your last card, so you win."),
    "stack": tr("Play {card}: the next player must play a 2 or draw {count}."),
    "only card": tr("Play {card}: it is your only card that fits."),
    "save eight": tr("Play {card}: only an eight fits otherwise, and eights are worth saving."),
    "long suit": tr("Play {card}: you can follow it with {count} more of the same suit."),
    "close call": tr("Play {card}: it fits, and I found no card that is clearly better."),
}


def sentence(hint: Hint, view: EightsView) -> Text:
    if hint.kind != "stuck":
        return _for_a_card(hint, view).fill(card=the_card(hint.cards[0]), count=hint.count)
    if view.debt:
        return tr("Draw {count}: you have no 2 to answer with.", count=view.debt)
    if hint.move == "draw":
        return tr("Draw: none of your cards fits.")
    return tr("Pass: none of your cards fits, and you cannot draw.")


def _for_a_card(hint: Hint, view: EightsView) -> Message:
    if hint.suit and hint.count:
        message = tr("Play {card} and name {suit}: eights are wild, and that suit is your longest.")
        return message.fill(suit=suit_name(hint.suit))
    if hint.suit:
        message = tr("Play {card} and name {suit}: you hold only eights, which fit any suit.")
        return message.fill(suit=suit_name(hint.suit))
    if hint.kind != "skip":
        return _PLAYS[hint.kind]
    if len(view.counts) == 2:
        return tr("Play {card}: your opponent misses a turn, so you go again.")
    return counted(
        hint.count,
        "Play {card}: the next player has only {count} card, and will miss a turn.",
        "Play {card}: the next player has only {count} cards, and will miss a turn.",
    )
