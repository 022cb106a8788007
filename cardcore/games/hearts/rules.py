"""A match of Hearts: hands are played until somebody reaches the target."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random

from cardcore.cards import DECK, parse_cards
from cardcore.errors import CardError, IllegalMoveError, MatchSetupError
from cardcore.games.hearts.advice import advise
from cardcore.games.hearts.hand import ALL_POINTS, PASSED, SEATS, Cards, Hand
from cardcore.games.hearts.views import HeartsResult, HeartsTrick, HeartsView
from cardcore.games.rules import Rules
from cardcore.games.war import Outcome
from cardcore.games.wording import Wording
from cardcore.options import Option
from cardcore.shuffling import Shuffler

_HOW_TO_MOVE = "The moves in hearts are pass CARD CARD CARD and play CARD."
_BY_CODE = {str(card): card for card in DECK}


@dataclass(frozen=True, slots=True, repr=False)
class _State:
    shuffler: Shuffler
    target: int
    hand: Hand
    scores: tuple[int, ...] = (0,) * SEATS
    results: tuple[HeartsResult, ...] = ()
    moves: int = 0


class Hearts(Rules[_State, HeartsView]):
    """Version 1 of the rules."""

    name = "hearts"
    version = 1
    seats = range(SEATS, SEATS + 1)
    against_house = False
    options: tuple[Option, ...] = (Option("to", default=50, least=1, most=200),)

    def objection_to(self, options: Mapping[str, int]) -> MatchSetupError | None:
        return None

    def start(self, seats: int, shuffler: Shuffler, options: Mapping[str, int]) -> _State:
        return _State(shuffler, options["to"], Hand.dealt(0, shuffler.shuffle(0, DECK)))

    def to_move(self, state: _State) -> int | None:
        return None if state.hand.is_over else state.hand.seat

    def movers(self, state: _State) -> tuple[int, ...]:
        return state.hand.choosing or super().movers(state)

    def with_mover(self, state: _State, seat: int) -> _State:
        if seat == state.hand.seat:
            return state
        return replace(state, hand=replace(state.hand, seat=seat))

    def maker_of(self, state: _State, move: str) -> int | None:
        hand = state.hand
        if hand.choosing:
            named = set(_read(move)[1])
            return next((s for s in hand.choosing if named <= set(hand.held[s])), hand.seat)
        return hand.seat

    def legal_moves(self, state: _State) -> tuple[str, ...]:
        hand = state.hand
        if hand.choosing:
            codes = map(str, hand.held[hand.seat])
            return tuple(f"pass {' '.join(three)}" for three in combinations(codes, PASSED))
        return tuple(f"play {card}" for card in hand.choices()[0])

    def safe_moves(self, state: _State) -> tuple[str, ...]:
        """No move is harmless in Hearts, so the clock makes the computer's."""
        return (advise(self.seen_by(state, state.hand.seat), Random(state.moves)),)

    def check_move(self, state: _State, text: str) -> str:
        hand, (verb, cards) = state.hand, _read(text)
        if hand.choosing and (verb != "pass" or not len(cards) == len(set(cards)) == PASSED):
            raise IllegalMoveError("You must pass three different cards.")
        if not hand.choosing and (verb != "play" or len(cards) != 1):
            raise IllegalMoveError("You must play one card.")
        if not set(cards) <= set(hand.held[hand.seat]):
            raise IllegalMoveError("You can use only the cards that you hold.")
        if not hand.choosing:
            allowed, rule = hand.choices()
            if cards[0] not in allowed:
                raise IllegalMoveError(rule)
        return " ".join([verb, *map(str, sorted(cards))])

    def play(self, state: _State, move: str) -> _State:
        verb, cards = _read(move)
        if verb == "pass":
            hand = state.hand.after_pass(cards, state.moves)
        else:
            hand = state.hand.after_play(cards[0], state.moves)
        state = replace(state, hand=hand, moves=state.moves + 1)
        return _scored(state) if hand.is_over else state

    def seen_by(self, state: _State, seat: int | None) -> HeartsView:
        hand, to_move = state.hand, self.to_move(state)
        is_to_play = seat is not None and seat == to_move and not hand.choosing
        return HeartsView(
            seat=seat,
            target=state.target,
            hand_number=hand.number,
            hand=() if seat is None else hand.held[seat],
            pass_offset=hand.pass_offset,
            choosing=hand.choosing,
            passes=hand.passes,
            passed=() if seat is None else hand.passed[seat],
            received=() if seat is None else hand.received(seat),
            tricks=hand.tricks,
            trick=hand.trick,
            hearts_broken=hand.is_broken,
            points=hand.points,
            scores=state.scores,
            results=state.results,
            to_move=hand.choosing[0] if hand.choosing else to_move,
            playable=hand.choices()[0] if is_to_play else (),
        )

    def scores(self, state: _State) -> tuple[int, ...]:
        return state.scores

    def outcomes(self, state: _State) -> tuple[Outcome, ...]:
        lowest = min(state.scores)
        return tuple(Outcome.WON if score == lowest else Outcome.LOST for score in state.scores)

    def still_in(self, state: _State) -> tuple[int, ...]:
        return tuple(range(SEATS))

    def hands_finished(self, state: _State) -> int:
        return len(state.results)

    def describe_options(self, options: Mapping[str, int], say: Wording) -> Iterator[str]:
        yield say.tr("played to {score}", score=options["to"])

    def describe_start(self, state: _State, say: Wording) -> Iterator[str]:
        yield say.tr("Hand {number}", number=say.hand_number(state.hand.number))
        for seat, cards in enumerate(map(say.cards, state.hand.held)):
            yield say.tr("{player} is dealt {cards}.", player=say.player(seat), cards=cards)

    def describe_move(
        self, before: _State, move: str, after: _State, say: Wording
    ) -> Iterator[str]:
        hand, (verb, cards) = before.hand, _read(move)
        player = say.player(hand.seat)
        if verb == "pass":
            yield say.tr(
                "{player} passes {cards} to {receiver}.",
                player=player,
                cards=say.cards(cards),
                receiver=say.player_mid_sentence((hand.seat + hand.pass_offset) % SEATS),
            )
            return
        yield say.tr("{player} plays {card}.", player=player, card=say.card(cards[0]))
        result = after.results[-1] if len(after.results) > len(before.results) else None
        if len(hand.trick) == SEATS - 1:
            yield _describe_trick(result.last_trick if result else after.hand.tricks[-1], say)
        if result:
            yield from _describe_result(result, after.scores, say)
            if not after.hand.is_over:
                yield from self.describe_start(after, say)


