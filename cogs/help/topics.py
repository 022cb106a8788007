"""The topics under the help's first page. Every command is in one, and in that one's menu."""

from collections.abc import Sequence

from discord import ButtonStyle

from cardbot.chat.controls import Button, Menu, MenuItem
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.commands.declaring import Command, Known, members_of, summary_of
from cardbot.wording import concat, lines, tr, tr_in, verbatim

OPEN_CONTROL, PICK_CONTROL = "help-topic", "help-pick"
_LONGEST_MENU = 25
_TITLES = {
    "cards": tr_in("a topic of the help", "Cards"),
    "games": tr_in("a topic of the help", "Games"),
    "records": tr_in("a topic of the help", "Records"),
    "settings": tr_in("a topic of the help", "Settings"),
}
_NAMED = {
    "cards": ("compare", "deal", "war", "deck", "highcard", "tarot"),
    "records": ("stats", "leaderboard"),
    "settings": ("help",),
}
# Pages that are no command's own, by the word that `!help` takes for each.
_OTHER_PAGES = {
    "games": {
        "friends": tr("joining, moving and leaving at a table"),
        "rules": tr("house rules and clocks"),
        "fair": tr("how to check a shuffle"),
    },
}

BUTTONS = [
    Button(OPEN_CONTROL, title, topic, ButtonStyle.secondary) for topic, title in _TITLES.items()
]


def page(request: Request, known: Known, topic: str) -> Reply:
    others = _OTHER_PAGES.get(topic, {})
    text = lines(
        concat("**", _TITLES[topic], "**"),
        *(summary_of(request, command) for command in _commands(known, topic)),
        *(concat(request.example(f"help {word}"), " – ", about) for word, about in others.items()),
    )
    return Reply(text, controls=menus(known, topic), private=True)


def menus(known: Known, topic: str) -> list[Menu]:
    """Their handler gets the topic, the menu's number, and what to explain."""
    names = [str(it) for each in _commands(known, topic) for it in (each, *members_of(each))]
    items = [MenuItem(verbatim(name), name) for name in names]
    items += [MenuItem(about, word) for word, about in _OTHER_PAGES.get(topic, {}).items()]
    parts = [items[start : start + _LONGEST_MENU] for start in range(0, len(items), _LONGEST_MENU)]
    return [
        Menu(PICK_CONTROL, tr("Explain…"), part, f"{topic} {number}", picks=1)
        for number, part in enumerate(parts)
    ]


def _commands(known: Known, topic: str) -> Sequence[Command]:
    return [each for each in dict.fromkeys(known.values()) if _topic_of(each) == topic]


def _topic_of(command: Command) -> str:
    """Only a setting works in every channel. Whatever else is new is taken for a game."""
    named = (topic for topic, names in _NAMED.items() if command.name in names)
    return next(named, "settings" if command.everywhere else "games")
