"""The packs that a player can choose from: ours, and the lists that were saved here."""

import cardcore
from cardbot.chat.replies import literal
from cardbot.chat.requests import NO_SERVER, Request
from cardbot.commands.card_options import Decks, NewDeck
from cardbot.commands.list_options import MAX_NAME, key_of
from cardbot.commands.options import read_count
from cardbot.commands.words import Person, TypedArguments, Words
from cardbot.errors import RefusalError
from cardbot.storage import card_lists
from cardbot.storage.card_lists import CardList, Owner
from cardbot.storage.store import Store
from cardbot.wording import counted, lines, tr
from cardcore import MAJORS, MAX_DECKS, MAX_LIST, STANDARD, TAROT, Pack

_OURS = {pack.name: pack for pack in (STANDARD, TAROT, MAJORS)}


async def choose(store: Store, request: Request, wanted: NewDeck) -> tuple[int, Pack]:
    """Return how many decks are wanted, and of what. Refuses what no table can have."""
    count, pack = wanted.decks, await _pack(store, request, wanted.pack)
    # `loot 2` is two decks of `loot`, unless a list is called that.
    name, _, last = key_of(wanted.pack).rpartition(" ")
    if (
        pack is None
        and name
        and count == 1
        and cardcore.resembles_count(last, phrases=request.phrases)
    ):
        count, pack = read_count(last, request.phrases), await _pack(store, request, name)
    if pack is None:
        ours = tr("You can also choose 1 to {most} decks, `tarot` or `majors`.", most=MAX_DECKS)
        raise RefusalError(lines(no_such_list(request, wanted.pack).text, ours))
    if wanted.jokers and pack != STANDARD:
        raise RefusalError(tr("Jokers go only with the standard cards. Nothing has changed."))
    if pack not in _OURS.values() and count * len(pack.cards) > MAX_LIST:
        raise RefusalError(
            counted(
                count,
                "A table holds up to {most} of your own cards, and {count} deck of "
                "{name} would be more. Nothing has changed.",
                "A table holds up to {most} of your own cards, and {count} decks of "
                "{name} would be more. Nothing has changed.",
                most=MAX_LIST,
                name=shown(pack.name),
            )
        )
    return count, pack


async def _pack(store: Store, request: Request, name: str) -> Pack | None:
    if not name:
        return STANDARD
    if ours := _our_pack(request, name):
        return ours
    found = await find_list(store, request, name)
    return Pack.from_texts(found.name, found.texts) if found else None


def _our_pack(request: Request, name: str) -> Pack | None:
    return _OURS.get(request.phrases.meaning("pack", key_of(name)) or "")


async def find_list(store: Store, request: Request, name: str) -> CardList | None:
    return await store.read(card_lists.get, owner_of(request), key_of(name))


def owner_of(request: Request) -> Owner:
    """All DMs and user installs share one `server_id`, so there the lists are the person's."""
    return Owner(request.server_id, request.user_id if request.server_id == NO_SERVER else 0)


def check_name(request: Request, name: str) -> None:
    """Refuse a name by which `!deck new` could not find a list."""
    if len(name) > MAX_NAME:
        raise RefusalError(
            tr(
                "A name has up to {most} characters, and {name} has more. "
                "End it with a colon, as in {command}.",
                most=MAX_NAME,
                name=shown(name),
                command=request.example("deck save loot: Sword, Shield"),
            )
        )
    if not any(map(str.isalpha, name)):
        raise RefusalError(tr("A name needs a letter, and {name} has none.", name=shown(name)))
    is_taken = _our_pack(request, name) or key_of(name) in ("", "help")
    typed = TypedArguments(name, Person(0, ""), {}, {}, phrases=request.phrases)
    read = Decks("").take(Words(typed, remarks=False), None)
    if is_taken or read is None or key_of(read.pack) != key_of(name):
        raise RefusalError(
            tr(
                "{command} reads {name} as something else, such as a "
                "number, jokers or one of my packs. Choose another name.",
                command=request.example("deck new"),
                name=shown(name),
            )
        )


def no_such_list(request: Request, name: str) -> RefusalError:
    return RefusalError(
        tr(
            "I have no list called {name} here, so nothing has changed. "
            "{command} shows what there is.",
            name=shown(name),
            command=request.example("deck list"),
        )
    )


def shown(name: str) -> str:
    return literal(name[:200], MAX_NAME)