def _describe_trick(trick: HeartsTrick, say: Wording) -> str:
    if not trick.points:
        return say.tr("{player} takes the trick.", player=say.player(trick.winner))
    return say.counted(
        trick.points,
        "{player} takes the trick, and {count} point.",
        "{player} takes the trick, and {count} points.",
        player=say.player(trick.winner),
    )


def _describe_result(result: HeartsResult, scores: tuple[int, ...], say: Wording) -> Iterator[str]:
    if result.moon is not None:
        yield say.tr("{player} shoots the moon.", player=say.player(result.moon))
    for seat, (points, score) in enumerate(zip(result.points, scores, strict=True)):
        yield say.counted(
            points,
            "{player} scores {count} point, for a total of {total}.",
            "{player} scores {count} points, for a total of {total}.",
            player=say.player(seat),
            total=score,
        )


def _read(move: str) -> tuple[str, Cards]:
    verb, *words = move.split() or [""]
    with suppress(KeyError):  # as a receipt spells it, which is far quicker to read
        return verb.lower(), tuple(_BY_CODE[word] for word in words)
    try:
        return verb.lower(), tuple(parse_cards(" ".join(words)))
    except CardError:
        raise IllegalMoveError(_HOW_TO_MOVE) from None


def _scored(state: _State) -> _State:
    """Score the hand that has just ended, and deal another unless that ends the match."""
    hand, points = state.hand, state.hand.points
    moon = points.index(ALL_POINTS) if ALL_POINTS in points else None
    if moon is not None:
        points = tuple(ALL_POINTS - taken for taken in points)
    scores = tuple(score + more for score, more in zip(state.scores, points, strict=True))
    results = (*state.results, HeartsResult(hand.number, points, moon, hand.tricks[-1]))
    if max(scores) < state.target:
        hand = Hand.dealt(hand.number + 1, state.shuffler.shuffle(hand.number + 1, DECK))
    return replace(state, hand=hand, scores=scores, results=results)
