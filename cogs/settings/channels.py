"""Reading a list of channels, picked or typed, and finding them in the server."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import discord
from discord.app_commands import AppCommandChannel

from cardbot.chat.replies import channel_links, echo
from cardbot.chat.requests import Request
from cardbot.commands.options import CommandOption, Field
from cardbot.commands.words import Words
from cardbot.errors import RefusalError
from cardbot.wording import Phrase, joined, lines, tr
from cardcore import is_filler, plain_text
from cardcore.parsing.phrases import Phrases


class ChannelChange(NamedTuple):
    action: str = "set"
    """Or "add", "remove" or "show"."""
    channels: tuple[str, ...] = ()
    """Each as it was written, `<#id>` if it was picked, or "all" or "here"."""


# Few enough that a reply can list them twice over.
_MOST = 25
_SLASH_CHANNELS = 5
_PIECE = re.compile(r"<#\d{1,20}>|#?[^\s,;#<]+")
_ID = re.compile(r"<#(\d+)>|(\d{17,20})")
_PUNCTUATION = ".!?:&+=\"'`“”‘’"
_TOO_MANY = tr("Name up to {most} channels. A whole category counts as one.", most=_MOST)
_ADVICE = tr(
    "Pick each channel from the list that # opens, like `!settings channels #cards #games`."
)


@dataclass(frozen=True)
class ChannelList(CommandOption[ChannelChange]):
    takes_all = True

    def fields(self, name: str) -> list[Field]:
        names = [name, *(f"{name}{number}" for number in range(2, _SLASH_CHANNELS + 1))]
        return [
            *(Field(each, AppCommandChannel, self.description) for each in names),
            Field("all", bool, tr("Play in every channel again")),
            Field("change", Literal["add", "remove"], tr("Change the list, and do not replace it")),
        ]

    def take(self, words: Words, so_far: ChannelChange | None) -> ChannelChange:
        words.left.clear()
        pieces = [each.strip(_PUNCTUATION).lower() for each in _PIECE.findall(words.as_typed)]
        pieces = [each for each in pieces if each and not is_filler(each, phrases=words.phrases)]
        action = words.phrases.meaning("channel change", pieces[0]) if pieces else None
        named = (words.phrases.meaning("channel", each) or each for each in pieces[bool(action) :])
        return ChannelChange(action or "set", tuple(each for each in named if each != "filler"))

    def from_slash(self, given: list[Any], phrases: Phrases) -> ChannelChange:
        *picked, everywhere, action = given
        channels = (*(each.mention for each in picked if each), *(["all"] if everywhere else []))
        return ChannelChange(action or "set", channels)

    def to_slash(self, value: ChannelChange) -> list[object]:
        everywhere = value.channels == ("all",)
        picked = [*(() if everywhere else value.channels), *[None] * _SLASH_CHANNELS]
        action = None if value.action == "set" else value.action
        return [*picked[:_SLASH_CHANNELS], everywhere or None, action]


def changed_list(
    request: Request, guild: discord.Guild, change: ChannelChange, before: Sequence[int]
) -> list[int]:
    """Return the IDs that the list is to have, each once, or none for every channel."""
    action, channels = change
    if action == "show" or not channels or (action == "remove" and "all" in channels):
        raise _refusal(request, tr("I can't tell which channels you want me in."))
    if "all" in channels:
        if set(channels) != {"all"}:
            raise _refusal(request, tr("I can play in all channels or in some, but not both."))
        return []
    if len(set(channels)) > _MOST:
        raise RefusalError(_TOO_MANY)
    named = [_find(request, guild, each) for each in dict.fromkeys(channels)]
    if action == "remove":
        return _without(request, before, named)
    after = list(dict.fromkeys([*before, *named] if action == "add" else named))
    if len(after) > _MOST:
        raise RefusalError(_TOO_MANY)
    return after


def _without(request: Request, before: Sequence[int], named: Sequence[int]) -> list[int]:
    if absent := [each for each in named if each not in before]:
        problem = tr(
            "My list of channels does not have {channels}.", channels=channel_links(absent)
        )
        raise _refusal(request, problem)
    if not (after := [each for each in before if each not in named]):
        problem = tr(
            "With an empty list I would play everywhere, as after `!settings channels all`."
        )
        raise _refusal(request, request.with_examples(problem))
    return after


def _find(request: Request, guild: discord.Guild, piece: str) -> int:
    if piece == "here":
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
