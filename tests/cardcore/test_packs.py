"""How each pack's cards are typed."""

import pytest

from cardcore import MAJORS, STANDARD, TAROT, AmbiguousCardError, NotACardError, Pack
from tests.effort import effort

LOOT = Pack.from_texts(
    "loot",
    ["Sword", "Sword Shard", "Shield", "Potion", "Potion", "Thermos", "Greatcoat", "Android",
     "Rope, frayed", "Salt and Pepper", "🗝️ Key", "+1 Bow", "Меч", "火の玉", "Straße",
     "ring", "Ring"],
)  # fmt: skip


def names(cards):
    return " / ".join(map(str, cards))


@pytest.mark.parametrize(
    ("pack", "typed", "meant"),
    [
        (TAROT, "the fool", "The Fool"),
        (TAROT, "TOWER and the star please", "The Tower / The Star"),
        (TAROT, "queen of cups 3 of coins", "Queen of Cups / Three of Pentacles"),
        (TAROT, "hanged, wheel, judgment", "The Hanged Man / Wheel of Fortune / Judgement"),
        (TAROT, "a ten of sword", "Ten of Swords"),
        (MAJORS, "sun moon", "The Sun / The Moon"),
        (LOOT, "sword", "Sword"),
        (LOOT, "sword sh", "Sword Shard"),
        (LOOT, "sword, shi", "Sword / Shield"),
        (LOOT, "sword shield", "Sword / Shield"),
        (LOOT, "the sword and a pot", "Sword / Potion"),
        (LOOT, "2x potion", "Potion / Potion"),
        (LOOT, "rope, frayed, salt and pepper", "Rope, frayed / Salt and Pepper"),
        (LOOT, "`key`, +1 bow", "🗝️ Key / +1 Bow"),
        (LOOT, "МЕЧ\n火、STRASSE", "Меч / 火の玉 / Straße"),
        (LOOT, "Ring", "Ring"),
    ],
)
def test_cards_as_people_type_them(pack, typed, meant):
    assert names(pack.parse(typed)) == meant


@pytest.mark.parametrize("pack", [STANDARD, TAROT, LOOT])
def test_every_card_is_read_by_its_own_name(pack):
    assert pack.parse(", ".join(card.name for card in pack.cards)) == [*pack.cards]
    alone = pack.cards[:: effort(11, 1)]
    assert [pack.parse(card.name) for card in alone] == [[card] for card in alone]


@pytest.mark.parametrize(
    ("pack", "typed", "problem"),
    [
        (LOOT, "great sword", "great sword"),
        (LOOT, "sword, axe", "axe"),
        (MAJORS, "2 cups", "2 cups"),
    ],
)
def test_an_unknown_card_is_named(pack, typed, problem):
    with pytest.raises(NotACardError) as caught:
        pack.parse(typed)
    assert caught.value.text == problem


def test_a_beginning_that_several_cards_share_gives_the_choices():
    with pytest.raises(AmbiguousCardError) as caught:
        TAROT.parse("emp")
    assert caught.value.choices == ("The Emperor", "The Empress")


@pytest.mark.parametrize(
    ("pack", "typed", "count"),
    [
        *((STANDARD, typed, 20) for typed in ("2 3 4 5 6", "2-6", "two to six", "2,3,4,5, and 6")),
        (STANDARD, "all the sixes and 7's", 8),
        (STANDARD, "2s", 1),
        (STANDARD, "jokers, K, queen of spades 10 h", 7),
        (TAROT, "pages, knights and the tower", 9),
        (TAROT, "2 3 of cups", 5),
        *((TAROT, typed, 20) for typed in ("2 to 6", "2-6", "Sixes through twos")),
        (TAROT, "the fool, page to king", 17),
    ],
)
def test_ranks_among_cards(pack, typed, count):
    assert len(pack.parse_copies(typed)) == count


@pytest.mark.parametrize(
    ("pack", "typed"),
    [
        *((STANDARD, typed) for typed in ("2H to 6H", "2h-6h", "2 to 6 of hearts")),
        *(
            (TAROT, typed)
            for typed in ("the fool to the tower", "2 to 6 of cups", "2 of cups to 6")
        ),
    ],
)
def test_a_run_of_single_cards_is_never_read_as_its_two_ends(pack, typed):
    with pytest.raises(NotACardError):
        pack.parse_copies(typed)


@pytest.mark.parametrize("typed", ["🔴 7", "🔴 1", "6' nail", "-1 bow", "rope 🍌", "rope, 2x"])
def test_no_card_is_picked_that_differs_from_what_was_typed(typed):
    pack = Pack.from_texts("odd", ["🔴", "🔴 10", "🟢 7", '6" nail', "+1 Bow", "Rope"])
    with pytest.raises(NotACardError):
        pack.parse(typed)


def test_a_tarot_card_is_typed_as_the_player_reads_it():
    def shown(card):
        return "L'Étoile" if card.name == "The Star" else card.name

    assert names(TAROT.parse("l’etoile, the sun", shown=shown)) == "The Star / The Sun"
