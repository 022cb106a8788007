"""The list of games that can be played as a `Match`."""

from collections.abc import Callable, Mapping
from random import Random
from types import MappingProxyType
from typing import Any, NamedTuple

from cardcore.checks import check_type
from cardcore.errors import MatchSetupError
from cardcore.games import (
    blackjack,
    blackjack_advice,
    blackjack_hints,
    eights,
    eights_advice,
    eights_hints,
    eights_levels,
)
from cardcore.games.hearts import advice as hearts_advice
from cardcore.games.hearts import hints as hearts_hints
from cardcore.games.hearts import levels as hearts_levels
from cardcore.games.hearts.rules import Hearts
from cardcore.games.hearts.views import HeartsView
from cardcore.games.hints import Hint
from cardcore.games.holdem import advice as holdem_advice
from cardcore.games.holdem import levels as holdem_levels
from cardcore.games.holdem.rules import Holdem
from cardcore.games.holdem.views import HoldemView
from cardcore.games.levels import Strategies
from cardcore.games.rules import Rules
from cardcore.options import Option, filled_in

View = blackjack.BlackjackView | eights.EightsView | HoldemView | HeartsView
"""What a seat may know of a match. Each game has its own."""


class Edition(NamedTuple):
    """One version of a game, and the computer's play, which is given a view and never a state."""

    rules: Rules[Any, Any]
    advise: Strategies
    """Called with a view, a `Random` and a level."""
    hint: Callable[[Any, Random], Hint]
    searches: tuple[str, ...] = ()
    """Who takes milliseconds over a move, and not microseconds: levels, and perhaps the `clock`."""


_BLACKJACK = Strategies(blackjack_advice.advise, blackjack_advice.advise, blackjack_advice.advise)
_EIGHTS = Strategies(eights_levels.easy, eights_levels.medium, eights_advice.advise)
_HOLDEM = Strategies(holdem_levels.easy, holdem_levels.medium, holdem_advice.advise)
_HEARTS = Strategies(hearts_levels.easy, hearts_levels.medium, hearts_advice.advise)

# Oldest version first. A line is never removed, because receipts name it.
_EDITIONS = [
    Edition(blackjack.Blackjack(), _BLACKJACK, blackjack_hints.hint),
    Edition(eights.Eights(), _EIGHTS, eights_hints.hint),
    Edition(Holdem(version=1), _HOLDEM, holdem_advice.hint, searches=("hard",)),
    Edition(Holdem(version=2), _HOLDEM, holdem_advice.hint, searches=("hard",)),
    Edition(Hearts(), _HEARTS, hearts_hints.hint, searches=("hard", "clock")),
]

_BY_VERSION = {(each.rules.name, each.rules.version): each for each in _EDITIONS}
_NEWEST = {each.rules.name: each.rules for each in _EDITIONS}

GAMES: Mapping[str, range] = MappingProxyType({name: it.seats for name, it in _NEWEST.items()})
"""Each game's name, and the numbers of seats that its newest version allows."""


def newest_version(game: str) -> int:
    """Return the version that new matches of `game` use. Raises `MatchSetupError`."""
    if game not in _NEWEST:
        raise MatchSetupError(f"This release has no such game. It has {', '.join(GAMES)}.")
    return _NEWEST[game].version


def edition(game: str, version: int) -> Edition:
    """Return that version of `game`. Raises `MatchSetupError`."""
    found = _BY_VERSION.get((game, version))
    if found is None:
        newest = newest_version(game)
        raise MatchSetupError(
            f"This release has no such version of {game}. Its newest is {newest}."
        )
    return found


def options_of(game: str) -> tuple[Option, ...]:
    """Return the options that a new match of `game` has. Raises `MatchSetupError`."""
    return edition(game, newest_version(game)).rules.options


def check_options(
    game: str, options: Mapping[str, int], *, version: int | None = None
) -> Mapping[str, int]:
    """Return every option of `game`, read-only, with defaults for those not in `options`.

    Raises `MatchSetupError`, which gives the choices, if `Match.start` would refuse them.
    """
    check_type("options", options, Mapping)
    rules = edition(game, newest_version(game) if version is None else version).rules
    values = filled_in(game, rules.options, options)
    if objection := rules.objection_to(values):
        raise objection
    return values
