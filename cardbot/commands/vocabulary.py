"""Where a word belongs, when it was given to a command that has no use for it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from cardbot.chat.replies import echo
from cardbot.chat.requests import Request
from cardbot.commands.declaring import Command, Known, members_of
from cardbot.errors import StoreUnavailableError
from cardbot.wording import Phrase, tr
from cardcore import is_filler
from cardcore.parsing.phrases import Phrases, folded


async def suggest_command(
    known: Known, request: Request, asked: Command, words: Sequence[str]
) -> Phrase | None:
    """Return a line on the first of `words` that names a command, a list, or another's option."""
    phrases, commands = request.phrases, _with_members(known, asked)
    homes = dict(reversed([*_homes(commands, phrases)]))
    for name, home in await _packs(commands, request):
        homes.setdefault(name, home)
    own = {asked.name, *asked.aliases, *_keywords(asked, phrases)}
    text = f" {folded(' '.join(words))} "
    said = [name for name in homes if f" {name} " in text and not is_filler(name, phrases=phrases)]
    if not (elsewhere := [name for name in said if name not in own]):
        return None
    name = min(elsewhere, key=lambda name: (text.index(f" {name} "), -len(name)))
    return tr("For {word}, use {command}.", word=echo(name), command=request.example(homes[name]))


def game_named(text: str, phrases: Phrases) -> str | None:
    """Return the first game that a sentence names. The queen of hearts is no game."""
    rank = rf"{phrases.pattern('rank')}|{phrases.pattern('rank_plural')}|\d+|[jqka]"
    card = rf"\b(?:{rank}) {phrases.pattern('card_word', 'of')} {phrases.pattern('suit')}\b"
    found = re.search(rf"\b{phrases.pattern('game')}\b", re.sub(card, "", folded(text)))
    return phrases.meaning("game", found[0]) if found else None


def _with_members(known: Known, asked: Command) -> list[Command]:
    """Return every command. Those of the group that was asked come first, as the likeliest."""
    top = list(dict.fromkeys(known.values()))
    near = [m for each in top if each in (asked, asked.parent) for m in members_of(each)]
    return [*near, *top, *(member for each in top for member in members_of(each))]


def _homes(commands: Sequence[Command], phrases: Phrases) -> Iterator[tuple[str, str]]:
    """Yield each known word with what to type for it, the best first."""
    for command in commands:
        for name in (command.name, *command.aliases):
            yield name, command.qualified_name
    for word in phrases.of("belongs to"):
        yield word, phrases.meaning("belongs to", word) or ""
    for command in commands:
        for word in _keywords(command, phrases):
            yield word, command.qualified_name


def _keywords(command: Command, phrases: Phrases) -> list[str]:
    return [word for each in command.arguments.options.values() for word in each.keywords(phrases)]


async def _packs(commands: Sequence[Command], request: Request) -> list[tuple[str, str]]:
    """Return the packs and saved lists that a slash command would suggest here."""
    for command in commands:
        for key, option in command.arguments.options.items():
            for field in option.fields(key):
                if field.name == "pack" and field.look_up:
                    with suppress(StoreUnavailableError):  # `!deal` works without a database
                        names = await field.look_up(command.cog, request)
                        return [(folded(name), _with_pack(command, name)) for name in names]
    return []


def _with_pack(command: Command, name: str) -> str:
    # A list's name is a player's own text, which must not ping or break out of the example.
    return f"{command} {name}" if name.replace(" ", "").isalnum() else command.qualified_name
