"""Every reason is true. Each game's `facts` works that out afresh, mostly by playing the move."""

from functools import cache
from itertools import cycle
from random import Random
from statistics import mean
from unittest.mock import patch

import pytest

from cardcore import DECK, GAMES, Card, Match, Rank, Suit, poker_rank
from tests.cardcore.test_contract import HOUSE_RULES

QUEEN = Card.parse("QS")
# The number of matches, and the most moves of each.
SAMPLES = {"blackjack": (150, 50), "eights": (20, 60), "holdem": (12, 30), "hearts": (10, 56)}
RULES = {**HOUSE_RULES, "holdem": [{"chips": 200, "blind": 10}]}


def longer_search(function):
    """The usual brief search never gets as far as a pass that empties a suit."""
    # A new patch each time, since one cannot be entered twice at once.
    return patch("cardcore.games.hearts.advice._PLAYOUTS_FOR_A_PASS", 120)(function)


@cache
@longer_search
@patch("cardcore.games.hearts.hints._DEALS", 10)
def hinted(game):
    """Each moment of seeded matches that follow the hints, with its view and its hint."""
    (count, length), rng, found = SAMPLES[game], Random(0), []
    rules, sizes = cycle([{}, *RULES.get(game, [])]), cycle(GAMES[game][:3])
    for _ in range(count):
        match = Match.start(game, next(sizes), options=next(rules), rng=rng)
        while match.to_move is not None and len(match.moves) < length:
            hint = match.hint(Random(len(found)))
            found.append((match, match.seen_by(match.to_move), hint))
            match = match.play(hint.move)
    return found


def points_of(cards):
    return sum(13 if card == QUEEN else card.suit is Suit.HEARTS for card in cards)


def hearts_facts(match, view, hint):
    assert hint.move.split()[1:] == [*map(str, hint.cards)]
    card, table = hint.cards[0], [play.card for play in view.trick]
    taken = view.points[view.seat]
    facts = {
        "moon": taken == sum(view.points) and 20 <= hint.chance <= 100,
        # Only a moon of its own can wipe out what a seat has taken.
        "tried": (0 if taken == sum(view.points) else taken) <= hint.count <= 26,
    }
    if view.choosing:
        kept = set(view.hand) - set(hint.cards)
        return facts | {
            "high cards": all(it.rank.value in "JQKA" for it in hint.cards),
            "empty suit": hint.suit in {it.suit for it in view.hand} - {it.suit for it in kept},
        }
    theirs = [it for n in range(4) if n != view.seat for it in match.seen_by(n).hand]
    rivals = [it for it in theirs + table if it.suit is card.suit]
    led = table[0].suit if table else None
    losing = [
        it
        for it in view.playable
        if table and (it.suit is not led or any(on.suit is led and on > it for on in table))
    ]
    return facts | {
        "only card": match.legal_moves_of(view.seat) == (hint.move,),
        "all alike": len({(it.suit, points_of([it])) for it in view.playable}) == 1
        and not any(min(view.playable) < it < max(view.playable) for it in rivals),
        "safe lead": not table and rivals and min(rivals) > card,
        "unload": card in losing and hint.count == points_of([card]) > 0,
        "duck": card.suit is led and losing and card == max(losing),
        "discard": table
        and all(it.suit is not led for it in view.hand)
        and card.suit is hint.suit
        and card == max(it for it in view.hand if it.suit is card.suit),
        "free trick": len(table) == 3
        and card not in losing
        and not points_of([*table, card])
        and card == max(view.playable),
    }


def eights_facts(match, view, hint):
    fitting = {Card.parse(it.split()[1]) for it in view.legal_moves if it.startswith("play")}
    if not hint.cards:
        return {"stuck": not fitting and view.legal_moves == (hint.move,)}
    (card,), after = hint.cards, match.play(hint.move)
    assert hint.move.split()[1] == str(card)
    then, following = after.seen_by(None), (view.seat + view.direction) % match.seats
    plain = {it for it in view.hand if it.rank is not Rank.EIGHT}
    lengths = {suit: sum(it.suit is suit for it in plain) for suit in Suit}
    return {
        "last card": after.scores[view.seat] == 1,
        "wild": card.rank is Rank.EIGHT
        and hint.suit is then.suit
        and hint.count == lengths[then.suit] == max(lengths.values()),
        "stack": hint.count == then.debt > 0,
        "only card": fitting == {card},
        "skip": after.to_move == (following + view.direction) % match.seats
        and hint.count == view.counts[following],
        "save eight": fitting & plain == {card} != fitting,
        "long suit": 0 < hint.count == lengths[card.suit] - 1
        and all(lengths[it.suit] <= lengths[card.suit] for it in fitting & plain),
        "close call": len(fitting & plain) > 1,
    }


