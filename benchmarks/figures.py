"""A figure that stands alone, with its target if it has one."""

import math
from typing import NamedTuple


class Figure(NamedTuple):
    title: str
    value: float
    at_most: float = math.inf
    at_least: float = -math.inf

    @property
    def met(self) -> bool:
        return self.at_least <= self.value <= self.at_most
