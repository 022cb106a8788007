"""`!prefix`: what a server's typed commands start with."""

from typing import Annotated

from discord.ext import commands

from cardbot.chat.commands import command
from cardbot.chat.options import Text
from cardbot.chat.prefixes import Prefixes
from cardbot.chat.replies import Reply
from cardbot.chat.requests import NO_SERVER, Request
from cardbot.client import Cardbot
from cardbot.config.prefixes import check_prefix
from cardbot.errors import RefusalError
from cardbot.storage import servers
from cardbot.storage.store import Store

_QUOTES = "\"'`“”‘’«»"
_NEW = Text("The new prefix, or reset; needs Manage Server")


class Prefix(commands.Cog):
    def __init__(self, store: Store, prefixes: Prefixes, *, reads_messages: bool) -> None:
        self.store, self.prefixes, self.reads_messages = store, prefixes, reads_messages

    @command("prefix", "show or change this server's prefix")
    async def prefix(self, request: Request, new: Annotated[str, _NEW] = "") -> None:
        """`!prefix ?` changes it, and `!prefix reset` changes it back. That needs Manage Server.
        Mentioning me always works too.
        """
        if new:
            await self.change(request, new)
        prefix = self.prefixes.of(request.server_id)
        lines = [f"The prefix here is {'now ' if new else ''}`{prefix}`, as in `{prefix}deal 5`."]
        if request.guild_id and not self.reads_messages:
            lines.append(
                "But I may not read this server's messages, so mention me or use slash commands."
            )
        await request.send(Reply("\n".join(lines)))

    async def change(self, request: Request, text: str) -> None:
        if request.server_id == NO_SERVER:
            raise RefusalError("Only a server that I'm in can have its own prefix.")
        if not request.manages_server:
            raise RefusalError("Changing the prefix needs the Manage Server permission.")
        try:
            prefix = (
                None
                if text.lower() in ("reset", "default")
                else check_prefix(text.strip(_QUOTES) or text)
            )
        except ValueError as wanted:
            raise RefusalError(
                f"A prefix takes {wanted}. Try {request.example('prefix ?')}"
            ) from None
        await self.store.write(servers.set_prefix, request.server_id, prefix)
        self.prefixes.set(request.server_id, prefix)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Prefix(bot.store, bot.prefixes, reads_messages=bot.intents.message_content))
