import copy
import pickle
from random import Random

import pytest

import cardcore
from cardcore import (
    DEAL_ORDER,
    DECK,
    JOKER,
    WAR_ORDER,
    Card,
    CardError,
    CountError,
    Discard,
    Game,
    Luck,
    Order,
    Outcome,
    Rank,
    Round,
    Suit,
    Table,
)
from tests.cardcore.views import parts_of

TWO, THREE, ACE = DECK[0], DECK[1], DECK[-1]
TABLE = Table((TWO, JOKER, ACE, THREE, TWO)).deal(3, [1]).discard(1, [ACE]).draw().turn_up()


def examples_from(game):
    """A finished match, and one of each class that its views held along the way."""
    match, rng = cardcore.Match.start(game, cardcore.GAMES[game][0], bytes(32)), Random(1)
    views = [match.seen_by(0)]
    while match.to_move is not None:
        match = match.play(match.advice(rng, level="medium"))
        views.append(match.seen_by(0))
    parts = {type(part): part for part in parts_of(tuple(views))}
    return [match, *(part for kind, part in parts.items() if kind.__module__ != "builtins")]


VALUES = [
    cardcore.options_of("holdem")[0],
    *(value for game in cardcore.GAMES for value in examples_from(game)),
    cardcore.poker_rank(DECK[:7]),
    cardcore.Match.start("eights", 2, bytes(32)).hint(Random(1)),
    ACE,
    JOKER,
    Rank.ACE,
    Suit.SPADES,
    Outcome.WON,
    DEAL_ORDER,
    Discard(ACE, face_up=False),
    TABLE,
    TABLE.lay(1, [TWO]),
    Table.new(pack=cardcore.TAROT),
    cardcore.Pack.from_texts("loot", ["Sword"]),
    cardcore.TextCard("Sword"),
    cardcore.TarotCard(3, "Cups"),
    *cardcore.draw_tarot(1, Random(1)),
    Round(TWO, ACE),
    cardcore.play_game(Random(1)),
    cardcore.luck(3, 4),
]
ERRORS = [
    CardError("no"),
    cardcore.CutError("no"),
    cardcore.IllegalMoveError("no"),
    cardcore.MatchSetupError("no"),
    cardcore.ReceiptError("no"),
    cardcore.ShortStackError((10, 20), 200, 1_000_000),
    cardcore.StackingError(),
    cardcore.UnfinishedError(),
    CountError(52),
    cardcore.AmbiguousCardError("s", ("Sword", "Shield")),
    cardcore.ListError("too long", "Sword"),
    cardcore.RemovalError("absent"),
    cardcore.HandLimitError(7, 25),
    cardcore.MissingSuitError("10", 2),
    cardcore.NotACardError("ASK", position=3),
    cardcore.NotEnoughCardsError(5, 4, 3),
    cardcore.NotFaceUpError(2),
    cardcore.NotHeldError(),
    cardcore.OddCharacterError("Т♠", 2, "Т"),
    cardcore.PluralError("JACKS"),
    cardcore.RecordError("cannot win 3 of 2 rounds"),
    cardcore.TooManyCardsError(2),
    cardcore.UnknownRankError("1S"),
    cardcore.UnknownSuitError("AX"),
]


def copies(value):
    protocols = range(pickle.HIGHEST_PROTOCOL + 1)
    unpickled = [pickle.loads(pickle.dumps(value, protocol)) for protocol in protocols]
    return [copy.copy(value), copy.deepcopy(value), *unpickled]


def type_name(value):
    return type(value).__name__


def test_every_public_class_has_an_example_here():
    public = [getattr(cardcore, name) for name in cardcore.__all__]
    assert {kind for kind in public if isinstance(kind, type)} == set(map(type, VALUES + ERRORS))


@pytest.mark.parametrize("value", VALUES, ids=type_name)
def test_a_value_can_be_copied_pickled_and_hashed(value):
    for twin in copies(value):
        assert (type(twin), twin, hash(twin)) == (type(value), value, hash(value))


