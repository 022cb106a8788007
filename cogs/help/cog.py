"""Finding the page that somebody wants, from their words or their press."""

import re
from dataclasses import replace
from typing import Annotated

from discord.ext import commands

from cardbot.chat.prefixes import Prefixes
from cardbot.chat.replies import Reply, echo
from cardbot.chat.requests import Request
from cardbot.commands.arguments import Remarks
from cardbot.commands.declaring import Command, Known, command, members_of
from cardbot.commands.options import AllText
from cardbot.commands.routing import find_command
from cardbot.commands.shortcuts import PLAY_A_GAME
from cardbot.commands.vocabulary import game_named
from cardbot.errors import RefusalError
from cardbot.wording import Language, lines, tr
from cardcore import is_filler, without_courtesies
from cogs.help import pages, topics


class Help(commands.Cog):
    def __init__(self, known: Known, prefixes: Prefixes) -> None:
        self.known, self.prefixes = known, prefixes

    @command(
        "help",
        tr("more about one command"),
        help=tr("Lists the commands, or explains the one that you name."),
        example="deal",
        remarks=Remarks.NAMED,
        private=True,
    )
    async def explain(
        self,
        request: Request,
        command: Annotated[str, AllText(tr("A command to explain, like deal"))] = "",
    ) -> None:
        await request.send(replace(self.page(request, command), private=True))

    async def open_topic(self, request: Request, topic: str) -> None:
        await request.send(topics.page(request, self.known, topic))

    async def explain_picked(self, request: Request, argument: str) -> None:
        """The topic's menu stays, for the next question."""
        topic, _, picked = argument.split(" ", 2)
        page = self.page(request, picked)
        controls = [*page.controls, *topics.menus(self.known, topic)]
        await request.replace(request.message_id, replace(page, controls=controls))

    def page(self, request: Request, asked: str) -> Reply:
        bare = asked.lower().removeprefix(self.prefixes.of(request.server_id).lower())
        phrases = request.phrases
        words = re.findall(r"\w+", without_courtesies(bare, phrases=phrases))
        words = ["deck" if phrases.meaning("more than filler", w) == "deck" else w for w in words]
        words = [w for w in words if w in self.known or not is_filler(w, phrases=phrases)]
        topic = " ".join(words)
        subject, length = phrases.at_start("help topic", words) or (None, 0)
        call = find_command(topic, self.known)
        if not (call or subject) and (game := game_named(bare, phrases)):
            return pages.details(request, self.known[game])
        call = call or find_command(topic, self.subcommands())
        request.leave_unused(" ".join(words[length:]) if subject else "")
        if not words or (subject == "overview" and not (call and call.text)):
            return Reply(pages.front(request, self.known), controls=[PLAY_A_GAME, *topics.BUTTONS])
        if subject == "orders":
            return Reply(pages.orders())
        if subject == "fairness":
            return Reply(request.with_examples(pages.FAIR))
        if call and subject != "rules":
            request.leave_unused(call.text.strip())
            return pages.details(request, call.command)
        if subject == "tables":
            return Reply(request.with_examples(pages.TABLES))
        rules = (rule for each in self.known.values() for rule in pages.rules_of(each))
        if subject == "rules" or any(topic in rule.names(phrases) for rule in rules):
            return Reply(pages.house_rules(request, self.known))
        if mentioning := self.mentioning(topic, request.language):
            return pages.details(request, mentioning)
        raise RefusalError(
            tr(
                "I have no command {name}. {help} lists them.",
                name=echo(asked),
                help=request.example("help"),
            )
        )

    def subcommands(self) -> Known:
        members = [member for each in self.known.values() for member in members_of(each)]
        return {name: member for member in members for name in (member.name, *member.aliases)}

    def mentioning(self, topic: str, language: Language) -> Command | None:
        """Return the first command whose summary or help speaks of `topic`, such as a button."""
        words = re.compile(rf"\b{re.escape(topic.removesuffix('s'))}s?\b", re.IGNORECASE)
        described = (
            (each, language.word(lines(each.summary, each.explanation)))
            for each in self.known.values()
        )
        return next((each for each, text in described if words.search(text)), None)
