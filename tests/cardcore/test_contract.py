"""What holds for every game in the catalog."""

import json
import pickle
import re
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from random import Random

import pytest

from cardcore import (
    DECK,
    GAMES,
    LEVELS,
    IllegalMoveError,
    Match,
    MatchSetupError,
    Outcome,
    UnfinishedError,
    newest_version,
    verify,
)
from cardcore.shuffling import Shuffler
from tests.cardcore.views import cards_in
from tests.effort import effort

RECEIPTS = Path(__file__).with_name("receipts")
SCORES = json.loads((RECEIPTS / "scores.json").read_text(encoding="utf-8"))
A_CARD = re.compile(r"\b(10|[2-9JQKA])[CDHS]\b|Card|Rank")


def never_shown(match, seat):
    """In any game, the cards of the latest shuffle that no move or view of `seat` has named."""
    real, shuffles = Shuffler.shuffle, []

    def shuffle(self, number, items):
        shuffles.append((number, real(self, number, items)))
        return shuffles[-1][1]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Shuffler, "shuffle", shuffle)
        moments = [
            Match.start(match.game, match.seats, match._seed, match.cuts, options=match.options)
        ]
        for move in match.moves:
            made = len(shuffles)
            moments.append(moments[-1].play(move))
            if len(shuffles) > made:
                del moments[:-1]
    named = {word for move in match.moves[len(moments[0].moves) :] for word in move.split()}
    for moment in moments:
        named |= {str(card) for card in cards_in(moment.seen_by(seat))}
    number, cards = shuffles[-1]
    return number, [place for place, card in enumerate(cards) if str(card) not in named]


def hidden_in_blackjack(match, seat):
    if match.to_move is None:
        view = match.seen_by(seat)
        return 0, range(len(view.dealer) + sum(len(hand.cards) for hand in view.hands), 312)
    dealt = 2 + sum(len(hand.cards) for hand in match.seen_by(seat).hands)
    return 0, [2 * match.seats + 1, *range(dealt, 312)]


def hidden_in_eights(match, seat):
    """Those of the first shuffle that have never been played, turned up or held by `seat`."""
    cards = match._state.shuffler.shuffle(0, DECK)
    played = {move.split()[1] for move in match.moves if move.startswith("play")}
    known = {*Match.start("eights", match.seats, match._seed, match.cuts)._state.pile}
    known |= {*match.seen_by(seat).hand}
    unknown = [n for n, card in enumerate(cards) if card not in known and str(card) not in played]
    return 0, unknown


def hidden_in_holdem(match, seat):
    view = match.seen_by(seat)
    last = view.results[-1] if match.to_move is None else None
    around = [(view.button + step + 1) % match.seats for step in range(match.seats)]
    dealt = [it for it in around if not view.seats[it].out or (last and it in last.knocked_out)]
    known = {seat, *(shown.seat for shown in (last.shown if last else ()))}
    holes = [place for place, owner in enumerate(dealt * 2) if owner not in known]
    return view.hand_number, [*holes, *range(2 * len(dealt) + len(view.board), 52)]


# Each gives a shuffle's number, and the places in it whose cards `seat` may not know. They go by
# the rules, so they also catch a view that names such a card outright. Other games get
# `never_shown`, which will not do if the rules reveal a card that no view or move names.
HIDDEN = {"blackjack": hidden_in_blackjack, "eights": hidden_in_eights, "holdem": hidden_in_holdem}

every_game = pytest.mark.parametrize("game", GAMES)

# Every other match is played under one of these.
HOUSE_RULES = {
    "eights": [
        {"stacking": True},
        {"keep_drawing": True},
        {"actions": False},
        {"stacking": True, "keep_drawing": True},
    ],
    "holdem": [{"chips": 20, "blind": 1}, {"chips": 1_000_000, "blind": 7, "double_every": 1}],
}


@cache
def played(game):
    """Seeded random matches at tables of different sizes, each as its list of moments."""
    rng, matches = Random(game), []
    variants = cycle(each for it in HOUSE_RULES.get(game, [{}]) for each in ({}, it))
    sizes = effort([GAMES[game][0], GAMES[game][-1]], GAMES[game])
    for seats in islice(cycle(sizes), max(effort(3, 12), len(sizes))):
        seed = rng.randbytes(32)
        moments = [
            Match.start(
                game, seats, seed, ["one", "twö"][: rng.randrange(3)], options=next(variants)
            )
        ]
        while moments[-1].to_move is not None:
            assert len(moments) < 10_000
            now = moments[-1]
            moments.append(now.play(rng.choice(now.legal_moves_of(now.to_move))))
        matches.append((seed, moments))
    return matches


def some_moments(game):
    rng = Random(0)
    for seed, moments in played(game):
        for match in rng.sample(moments, min(3, len(moments))):
            yield seed, match


def replayed(match, seed):
    again = Match.start(
        match.game, match.seats, seed, match.cuts, version=match.version, options=match.options
    )
    for move in match.moves:
        again = again.play(move)
    return again


def views(match):
    return [match.seen_by(seat) for seat in (None, *range(match.seats))]


def standing(match):
    return match.scores, match.outcomes, match.still_in


def with_other_hidden_cards(match, seed, which, places, rng):
    """The same match with hidden cards moved, or None if play would differ.

    Moving them all may make a past move illegal, as where suit must be followed. Then fewer move.
    """
    while len(places) > 1:
        if twin := with_cards_moved(match, seed, which, places, rng):
            return twin
        places = rng.sample(places, len(places) * 2 // 3)
    return None


def with_cards_moved(match, seed, which, places, rng):
    source = dict(zip(places, rng.sample(places, len(places)), strict=True))
    real = Shuffler.shuffle

    def shuffle(self, number, items):
        cards = real(self, number, items)
        if number != which:
            return cards
        return tuple(cards[source.get(place, place)] for place in range(len(cards)))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Shuffler, "shuffle", shuffle)
        try:
            twin = replayed(match, seed)
        except IllegalMoveError:
            return None
    return twin if (twin.to_move, draws(twin)) == (match.to_move, draws(match)) else None


