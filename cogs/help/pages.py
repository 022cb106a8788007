"""What the help says: of the bot, of one command, and of what all games share."""

from cardbot.chat.replies import Reply, small
from cardbot.chat.requests import Request
from cardbot.commands.declaring import Command, Known, members_of, summary_of
from cardbot.matches.game_cog import starters
from cardbot.matches.house_rules.kinds import CLOCK, LEVEL, Rule
from cardbot.matches.house_rules.option import HouseRules
from cardbot.version import version
from cardbot.wording import Phrase, concat, joined, lines, listed, tr, tr_in, verbatim
from cardcore import COMPARE_ORDER, DEAL_ORDER, GAMES, WAR_ORDER, Order, Suit

FAIR = lines(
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
TABLES = lines(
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
_LEVELS = tr(
    "**Computers** play medium, unless you add `easy` or `hard`. Easy is practice, and counts in "
    "no record. When you play alone, **Hint** suggests a move."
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
_ON_THE_FRONT = ("compare", "deal", "war", "games", "deck", "help")


def front(request: Request, known: Known) -> Phrase:
    return lines(
        tr("**I'm a deck of cards.** Try these:"),
        *(summary_of(request, known[name]) for name in _ON_THE_FRONT),
        tr("Cards are rank then suit: `AS` is the ace of spades."),
        tr("The buttons lead to everything else."),
        small(verbatim(f"Cardbot {version()}")),
    )


def orders() -> Phrase:
    return lines(
        tr("**Card orders, lowest first**"),
        tr("Compare: {order}", order=_describe(COMPARE_ORDER)),
        tr("Deal: {order}", order=_describe(DEAL_ORDER)),
        tr("War: {order}", order=_describe(WAR_ORDER)),
    )


def house_rules(request: Request, known: Known) -> Phrase:
    each_rule = [
        concat(f"`!{command} {rule.example}` – ", rule.in_the_help)
        for command in dict.fromkeys(known.values())
        for rule in rules_of(command)
    ]
    return request.with_examples(lines(_RULES, *each_rule, _LEVELS, _CLOCKS))


def details(request: Request, command: Command) -> Reply:
    rows = [summary_of(request, command), request.with_examples(command.explanation)]
    if rules := rules_of(command):
        rows.append(
            tr(
                "For house rules, such as {example}, see {help}.",
                example=request.example(f"{command} {rules[0].example}"),
                help=request.example("help rules"),
            )
        )
    members = members_of(command)
    rows += [summary_of(request, member) for member in members[:_MEMBERS_SHOWN]]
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
    is_a_game = command.qualified_name in GAMES
    return Reply(lines(*rows), controls=starters(request, command.name) if is_a_game else ())


def rules_of(command: Command) -> list[Rule]:
    """Return a game's house rules, without the clock and the level, which games share."""
    options = command.arguments.options.values()
    books = [option.book for option in options if isinstance(option, HouseRules)]
    return [rule for book in books for rule in book.rules if rule not in (CLOCK, LEVEL)]


def _describe(order: Order) -> Phrase:
    ranks = [rank.value for rank in order.ranks]
    run = f"{ranks[0]} {ranks[1]} … {ranks[-2]} {ranks[-1]}"
    if not order.suits:
        return tr("{ranks}; suits don't count", ranks=run)
    return tr("{suits}; then {ranks}", suits=joined(", ", map(_SUITS.get, order.suits)), ranks=run)
