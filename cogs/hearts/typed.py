"""Hearts moves as people type them. Refusals are public, so none depends on anybody's cards."""

from collections.abc import Sequence

from cardbot.errors import RefusalError
from cardbot.matches.taking.typed_cards import CANNOT_BE_PLAYED, HOW_TO_PLAY, play_in
from cardbot.wording import Text, joined, tr
from cardbot.wording.cards import suit_name
from cardcore import Card, HeartsView, NotACardError, Suit, parse_cards
from cardcore.parsing.phrases import Phrases
from cogs.hearts.news import QUEEN

NOT_BROKEN = tr("Hearts can't be led until a heart or the Queen of Spades has been played.")
_HOW_TO_PASS = tr("Open your hand, and use its **Pass three cards** menu.")


def sounds_like_a_move(text: str, phrases: Phrases) -> bool:
    play = play_in(text, phrases)
    return play.named is None if play else _is_a_pass(text, phrases)


def _is_a_pass(text: str, phrases: Phrases) -> bool:
    words = text.replace(":", " ").replace(",", " ").split()
    verb = phrases.at_start("hearts_move", words)
    try:
        cards = parse_cards(" ".join(words[verb[1] if verb else 0 :]), phrases=phrases)
    except NotACardError:
        return False
    return bool(cards or verb[1] == len(words)) if verb else len(set(cards)) == 3


def read_move(view: HeartsView, legal: Sequence[str], text: str, phrases: Phrases) -> str:
    play = play_in(text, phrases)
    if view.choosing:
        why = (
            tr("First pass three cards.") if play else tr("A pass is secret, so it can't be typed.")
        )
        raise RefusalError(joined(" ", [why, _HOW_TO_PASS]))
    if play is None:
        raise RefusalError(tr("It is your turn to play one card. You can't pass now."))
    if play.card is None or play.named:
        raise RefusalError(HOW_TO_PLAY)
    if (move := f"play {play.card}") in legal:
        return move
    raise RefusalError(_why_not(play.card, view))


def _why_not(card: Card, view: HeartsView) -> Text:
    """Go by the card and the table alone, so that it is the same whether or not it is held."""
    if not view.trick and not view.tricks:
        return tr("The first trick is led with the 2 of Clubs.")
    if not view.trick:
        is_early = card.suit is Suit.HEARTS and not view.hearts_broken
        return NOT_BROKEN if is_early else CANNOT_BE_PLAYED
    if card.suit is (led := view.trick[0].card.suit):
        return CANNOT_BE_PLAYED
    if not view.tricks and (card.suit is Suit.HEARTS or card == QUEEN):
        return tr("Follow Clubs if you can. The first trick may hold no points.")
    return tr("That card can't be played. Follow {suit} if you can.", suit=suit_name(led))
