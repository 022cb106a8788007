"""`!forgetme`: deleting a player's data."""

from discord.ext import commands

from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.declaring import command
from cardbot.prompts.questions import Ask, Close, YesOrNo
from cardbot.storage.erasure_log import erase_and_record
from cardbot.storage.prompts import Prompt
from cardbot.wording import tr

_WARNING = tr(
    "You will lose your wins, your streaks and your places on the leaderboards, in every server.\n"
    "This deletes everything I store about you, and can't be undone.\n"
    "The computer takes your seats at games with other people. The words of your cuts stay in "
    "those games' receipts, no longer linked to you, until 7 days after each game.\n"
    "Your saved lists go too. A deck made from one keeps its cards until it is replaced.\n"
    "Delete it all?"
)


class Privacy(commands.Cog):
    def __init__(self, bot: Cardbot) -> None:
        self.store, self.prompts, self.matches = bot.store, bot.prompts, bot.matches
        self.memories = bot.forms, bot.personal, bot.names, bot.languages, bot.nights
        self.confirmation = YesOrNo(
            kind="forget-me",
            on_yes=self.forget,
            no_text=lambda _: tr("Nothing was deleted."),
            destroys=True,
        )
        self.prompts.register(self.confirmation)

    @command(
        "forgetme",
        tr("delete what I store about you"),
        help=tr(
            "I keep IDs, counters, cards, cuts, saved lists and your settings, never names or "
            "chat. This asks first.\n"
            "It gives up your seats, but other people's games go on.\n"
            "The words of your cuts stay there, no longer linked to you, until 7 days after the "
            "game."
        ),
        private=True,
        everywhere=True,
        advice=tr("`!forgetme` alone deletes your own data, and nobody else's."),
    )
    async def forgetme(self, request: Request) -> None:
        await self.prompts.show(request, Ask(self.confirmation, Reply(_WARNING, private=True), {}))

    async def forget(self, request: Request, prompt: Prompt) -> Close:
        unfinished = await self.prompts.settle(prompt, erase_and_record, request.user_id)
        for memory in self.memories:
            memory.forget(request.user_id)
        await self.matches.forget(request.user_id, unfinished)
        await self.prompts.end_all_of(request.user_id)
        await self.store.scrub()
        return Close(Reply(tr("Done. I have deleted everything about you.")))


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Privacy(bot))
