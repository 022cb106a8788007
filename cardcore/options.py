"""House rules: what a game lets a match choose, and what one match chose."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardcore.errors import MatchSetupError


class Option(NamedTuple):
    """A whole number from `least` to `most`, or a switch if its `default` is True or False."""

    name: str
    default: int
    least: int = 0
    most: int = 1

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)


class Options(Mapping[str, int]):
    """A value for each of a game's options. Unlike a mapping proxy, it hashes and pickles."""

    def __init__(self, values: Mapping[str, int]) -> None:
        self._values = dict(values)

    def __getitem__(self, name: str) -> int:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)


def filled_in(game: str, offered: Sequence[Option], chosen: Mapping[str, int]) -> Options:
    """Return `chosen` with the defaults, or raise `MatchSetupError`.

    The error repeats nothing from `chosen`, which may come from anyone's receipt.
    """
    defaults = {option.name: option.default for option in offered}
    if chosen.keys() - defaults.keys():
        if not offered:
            raise MatchSetupError(f"A match of {game} has no options.")
        raise MatchSetupError(f"A match of {game} has only these options: {', '.join(defaults)}.")
    values = defaults | dict(chosen)
    for option in offered:
        name, default, least, most = option
        if type(values[name]) is not type(default) or not least <= values[name] <= most:
            if option.is_switch:
                raise MatchSetupError(f"The option {name} is true or false.")
            raise MatchSetupError(
                f"The option {name} is a whole number from {least:,} to {most:,}."
            )
    return Options(values)


def unusual(offered: Sequence[Option], values: Mapping[str, int]) -> dict[str, int]:
    """Return those of `values` that differ from their defaults."""
    return {it.name: values[it.name] for it in offered if values[it.name] != it.default}
