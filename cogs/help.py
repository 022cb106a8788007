"""`!help`, made from the commands' declarations."""

import re
from typing import Annotated

from discord.ext import commands

from cardbot.chat.prefixes import Prefixes
from cardbot.chat.replies import Reply, echo, listed
from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.arguments import Remarks
from cardbot.commands.declaring import Command, Known, command, commands_in, example_of, members_of
from cardbot.commands.options import AllText
from cardbot.commands.routing import find_command
from cardbot.errors import RefusalError
from cardbot.matches.house_rules.kinds import CLOCK, Rule
from cardbot.matches.house_rules.option import HouseRules
from cardbot.version import version
from cardbot.wording import joined
from cardcore import COMPARE_ORDER, DEAL_ORDER, WAR_ORDER, Order, is_filler, without_courtesies

_FAIR = (
    "**Is it rigged?** You can check.",
    "Before a game I pick a secret seed. The seed and any cuts fix the order of every card, and "
    "the **seal**, in the lobby and on the first table, is their fingerprint.",
    "At the end, **Verify** lets you work out the seal and the deal for yourself. "
    "If I had changed one card, they would not match what you saw.",
    "To be sure that nobody stacked the cards, open `!blackjack table`, note the seal, and press "
    "**Cut** with words that nobody could guess. I tell you the seal before and after. If the "
    "first is the one you noted, and the game ends on the second, nobody chose the shuffle.",
    "It can't show that my host didn't peek, or change the seats or rules after your cut. "
    "My computer players see only what you would.",
)
_ABOUT_FAIRNESS = ("fair", "fairness", "rigged", "seal", "verify", "cut", "receipt", "seed")
_TABLES = (
    "**Playing with friends**",
    "`!eights @friend` keeps them a seat, and `!eights table` lets anyone **Join**. "
    "The other games do the same.",
    "On your turn, press a move or type it, such as **hit**, **draw** or **call**.",
    "If others are waiting, you usually have two minutes. Miss two turns and the computer plays "
    "for you, until you press **I'm back**. Whoever is away at the end loses.",
    "To give up, press **Leave** or type `!quit`. That counts as a loss.",
    "In blackjack your hands count as they fall, even if you are away or have left.",
    "Lost the table? The game's command brings it back down the chat.",
)
_ABOUT_TABLES = ("friends", "table", "tables", "lobby", "join", "leave", "quit", "resign")
_RULES = (
    "**House rules**",
    "Add them to a game's command, in any order, or press **Rules** in its lobby. "
    "Only the opener can, and only before the start. **Play again** keeps them.",
)
_CLOCKS = (
    "**The clock** gives two minutes a move when others are waiting. Any game can have from 30 "
    "seconds to 3 days, as in `!eights @friend clock 1d`. From ten minutes up, I ping you on your "
    "turn."
)
_ABOUT_RULES = ("rules", "rule", "house", "houserules", "options", "clock", "clocks", "slow")
_EVERYTHING = ("commands", "command", "all", "everything", "games", "list", "menu", "orders")
# So that the help of a group fits on a phone.
_MEMBERS_SHOWN = 3
_ORDERS = {"compare": COMPARE_ORDER, "deal": DEAL_ORDER, "war": WAR_ORDER}


