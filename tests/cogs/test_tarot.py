import re

import pytest

from cardbot.errors import ArgumentError
from cardbot.wording import ENGLISH
from cardcore import MAJORS, TAROT, DrawnTarot
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases
from cogs.tarot.asking import read_spread
from cogs.tarot.keywords import keywords
from cogs.tarot.spreads import Spread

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


@pytest.mark.parametrize(
    ("spread", "ways"),
    [
        (Spread(), ["", "love", "will I get 2 jobs?", "2 or 3 kids?", "2030?", "2 years from now"]),
        (Spread(), ["30 and single, what now?", "do I need 12 cats", "should I cross the road?"]),
        (Spread(), ["major changes ahead?", "is it a minor thing?", "will it not be reversed?"]),
        (Spread(), ["majors and minors", "majors:False", "reversed", "yes or no?", "# no majors"]),
        (Spread(3), ["3?", "3 love", "3 should I ask <@12> out?", "3 2 jobs or 1?", "count:3"]),
        (Spread(3), ["three cards please", "a 3-card spread", "will I pass? 3 cards", "me? 3"]),
        (Spread(3), ["past, present, future", "past-present-future", "my past/present/future"]),
        (
            Spread(10),
            ["cross", "should I move? celtic cross", "is it love celtic cross", "10 cross"],
        ),
        (Spread(10), ["10 upright and reversed", "10 reversed, upright", "10 major changes?"]),
        (Spread(3, minors=True), ["3 without majors", "3 minor arcana", "don't use majors, 3"]),
        (Spread(3, minors=True), ["3 majors off", "anything but the majors 3", "3 non-major"]),
        (Spread(3, majors=True), ["3 majors should I move?", "why? major only 3", "3 no minors"]),
        (
            Spread(reversals=False),
            ["upright", "reversals: no", "not reversed", "no reversals love"],
        ),
        (Spread(reversals=False), ["no reversed love", "reversals:no will I win?"]),
        (Spread(minors=True, reversals=False), ["no majors or reversals", "minors no reversals"]),
        (Spread(10, majors=True, reversals=False), ["count:10 majors:True reversals:False"]),
        (Spread(majors=True, reversals=False), ["reversals: no majors: yes"]),
    ],
)
def test_what_is_asked_for(spread, ways):
    assert {way: read_spread(way, ENGLISH_PHRASES) for way in ways} == dict.fromkeys(ways, spread)


@pytest.mark.parametrize(
    ("cause", "ways"),
    [
        ("1 to 10 cards", ["0", "11", "-1", "2.5", "78 cards", "11 will I win?", "why? 12 cards"]),
        (" or 10?", ["3 celtic cross", "5, 10"]),
        ("part of your question", ["I hate majors", "will there be no reversals of fortune?"]),
        ("can't tell what", ["no majors and reversals", "not the celtic cross", "not 3 majors"]),
        ("what `no` asks", ["reversals? no", "3 majors no idea what to do"]),
        ("not all reversed", ["reversed only", "no upright"]),
        ("nothing to draw", ["no majors, no minors"]),
        ("leaves them out", ["majors, no majors"]),
    ],
)
def test_what_is_refused(cause, ways):
    for way in ways:
        with pytest.raises(ArgumentError) as refusal:
            read_spread(way, ENGLISH_PHRASES)
        assert cause in ENGLISH.word(refusal.value.text), way


def test_a_language_can_add_its_own_words():
    spanish = Phrases({("tarot", "without"): ["sin"], ("tarot", "majors"): ["arcanos mayores"]})
    assert read_spread("3 sin arcanos mayores", spanish) == Spread(3, minors=True)


async def test_the_heading_says_what_was_drawn_and_never_the_question(chat):
    for typed, count, heading in [
        ("zebras?", 1, "One card for {}"),
        ("zebras? 3 cards", 3, "Past, present and future for {}"),
        ("9 no majors, zebras?", 9, "9 cards for {} · minor arcana only"),
        ("cross majors upright", 10, "Celtic cross for {} · major arcana only · no reversals"),
    ]:
        text = await chat.text(f"!tarot {typed}")
        assert text.splitlines()[0] == heading.format(f"<@{chat.alice.id}>")
        assert len(drawn_in(text)) == count
        assert "zebras" not in text
        assert "minor" not in heading or not any(e.card in MAJORS.cards for e in drawn_in(text))
    assert narrowing(text) == (True, True)
    assert "`10` Outcome: " in text
    refusal = await chat.text("!tarot zebras like majors")
    assert "`!tarot 3`" in refusal
    assert "zebras" not in refusal


async def test_slash_options(chat):
    reply = await chat.slash("tarot", count=10, majors=True, reversals=False, question="Zebras?")
    assert narrowing(reply.content) == (True, True)
    assert "Zebras" not in reply.content
    assert len(drawn_in((await chat.slash("tarot", question="5 jobs?")).content)) == 1
    assert "1 to 10 cards" in (await chat.slash("tarot", count=0)).content


def test_every_card_has_its_own_keywords_each_way_up():
    ways = [DrawnTarot(card, way) for card in TAROT.cards for way in (False, True)]
    assert len({ENGLISH.word(keywords(each)) for each in ways}) == 156
