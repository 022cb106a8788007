"""House rules as people type them."""

import pytest

from cardbot.commands.words import Person, TypedArguments
from cardbot.errors import RefusalError
from cogs.eights import Eights
from cogs.holdem import Holdem
from cogs.holdem.house_rules import RULES

HOUR = 3600
SMALL = {"chips": 500, "blind": 5}


def read(command, text):
    arguments, unused = command.arguments.read(TypedArguments(text, Person(1, "ann"), {}, {}))
    rules = arguments.get("rules", {})
    command.arguments.options["rules"].book.options(rules)
    return rules, unused


@pytest.mark.parametrize(
    ("rules", "texts"),
    [
        (SMALL, "chips 500 blinds 5/10|500 chips 5/10 blinds|5/10 blinds 500 chips|5/10 chips=500"),
        (SMALL, "with 500 chips each, Blinds 5-10 please|blinds 5 500 chips|500chips big blind 10"),
        (SMALL, "blinds 5 / 10 table chips: $500|blinds of 5 and 10, stack 500"),
        ({"chips": 2500}, "chips 2'500|chips 2 500|chips 2,5k|2,500 chips|chips 2.5k|buy in 2500"),
        (
            {"length": 5400},
            "1½ hours|90 min|1h30m|1.5 hours|1h 30m|1h30|1,5h|for 1 hour and 30 minutes",
        ),
        ({"length": 5400}, "an hour and a half|length:90m|90-minute game|ninety minutes"),
        ({"length": 2 * HOUR}, "for 2 hours|two hours|2H|2 hrs table"),
        ({"length": 1800}, "half an hour|for half an hour"),
        ({"length": 2700, "clock": 30}, "45m clock 30s|clock 30s 45m|30s clock 45m"),
        ({"length": 2700, "chips": 500}, "45m chips 500|500 chips 45 min|chips 500 45m"),
        ({"clock": 24 * HOUR}, "clock 1d|1 day per move|a day a turn|clock 24h|1d clock"),
        ({"double_every": 10}, "double every 10|double_every:10|blinds double every ten hands"),
        ({"double_every": 1}, "double every hand"),
    ],
)
def test_holdem(rules, texts):
    for text in texts.split("|"):
        assert read(Holdem.play, text) == (rules, ""), text


@pytest.mark.parametrize(
    ("rules", "texts"),
    [
        ({"stacking": True}, "stacking|with stacking|Stacking on|stacking:True|stack twos"),
        ({"stacking": False}, "no stacking|stacking off|stacking: no"),
        ({"actions": False}, "no actions|without action cards|actions:False"),
        (
            {"keep_drawing": True, "actions": False},
            "keep drawing no actions|no actions keep_drawing",
        ),
    ],
)
def test_eights(rules, texts):
    for text in texts.split("|"):
        assert read(Eights.play, text) == (rules, ""), text


def test_a_remark_is_not_a_rule():
    assert read(Holdem.play, "table good luck") == ({}, "")
    assert read(Eights.play, "bot stacking no mercy") == ({"stacking": True}, "no mercy")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        *((t, "From 30 seconds to 3 days") for t in ("clock", "clock 5", "clock 29s", "clock 4d")),
        *((t, "From 5 minutes to 12 hours") for t in ("4m", "13 hours", "0m", "length soon")),
        *((t, "to 1,000,000") for t in ("chips lots", "chips -5", "chips 1.000", "2000k chips")),
        ("chips " + "9" * 3000, "to 1,000,000"),
        ("chips 1.500", "unclear"),
        ("1:30", "`1h30m`"),
        *((f"table {t}", "opened none") for t in ("friday 20:00", "at 8pm", "in 5 minutes")),
        ("chips 100", "big blinds"),
        ("blinds 5/15", "twice the small"),
        ("double every 0", "From 1 to 100"),
        ("double every 10 minutes", "From 1 to 100"),
        ("chips 500 chips 600", "set already"),
        ("45m clock 1d", "must be shorter"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_value_gets_the_choices(text, told):
    with pytest.raises(RefusalError, match=told):
        read(Holdem.play, text)


def test_a_length_is_refused_where_there_is_none():
    with pytest.raises(RefusalError, match=r"no set length\. `clock 1d`"):
        read(Eights.play, "table 1 day")


@pytest.mark.parametrize(
    ("chosen", "hands"),
    [
        ({}, 5),
        ({"length": 300}, 1),
        ({"length": 2700}, 8),
        ({"length": 2 * HOUR}, 21),
        ({"length": 12 * HOUR}, 100),
        ({"length": 2700, "chips": 100_000}, 4),
        ({"length": 12 * HOUR, "clock": HOUR}, 4),
        ({"length": 2700, "double_every": 5}, 5),
    ],
)
def test_the_blinds_suit_the_length_unless_chosen(chosen, hands):
    assert RULES.options(chosen)["double_every"] == hands
