from tests.rows import each_row

FIRST, SECOND = "Card 1 is greater than Card 2", "Card 2 is greater than Card 1"


@each_row(
    ("cards", "verdict", "reason"),
    [
        (
            "2D KH",
            FIRST,
            "2 of Diamonds beats King of Hearts: suit comes first, and Diamonds outrank Hearts.",
        ),
        (
            "AH 2H",
            SECOND,
            "2 of Hearts beats Ace of Hearts: same suit, so rank decides, and aces are low.",
        ),
        ("th 9h", FIRST, "10 of Hearts beats 9 of Hearts: same suit, so rank decides."),
        ("TH 10H", "Card 1 is equal to Card 2", "Both are the 10 of Hearts."),
    ],
)
async def test_verdict_and_reason(chat, cards, verdict, reason):
    assert await chat.text(f"!compare {cards}") == f"{verdict}\n{reason}"


async def test_input_as_people_type_it(chat):
    clean = await chat.text("!compare AS 2H")
    for typed in [
        "!Compare  as  2h ", "! compare AS 2H", "！ｃｏｍｐａｒｅ ＡＳ 2H",
        "\u200b!compare\u00a0AS 2H",
        "!compare A♠️ 2♥", "!compare A:spades: 2:hearts:", "!compare Ace of Spades 2 of Hearts",
        "!compare AS, 2H", "!compare: AS vs 2H", "!compare AS2H", "!compare “AS” “2H”",
        '!compare "AS 2H', "!compare **AS** 2H", "!compare A’s 2H", "!compare\nAS\n2H",
    ]:  # fmt: skip
        assert await chat.text(typed) == clean, typed


@each_row(
    ("cards", "cause"),
    [
        ("1S 2H", "Card 1, `1S`, has no valid rank"),
        ("AS AX", "Card 2, `AX`, has no valid suit"),
        ("AS king", "Card 2, `KING`, needs a suit"),
        ("AЖ 2H", "`Ж` (U+0416)"),
        ("AS 2H 3D", "takes two cards"),
    ],
)
async def test_bad_cards_get_the_cause_and_an_example(chat, cards, cause):
    text = await chat.text(f"!compare {cards}")
    assert cause in text and "`AS" in text.replace(cause, "").replace("!compare ", "")


async def test_a_bad_card_gets_a_second_try_and_the_good_one_is_kept(chat):
    clean = await chat.text("!compare AS 2H")
    for cards, number, answers in [
        ("AS 2X", 2, ["2H"]),
        ("ace of spades, king", 2, ["2X", "2H"]),
        ("1S 2H", 1, ["AX", "AS"]),
        ("1S 9D", 1, ["AS 2H"]),
    ]:
        assert (await chat.text(f"!compare {cards}")).endswith(f"What is Card {number}?")
        assert [await chat.text(each) for each in answers][-1] == clean
    await chat.slash("compare", first="AS", second="2X")
    assert await chat.text("2H") == clean


async def test_echoed_text_is_short_and_inert(chat):
    for text in ["@everyone", chat.bob.mention, "https://a.example", "[a](b)", "`x`", "z" * 1900]:
        for command in ("compare", "help"):
            reply = await chat.text(f"!{command} {text} 3C")
            assert len(reply) < 150 and reply.count("`") == 4
            assert "@" not in reply and "://" not in reply


async def test_missing_cards_are_asked_for(chat):
    assert await chat.text("!compare") == "What is Card 1?"
    assert (await chat.text("1S")).endswith("A card looks like `AS`.\nWhat is Card 1?")
    assert await chat.text("two of hearts") == "What is Card 2?"
    assert "Card 2, `AX`" in await chat.text("AX")
    assert (await chat.text("AS")).startswith(SECOND)
    assert await chat.say("KD") is None


async def test_one_card_given_or_both_in_one_answer(chat):
    assert await chat.text("!compare AS") == "What is Card 2?"
    assert "takes two" in await chat.text("2H 3H")
    assert (await chat.text("2H")).startswith(FIRST)
    await chat.say("!compare")
    assert (await chat.text("AS 2H")).startswith(FIRST)


async def test_chat_gets_silence_and_the_question_waits(chat):
    await chat.say("!compare")
    assert await chat.say("AS", chat.bob) is None
    assert await chat.say("never mind") is None
    assert await chat.text("AS") == "What is Card 2?"


async def test_slash(chat):
    assert (await chat.slash("compare", first="as", second="2♥")).content.startswith(FIRST)
    refusal = await chat.slash("compare", first="AS", second="1S")
    assert refusal.flags.ephemeral and "Card 2, `1S`" in refusal.content


async def test_autocomplete(chat):
    async def offered(text):
        choices = await chat.alice.autocomplete(chat.channel, "compare", "second", text)
        return [choice["value"] for choice in choices]

    assert len(await offered("")) == 25
    assert await offered("que") == ["QC", "QD", "QH", "QS"]
    assert await offered("k") == ["KC", "KD", "KH", "KS"]
    assert await offered("th") == await offered("ten of hea") == ["10H"]
    assert await offered("zzz") == []
    assert len(await offered("AS " * 30)) <= 25
