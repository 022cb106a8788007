"""What the opener of a table of Crazy Eights may choose."""

from cardbot.matches.house_rules.book import RuleBook
from cardbot.matches.house_rules.kinds import Switch
from cardbot.wording import tr

RULES = RuleBook(
    "eights",
    Switch(
        "stacking",
        tr("Stacking: answer a 2 with a 2"),
        typed="stacking",
        in_the_help=tr("2s can be stacked"),
    ),
    Switch(
        "keep_drawing",
        tr("Keep drawing until you can play"),
        typed="keep drawing",
        in_the_help=tr("draw until you can play"),
    ),
    Switch(
        "actions",
        tr("Actions: 2s, queens and aces are special"),
        typed="no actions",
        in_the_help=tr("2s, queens and aces are ordinary"),
    ),
)