class Help(commands.Cog):
    def __init__(self, known: Known, prefixes: Prefixes) -> None:
        self.known, self.prefixes = known, prefixes

    @command("help", "more about one command", example="deal", remarks=Remarks.NAMED, private=True)
    async def explain(
        self,
        request: Request,
        command: Annotated[str, AllText("A command to explain, like deal")] = "",
    ) -> None:
        """Lists the commands, or explains the one that you name."""
        bare = command.lower().removeprefix(self.prefixes.of(request.server_id).lower())
        words = re.findall(r"\w+", without_courtesies(bare))
        topic = " ".join(word for word in words if word in self.known or not is_filler(word))
        if not topic or topic in _EVERYTHING:
            lines = self.overview(request)
        elif topic.split()[0] in _ABOUT_FAIRNESS:
            lines = [request.with_examples(line) for line in _FAIR]
        elif topic.split()[0] in _ABOUT_RULES:
            lines = self.house_rules(request)
        elif call := find_command(topic, self.known) or find_command(topic, self.subcommands()):
            lines = _details(request, call.command)
            # Anything else is the command's own arguments, as in `!help deck draw 3`.
            request.leave_unused(" ".join(filter(str.isalpha, call.text.split())))
        elif topic.split()[0] in _ABOUT_TABLES:
            lines = [request.with_examples(line) for line in _TABLES]
        elif any(topic in r.names for each in self.known.values() for r in _rules_of(each)):
            lines = self.house_rules(request)
        elif mentioning := self.mentioning(topic):
            lines = _details(request, mentioning)
        else:
            raise RefusalError(
                f"I have no command {echo(command)}. {request.example('help')} lists them."
            )
        await request.send(Reply(joined("\n", lines), private=True))

    def subcommands(self) -> Known:
        members = [member for each in self.known.values() for member in members_of(each)]
        return {name: member for member in members for name in (member.name, *member.aliases)}

    def mentioning(self, topic: str) -> Command | None:
        """Return the first command whose summary or help speaks of `topic`, such as a button."""
        words = re.compile(rf"\b{re.escape(topic.removesuffix('s'))}s?\b", re.IGNORECASE)
        described = ((each, f"{each.summary} {each.explanation}") for each in self.known.values())
        return next((each for each, text in described if words.search(text)), None)

    def house_rules(self, request: Request) -> list[str]:
        each_rule = [
            f"`!{command} {rule.example}` – {rule.in_the_help}"
            for command in dict.fromkeys(self.known.values())
            for rule in _rules_of(command)
        ]
        return [request.with_examples(line) for line in (*_RULES, *each_rule, _CLOCKS)]

    def overview(self, request: Request) -> list[str]:
        shown = [each for each in dict.fromkeys(self.known.values()) if not each.hidden]
        return [
            "**I'm a deck of cards.** Try these:",
            *(_summary(request, each) for each in shown),
            f"{request.example('help friends')} – joining, moving and leaving at a table",
            "",
            "Cards are rank then suit: `AS` is the ace of spades.",
            "**Card orders, lowest first**",
            *(f"{name.title()}: {_describe(order)}" for name, order in _ORDERS.items()),
            f"-# Cardbot {version()}",
        ]


def _summary(request: Request, command: Command) -> str:
    return f"{request.example(example_of(command))} – {command.summary}"


def _details(request: Request, command: Command) -> list[str]:
    lines = [_summary(request, command), request.with_examples(command.explanation)]
    if rules := _rules_of(command):
        example = request.example(f"{command} {rules[0].example}")
        lines.append(f"For house rules, such as {example}, see {request.example('help rules')}.")
    members = members_of(command)
    lines += [_summary(request, member) for member in members[:_MEMBERS_SHOWN]]
    if others := [member.name for member in members[_MEMBERS_SHOWN:]]:
        about_one = request.example(f"help {others[0]}")
        lines.append(f"Also {listed(others)}. Ask about any, as in {about_one}.")
    if order := _ORDERS.get(command.qualified_name):
        lines.append(f"Lowest first: {_describe(order)}")
    return lines


def _rules_of(command: Command) -> list[Rule]:
    """Return a game's house rules, without the clock that all games share."""
    options = command.arguments.options.values()
    books = [option.book for option in options if isinstance(option, HouseRules)]
    return [rule for book in books for rule in book.rules if rule is not CLOCK]


def _describe(order: Order) -> str:
    ranks = [rank.value for rank in order.ranks]
    run = f"{ranks[0]} {ranks[1]} … {ranks[-2]} {ranks[-1]}"
    if not order.suits:
        return f"{run}; suits don't count"
    return f"{', '.join(suit.label.lower() for suit in order.suits)}; then {run}"


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Help(commands_in(bot), bot.prefixes))
