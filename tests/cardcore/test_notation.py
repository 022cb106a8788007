from dataclasses import FrozenInstanceError

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcore import (
    DECK,
    Card,
    CardError,
    CountError,
    MissingSuitError,
    NotACardError,
    OddCharacterError,
    PluralError,
    Rank,
    Suit,
    TooManyCardsError,
    UnknownRankError,
    UnknownSuitError,
    is_filler,
    parse_cards,
    parse_count,
    resembles_cards,
    resembles_count,
    split_cards,
)
from tests.effort import effort

SYMBOLS = dict(zip(Suit, "♣♦♥♠", strict=True))


def test_a_card_is_a_frozen_value():
    card = Card.parse("jh")
    assert {card} == {Card(Rank.JACK, Suit.HEARTS)}
    assert (str(card), card.name, repr(card)) == ("JH", "Jack of Hearts", "Card.parse('JH')")
    assert (str(Card.parse("TS")), Card.parse("TH").name) == ("10S", "10 of Hearts")
    with pytest.raises(FrozenInstanceError):
        card.rank = Rank.ACE


@pytest.mark.parametrize(
    "text",
    [
        "as 2h", "A♠️ 2♥", "A♤2❤️", "♠A ♥2", "♠️A♥️2", "AS H2", "A:spades: 2:heart:", "🂡 🂲",
        "Ace of Spades 2 of Hearts", "the ace of spades and a two of hearts", "ace spade, deuce h",
        "AS, 2H", "AS vs. 2H", "AS v 2H?", "AS2H", "AS/2H", "AS > 2H", "AS\n2H",
        "A-S 2-H", "A S 2 H", "AS 2H thanks", "plz AS 🆚 2H 👍🏽",
        "“AS” “2H”", "«AS» „2H“", "**AS** ||2H||", "`AS` _2H_", "<AS> [2H]", "A’s 2H",
        "ＡＳ　２Ｈ", "𝐀𝐒 2️⃣H", "А\u200bS\u00a02Н", "\u2066AS\u2069، ٢H",
    ],
)  # fmt: skip
def test_ways_to_write_two_cards(text):
    assert [str(card) for card in parse_cards(text)] == ["AS", "2H"]


@st.composite
def written_cards(draw):
    card = draw(st.sampled_from(DECK))
    rank = draw(st.sampled_from([card.rank.value, card.rank.value.replace("10", "T")]))
    symbol = SYMBOLS[card.suit]
    suits = [card.suit.value, symbol, symbol + "\ufe0f", f":{card.suit.name}:"]
    spelled = [card.name, f"{card.rank.name} of {card.suit.name}", *(rank + s for s in suits)]
    case = draw(st.sampled_from([str.lower, str.upper, str.title]))
    wrapping = draw(st.sampled_from(["{}", "**{}**", "“{}”", "({})", "\u200b{}"]))
    return card, wrapping.format(case(draw(st.sampled_from(spelled))))


@given(st.lists(written_cards(), max_size=6), st.sampled_from([" ", ", ", " vs ", "\n", ";"]))
def test_any_spelling_reads_back(written, separator):
    assert parse_cards(separator.join(text for _, text in written)) == [card for card, _ in written]


def test_every_pair_reads_back_without_a_gap():
    for a in DECK:
        for b in DECK:
            assert parse_cards(f"{a}{b}") == parse_cards(f"{a.name} {b.name}") == [a, b]


# Hypothesis takes seconds to index all of Unicode.
@given(effort(st.nothing(), st.text()) | st.text("AaSs10TtHh♠\ufe0f of-.,ß@"))
def test_any_text_is_read_or_refused(text):
    for parse, resembles in [(Card.parse, resembles_cards), (parse_count, resembles_count)]:
        looks_right = resembles(text)
        try:
            value = parse(text)
        except CardError:
            continue
        assert looks_right
        assert parse(str(value)) == value


@pytest.mark.parametrize(
    ("text", "kind", "culprit", "position"),
    [
        ("1S 2H", UnknownRankError, "1S", 1),
        ("AS 11H", UnknownRankError, "11H", 2),
        ("prince of hearts", UnknownRankError, "PRINCE OF HEARTS", 1),
        ("AX 2H", UnknownSuitError, "AX", 1),
        ("AS2X", UnknownSuitError, "2X", 2),
        ("king of cups", UnknownSuitError, "KING OF CUPS", 1),
        ("ace 2H", MissingSuitError, "ACE", 1),
        ("AS 10", MissingSuitError, "10", 2),
        ("Т♠", OddCharacterError, "Т♠", 1),
        ("ask 2H", NotACardError, "ASK", 1),
    ],
)
def test_errors_say_what_is_wrong(text, kind, culprit, position):
    with pytest.raises(CardError) as caught:
        parse_cards(text)
    assert (type(caught.value), caught.value.text, caught.value.position) == (
        kind,
        culprit,
        position,
    )


