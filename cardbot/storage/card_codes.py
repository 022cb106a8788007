"""The short word that stands for a card, in the database and in menus. Neither may ever change."""

import hashlib
from collections.abc import Iterable
from functools import lru_cache

from cardcore import JOKER, Pack, TableCard, TarotCard, TextCard


def code_of(card: TableCard) -> str:
    if isinstance(card, TextCard):
        return hashlib.sha256(card.name.encode()).hexdigest()[:12]
    if isinstance(card, TarotCard):
        return f"{card.suit or 'Major'}{card.number}"
    return str(card)


def written(cards: Iterable[TableCard]) -> str:
    return " ".join(map(code_of, cards))


@lru_cache(maxsize=32)
def cards_by_code(pack: Pack) -> dict[str, TableCard]:
    return {code_of(card): card for card in (*pack.cards, JOKER)}
