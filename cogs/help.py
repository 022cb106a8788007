"""`!help`, made from the commands' declarations."""

import re
from typing import Annotated

from discord.ext import commands

from cardbot.chat.prefixes import Prefixes
from cardbot.chat.replies import Reply, echo, small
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
from cardbot.wording import (
    Language,
    Phrase,
    concat,
    joined,
    lines,
    listed,
    tr,
    tr_in,
    verbatim,
)
from cardcore import (
    COMPARE_ORDER,
    DEAL_ORDER,
    WAR_ORDER,
    Order,
    Suit,
    is_filler,
    without_courtesies,
)

_FAIR = lines(
    tr("**Is it rigged?** You can check."),
    tr(
        "Before a game I pick a secret seed. The seed and any cuts fix the order of every "
        "card, and "
        "the **seal**, in the lobby and on the first table, is their fingerprint."
    ),
    tr(
        "At the end, **Verify** lets you work out the seal and the deal for yourself. "
        "If I had changed one card, they would not match what you saw."
    ),
    tr(
        "To be sure that nobody stacked the cards, open `!blackjack table`, note the "
        "seal, and press "
        "**Cut** with words that nobody could guess. I tell you the seal before and after. If the "
        "first is the one you noted, and the game ends on the second, nobody chose the shuffle."
    ),
    tr(
        "It can't show that my host didn't peek, or change the seats or rules after your cut. "
        "My computer players see only what you would."
    ),
)
_TABLES = lines(
    tr("**Playing with friends**"),
    tr(
        "`!eights @friend` keeps them a seat, and `!eights table` lets anyone **Join**. "
        "The other games do the same."
    ),
    tr("On your turn, press a move or type it, such as **hit**, **draw** or **call**."),
    tr(
        "If others are waiting, you usually have two minutes. Miss two turns and the "
        "computer plays "
        "for you, until you press **I'm back**. Whoever is away at the end loses."
    ),
    tr("To give up, press **Leave** or type `!quit`. That counts as a loss."),
    tr("In blackjack your hands count as they fall, even if you are away or have left."),
    tr("Lost the table? The game's command brings it back down the chat."),
)
_RULES = lines(
    tr("**House rules**"),
    tr(
        "Add them to a game's command, in any order, or press **Rules** in its lobby. "
        "Only the opener can, and only before the start. **Play again** keeps them."
    ),
)
_CLOCKS = tr(
    "**The clock** gives two minutes a move when others are waiting. Any game can have from 30 "
    "seconds to 3 days, as in `!eights @friend clock 1d`. From ten minutes up, I ping you on your "
    "turn."
)
# So that the help of a group fits on a phone.
_MEMBERS_SHOWN = 3
_ORDERS = {"compare": COMPARE_ORDER, "deal": DEAL_ORDER, "war": WAR_ORDER}
_SUITS = {
    Suit.CLUBS: tr_in("in a list of suits", "clubs"),
    Suit.DIAMONDS: tr_in("in a list of suits", "diamonds"),
    Suit.HEARTS: tr_in("in a list of suits", "hearts"),
    Suit.SPADES: tr_in("in a list of suits", "spades"),
}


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
        bare = command.lower().removeprefix(self.prefixes.of(request.server_id).lower())
        phrases = request.language.phrases
        words = re.findall(r"\w+", without_courtesies(bare, phrases=phrases))
        words = [w for w in words if w in self.known or not is_filler(w, phrases=phrases)]
        topic = " ".join(words)
        subject, length = phrases.at_start("help topic", words) or (None, 0)
        call = find_command(topic, self.known) or find_command(topic, self.subcommands())
        request.leave_unused(" ".join(words[length:]) if subject else "")
        if not words or (subject == "overview" and not (call and call.text)):
            text = self.overview(request)
        elif subject == "fairness":
            text = request.with_examples(_FAIR)
        elif subject == "rules":
            text = self.house_rules(request)
        elif call:
            text = _details(request, call.command)
            request.leave_unused(call.text.strip())
        elif subject == "tables":
            text = request.with_examples(_TABLES)
        elif any(
            topic in r.names(request.language.phrases)
            for each in self.known.values()
            for r in _rules_of(each)
        ):
            text = self.house_rules(request)
        elif mentioning := self.mentioning(topic, request.language):
            text = _details(request, mentioning)
        else:
            raise RefusalError(
                tr(
                    "I have no command {name}. {help} lists them.",
                    name=echo(command),
                    help=request.example("help"),
                )
            )
        await request.send(Reply(text, private=True))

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

    def house_rules(self, request: Request) -> Phrase:
        each_rule = [
            concat(f"`!{command} {rule.example}` – ", rule.in_the_help)
            for command in dict.fromkeys(self.known.values())
            for rule in _rules_of(command)
        ]
        return request.with_examples(lines(_RULES, *each_rule, _CLOCKS))

    def overview(self, request: Request) -> Phrase:
        shown = [each for each in dict.fromkeys(self.known.values()) if not each.hidden]
        return lines(
            tr("**I'm a deck of cards.** Try these:"),
            *(_summary(request, each) for each in shown),
            concat(
                request.example("help friends"), " – ", tr("joining, moving and leaving at a table")
            ),
            "",
            tr("Cards are rank then suit: `AS` is the ace of spades."),
            tr("**Card orders, lowest first**"),
            tr("Compare: {order}", order=_describe(COMPARE_ORDER)),
            tr("Deal: {order}", order=_describe(DEAL_ORDER)),
            tr("War: {order}", order=_describe(WAR_ORDER)),
            small(verbatim(f"Cardbot {version()}")),
        )


def _summary(request: Request, command: Command) -> Phrase:
    return concat(request.example(example_of(command)), " – ", command.summary)


def _details(request: Request, command: Command) -> Phrase:
    rows = [_summary(request, command), request.with_examples(command.explanation)]
    if rules := _rules_of(command):
        rows.append(
            tr(
                "For house rules, such as {example}, see {help}.",
                example=request.example(f"{command} {rules[0].example}"),
                help=request.example("help rules"),
            )
        )
    members = members_of(command)
    rows += [_summary(request, member) for member in members[:_MEMBERS_SHOWN]]
    if others := [member.name for member in members[_MEMBERS_SHOWN:]]:
        rows.append(
            tr(
                "Also {commands}. Ask about any, as in {example}.",
                commands=listed(map(verbatim, others)),
                example=request.example(f"help {others[0]}"),
            )
        )
    if order := _ORDERS.get(command.qualified_name):
        rows.append(tr("Lowest first: {order}", order=_describe(order)))
    return lines(*rows)


def _rules_of(command: Command) -> list[Rule]:
    """Return a game's house rules, without the clock that all games share."""
    options = command.arguments.options.values()
    books = [option.book for option in options if isinstance(option, HouseRules)]
    return [rule for book in books for rule in book.rules if rule is not CLOCK]


def _describe(order: Order) -> Phrase:
    ranks = [rank.value for rank in order.ranks]
    run = f"{ranks[0]} {ranks[1]} … {ranks[-2]} {ranks[-1]}"
    if not order.suits:
        return tr("{ranks}; suits don't count", ranks=run)
    return tr("{suits}; then {ranks}", suits=joined(", ", map(_SUITS.get, order.suits)), ranks=run)


async def setup(bot: Cardbot) -> None:
    await bot.add_cog(Help(commands_in(bot), bot.prefixes))
