"""A record that only grows, such as a match's moves."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Generic, TypeVar, cast

_T = TypeVar("_T")

_PAGE = 64


@dataclass(frozen=True, eq=False, repr=False)
class History(Generic[_T]):
    """Like a tuple, but adding an item copies only the last page, however long the rest is."""

    _page: tuple[_T, ...] = ()
    _earlier: "History[_T] | None" = None

    def with_item(self, item: _T) -> "History[_T]":
        if len(self._page) < _PAGE:
            return History((*self._page, item), self._earlier)
        return History((item,), self)

    @property
    def last(self) -> _T | None:
        return self._page[-1] if self._page else None

    def __iter__(self) -> Iterator[_T]:
        pages, history = [self._page], self
        while history := history._earlier:
            pages.append(history._page)
        return chain.from_iterable(reversed(pages))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, History) and tuple(self) == tuple(cast("History[_T]", other))

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[object, ...]:
        return History, (tuple(self),)  # as one page, since pickle recurses through a chain
