"""How to play hold'em."""

from cardbot import pictures
from cardbot.matches.house_rules.book import Chosen
from cardbot.matches.presenters import Guide
from cardbot.pictures import RankedHand
from cardbot.wording import Text, counted, joined, lines, tr, tr_in
from cardcore import Card


def _hand(name: Text, codes: str, counting: int = 5) -> RankedHand:
    return RankedHand(name, [*map(Card.parse, codes.split())], counting)


HANDS = (
    _hand(tr_in("poker hand", "Royal flush"), "AS KS QS JS 10S"),
    _hand(tr_in("poker hand", "Straight flush"), "9H 8H 7H 6H 5H"),
    _hand(tr_in("poker hand", "Four of a kind"), "QC QD QH QS 4D", 4),
    _hand(tr_in("poker hand", "Full house"), "KC KD KS 7H 7C"),
    _hand(tr_in("poker hand", "Flush"), "AD JD 8D 6D 2D"),
    _hand(tr_in("poker hand", "Straight"), "8C 7D 6S 5H 4C"),
    _hand(tr_in("poker hand", "Three of a kind"), "7C 7D 7S KH 2C", 3),
    _hand(tr_in("poker hand", "Two pair"), "JH JS 4C 4D 9S", 4),
    _hand(tr_in("poker hand", "Pair"), "9C 9H KD 6S 3C", 2),
    _hand(tr_in("poker hand", "High card"), "AH JC 8S 5D 2C", 1),
)
_IN_ORDER = tr("Best first: {hands}.", hands=joined(", ", (hand.name for hand in HANDS)))


def guide(rules: Chosen) -> Guide:
    if "length" in rules:
        aim = tr("**Aim:** Have the most chips when time is up. You start with {chips}.")
    else:
        aim = tr("**Aim:** Win all the chips. You start with {chips}.")
    text = lines(
        aim.fill(chips=rules["chips"]),
        tr(
            "You get two cards, and share five on the **board**, betting as they come. The best "
            "five of seven wins the **pot**."
        ),
        tr(
            "**A turn:** **Check** stays in for free, **Call** matches a bet, **Raise** increases "
            "it, and **Fold** gives up the hand."
        ),
        tr("The **button** marks the dealer. Two players must bet first: the **blinds**."),
        counted(
            rules["double_every"],
            "Blinds start at {small}/{big}, and double every hand.",
            "Blinds start at {small}/{big}, and double every {count} hands.",
            small=rules["blind"],
            big=2 * rules["blind"],
        ),
    )
    return Guide(text, pictures.ranking(HANDS, _IN_ORDER), _IN_ORDER)
