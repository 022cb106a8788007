"""Showing a channel's messages in a terminal."""

import re
from datetime import UTC, datetime

import discord

from cardbot.demo.room import Room

Pressable = discord.Button | discord.SelectMenu


def controls_of(message: discord.Message) -> list[Pressable]:
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
    return [item for row in rows for item in row.children if isinstance(item, Pressable)]


def label_of(control: Pressable) -> str:
    return (control.label if isinstance(control, discord.Button) else control.placeholder) or ""


def _time_of_day(timestamp: re.Match[str]) -> str:
    """Discord would count down, which here would print the message again and again."""
    return f"at {datetime.fromtimestamp(int(timestamp[1]), UTC):%H:%M} UTC"


class Screen:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._shown: dict[int, str] = {}

    def show_news(self, viewer: str) -> None:
        """Print the bot's messages that are new or have changed, as `viewer` sees them."""
        for message in self._room.channel.history(viewer=self._room.player(viewer)):
            text = self._render(message)
            if message.author.bot and self._shown.get(message.id) != text:
                edited = " (edited)" if message.id in self._shown else ""
                private = f" (only {viewer} sees this)" if message.flags.ephemeral else ""
                print(f"Cardbot{edited}{private}\n{text}\n")
                self._shown[message.id] = text

    def _attached(self, attachment: discord.Attachment) -> str:
        if attachment.filename.endswith(".html"):
            return f"[{attachment.filename}] A web page. The browser demo can open it."
        data = self._room.env.backend.cdn.get(attachment.url) or b""
        return f"[{attachment.filename}] {data.decode()}"

    def _render(self, message: discord.Message) -> str:
        names = {str(player.id): name for name, player in self._room.players.items()}
        text = re.sub(r"<@(\d+)>", lambda m: "@" + names.get(m[1], "Cardbot"), message.content)
        text = re.sub(r"<t:(\d+):R>", _time_of_day, text)
        lines = re.sub(r"(?m)\*\*|^-# ", "", text).splitlines()
        lines += map(self._attached, message.attachments)
        pressable = self._room.reactions_by(self._room.bot_id, message)
        pressable += [f"[{label_of(control)}]" for control in controls_of(message)]
        if pressable:
            lines.append("  ".join(pressable))
        return "\n".join(f"  {line}".rstrip() for line in lines)