def holdem_facts(match, view, hint):
    me, verb = view.seats[view.seat], hint.move.split()[0]
    rivals = [it for it in view.seats if it is not me and not it.folded and not it.out]
    mine = me.stack + me.bet
    prize = sum(view.pots) + sum(min(it.bet, mine) for it in view.seats) + view.to_call
    is_priced = view.to_call and abs(hint.against - 100 * view.to_call / prize) <= 0.5
    at_stake = min(mine, max(it.stack + it.bet for it in rivals))
    is_ahead = hint.chance >= 100 // (len(rivals) + 1)
    shoves = [
        it
        for it in view.actions
        if (it.hand_number, it.kind, it.all_in) == (view.hand_number - 1, "raise", True)
    ]
    return {
        "short stack": hint.move == f"raise {mine}"
        and is_ahead
        and hint.count - 1 < at_stake / view.blinds[1] <= hint.count <= 8,
        "strong": verb == "raise" and is_ahead,
        "trap": verb in ("check", "call") and is_ahead and view.raises,
        "bluff": verb == "raise" and hint.chance < 60,
        "wary": verb == "fold"
        and hint.chance < 60
        and any(view.seats[it.seat] in rivals for it in shoves),
        "free": verb == "check" and not view.to_call,
        "good odds": verb == "call" and is_priced and hint.chance >= hint.against,
        "bad odds": verb == "fold" and is_priced and hint.chance < hint.against,
        "thin odds": verb == "fold" and is_priced and 0 <= hint.chance - hint.against <= 17,
    }


VALUES = {rank: min(10, n + 2) for n, rank in enumerate(Rank)} | {Rank.ACE: 1}


def total_of(values):
    return sum(values) + 10 * (1 in values and sum(values) <= 11)


@cache
def dealers_totals(up):
    """Of dealt hands without a blackjack, with 0 for a bust."""
    rng, draws, totals = Random(up), [*VALUES.values()], []
    while len(totals) < 2000:
        values = [up]
        while total_of(values) < 17:
            values.append(rng.choice(draws))
        if (total := total_of(values)) != 21 or len(values) > 2:
            totals.append(total if total <= 21 else 0)
    return {total: 100 * totals.count(total) / len(totals) for total in set(totals)}


def blackjack_facts(match, view, hint):
    values, up = (
        [VALUES[it.rank] for it in view.hands[view.active].cards],
        VALUES[view.dealer[0].rank],
    )
    total, dealer = total_of(values), dealers_totals(up)
    after = [total_of([*values, draw]) for draw in VALUES.values()]
    busts = 100 * sum(it > 21 for it in after) / 13

    def beats(mine):
        return sum(share for theirs, share in dealer.items() if theirs < mine <= 21)

    def holds(mine):
        return beats(mine) + dealer.get(mine, 0)

    def about(said, found):
        return abs(said - found) < 4

    is_dealers = about(hint.chance, dealer[0])
    return {
        "cannot bust": hint.move == "hit" and not busts,
        "too low": hint.move == "hit" and total < 17 and is_dealers,
        "let them bust": hint.move == "stand" and is_dealers and hint.against == round(busts),
        "high enough": hint.move == "stand" and hint.chance == round(busts) > 50,
        "good total": hint.move == "stand" and about(hint.chance, holds(total)),
        "favourite": hint.move == "double"
        and hint.chance > hint.against
        and about(hint.chance, sum(map(beats, after)) / 13)
        and about(hint.against, 100 - sum(map(holds, after)) / 13),
        "two aces": hint.move == "split" and values == [1, 1],
        "weak dealer": hint.move == "split" and 2 <= up <= 6 and is_dealers,
        "chart": hint.move == "split" and not 2 <= up <= 6,
    }


FACTS = {
    "blackjack": blackjack_facts,
    "eights": eights_facts,
    "holdem": holdem_facts,
    "hearts": hearts_facts,
}


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_reason_comes_up_and_is_true(game):
    kinds = set()
    for match, view, hint in hinted(game):
        facts = FACTS[game](match, view, hint)
        assert facts[hint.kind], (hint, view)
        kinds |= facts.keys()
    assert {hint.kind for _, _, hint in hinted(game)} == kinds


@pytest.mark.parametrize("game", GAMES)
@longer_search
def test_the_move_is_the_hard_computers(game):
    for number, (match, _, hint) in [*enumerate(hinted(game))][::7]:
        assert hint.move == match.advice(Random(number), level="hard")


def test_the_chance_at_holdem_is_the_share_of_dealt_hands_that_it_wins():
    """Between two, on the river of a hand in which the other has not bet."""
    rng, errors = Random(0), []
    for _ in range(6):
        match = Match.start("holdem", 2, rng=rng)
        for move in ["call", *["check"] * 5]:
            match = match.play(move)
        view = match.seen_by(match.to_move)
        mine = [*view.seats[view.seat].cards, *view.board]
        unseen, rank = [it for it in DECK if it not in mine], poker_rank(mine)
        theirs = [poker_rank([*rng.sample(unseen, 2), *view.board]) for _ in range(400)]
        share = mean(100 * (rank > it) + 50 * (rank == it) for it in theirs)
        errors.append(abs(match.hint(rng).chance - share))
    assert mean(errors) < 5


def test_the_points_that_it_expects_at_hearts_are_about_those_that_it_takes():
    said, taken = [], []
    for match, view, hint in hinted("hearts"):
        if hint.kind == "tried" and len(view.hand) <= 4:
            while not match.hands_finished:
                match = match.play(match.advice(Random(0)))
            said.append(hint.count)
            taken.append(match.scores[view.seat])
    assert mean(abs(a - b) for a, b in zip(said, taken, strict=True)) < 3
