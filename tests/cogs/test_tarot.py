import re

from cardbot.wording import ENGLISH
from cardcore import MAJORS, TAROT, DrawnTarot
from cogs.tarot.keywords import keywords
from tests.rows import each_row

NAMES = {card.name: card for card in TAROT.cards}


def drawn_in(text):
    told = re.findall(r"\*\*(.+)\*\*, (upright|reversed)\n\*(.+)\*", text)
    drawn = [DrawnTarot(NAMES[name], way == "reversed") for name, way, _ in told]
    assert [words for *_, words in told] == [ENGLISH.word(keywords(each)) for each in drawn]
    return drawn


def narrowing(text):
    """Whether a reading holds only majors, and whether it is all upright."""
    drawn = drawn_in(text)
    return all(each.card in MAJORS.cards for each in drawn), not any(e.reversed for e in drawn)


async def test_three_cards_are_past_present_and_future(chat):
    for reply in (await chat.say("!tarot 3"), await chat.slash("tarot", count=3)):
        assert re.findall(r"(?m)^(\w+): ", reply.content) == ["Past", "Present", "Future"]
        names = [each.name for each in drawn_in(reply.content)]
        assert reply.attachments[0].description == ", ".join(names)
        assert chat.picture(reply).format == "PNG"


@each_row(
    ("typed", "count"),
    [
        ("", 1),
        ("love", 1),
        ("will I get 2 jobs?", 1),
        ("2 or 3 kids?", 1),
        ("20 years from now, where am I?", 1),
        ("2030?", 1),
        ("do I need 12 cats", 1),
        ("3 should I ask {bob} out?", 3),
        ("3 2 jobs or 1?", 3),
        ("3?", 3),
        ("three cards please", 3),
        ("a 3-card spread", 3),
        ("past, present, future", 3),
        ("past/present/future", 3),
        ("draw 5 # for Ann", 5),
        ("count:7", 7),
        ("celtic cross", 10),
    ],
)
async def test_the_count_comes_before_any_question(chat, typed, count):
    text = await chat.text("!tarot " + typed.format(bob=f"<@{chat.bob.id}>"))
    assert len({each.card for each in drawn_in(text)}) == count
    assert len(text.splitlines()) == 1 + 2 * count
    assert str(chat.bob.id) not in text


@each_row(
    ("typed", "majors", "upright"),
    [
        ("10 majors", True, False),
        ("major arcana only 10", True, False),
        ("10 no reversals", False, True),
        ("no reversals, majors, 10 will it rain?", True, True),
        ("count:10 majors:True reversals:False", True, True),
        ("10 is this a major mistake?", False, False),
        ("10 major changes ahead?", False, False),
        ("10 will there be no reversals of fortune?", False, False),
    ],
)
async def test_narrowing_the_draw(chat, typed, majors, upright):
    text = await chat.text(f"!tarot {typed}") + await chat.text(f"!tarot {typed}")
    assert len(drawn_in(text)) == 20
    assert narrowing(text) == (majors, upright)


async def test_slash_options(chat):
    reply = await chat.slash("tarot", count=10, majors=True, reversals=False, question="Zebras?")
    assert narrowing(reply.content) == (True, True)
    assert "Zebras" not in reply.content
    assert len(drawn_in((await chat.slash("tarot", question="5 jobs?")).content)) == 1
    assert "1 to 10 cards" in (await chat.slash("tarot", count=0)).content


@each_row("count", ["0", "11", "-1", "2.5", "78 cards", "11 will I win?"])
async def test_the_limit(chat, count):
    assert await chat.text(f"!tarot {count}") == "A reading has 1 to 10 cards. Try `!tarot 3`."


def test_every_card_has_its_own_keywords_each_way_up():
    ways = [DrawnTarot(card, way) for card in TAROT.cards for way in (False, True)]
    assert len({ENGLISH.word(keywords(each)) for each in ways}) == 156
