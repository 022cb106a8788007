"""What the opener of a table of Hearts may choose."""

from cardbot.matches.house_rules.book import RuleBook
from cardbot.matches.house_rules.kinds import Number
from cardbot.wording import counted, tr

RULES = RuleBook(
    "hearts",
    Number(
        "to",
        tr("Points to play to"),
        typed="to 100",
        in_the_help=tr("points to play to"),
        says=lambda points: counted(points, "played to {count} point", "played to {count} points"),
        has_unit=True,
    ),
)