def draws(match):
    """Everyone sees how many cards were taken by a player who keeps drawing."""
    if not match.options.get("keep_drawing"):
        return None
    view = match.seen_by(None)
    return view.counts, [action.count for action in view.actions]


@every_game
def test_random_play_ends_and_its_receipt_replays_to_the_same_match(game):
    for _, moments in played(game):
        end = moments[-1]
        again = verify(end.receipt())
        assert (again, hash(again), again.seal) == (end, hash(end), moments[0].seal)
        assert (views(again), again.scores) == (views(end), end.scores)
        assert again.transcript() == end.transcript() != []
        assert (
            len(end.scores),
            end.legal_moves_of(0),
            end.safe_moves_of(0),
        ) == (end.seats, (), ())
        assert len(set(moments)) == len(moments)


@every_game
def test_any_moment_survives_replaying_and_pickling(game):
    for seed, match in some_moments(game):
        for copy in (replayed(match, seed), pickle.loads(pickle.dumps(match))):
            assert (copy, views(copy), copy.legal_moves_of(copy.to_move)) == (
                match,
                views(match),
                match.legal_moves_of(match.to_move),
            )


@pytest.mark.parametrize(
    ("game", "hidden"),
    # Hold'em is tried both ways, so that `never_shown` works when a new game needs it.
    [*((game, HIDDEN.get(game, never_shown)) for game in GAMES), ("holdem", never_shown)],
)
def test_no_view_advice_or_hint_depends_on_a_hidden_card(game, hidden):
    rng, compared = Random(0), []
    for seed, match in some_moments(game):
        for seat in dict.fromkeys([None, match.to_move, rng.randrange(match.seats)]):
            which, places = hidden(match, seat)
            if len(places) < 2:
                continue
            twin = with_other_hidden_cards(match, seed, which, places, rng)
            compared.append(twin is not None)
            if twin is None:
                continue
            assert twin.seen_by(seat) == match.seen_by(seat)
            assert repr(twin.seen_by(seat)) == repr(match.seen_by(seat))
            assert standing(twin) == standing(match)
            if seat is not None and seat == match.to_move:
                assert twin.legal_moves_of(seat) == match.legal_moves_of(seat)
                assert twin.safe_moves_of(seat) == match.safe_moves_of(seat)
                assert twin.hint(Random(1)) == match.hint(Random(1))
                for it in LEVELS:
                    assert twin.advice(Random(1), level=it) == match.advice(Random(1), level=it)
    assert sum(compared) > 0.8 * len(compared)


@every_game
def test_where_seats_have_their_own_views_each_is_dealt_cards_that_no_other_sees(game):
    for _, (dealt, *_) in played(game):
        onlooker, *seats = views(dealt)
        for view in seats:
            others = cards_in((onlooker, *(other for other in seats if other is not view)))
            assert view == onlooker or cards_in(view) - others


@every_game
def test_the_mover_and_the_winners_are_still_in(game):
    for _, moments in played(game):
        assert all(match.to_move in match.still_in for match in moments[:-1])
        end = moments[-1]
        assert [type(outcome) for outcome in end.outcomes] == [Outcome] * end.seats
        assert all(n in end.still_in for n, it in enumerate(end.outcomes) if it is Outcome.WON)


@every_game
def test_a_wrong_number_of_seats_is_told_the_right_ones(game):
    fewest, most = GAMES[game][0], GAMES[game][-1]
    for seats in (fewest - 1, most + 1):
        with pytest.raises(MatchSetupError) as refusal:
            Match.start(game, seats)
        assert re.findall(r"\b\d+", str(refusal.value)) == [*map(str, sorted({fewest, most}))]


@every_game
def test_advice_and_the_clocks_moves_are_legal(game):
    for _, match in some_moments(game):
        if match.to_move is not None:
            advice = match.advice(Random(0))
            assert match.play(advice).moves[-1] == advice
            assert match.safe_moves_of(match.to_move)
            for move in match.safe_moves_of(match.to_move):
                match = match.play(move)


@every_game
def test_no_repr_or_refusal_shows_the_seed_or_a_card(game):
    for seed, match in some_moments(game):
        with pytest.raises(IllegalMoveError) as refusal:
            match.play("play AS AS AS")
        for text in (repr(match), str(match), repr(match._state), repr(refusal.value)):
            assert not A_CARD.search(text)
            assert seed.hex() not in text
            assert "\\x" not in text


@every_game
def test_the_receipt_and_transcript_wait_for_the_end(game):
    for _, match in some_moments(game):
        if match.to_move is not None:
            for secret in (match.receipt, match.transcript):
                with pytest.raises(UnfinishedError):
                    secret()


@pytest.mark.parametrize("name", SCORES)
def test_a_committed_receipt_still_replays_to_its_scores(name):
    text = (RECEIPTS / f"{name}.json").read_text(encoding="utf-8")
    assert list(verify(text).scores) == SCORES[name]


@every_game
def test_every_version_has_a_committed_receipt(game):
    for version in range(1, newest_version(game) + 1):
        start = f"{game}-{version}-"
        assert any(name.startswith(start) for name in SCORES), f"Add receipts/{start}NAME.json"
