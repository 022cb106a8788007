"""A match of any game, and replaying one from its receipt."""

import sys
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from cardcore.checks import check_type, tuple_of
from cardcore.errors import (
    CardError,
    IllegalMoveError,
    MatchSetupError,
    ReceiptError,
    UnfinishedError,
)
from cardcore.games.catalog import View, check_options, edition, newest_version
from cardcore.games.hints import Hint
from cardcore.games.places import places
from cardcore.games.rules import Rules
from cardcore.games.war import Outcome
from cardcore.games.wording import ENGLISH, BareWording, Language, Wording
from cardcore.history import History
from cardcore.options import Options, unusual
from cardcore.receipts import Receipt
from cardcore.shuffling import SEED_BYTES, Shuffler, generator, seal_of, seals_of

_NO_OPTIONS = Options({})


@dataclass(frozen=True, repr=False)
class Match:
    """A match at one moment. Make one with `start`; `play` returns the next. Seats count from 0."""

    game: str
    version: int
    seats: int
    cuts: tuple[str, ...]
    _moves: History[str]
    _seed: bytes
    _state: Any = field(compare=False)  # it follows from the rest
    stopped: bool = False
    """Whether `stop` ended it before the rules did."""
    options: Mapping[str, int] = _NO_OPTIONS
    """Every option of the game, defaults included. It is read-only."""

    @staticmethod
    def start(
        game: str,
        seats: int,
        seed: bytes | None = None,
        cuts: Sequence[str] = (),
        *,
        version: int | None = None,
        options: Mapping[str, int] | None = None,
        rng: Random | None = None,
    ) -> "Match":
        """Deal a match, by default under the newest rules and the usual options.

        Without a `seed`, one comes from `rng` or the operating system's generator. The match may
        be over already. Raises `MatchSetupError` or `CutError`.
        """
        rules = edition(game, newest_version(game) if version is None else version).rules
        if type(seats) is not int or seats not in rules.seats:
            fewest, most = rules.seats[0], rules.seats[-1]
            if fewest == most == 1:
                raise MatchSetupError(f"A match of {game} has 1 seat.")
            if fewest == most:
                raise MatchSetupError(f"A match of {game} has {most} seats.")
            raise MatchSetupError(f"A match of {game} has {fewest} to {most} seats.")
        if seed is None:
            seed = generator(rng).randbytes(SEED_BYTES)
        elif rng is not None:
            raise TypeError("give a seed or an rng, not both")
        check_type("seed", seed, bytes)
        if len(seed) != SEED_BYTES:
            raise MatchSetupError(f"A seed has {SEED_BYTES} bytes.")
        if isinstance(cuts, str):
            raise TypeError("cuts must be a list of texts, not one text")
        cuts = tuple_of("cuts", cuts, str)
        options = check_options(game, {} if options is None else options, version=rules.version)
        state = rules.start(seats, Shuffler.from_seed(seed, cuts), options)
        fields = rules.name, rules.version, seats, cuts, History[str](), seed, state
        return Match(*fields, options=options)

    @property
    def moves(self) -> tuple[str, ...]:
        """Every move so far, as a receipt spells it. Each reading builds the tuple anew."""
        return tuple(self._moves)

    @property
    def last_move(self) -> str | None:
        return self._moves.last

    @property
    def seal(self) -> str:
        """The commitment to the seed, which is safe to show at any time."""
        return seal_of(self._seed)

    @property
    def seals(self) -> tuple[str, ...]:
        """`seal`, and then one for each cut. The last commits to the seed and to every cut."""
        return seals_of(self._seed, self.cuts)

    @property
    def to_move(self) -> int | None:
        """The seat whose turn it is, or the lowest of the `movers`; None at the end."""
        return None if self.stopped else self._rules.to_move(self._state)

    @property
    def movers(self) -> tuple[int, ...]:
        """Every seat that may move now. There are several where all choose at once."""
        return () if self.stopped else self._rules.movers(self._state)

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's score, as the game counts it."""
        return self._rules.scores(self._state)

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        """Each seat's result as things stand, which is final once nobody is to move."""
        return self._rules.outcomes(self._state)

    @property
    def still_in(self) -> tuple[int, ...]:
        """The seats that are not knocked out, in order."""
        return self._rules.still_in(self._state)

    @property
    def hands_finished(self) -> int:
        """How many hands have been played to their end. A game of one deal has 0, and then 1."""
        return self._rules.hands_finished(self._state)

    @property
    def against_house(self) -> bool:
        """Whether the seats do not compete, so that `scores` are net points won from the house."""
        return self._rules.against_house

    def places(self, absent: Container[int] = ()) -> tuple[int, ...]:
        """Each seat's place as things stand, from 1. The `absent` come after all who stayed."""
        return places(self.seen_by(None), self.scores, absent)

    def legal_moves_of(self, seat: int) -> tuple[str, ...]:
        """The choices of one of the `movers`, which may name cards that only it may see.

        Other seats have none.
        """
        return self._rules.legal_moves(self._facing(seat)) if seat in self.movers else ()

    def safe_moves_of(self, seat: int) -> tuple[str, ...]:
        """The moves that a clock plays, in order, for one of the `movers`. Others have none."""
        return self._rules.safe_moves(self._facing(seat)) if seat in self.movers else ()

    def play(self, move: str, *, seat: int | None = None) -> "Match":
        """Return the match after `seat`, by default `to_move`, makes `move`.

        Raises `IllegalMoveError`.
        """
        check_type("move", move, str)
        rules, state = self._rules, self._facing(self._mover(seat))
        move = sys.intern(rules.check_move(state, move))  # open matches share one copy
        state = rules.play(state, move)
        moves = self._moves.with_item(move)
        fields = self.game, self.version, self.seats, self.cuts, moves, self._seed, state
        return Match(*fields, options=self.options)

    def replay(self, move: str) -> "Match":
        """Like `play`, for one of another match's `moves`, which is made by whoever made it."""
        check_type("move", move, str)
        self._mover()
        return self.play(move, seat=self._rules.maker_of(self._state, move))

    def stop(self) -> "Match":
        """Return the match ended where it stands. One that is over already is left as it is."""
        return self if self.to_move is None else replace(self, stopped=True)

    def seen_by(self, seat: int | None) -> View:
        """Return the game's view of what `seat` may know, or an onlooker if it is None."""
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.seats):
            raise MatchSetupError("The match has no such seat.")
        return self._rules.seen_by(self._state, seat)

    def advice(
        self, rng: Random | None = None, *, seat: int | None = None, level: str = "hard"
    ) -> str:
        """Return the computer's move for `seat`, by default `to_move`, from its view alone.

        Uses `rng` or the operating system's generator. Raises `IllegalMoveError` at the end, and
        `CardError` unless `level` is one of `LEVELS`. Blackjack plays alike at all of them.
        """
        view = self.seen_by(self._mover(seat))
        return edition(self.game, self.version).advise(view, generator(rng), level)

    def hint(self, rng: Random | None = None, *, seat: int | None = None) -> Hint:
        """Like `advice` at `hard`, and with the reason for the move."""
        view = self.seen_by(self._mover(seat))
        return edition(self.game, self.version).hint(view, generator(rng))

    def receipt(self) -> str:
        """Return the JSON that `verify` replays. Raises `UnfinishedError` before the end."""
        self._check_over()
        fields = self.game, self.version, self.seats, self._seed, self.cuts, self.moves
        return Receipt(*fields, self.stopped, unusual(self._rules.options, self.options)).to_json()

    def transcript(
        self, names: Sequence[str] | None = None, language: Language = ENGLISH
    ) -> list[str]:
        """Return lines that name every card and move. Raises `UnfinishedError` before the end.

        With `names`, one for each seat or else `MatchSetupError`, it reads as the table does, in
        `language`, and opens with any house rules. Without them it is for programs: it is always
        in English, and seats and hands count from 0.
        """
        self._check_over()
        rules = self._rules
        lines: list[str] = []
        if names is None:
            say = BareWording(self.seats)
        else:
            say = Wording(self._checked_names(names), language)
            if in_force := "; ".join(rules.describe_options(self.options, say)):
                lines.append(say.tr("Rules: {rules}.", rules=in_force))
        state = rules.start(self.seats, Shuffler.from_seed(self._seed, self.cuts), self.options)
        lines += rules.describe_start(state, say)
        for move in self.moves:
            before = rules.with_mover(state, rules.maker_of(state, move) or 0)
            state = rules.play(before, move)
            lines += rules.describe_move(before, move, state, say)
        return [*lines, say.tr("The match was stopped here.")] if self.stopped else lines

    def __repr__(self) -> str:
        return (
            f"<Match {self.game} v{self.version} seats={self.seats} seal={self.seal} "
            f"moves={len(self.moves)} to_move={self.to_move}>"
        )

    @property
    def _rules(self) -> Rules[Any, Any]:
        return edition(self.game, self.version).rules

    def _mover(self, seat: int | None = None) -> int:
        if not (movers := self.movers):
            raise IllegalMoveError("The match is over.")
        if seat is not None and (type(seat) is not int or seat not in movers):
            raise IllegalMoveError("It is not that seat's move.")
        return movers[0] if seat is None else seat

    def _facing(self, seat: int) -> object:
        return self._rules.with_mover(self._state, seat)

    def _checked_names(self, names: Sequence[str]) -> tuple[str, ...]:
        if isinstance(names, str):
            raise TypeError("names must be a list of texts, not one text")
        names = tuple_of("names", names, str)
        if len(names) != self.seats:
            raise MatchSetupError(f"Give one name for each seat: {self.seats}, not {len(names)}.")
        return names

    def _check_over(self) -> None:
        if self.to_move is not None:
            raise UnfinishedError


def verify(text: str) -> Match:
    """Replay the receipt in `text`, and return the finished match. Raises `ReceiptError`.

    That shows only that the match is legal. Its seal, cuts and moves are the caller's to compare.
    """
    check_type("text", text, str)
    game, version, seats, seed, cuts, moves, stopped, options = Receipt.from_json(text)
    try:
        match = Match.start(game, seats, seed, cuts, version=version, options=options)
    except CardError as error:
        raise ReceiptError(str(error)) from error
    if options != unusual(edition(game, version).rules.options, match.options):
        raise ReceiptError("A receipt names only the options that differ from their defaults.")
    for number, move in enumerate(moves, 1):
        try:
            match = match.replay(move)
        except IllegalMoveError as error:
            raise ReceiptError(f"Move {number} is illegal. {error}") from error
        if match.last_move != move:
            raise ReceiptError(f'Move {number} must be spelt "{match.last_move}".')
    if match.to_move is not None and not stopped:
        raise ReceiptError("The receipt's moves stop before the match is over.")
    if match.to_move is None and stopped:
        raise ReceiptError("The receipt says that the match was stopped, but it ran to its end.")
    return match.stop()
