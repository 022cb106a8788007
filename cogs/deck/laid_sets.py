"""Adding the cards that a player has just laid down to one of their earlier sets."""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from cardbot.chat.channels import REQUEST_ERRORS
from cardbot.chat.controls import Menu, MenuItem
from cardbot.chat.replies import Reply, codes, mention
from cardbot.chat.requests import Request
from cardbot.errors import RefusalError
from cardbot.storage.card_codes import written
from cardbot.storage.deck_controls import Action
from cardbot.wording import Language, computed, lines, tr
from cardbot.wording.cards import card_name
from cardcore import STANDARD, Pack, Table, TableCard
from cogs.deck.dealer import Dealer
from cogs.deck.guards import Guard
from cogs.deck.naming import listing

NAME = "add-to-set"

# Discord's limits for a menu.
_MOST_OPTIONS = 25
_LONGEST_LABEL = 100


def menus(user_id: int, table: Table) -> list[Menu]:
    """Only the player knows their game's rules, so every earlier set is offered."""
    options = [
        MenuItem(computed(partial(_label, table.pack, cards)), str(place))
        for place, cards in enumerate(table.laid[user_id][:-1])
    ]
    prompt = tr("Add to an earlier set…")
    menu = Menu(NAME, prompt, options[-_MOST_OPTIONS:], _mark(user_id, table), picks=1)
    return [menu] if options else []


async def picked(dealer: Dealer, request: Request, argument: str) -> None:
    (seen, place), user_id = argument.split(), request.user_id

    def join(table: Table) -> tuple[Table, None]:
        if seen != _mark(user_id, table):
            raise RefusalError(tr("Those aren't your sets as they lie now. Nothing has changed."))
        return table.join_sets(user_id, int(place)), None

    request.need_allowed_channel()
    table, _ = await dealer.move(request, Guard.NONE, Action.LAY, join)
    with suppress(*REQUEST_ERRORS):  # the sets have changed, so that must still be said
        await request.remove_controls()
    news = tr("{player} adds to a set, which is now", player=mention(user_id))
    await request.send(Reply(lines(news, listing(table.pack, table.laid[user_id][int(place)]))))


def _label(pack: Pack, cards: Sequence[TableCard], language: Language) -> str:
    names = (language.word(card_name(card)) for card in cards)
    return (codes(cards) if pack == STANDARD else ", ".join(names))[:_LONGEST_LABEL]


def _mark(user_id: int, table: Table) -> str:
    """Tells one player's sets from another's, and from the same player's at another time."""
    sets = ",".join(map(written, table.laid.get(user_id, ())))
    return f"{zlib.crc32(f'{user_id} {sets}'.encode()):x}"