def test_one_card_means_exactly_one():
    with pytest.raises(NotACardError):
        Card.parse(" ")
    with pytest.raises(TooManyCardsError):
        Card.parse("AS 2H")


@pytest.mark.parametrize("text", ["AS", "1S", "AX", "11h", "queen", "ace of spdes", "1S 2H", "Т♠"])
def test_near_misses(text):
    assert resembles_cards(text)


@pytest.mark.parametrize(
    "text",
    ["", "ok", "lol", "ha", "ty", "k", "oh", "👍", "да", "ah well", "a good game", "5 more minutes",
     "as a", "one of us", "2 of them left", "out of hearts now", "two of them", ":D", "<3", "❤️"],
)  # fmt: skip
def test_talk_is_no_near_miss(text):
    assert not resembles_cards(text)


@pytest.mark.parametrize(
    "text",
    ["5", " 05 ", "+5", "5 cards", "5cards", "me 5 Cards, please!", "Five", "５", "٥", "5️⃣", "**5**",
     "“5”", "<5>", "5.", "x5", "count:5", "5, thanks", "5 😀"],
)  # fmt: skip
def test_ways_to_write_a_count(text):
    assert parse_count(text) == 5


def test_counts_in_words():
    assert [parse_count(t) for t in ("thirteen", "twenty", "Fifty-two", "forty one")] == [
        13,
        20,
        52,
        41,
    ]


@pytest.mark.parametrize("text", ["0", "53", "-1", "−1", "2.5", ".5", "1,000", "sixty", "9" * 5000])
def test_numbers_that_are_no_count(text):
    assert resembles_count(text)
    with pytest.raises(CountError):
        parse_count(text)


@pytest.mark.parametrize("text", ["", "lots", "5 5", "I have 5 dogs", "<@5>", "1e1", ":3", "<3"])
def test_talk_is_no_count(text):
    assert not resembles_count(text)
    with pytest.raises(CountError):
        parse_count(text)


@pytest.mark.parametrize(
    ("text", "limit", "cards", "rest"),
    [
        ("", 2, "", ""),
        ("as", 2, "AS", ""),
        ("as 2h and, thanks!", 2, "AS 2H", ""),
        ("as2h vs 3d", 2, "AS 2H", "3D"),
        ("ace of spades, who *wins*?", 1, "AS", "WHO WINS"),
        ("as", 0, "", "AS"),
    ],
)
def test_splitting_off_the_first_cards(text, limit, cards, rest):
    assert split_cards(text, limit) == (parse_cards(cards), rest)


def test_splitting_refuses_what_comes_before_the_limit():
    with pytest.raises(UnknownRankError) as caught:
        split_cards("AS 1H 3D", 2)
    assert (caught.value.text, caught.value.position) == ("1H", 2)


@pytest.mark.parametrize("word", ["please", "pls", "plz", "thanks", "thank you", "thx", "ty"])
def test_courtesies_are_skipped_everywhere(word):
    assert is_filler(word)
    assert parse_count(f"5 {word.upper()}") == 5
    assert parse_cards(f"{word} 2C") == [DECK[0]]


@pytest.mark.parametrize("word", ["card", "cards", "me", "more", "x", "count", "count:"])
def test_words_skipped_around_a_count(word):
    assert parse_count(f"{word} 5") == 5


@pytest.mark.parametrize("word", ["v", "vs", "versus", "and", "or", "with", "to", "against", "the"])
def test_words_skipped_between_cards(word):
    assert parse_cards(f"2C {word} an ace of spades") == [DECK[0], DECK[-1]]


def test_filler_among_arguments_is_not_filler_everywhere():
    words = (
        "a an the and with to for of me myself each card cards deck decks now again more x "
        "vs versus against game round"
    )
    assert all(map(is_filler, words.split()))
    assert not any(map(is_filler, ["", "5", "as", "no", "jokers"]))
    assert not resembles_count("5 again")
    assert not resembles_cards("AS again")


@pytest.mark.parametrize("word", ["jacks", "Tens", "aces", "sixes", "twos", "jokers"])
def test_the_s_of_a_plural_is_no_spade(word):
    with pytest.raises(PluralError) as caught:
        parse_cards(f"10s {word}")
    assert (caught.value.text, caught.value.position) == (word.upper(), 2)
