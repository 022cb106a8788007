"""What players read about their saved lists."""

from collections import Counter
from collections.abc import Mapping

import cardcore
from cardbot.chat.replies import File, Reply, counted, literal, mention
from cardbot.chat.requests import NO_SERVER, Request
from cardbot.storage.card_lists import CardList
from cardcore import MAX_CARD_TEXT, MAX_LIST, ListError
from cogs.deck.packs import shown

HOW_TO_SAVE = "Save one like `!deck save loot: Sword, Shield, 3x Potion`."
TOO_MANY = f"A list holds up to {MAX_LIST} cards, and that would be more. Nothing was saved."

_ROOM, _ROOM_IN_NEWS = 1600, 400
_MESSAGE = 2000


def problem(error: ListError) -> str:
    text = literal(error.text[:200], 30)
    return {
        "empty": "I found no cards in that. Put each on its own line, or commas between them.",
        "too many": f"A list holds up to {MAX_LIST} cards, and {text} goes past that.",
        "too long": f"A card has up to {MAX_CARD_TEXT} characters, and {text} has more.",
        "no copies": f"{text} asks for no copies. Leave it out, or put it in quotes.",
    }[error.reason] + " Nothing was saved."


def all_lists(request: Request, sizes: Mapping[str, int]) -> Reply:
    if not sizes:
        return Reply(request.with_examples(f"There are no lists here yet. {HOW_TO_SAVE}"))
    title = "Your lists:" if request.server_id == NO_SERVER else "This server's lists:"
    lines = [
        counted(size, "{name}: {count} card", "{name}: {count} cards", name=shown(name))
        for name, size in sizes.items()
    ]
    text = "\n".join([title, *lines, _how_to_play(request)])
    if _length(text) > _MESSAGE:
        text = " ".join([title, *map(shown, sizes)])
    if _length(text) > _MESSAGE:
        text = " ".join([title, *(literal(name, 16) for name in sizes)])
    return Reply(text)


def one_list(request: Request, saved: CardList) -> Reply:
    one, many = "{name} has {count} card, by {author}.", "{name} has {count} cards, by {author}."
    blanks = {"name": shown(saved.name), "author": mention(saved.author_id)}
    title = counted(len(saved.texts), one, many, **blanks)
    cards, is_whole = _cards(saved.texts, "\n", _ROOM)
    if is_whole:
        return Reply(f"{title}\n{cards}")
    if request.can_attach:
        file = File("cards.txt", cardcore.write_list(saved.texts).encode())
        return Reply(f"{title} They are all in this file.", files=[file])
    return Reply(f"{title}\n{cards}\nTo send them all, I need the Attach Files permission here.")


def saved(request: Request, kept: CardList) -> Reply:
    one, many = "I saved {name}, with {count} card:", "I saved {name}, with {count} cards:"
    news = counted(len(kept.texts), one, many, name=shown(kept.name))
    cards, _ = _cards(kept.texts, ", ", _ROOM_IN_NEWS)
    return Reply(f"{news}\n{cards}\n{_how_to_play(request)}")


def added(kept: CardList, texts: list[str]) -> Reply:
    one = "I added {count} card to {name}, which now has {total}:"
    many = "I added {count} cards to {name}, which now has {total}:"
    news = counted(len(texts), one, many, name=shown(kept.name), total=len(kept.texts))
    cards, _ = _cards(texts, ", ", _ROOM_IN_NEWS)
    return Reply(f"{news}\n{cards}\nA deck that is already in play stays as it is.")


def question(old: CardList, *, deleting: bool) -> Reply:
    one, many = "{name} has {count} card.", "{name} has {count} cards."
    at_stake = counted(len(old.texts), one, many, name=shown(old.name))
    return Reply(f"{at_stake} {'Delete the list?' if deleting else 'Save over the list?'}")


def _how_to_play(request: Request) -> str:
    return f"To play with a list, give its name to {request.example('deck new')}."


def _cards(texts: list[str], separator: str, room: int) -> tuple[str, bool]:
    """Name as many cards as fit, and say whether that is all of them."""
    entries: list[str] = []
    for text, count in Counter(texts).items():
        entry = literal(text, MAX_CARD_TEXT) + (f" ×{count}" if count > 1 else "")
        if (room := room - _length(entry + separator)) < 0:
            return separator.join([*entries, "…"]), False
        entries.append(entry)
    return separator.join(entries), True


def _length(text: str) -> int:
    """An emoji counts as two, which is the stricter way to measure a message."""
    return len(text.encode("utf-16-le")) // 2
