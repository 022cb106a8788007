"""What players read about their saved lists."""

from collections import Counter
from collections.abc import Mapping

import cardcore
from cardbot.chat.replies import File, Reply, literal, mention
from cardbot.chat.requests import NO_SERVER, Request
from cardbot.storage.card_lists import CardList
from cardbot.wording import Language, Phrase, computed, counted, joined, lines, tr
from cardcore import MAX_CARD_TEXT, MAX_LIST, ListError
from cogs.deck.packs import shown

TOO_MANY = tr(
    "A list holds up to {most} cards, and that would be more. Nothing was saved.", most=MAX_LIST
)

_NO_LISTS = tr(
    "There are no lists here yet. Save one like `!deck save loot: Sword, Shield, 3x Potion`."
)
_PROBLEMS = {
    "empty": tr("I found no cards in that. Put each on its own line, or commas between them."),
    "too many": tr("A list holds up to {most} cards, and {card} goes past that.", most=MAX_LIST),
    "too long": tr("A card has up to {most} characters, and {card} has more.", most=MAX_CARD_TEXT),
    "no copies": tr("{card} asks for no copies. Leave it out, or put it in quotes."),
}
_ROOM, _ROOM_IN_NEWS = 1600, 400
_MESSAGE = 2000


def problem(error: ListError) -> Phrase:
    reason = _PROBLEMS[error.reason].fill(card=literal(error.text[:200], 30))
    return joined(" ", [reason, tr("Nothing was saved.")])


def all_lists(request: Request, sizes: Mapping[str, int]) -> Reply:
    if not sizes:
        return Reply(request.with_examples(_NO_LISTS))
    title = tr("Your lists:") if request.server_id == NO_SERVER else tr("This server's lists:")
    rows = [
        counted(size, "{name}: {count} card", "{name}: {count} cards", name=shown(name))
        for name, size in sizes.items()
    ]
    in_full = lines(title, *rows, _how_to_play(request))

    def fitted(language: Language) -> str:
        text = language.word(in_full)
        if _length(text) > _MESSAGE:
            text = " ".join([language.word(title), *map(shown, sizes)])
        if _length(text) > _MESSAGE:
            text = " ".join([language.word(title), *(literal(name, 16) for name in sizes)])
        return text

    return Reply(computed(fitted))


def one_list(request: Request, saved: CardList) -> Reply:
    title = counted(
        len(saved.texts),
        "{name} has {count} card, by {author}.",
        "{name} has {count} cards, by {author}.",
        name=shown(saved.name),
        author=mention(saved.author_id),
    )
    cards, is_whole = _cards(saved.texts, "\n", _ROOM)
    if is_whole:
        return Reply(lines(title, cards))
    if request.can_attach:
        file = File("cards.txt", cardcore.write_list(saved.texts).encode())
        return Reply(joined(" ", [title, tr("They are all in this file.")]), files=[file])
    cannot_attach = tr("To send them all, I need the Attach Files permission here.")
    return Reply(lines(title, cards, cannot_attach))


def saved(request: Request, kept: CardList) -> Reply:
    news = counted(
        len(kept.texts),
        "I saved {name}, with {count} card:",
        "I saved {name}, with {count} cards:",
        name=shown(kept.name),
    )
    cards, _ = _cards(kept.texts, ", ", _ROOM_IN_NEWS)
    return Reply(lines(news, cards, _how_to_play(request)))


def added(kept: CardList, texts: list[str]) -> Reply:
    news = counted(
        len(texts),
        "I added {count} card to {name}, which now has {total}:",
        "I added {count} cards to {name}, which now has {total}:",
        name=shown(kept.name),
        total=len(kept.texts),
    )
    cards, _ = _cards(texts, ", ", _ROOM_IN_NEWS)
    return Reply(lines(news, cards, tr("A deck that is already in play stays as it is.")))


def question(old: CardList, *, deleting: bool) -> Reply:
    at_stake = counted(
        len(old.texts),
        "{name} has {count} card.",
        "{name} has {count} cards.",
        name=shown(old.name),
    )
    asked = tr("Delete the list?") if deleting else tr("Save over the list?")
    return Reply(joined(" ", [at_stake, asked]))


def _how_to_play(request: Request) -> Phrase:
    new = request.example("deck new")
    return tr("To play with a list, give its name to {command}.", command=new)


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
