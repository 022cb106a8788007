"""`!prefix`: what a server's typed commands start with."""

from functools import partial
from typing import Annotated

from discord.ext import commands

from cardbot.chat.prefixes import Prefixes
from cardbot.chat.replies import Reply
from cardbot.chat.requests import NO_SERVER, Request
from cardbot.client import Cardbot
from cardbot.commands.declaring import command
from cardbot.commands.options import AllText
from cardbot.config.prefixes import MAX_PREFIX_LENGTH, check_prefix
from cardbot.errors import RefusalError
from cardbot.prompts.questions import Ask, Close, YesOrNo
from cardbot.prompts.service import Prompts
from cardbot.storage import servers
from cardbot.storage.prompts import Prompt
from cardbot.storage.store import Store
from cardbot.wording import lines, tr, verbatim

_QUOTES = "\"'`“”‘’«»"
_NEW = AllText(tr("The new prefix, or reset; needs Manage Server"))


class Prefix(commands.Cog):
    def __init__(
        self, store: Store, prefixes: Prefixes, prompts: Prompts, *, reads_messages: bool
    ) -> None:
        self.store, self.prefixes, self.reads_messages = store, prefixes, reads_messages
        self.prompts = prompts
        self.confirmation = YesOrNo(
            command="prefix",
            kind="prefix",
            on_yes=self.confirmed,
            no_text=lambda _: tr("The prefix stays as it is."),
            destroys=True,
        )
        prompts.register(self.confirmation)

    @command(
        "prefix",
        tr("show or change the prefix"),
        help=tr(
            "`!prefix ?` changes it, and `!prefix reset` changes it back. That needs Manage "
            "Server.\n"
            "Mentioning me always works too."
        ),
        everywhere=True,
    )
    async def prefix(self, request: Request, new: Annotated[str, _NEW] = "") -> None:
        meaning = partial(request.phrases.meaning, "prefix")
        words = new.split()
        while len(words) > 1 and meaning(words[0]) == "set":
            del words[0]
        wish = " ".join(words)
        text = wish.strip(_QUOTES) or wish
        action = meaning(text.rstrip(".?!"))
        if not text or action == "show" or (action == "reset" and "?" in text):
            await request.send(self.describe(request))
            return
        _check_allowed(request)
        try:
            prefix = None if action == "reset" else check_prefix(text)
        except ValueError:
            raise RefusalError(
                tr(
                    "A prefix takes 1 to {most} characters, with no space, backtick, "
                    "backslash, mention, link or leading slash. Try {example}",
                    most=MAX_PREFIX_LENGTH,
                    example=request.example("prefix ?"),
                )
            ) from None
        # Ask first about letters: they may be a mistyped request, and ordinary chat can start so.
        if prefix and any(map(str.isalpha, prefix)):
            question = Reply(
                tr(
                    "Make `{prefix}` the prefix? Commands would be like `{prefix}deal 5`.",
                    prefix=verbatim(prefix),
                )
            )
            await self.prompts.show(request, Ask(self.confirmation, question, {"prefix": prefix}))
        else:
            await self.store.write(servers.set_prefix, request.server_id, prefix)
            await request.send(self.changed(request, prefix))

    async def confirmed(self, request: Request, prompt: Prompt) -> Close:
        _check_allowed(request)
        prefix = prompt.state["prefix"]
        await self.prompts.settle(prompt, servers.set_prefix, request.server_id, prefix)
        return Close(self.changed(request, prefix))

    def changed(self, request: Request, prefix: str | None) -> Reply:
        self.prefixes.set(request.server_id, prefix)
        return self.describe(request, is_new=True)

    def describe(self, request: Request, *, is_new: bool = False) -> Reply:
        prefix = self.prefixes.of(request.server_id)
        if is_new:
            said = tr("The prefix here is now `{prefix}`, as in `{prefix}deal 5`.")
        else:
            said = tr("The prefix here is `{prefix}`, as in `{prefix}deal 5`.")
        caveat = None
        if not request.bot_is_here:
            caveat = tr("But only my slash commands are installed here, so use those.")
        elif request.guild_id and not self.reads_messages:
            caveat = tr(
                "But I may not read this server's messages, so mention me or use slash commands."
            )
        return Reply(lines(said.fill(prefix=verbatim(prefix)), caveat))


def _check_allowed(request: Request) -> None:
    if request.server_id == NO_SERVER or not request.bot_is_here:
        raise RefusalError(tr("Only a server that I'm in can have its own prefix."))
    if not request.manages_server:
        raise RefusalError(tr("Changing the prefix needs the Manage Server permission."))


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(
        Prefix(bot.store, bot.prefixes, bot.prompts, reads_messages=bot.intents.message_content)
    )
