import pytest

from cardcore import ListError, parse_list, write_list

LOOT = ["Sword", "Shield", "Potion", "Potion", "Potion"]
POTIONS = ["3x Potion", "3 X Potion", "3×Potion", "x3 Potion", "Potion x3", "Potion × 3",
           "Potion×3", "Potion (x3)", "Potion 3x"]  # fmt: skip
UNTOUCHED = ["1.5 litres", "2x4 plank", "2 x 4 plank", "Plank 2 x 4", "2×4 plank", "-1 to hit",
             "+1 sword", "10 gold", "1,000 gold", "Box3", "3XL shirt", "Level 2", "x3", "7",
             "Potion (red, small)", '6" nail', "👨‍👩‍👧", "1️⃣", "می‌روم", "तलवार",
             "*wink*"]  # fmt: skip


@pytest.mark.parametrize(
    "text",
    [
        *(f"Sword, Shield, {potions}" for potions in POTIONS),
        "Sword,Shield,,3x Potion,",
        "Sword、Shield，3x Potion",
        "Sword, Shield, and 3x Potion",
        "`Sword, Shield, 3x Potion`",
        "\ufeff Sword \r\n\r\nShield\r\n3x\u00a0Potion\r\n",
        "```ansi\n\x1b[32mSword\x1b[0m\nShield\n3x Potion```",
        "Sword,\nShield,\n3x Potion",
        "- Sword\n* Shield\n•3x Potion\n-",
        "-Sword\n-Shield\n-Potion x3",
        "1. Sword\n2) Shield\n10. 3x Potion",
        "```text\nSword\nShield\nPotion x3\n```",
        "```Sword\nShield\nPotion x3```",
    ],
)
def test_a_list_as_people_write_it(text):
    assert parse_list(text) == LOOT


@pytest.mark.parametrize("card", UNTOUCHED)
def test_a_card_is_not_mangled(card):
    for text in (f"{card}, Axe", f"{card}\nAxe", f"- {card}\n- Axe", f"1. {card}\n2. Axe"):
        assert parse_list(text) == [card, "Axe"]
    assert parse_list(f"2x {card}") == [card, card]


def test_quotes_keep_a_card_whole():
    assert parse_list('"2x damage", 2x “Stop, thief”') == ["2x damage", *["Stop, thief"] * 2]


@pytest.mark.parametrize(
    ("text", "reason"),
    [(" ,\n", "empty"), ("500x Coin, Gem", "too many"), ("9" * 5000 + "x Gem", "too many"),
     ("a" * 101, "too long"), ("0x Gem", "no copies")],
    ids=range(5),
)  # fmt: skip
def test_what_is_no_list(text, reason):
    with pytest.raises(ListError) as refusal:
        parse_list(text)
    assert refusal.value.reason == reason


def test_the_limits_themselves_are_allowed():
    assert parse_list("500x " + "a" * 100) == ["a" * 100] * 500


def test_a_written_list_reads_back():
    cards = [*UNTOUCHED, *POTIONS, *LOOT, "- dash", "1. first", "a, b", '"Hi"', "-ish"]
    assert parse_list(write_list(cards)) == cards
    assert all(parse_list(write_list([card])) == [card] for card in cards)


@pytest.mark.parametrize(
    "text",
    [
        "Name\tCount\nSword\t1\nShield\t\nPotion\t3",
        "Name    Count\nSword    1\nShield    1\nPotion    3",
        "1\tSword\n1\tShield\n3\tPotion",
        "My loot;;\n;;\nQty;Note;Card\n1;a, b;Sword\n1;;Shield\n3;;Potion",
        "Sword,1\nShield,1\nPotion,3\nTotal,5",
        '["Sword", "Shield", {"name": "Potion", "count": 3}]',
        '```json\n{"name": "Loot", "cards": [{"name": "Sword"}, {"name": "Shield"},\n'
        '"Potion", "Potion", "Potion"]}```',
        *(mark.join(["Sword", "Shield", "3x Potion"]) for mark in ("; ", " | ", "；", "\t")),
        "1. Sword 2. Shield 3. 3x Potion",
        "1.\tSword\n2.\tShield\n3.\tPotion x3",
    ],
)
def test_a_list_as_programs_write_it(text):
    assert parse_list(text) == LOOT


@pytest.mark.parametrize(
    ("text", "reason"),
    [('["Sun", "Moon"', "bad json"), ('[{"id": 1}]', "no names"), ("[" * 50_000, "no names"),
     ("name,count\nAxe,lots", "bad count"), ("name,count\nMira, the Bold,2", "unclear columns"),
     ("1\tAxe\n2\tBow", "unclear columns"), ("name,count", "empty")],
    ids=range(7),
)  # fmt: skip
def test_columns_and_json_are_not_guessed_at(text, reason):
    with pytest.raises(ListError) as refusal:
        parse_list(text)
    assert refusal.value.reason == reason


def test_a_card_that_looks_like_a_list_reads_back():
    for card in ("a; b", "a | b", '["a"]', "1. a 2. b", "name,count"):
        assert parse_list(write_list([card])) == [card]
