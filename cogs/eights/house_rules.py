"""What the opener of a table of Crazy Eights may choose."""

from cardbot.matches.house_rules.book import RuleBook
from cardbot.matches.house_rules.kinds import Switch

RULES = RuleBook(
    "eights",
    Switch(
        "stacking",
        "Stacking: answer a 2 with a 2",
        example="stacking",
        says="2s can be stacked",
        words=("stacking", "stack", "stacks", "stacking twos", "stacking 2s", "stack twos"),
    ),
    Switch(
        "keep_drawing",
        "Keep drawing until you can play",
        example="keep drawing",
        says="draw until you can play",
        words=("keep drawing", "keep-drawing", "keepdrawing", "draw until you can play"),
    ),
    Switch(
        "actions",
        "Actions: 2s, queens and aces are special",
        example="no actions",
        says="2s, queens and aces are ordinary",
        words=("actions", "action", "action cards", "specials", "special cards"),
    ),
)
