"""Reading a list of channels, picked or typed, and finding them in the server."""

import re
from dataclasses import dataclass
from typing import Any

import discord
from discord.app_commands import AppCommandChannel

from cardbot.chat.replies import channel_links, echo
from cardbot.chat.requests import Request
from cardbot.commands.options import CommandOption, Field
from cardbot.commands.words import Words
from cardbot.errors import RefusalError
from cardbot.wording import Phrase, joined, lines, tr
from cardcore import is_filler, plain_text

Wish = tuple[str, ...]
"""Each channel as it was written, `<#id>` if it was picked, or a word for all of them."""

# Few enough that a reply can list them twice over.
_MOST = 25
_SLASH_CHANNELS = 5
_PIECE = re.compile(r"<#\d{1,20}>|#?[^\s,;#<]+")
_ID = re.compile(r"<#(\d+)>|(\d{17,20})")
_PUNCTUATION = ".!?:&+=\"'`“”‘’"
_ALL = ("all", "any", "every", "everywhere", "anywhere", "reset", "default", "clear", "off")
_SKIPPED = ("set", "only", "just", "in", "channel", "channels", "show", "list")
_ADVICE = tr(
    "Pick each channel from the list that # opens, like `!settings channels #cards #games`."
)


@dataclass(frozen=True)
class ChannelList(CommandOption[Wish]):
    takes_all = True

    def fields(self, name: str) -> list[Field]:
        names = [name, *(f"{name}{number}" for number in range(2, _SLASH_CHANNELS + 1))]
        picked = [Field(each, AppCommandChannel, self.description) for each in names]
        return [*picked, Field("all", bool, tr("Play in every channel again"))]

    def take(self, words: Words, so_far: Wish | None) -> Wish:
        words.left.clear()
        pieces = (each.strip(_PUNCTUATION).lower() for each in _PIECE.findall(words.as_typed))
        return tuple(each for each in pieces if each and not _adds_nothing(each))

    def from_slash(self, given: list[Any]) -> Wish:
        *picked, everywhere = given
        return (*(each.mention for each in picked if each), *(["all"] if everywhere else []))

    def to_slash(self, value: Wish) -> list[object]:
        return [*[None] * _SLASH_CHANNELS, True] if value == ("all",) else [*value]


def _adds_nothing(piece: str) -> bool:
    return "#" not in piece and (piece in _SKIPPED or is_filler(piece))


def find_channels(request: Request, guild: discord.Guild, wish: Wish) -> list[int]:
    """Return their IDs, each once, or none for every channel."""
    named = list(dict.fromkeys(each for each in wish if each not in _ALL))
    if named and any(each in _ALL for each in wish):
        raise _refusal(request, tr("I can play in all channels or in some, but not both."))
    if len(named) > _MOST:
        raise RefusalError(
            tr("Name up to {most} channels. A whole category counts as one.", most=_MOST)
        )
    return list(dict.fromkeys(_find(request, guild, each) for each in named))


def _find(request: Request, guild: discord.Guild, piece: str) -> int:
    if piece in ("here", "this"):
        return request.parent_id or request.channel_id
    if (written := _ID.fullmatch(piece)) is None:
        return _by_name(request, guild, piece.removeprefix("#"))
    channel = guild.get_channel_or_thread(int(written[1] or written[2]))
    if channel is None:
        raise _refusal(request, tr("One of those is not a channel of this server."))
    if isinstance(channel, discord.Thread):
        parent = channel_links([channel.parent_id])
        raise RefusalError(
            tr(
                "Threads follow their channel, so name {channel} instead of {thread}. "
                "Nothing has changed.",
                channel=parent,
                thread=channel.mention,
            )
        )
    return channel.id


def _by_name(request: Request, guild: discord.Guild, name: str) -> int:
    found = [each for each in guild.channels if plain_text(each.name).lower() == name]
    # A category or a voice channel often has the name of the text channel beside it.
    found = [each for each in found if isinstance(each, discord.TextChannel)] or found
    # Discord withholds the name of a channel that the bot cannot view.
    if not found and any(each.name == "___hidden___" for each in guild.channels):
        problem = tr(
            "I can't find a channel called {name}. It may be hidden from me: "
            "if so, give me View Channel there.",
            name=echo(name),
        )
        raise _refusal(request, problem)
    if not found:
        raise _refusal(request, tr("I can't find a channel called {name}.", name=echo(name)))
    if len(found) > 1:
        raise _refusal(request, tr("Several channels are called {name}.", name=echo(name)))
    return found[0].id


def _refusal(request: Request, problem: Phrase) -> RefusalError:
    refusal = joined(" ", [problem, tr("Nothing has changed.")])
    return RefusalError(lines(refusal, request.with_examples(_ADVICE)))
