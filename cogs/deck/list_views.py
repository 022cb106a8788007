"""What players read about their saved lists."""

from collections import Counter
from collections.abc import Mapping

import discord

import cardcore
from cardbot.chat.controls import Button
from cardbot.chat.replies import File, Reply, literal, mention
from cardbot.chat.requests import NO_SERVER, Request
from cardbot.storage.card_lists import CardList
from cardbot.wording import Language, Phrase, computed, counted, joined, lines, tr
from cardcore import MAX_CARD_TEXT, MAX_LIST, ListError
from cardcore.parsing.lists import split_at_commas
from cogs.deck.naming import with_count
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
    "bad count": tr("The count in {card} is not a whole number."),
    "unclear columns": tr(
        "I can't tell which part of {card} is the card. Head the columns Name and Count, "
        "and put quotes round a name that has a comma."
    ),
    "bad csv": tr("That file is not CSV that I can read."),
    "bad json": tr("That looks like JSON, but it is broken near {card}."),
    "no names": tr(
        "That JSON is not a list of cards. "
        "I take a list of names, or of objects that each have a `name`."
    ),
}
USE, SPLIT = "use-list", "split-list"
_ROOM = 1600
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
    cards, is_whole = _cards(saved.texts)
    if is_whole:
        return Reply(lines(title, cards), controls=[_use(saved)])
    if request.can_attach:
        file = File("cards.txt", cardcore.write_list(saved.texts).encode())
        text = joined(" ", [title, tr("They are all in this file.")])
        return Reply(text, controls=[_use(saved)], files=[file])
    cannot_attach = tr("To send them all, I need the Attach Files permission here.")
    return Reply(lines(title, cards, cannot_attach), controls=[_use(saved)])


def saved(request: Request, kept: CardList) -> Reply:
    news = counted(
        len(kept.texts),
        "I saved {name}, with {count} card:",
        "I saved {name}, with {count} cards:",
        name=shown(kept.name),
    )
    cards, is_whole = _cards(kept.texts)
    rest = tr("{command} shows them all, given its name.", command=request.example("deck list"))
    buttons = [_use(kept)]
    if split_at_commas(kept.texts):
        argument = f"{kept.fingerprint} {kept.name}"
        buttons.append(
            Button(SPLIT, tr("Split at commas"), argument, discord.ButtonStyle.secondary)
        )
    return Reply(lines(news, cards, None if is_whole else rest), controls=buttons)


def added(kept: CardList, texts: list[str]) -> Reply:
    news = counted(
        len(texts),
        "I added {count} card to {name}, which now has {total}:",
        "I added {count} cards to {name}, which now has {total}:",
        name=shown(kept.name),
        total=len(kept.texts),
    )
    return _changed(news, kept, texts)


def taken_out(kept: CardList, texts: list[str]) -> Reply:
    news = counted(
        len(texts),
        "I took {count} card out of {name}, which now has {total}:",
        "I took {count} cards out of {name}, which now has {total}:",
        name=shown(kept.name),
        total=len(kept.texts),
    )
    return _changed(news, kept, texts)


def _changed(news: Phrase, kept: CardList, texts: list[str]) -> Reply:
    in_play = tr("A deck that is already in play stays as it is.")
    return Reply(lines(news, _cards(texts)[0], in_play), controls=[_use(kept)])


def _use(kept: CardList) -> Button:
    return Button(USE, tr("Put it on the table"), kept.name)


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


def _cards(texts: list[str]) -> tuple[str, bool]:
    """Name as many cards as fit, one to a line, and say whether that is all of them."""
    entries: list[str] = []
    room = _ROOM
    for text, count in Counter(texts).items():
        entry = with_count(text, count)
        if (room := room - _length(entry) - 1) < 0:
            return "\n".join([*entries, "…"]), False
        entries.append(entry)
    return "\n".join(entries), True


def _length(text: str) -> int:
    """An emoji counts as two, which is the stricter way to measure a message."""
    return len(text.encode("utf-16-le")) // 2
