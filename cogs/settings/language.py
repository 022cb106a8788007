"""`!language`, a person's own, and what `!settings language` shares with it."""

import asyncio
from typing import Annotated

from discord.ext import commands

from cardbot.chat.controls import Menu, MenuItem
from cardbot.chat.replies import Reply, echo, small
from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.declaring import command
from cardbot.commands.options import AllText
from cardbot.errors import RefusalError
from cardbot.locks import Locks
from cardbot.storage import personal
from cardbot.wording import Text, joined, lines, tr, verbatim
from cardbot.wording.languages import Languages
from cardcore import without_courtesies

Wanted = Annotated[str, AllText(tr("A language, like pt or Deutsch, or reset"))]
_MENU, _RESET = "language", "reset"


def wish_in(request: Request, text: str) -> str:
    """Return the `pt` of `set to pt please`, or nothing if they only ask what it is."""
    words = without_courtesies(text[:100], phrases=request.phrases).strip(" .!?\"'`").split()
    while len(words) > 1 and request.phrases.meaning("prefix", words[0]) == "set":
        del words[0]
    wish = " ".join(words)
    return "" if request.phrases.meaning("prefix", wish) == "show" else wish


async def code_for(known: Languages, request: Request, wish: str) -> str | None:
    """Return `None` for a reset. Raises `RefusalError`."""
    if request.phrases.meaning("prefix", wish) == _RESET:
        return None
    if code := await asyncio.to_thread(known.find, wish):
        return code
    names = await names_of(known)
    raise RefusalError(
        tr(
            "I don't speak {language}. Choose from: {languages}.",
            language=echo(wish),
            languages=joined(", ", names.values()),
        )
    )


async def names_of(known: Languages) -> dict[str, Text]:
    return {code: verbatim(name) for code, name in await asyncio.to_thread(known.own_names)}


class OwnLanguage(commands.Cog):
    def __init__(self, bot: Cardbot) -> None:
        self.store, self.personal, self.known = bot.store, bot.personal, bot.languages.known
        self._locks = Locks()
        bot.clicks.register(_MENU, self.choose)

    @command(
        "language",
        tr("the language that I speak to you"),
        help=tr(
            "It is yours alone, and holds everywhere. `!language` offers a menu, and "
            "`!language reset` undoes it.\n"
            "Tables and the deck are in the server's language: see `!settings language`."
        ),
        example="pt",
        aliases=["lang", "languages"],
        private=True,
        everywhere=True,
    )
    async def language(self, request: Request, language: Wanted = "") -> None:
        if wish := wish_in(request, language):
            await self.choose(request, wish)
            return
        options = [MenuItem(name, code) for code, name in (await names_of(self.known)).items()]
        options.append(MenuItem(tr("No choice of my own"), _RESET))
        menu = Menu(_MENU, tr("Choose your language"), options, picks=1)
        await request.send(Reply(await self.described(request), controls=[menu], private=True))

    async def choose(self, request: Request, wish: str) -> None:
        code = await code_for(self.known, request, wish)
        async with self._locks[request.user_id]:  # so that memory ends as the database does
            await self.store.write(personal.set_language, request.user_id, code)
            self.personal.set(request.user_id, request.personal._replace(language=code))
        await request.send(Reply(await self.described(request), private=True))

    async def described(self, request: Request) -> Text:
        name = (await names_of(self.known)).get(request.personal.language or "")
        if name is None:
            return tr(
                "You have chosen no language. I use your Discord's for what only you can see, "
                "and otherwise the server's."
            )
        chosen = tr(
            "Your language is **{language}**. {command} undoes that.",
            language=name,
            command=request.example("language reset"),
        )
        return lines(chosen, small(tr("Tables and the deck stay in the server's language.")))