@pytest.mark.parametrize("error", ERRORS, ids=type_name)
def test_a_copied_error_keeps_its_message_and_facts(error):
    assert isinstance(error, CardError)
    for twin in copies(error):
        assert (type(twin), str(twin), vars(twin)) == (type(error), str(error), vars(error))


def test_a_copied_table_is_still_read_only():
    for twin in copies(TABLE):
        with pytest.raises(TypeError):
            twin.hands[2] = (ACE,)


@pytest.mark.parametrize(
    ("from_lists", "from_tuples"),
    [
        (
            Table([TWO], [Discard(ACE, True)], {1: [THREE], 2: []}),
            Table((TWO,), (Discard(ACE, True),), {1: (THREE,)}),
        ),
        (Order([], list(Rank)), WAR_ORDER),
        (Game(Outcome.WON, [26, 52], 7, 52), Game(Outcome.WON, (26, 52), 7, 52)),
    ],
)
def test_lists_are_taken_as_tuples(from_lists, from_tuples):
    assert {from_lists} == {from_tuples}


def test_cards_played_from_an_iterator_are_not_lost():
    assert TABLE.play(1, iter([TWO])) == TABLE.play(1, [TWO])


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Card("A", "S"), "use Card.parse"),
        (lambda: Card(Rank.ACE, "S"), "a Rank and a Suit"),
        (lambda: Card("A", Suit.SPADES), "a Rank and a Suit"),
        (lambda: Card.parse(ACE), "text must be str, not Card"),
        (lambda: cardcore.parse_count(5), "text must be str, not int"),
        (lambda: cardcore.rank_value(5), "rank must be Rank or str"),
        (lambda: cardcore.suit_value(Rank.ACE), "suit must be Suit or str"),
        (lambda: Order("CDHS", tuple(Rank)), "each of suits must be Suit"),
        (lambda: Order((), tuple(Suit)), "each of ranks must be Rank"),
        (lambda: WAR_ORDER.compare(ACE, JOKER), "card must be Card, not Joker"),
        (lambda: WAR_ORDER.decider("AS", ACE), "a must be Card"),
        (lambda: WAR_ORDER.decider(ACE, "AS"), "b must be Card"),
        (lambda: Round("AS", ACE), "first must be Card"),
        (lambda: Round(ACE, JOKER), "second must be Card"),
        (lambda: Game(1, (26, 52), 0, 2), "outcome must be Outcome"),
        (lambda: Game(Outcome.WON, 26, 0, 2), "history must be Iterable"),
        (lambda: Game(Outcome.WON, (26, 52), "0", 2), "wars must be int"),
        (lambda: Game(Outcome.WON, (26, 52), 0, None), "biggest_pot must be int"),
        (lambda: Luck(0.5, True), "good must be bool"),
        (lambda: Luck(True, "0.5"), "chance must be float"),
        (lambda: Discard("AS", True), "card must be Card or Joker"),
        (lambda: Discard(ACE, "no"), "face_up must be bool"),
        (lambda: Table(("AS",)), "each of stock must be Card or Joker"),
        (lambda: Table((), (ACE,)), "each of discards must be Discard"),
        (lambda: Table((), (), [ACE]), "hands must be Mapping"),
        (lambda: Table((), (), {1: ("AS",)}), "each of a hand must be Card or Joker"),
        (lambda: TABLE.play(1, ["2C"]), "each of cards must be Card or Joker"),
    ],
)
def test_a_wrong_type_is_refused_at_once(mistake, message):
    with pytest.raises(TypeError, match=message):
        mistake()


@pytest.mark.parametrize("count", ["1", 1.0, 99.5, None, True])
def test_a_table_counts_in_whole_numbers(count):
    with pytest.raises(CountError):
        Table(DECK).draw(count)
    with pytest.raises(CountError):
        Table(DECK).deal(count, [1, 2])


def test_an_order_for_a_short_deck_refuses_other_cards():
    short = Order((), (Rank.KING, Rank.ACE))
    assert short.key(ACE) == (0, 2)
    with pytest.raises(CardError, match="no place"):
        short.key(TWO)
