"""Whole matches, with pokerkit as the referee of every hand."""

from collections import Counter
from importlib import import_module
from random import Random

import pytest

from cardcore import DECK, IllegalMoveError, Match, poker_rank
from cardcore.shuffling import Shuffler

BY_HAND = ("HOLE_DEALING", "BOARD_DEALING", "CARD_BURNING")
HIGH_CARDS = [card for card in DECK if card.rank.value in ("9", "10", "J", "Q", "K", "A")]


def pokerkit():
    """It builds its tables as it is imported, which only one worker need pay for."""
    return import_module("pokerkit")


def codes(cards):
    return "".join(card.rank.value.replace("10", "T") + card.suit.value.lower() for card in cards)


def allows(match, move):
    try:
        match.play(move)
    except IllegalMoveError:
        return False
    return True


class Referee:
    """One hand in pokerkit, dealt as the published rules say. Its player 0 is after the button."""

    def __init__(self, number, button, stacks, shuffler, options, version):
        around = [(button + step + 1) % len(stacks) for step in range(len(stacks))]
        self.seats = [seat for seat in around if stacks[seat]]
        self.size, count = len(stacks), len(self.seats)
        self.version, self.moved = version, set()
        small = options["blind"] * 2 ** (number // options["double_every"])
        self.blinds = (small, 2 * small)
        chips = [stacks[seat] for seat in self.seats]
        kit = pokerkit()
        automations = tuple(each for each in kit.Automation if each.name not in BY_HAND)
        self.state = kit.NoLimitTexasHoldem.create_state(
            automations, True, 0, self.blinds, 2 * small, chips, count, mode=kit.Mode.TOURNAMENT
        )
        cards = shuffler.shuffle(number, DECK)
        self.board = list(cards[2 * count : 2 * count + 5])
        for player in range(count):
            self.state.deal_hole(codes([cards[player], cards[player + count]]), player)
        self.short_blind = any(
            chips[player] < blind
            for player, blind in zip((1, 0) if count == 2 else (0, 1), self.blinds, strict=True)
        )
        self.deal_board()

    def deal_board(self):
        while self.state.can_burn_card("??"):
            self.state.burn_card("??")
            count = self.state.board_dealing_count
            self.state.deal_board(codes(self.board[:count]))
            del self.board[:count]

    def by_seat(self, values):
        found = dict(zip(self.seats, values, strict=True))
        return tuple(found.get(seat, 0) for seat in range(self.size))

    def play(self, move):
        self.moved.add((self.state.street_index, self.state.actor_index))
        if move == "fold":
            self.state.fold()
        elif move in ("check", "call"):
            self.state.check_or_call()
        else:
            self.state.complete_bet_or_raise_to(int(move.split()[1]))
        self.deal_board()

    def may_raise(self):
        """Version 2 has a rule of its own for a player who has acted and faces a short all-in."""
        state, mover = self.state, self.state.actor_index
        if self.version == 2 and (state.street_index, mover) in self.moved:
            full_raise = max(self.blinds[1], state.completion_betting_or_raising_amount)
            chips = {n: state.stacks[n] + state.bets[n] for n in state.player_indices}
            rival = max(chips[n] for n in chips if n != mover and state.statuses[n])
            highest = max(state.bets)
            return highest - state.bets[mover] >= full_raise and min(chips[mover], rival) > highest
        return state.can_complete_bet_or_raise_to()

    def compare(self, match, seen):
        state, view = self.state, match.seen_by(match.to_move)
        assert match.to_move == self.seats[state.actor_index]
        assert match.scores == self.by_seat(state.starting_stacks)
        assert (view.button, view.blinds) == (self.seats[-1], self.blinds)
        assert tuple(seat.stack for seat in view.seats) == self.by_seat(state.stacks)
        assert tuple(seat.bet for seat in view.seats) == self.by_seat(state.bets)
        assert view.pots == tuple(state.pot_amounts)
        assert view.to_call == state.checking_or_calling_amount
        assert codes(view.board) == "".join(map(repr, state.get_board_cards(0)))
        mine = view.seats[match.to_move]
        assert codes(mine.cards) == "".join(map(repr, state.hole_cards[state.actor_index]))

        plain = ("fold", "call") if state.can_fold() else ("check",)
        assert tuple(move for move in ("fold", "check", "call") if allows(match, move)) == plain
        bets = [bet for _, bet in view.raises]
        assert match.legal_moves_of(match.to_move) == (
            *plain,
            *(f"raise {bet}" for bet in sorted(set(bets))),
        )
        assert bool(bets) == self.may_raise()
        if bets:
            assert bets[0] == state.min_completion_betting_or_raising_to_amount
            assert bets[-1] == state.max_completion_betting_or_raising_to_amount
            assert state.pot_completion_betting_or_raising_to_amount in bets
            assert not allows(match, f"raise {bets[0] - 1}")
            assert not allows(match, f"raise {bets[-1] + 1}")
        else:
            assert not allows(match, f"raise {mine.stack + mine.bet}")
            rivals = [seat for seat in view.seats if seat.cards and seat is not mine]
            outbid = min(mine.stack + mine.bet, max(seat.stack + seat.bet for seat in rivals))
            seen["raise barred by a short all-in"] += outbid > max(state.bets)
        seen["move"] += 1


def random_move(match, rng):
    """Mostly calls, and raises of odd sizes that are small or leave others a short all-in."""
    view, roll = match.seen_by(None), rng.random()
    if view.raises:
        least, most = view.raises[0][1], view.raises[-1][1]
        if least == most and roll < 0.7:
            return f"raise {most}"
        if roll < 0.2:
            shortest = min(seat.stack + seat.bet for seat in view.seats if seat.stack)
            near = shortest - rng.randrange(60)
            bet = rng.choice([least, *rng.choices(range(least, least + 40), k=4), near, near, most])
            return f"raise {max(least, min(bet, most))}"
    folds = roll > (0.5 if view.to_call > 200 else 0.85)
    return "call" if view.to_call and not folds else match.safe_moves_of(match.to_move)[0]


def referee_match(seats, rng, seen, version=1, options=None):
    seed = rng.randbytes(32)
    match, shuffler = (
        Match.start("holdem", seats, seed, version=version, options=options),
        Shuffler.from_seed(seed, ()),
    )
    chips = match.options["chips"]
    stacks, button, number = (chips,) * seats, 0, 0
    while max(stacks) < chips * seats:
        referee = Referee(number, button, stacks, shuffler, match.options, version)
        seen["hand without a move"] += not referee.state.status
        while referee.state.status:
            referee.compare(match, seen)
            move = random_move(match, rng)
            match = match.play(move)
            referee.play(move)
        before, stacks = stacks, referee.by_seat(referee.state.stacks)
        result = match.seen_by(None).results[number]
        assert result.moves == len(match.moves)
        assert result.knocked_out == tuple(s for s in range(seats) if before[s] and not stacks[s])
        seen["hand"] += 1
        seen["short blind"] += referee.short_blind
        seen["side pot"] += len({pot.winners for pot in result.pots}) > 1
        seen["odd chip"] += any(pot.amount % len(pot.winners) for pot in result.pots)
        button, number = next(seat for seat in referee.seats if stacks[seat]), number + 1
        left = [seat for seat in referee.seats if stacks[seat]]
        if version == 2 and len(left) == 2 < len(referee.seats) and left[1] == referee.seats[1]:
            button = left[1]
    assert (match.to_move, match.scores) == (None, stacks)
    assert len(match.seen_by(None).results) == number


@pytest.mark.parametrize("version", [1, 2])
def test_a_few_matches_agree(version):
    rng, seen = Random(0), Counter()
    for seats in (2, 4):
        referee_match(seats, rng, seen, version)
    assert seen["hand"] > 3, seen


@pytest.mark.parametrize("deck", [DECK, HIGH_CARDS], ids=["fair", "with many ties"])
@pytest.mark.slow
def test_turns_legal_moves_and_chips_agree(deck, monkeypatch):
    shuffle = Shuffler.shuffle
    monkeypatch.setattr(Shuffler, "shuffle", lambda self, number, _: shuffle(self, number, deck))
    rng, seen = Random(0), Counter()
    for seats in [*range(2, 9)] * 3:
        referee_match(seats, rng, seen)
    rare = ["side pot", "raise barred by a short all-in", "short blind", "odd chip"]
    assert all(seen[event] for event in [*rare, "hand without a move"]), seen


@pytest.mark.parametrize("options", [{}, {"chips": 300, "blind": 3, "double_every": 2}])
@pytest.mark.slow
def test_version_2_agrees_outside_its_two_corners(options):
    rng, seen = Random(0), Counter()
    for seats in range(2, 9):
        referee_match(seats, rng, seen, 2, options)
    assert seen["raise barred by a short all-in"], seen


def test_ranks_agree():
    rng, hands = Random(0), []
    # Decks of few ranks or suits make the rare hands common.
    low = [card for card in DECK if card.rank.value in "A23456"]
    for deck in (DECK, DECK[:26], DECK[:13], low, low[:12], DECK[::13] + DECK[5::13] + DECK[9::13]):
        hands += [rng.sample(deck, rng.randint(5, 7)) for _ in range(120)]
    ours = [poker_rank(hand) for hand in hands]
    theirs = [pokerkit().StandardHighHand.from_game(codes(hand)).entry.index for hand in hands]
    assert places(ours) == places(theirs)
    assert len({rank.name.split(",")[0].split(" of ")[0] for rank in ours}) >= 9


def places(values):
    order = {value: place for place, value in enumerate(sorted(set(values)))}
    return [order[value] for value in values]
