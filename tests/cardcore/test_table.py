from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from cardcore import (
    DECK,
    JOKER,
    MAJORS,
    MAX_HAND,
    STANDARD,
    TAROT,
    CardError,
    CountError,
    HandLimitError,
    NotACardError,
    NotEnoughCardsError,
    NotFaceUpError,
    NotHeldError,
    Pack,
    Table,
    parse_cards,
)

players = st.integers(1, 4)
packs = st.sampled_from([STANDARD, TAROT, MAJORS, Pack.from_texts("loot", "aabbbcdefghé")])
counts = st.integers(-1, 8) | st.integers(0, 60)


def laid(table):
    return [card for sets in table.laid.values() for cards in sets for card in cards]


def on_show(table):
    return Counter(
        [*laid(table), *table.board, *filter(None, table.top_discards(len(table.discards)))]
    )


class Moves(RuleBasedStateMachine):
    """Any moves at all, allowed or not."""

    @initialize(pack=packs, decks=st.integers(1, 3), jokers=st.booleans(), seed=st.integers(0, 99))
    def start(self, pack, decks, jokers, seed):
        self.rng, jokers = Random(seed), jokers and pack is STANDARD
        self.table = Table.new(decks, jokers, self.rng, pack=pack)
        self.cards = Counter(pack.cards * decks + (JOKER,) * (2 * decks * jokers))
        self.strays = [JOKER, DECK[0]] if pack is STANDARD else pack.cards[:2]

    def attempt(self, move, *arguments):
        before = self.table
        with suppress(CardError):
            self.table = move(before, *arguments)
        # What comes on show is what the move turned up or played, and nothing that was hidden.
        turned = {Table.draw: before.stock, Table.turn_up: before.stock}.get(move, ())
        allowed = turned[: max(0, arguments[0])] if turned else ()
        allowed = arguments[1] if move in (Table.play, Table.lay) else allowed
        assert on_show(self.table) - on_show(before) <= Counter(allowed)

    @rule(count=counts)
    def draw(self, count):
        self.attempt(Table.draw, count)

    @rule(count=counts, seats=st.lists(players, max_size=4))
    def deal(self, count, seats):
        self.attempt(Table.deal, count, seats)

    @rule(
        move=st.sampled_from([Table.play, Table.discard, Table.lay]), player=players, data=st.data()
    )
    def give_up(self, move, player, data):
        likely = st.sampled_from([*self.table.hand(player), *self.strays])
        self.attempt(move, player, data.draw(st.lists(likely, max_size=4)))

    @rule(player=players, receiver=players, data=st.data())
    def give(self, player, receiver, data):
        likely = st.sampled_from([*self.table.hand(player), *self.strays])
        before = self.table
        self.attempt(Table.give, player, receiver, data.draw(st.lists(likely, max_size=4)))
        assert (self.table.discards, self.table.board) == (before.discards, before.board)

    @rule(player=players, count=counts)
    def take(self, player, count):
        before = self.table
        self.attempt(Table.take, player, count)
        assert all(face_up for _, face_up in before.discards[len(self.table.discards) :])

    @rule(count=counts)
    def turn_up(self, count):
        self.attempt(Table.turn_up, count)

    @rule()
    def clear_board(self):
        self.attempt(Table.clear_board)
        assert self.table.board == ()

    @rule(data=st.data())
    def remove(self, data):
        before = self.table
        likely = st.sampled_from([*on_show(before), *self.strays])
        self.attempt(Table.remove, data.draw(st.lists(likely, max_size=2)))
        assert (self.table.hands, self.table.laid) == (before.hands, before.laid)
        if before.hands or None in before.top_discards(len(before.discards)):
            assert self.table.stock == before.stock

    @rule()
    def gather(self):
        self.table = self.table.gather(self.rng)
        assert len(self.table.stock) == self.cards.total() - len(self.table.removed)

    @rule()
    def shuffle(self):
        hands, sets = self.table.hands, self.table.laid
        self.table = self.table.shuffle(self.rng)
        assert (self.table.discards, self.table.hands, self.table.laid) == ((), hands, sets)

    @invariant()
    def no_card_is_made_or_lost(self):
        held = [card for hand in self.table.hands.values() for card in hand]
        discarded = [discard.card for discard in self.table.discards]
        out = [*discarded, *self.table.board, *held, *laid(self.table), *self.table.removed]
        assert Counter([*self.table.stock, *out]) == self.cards
        assert all(0 < len(hand) <= MAX_HAND for hand in self.table.hands.values())


TestMoves = Moves.TestCase


@pytest.fixture
def table():
    return Table(tuple(STANDARD.parse("KS joker 2C 9H AD 2C")))


def test_drawing_keeps_the_order_and_leaves_the_old_table_alone(table):
    assert table.draw(1).draw(2).top_discards(5) == STANDARD.parse("KS joker 2C")
    assert len(table.stock) == 6
    with pytest.raises(TypeError):
        table.hands[1] = DECK


def test_dealing_goes_round_the_table_into_sorted_hands(table):
    dealt = table.deal(3, [7, 8, 7])
    assert [" ".join(map(str, dealt.hand(p))) for p in (7, 8, 9)] == ["2C AD KS", "2C 9H JOKER", ""]


def test_face_down_cards_stay_hidden(table):
    king, joker = STANDARD.parse("ks 🃏")
    after = table.deal(3, [1]).play(1, [king]).discard(1, [joker])
    assert after.top_discards(2) == [king, None]
    assert after.top_discards(0) == []
    assert repr(after) == "Table()"


@pytest.mark.parametrize(
    ("move", "error"),
    [
        (lambda table: table.draw(7), NotEnoughCardsError),
        (lambda table: table.deal(4, [1, 2]), NotEnoughCardsError),
        (lambda table: table.draw(0), CountError),
        (lambda table: table.deal(3, [1]).play(1, parse_cards("2C 2C")), NotHeldError),
        (lambda table: table.deal(3, [1]).discard(2, parse_cards("2C")), NotHeldError),
        (lambda _: Table.new(2).draw(53), CountError),
        (lambda _: Table.new().deal(25, [1]).deal(1, [1]), HandLimitError),
        (lambda table: table.deal(1, [1]).discard(1, parse_cards("KS")).take(2), NotFaceUpError),
        (lambda table: table.draw(2).take(1, 3), NotFaceUpError),
        (lambda table: table.deal(1, [1]).give(1, 2, parse_cards("2C")), NotHeldError),
        (lambda _: Table.new().turn_up(26).turn_up(), CountError),
        (lambda _: Table.new(9), CountError),
    ],
)
def test_refusals(table, move, error):
    with pytest.raises(error):
        move(table)


def test_a_shortage_says_where_the_cards_are(table):
    with pytest.raises(NotEnoughCardsError) as caught:
        table.draw(1).deal(3, [1, 2])
    assert (caught.value.wanted, caught.value.left, caught.value.discarded) == (6, 5, 1)


def test_shuffling_moves_the_cards():
    assert len({Table.new(rng=Random(1)).stock, Table(DECK).shuffle(Random(2)).stock, DECK}) == 3


def test_jokers_belong_to_the_table_only():
    with pytest.raises(NotACardError):
        parse_cards("joker")
    with pytest.raises(NotACardError) as caught:
        STANDARD.parse("AS joker 2H 1S")
    assert caught.value.position == 4


def test_who_goes_first():
    cards = STANDARD.parse("2S KC KS joker AC KD KH")
    assert (
        " ".join(str(cards[n]) for n in STANDARD.highest_first(cards)) == "JOKER AC KS KH KD KC 2S"
    )
