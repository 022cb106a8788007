"""Taking back a slip at the shared deck, and the other things that a deck recalls."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from cardbot.storage import deck_controls, deck_erasure
from cardbot.storage.deck_controls import Action, DeckState, InitiativeRound, LastDeal, Turn
from cardbot.storage.decks import DeckPlace
from cardbot.storage.opening import open_database
from cardbot.storage.schema import metadata
from cardcore import STANDARD, TAROT, CardError, Pack, Table
from cogs.deck.undoing import undone
from tests.cogs.test_deck_moves import choose
from tests.decks import move_cards
from tests.effort import effort
from tests.simulated import controls_of

PLACE = DeckPlace(1, None, 1)
PLAYERS = [1456074443980800000 + n for n in range(3)]
PACKS = [STANDARD, TAROT, Pack.from_texts("loot", ["Sword", "剣", *["Potion"] * 20])]


@pytest.fixture
def connection(tmp_path):
    engine = open_database(f"sqlite:///{tmp_path}/decks.db")
    with engine.begin() as connection:
        yield connection
    engine.dispose()


def random_move(deck, rng):
    table, (player, other), count = deck.table, rng.sample(PLAYERS, 2), rng.randint(1, 3)
    cards = table.hand(player)[:count]

    def fight():
        turns = (Turn(f"<@{other}>", table.stock[0], player),)
        return deck._replace(table=table.draw(), round=InitiativeRound(count, turns, False))

    def deal():
        last = LastDeal(count, (player, other))
        return deck._replace(table=table.deal(*last), last_deal=last)

    moves = [
        *[(Action.DEAL, deal)] * 3,
        (Action.DEAL, lambda: table.deal_all(PLAYERS)),
        (Action.DRAW, lambda: table.draw(count)),
        (Action.PLAY, lambda: table.play(player, cards)),
        (Action.DISCARD, lambda: table.discard(player, cards)),
        *[(Action.LAY, lambda: table.lay(player, cards))] * 2,
        (Action.LAY, lambda: table.join_sets(player, 0)),
        (Action.GIVE, lambda: table.give(player, other, cards)),
        (Action.TAKE, lambda: table.take(player, count)),
        (Action.BOARD, lambda: table.turn_up(count)),
        (Action.BOARD, table.clear_board),
        (Action.REMOVE, lambda: table.remove(table.board[:1])),
        (Action.SHUFFLE, lambda: table.shuffle(rng)),
        (Action.GATHER, lambda: table.gather_from([player], rng)),
        (Action.GATHER, lambda: DeckState(table.gather(rng))),
        (Action.NEW, lambda: DeckState(Table.new(rng=rng, pack=rng.choice(PACKS)))),
        (Action.LOCK, lambda: deck._replace(locked_by=player, locked_until=1.0)),
        (Action.INITIATIVE, lambda: fight() if table.stock[1:] else deck._replace(round=None)),
    ]
    action, move = rng.choice(moves)
    try:
        after = move()
    except CardError:
        return random_move(deck, rng)
    after = deck._replace(table=after) if isinstance(after, Table) else after
    return after.following(deck, player, action)


def change(connection, make):
    """Return the deck as it is read back."""
    deck_controls.commit(connection, PLACE, lambda deck: (make(deck), None), Table.new)
    return deck_controls.get(connection, PLACE.channel_id)


def test_undo_after_any_move_restores_every_hand_set_pile_and_round(connection):
    rng, undid = Random(1), set()
    before = change(connection, lambda _: DeckState(Table.new(rng=rng)))
    for _ in range(150):
        after = change(connection, lambda deck: random_move(deck, rng))
        back = change(connection, lambda deck: undone(deck, deck.last_step, rng))
        was, now, action = before.table, back.table, after.last_step.action
        assert back._replace(table=replace(now, stock=was.stock)) == before._replace(last_step=None)
        assert (now.latest, now.played_by) == (was.latest, was.played_by)
        assert Counter(now.stock) == Counter(was.stock)
        was_seen = (
            action not in (Action.NEW, Action.REMOVE)
            and was.stock[len(was.stock) - len(after.table.stock) :]
            == after.table.stock
            != was.stock
        )
        if not was_seen:
            assert now.stock == was.stock
        elif len(set(was.stock)) > 10:
            assert now.stock != was.stock
        undid.add(action)
        before = change(connection, lambda _, after=after: after)
    assert undid == set(Action)


def test_an_erased_player_is_kept_nowhere_that_undo_could_reach(connection):
    rng = Random(2)
    change(connection, lambda _: DeckState(Table.new(rng=rng)))
    for _ in range(effort(15, 40)):
        for _ in range(3):
            deck = change(connection, lambda deck: random_move(deck, rng))
        deck_erasure.erase_user(connection, PLAYERS[0] + 99)
        assert deck_controls.get(connection, PLACE.channel_id) == deck
        deck_erasure.erase_user(connection, erased := rng.choice(PLAYERS))
        tables = (metadata.tables[name] for name in ("decks", "deck_controls", "hands"))
        assert str(erased) not in str([connection.execute(each.select()).all() for each in tables])


async def test_undo_is_for_the_author_or_the_lock_and_goes_back_one_step(chat):
    alice, bob = chat.alice.mention, chat.bob.mention
    await chat.say("!deck lock")
    await chat.say("!deck deal 25", chat.bob)
    await chat.restart()
    assert "made the last change" in await chat.text("!deck undo", chat.player("carol"))
    assert (await chat.slash("deck undo")).content == (
        f"↩️ {alice} undoes a deal by {bob}.\n{bob} holds 0 cards\n52 cards left\n"
        "They have been reshuffled, since some could have been seen."
    )
    assert "nothing to undo" in await chat.text("!deck undo")
    await chat.say("!deck deal 5 me @bob")
    await chat.say("!deck discard all", chat.bob)
    assert await chat.text("!deck undo", chat.bob) == (
        f"↩️ {bob} undoes a discard by {bob}.\n{bob} holds 5 cards\n42 cards left"
    )
    await chat.click(await chat.say("!deck new tarot"), "Yes")
    assert "holds 5 cards\n42 cards left" in await chat.text("!deck undo")
    assert "locked" in await chat.text(f"!deck gather {alice}", chat.bob)
    assert f"5 cards from {bob}" in await chat.text("!deck gather @bob")
    assert "has no cards" in await chat.text("!deck gather @bob")
    assert f"47 cards left\n{alice} holds 5 cards\nMade" in await chat.text("!deck")


async def test_dealing_again_and_dealing_all(chat):
    assert "no deal to repeat" in await chat.text("!deck deal again")
    first = await chat.text("!deck deal 5 me @bob")
    await chat.say("!deck deal 2")
    await chat.click(await chat.say("!deck gather"), "Yes")
    assert await chat.text("!deck deal again") == first
    assert "not both" in await chat.text("!deck deal all 5")
    await chat.say("!deck undo")
    shared = await chat.text(f"!deck deal all me @bob {chat.player('carol').mention}")
    assert "Dealt 17 cards" in shared and "first of them gets one more.\n0 cards left" in shared
    await chat.say("!deck undo")
    assert "more than the 25" in (await chat.slash("deck deal", way="all")).content


async def test_a_rummy_hand_is_sorted_laid_added_to_and_played(chat):
    alice, bob = chat.alice, chat.bob
    hands = {alice.id: STANDARD.parse("7H 7S 7D 7C 2S KC 3D AH"), bob.id: STANDARD.parse("9C 9D")}
    rest = [card for card in STANDARD.cards if not any(card in each for each in hands.values())]
    with chat.engine.begin() as connection:
        place = DeckPlace(chat.channel.id, None, chat.guild.id)
        move_cards(connection, place, lambda _: Table(rest, hands=hands))
    assert len(controls_of(await chat.say("!deck lay 7H 7S 7D"))) == 1
    laid = await chat.say("!deck lay 7C")
    assert "aren't your sets" in (await choose(chat, laid, "Add to", ["0"], bob)).content
    await choose(chat, laid, "Add to", ["0"])
    assert "1 set laid down" in await chat.text("!deck")

    hand = await chat.slash("deck hand")
    await chat.click(hand, "Sort by rank")
    assert "2S 3D KC AH" in chat.fresh(hand).content
    await choose(chat, chat.fresh(hand), "Play face", ["3D"])
    assert "2S KC AH" in chat.fresh(hand).content and "Sort by suit" in chat.offered(hand)

    await chat.say("!deck play 9C", bob)
    assert f"{alice.mention} played 3D\n{bob.mention} played 9C\n" in await chat.text("!deck")
    await chat.say("!deck take")
    assert f"{alice.mention} played 3D\n{alice.mention} holds" in await chat.text("!deck")
    assert "To draw in secret, use `!deck deal 1`" in await chat.text("!deck draw")
    assert "played" not in await chat.text("!deck")
