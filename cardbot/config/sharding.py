"""Which of Discord's shards this process runs."""

import re
from dataclasses import dataclass

MAX_SHARDS = 4096


@dataclass(frozen=True, slots=True)
class Shards:
    """A share of the bot's servers. The default, one shard of one, is all of them."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    def owns(self, guild_id: int | None) -> bool:
        """By Discord's formula, under which DMs belong to shard 0."""
        return ((guild_id or 0) >> 22) % self.count in self.ids


def read_shard_ids(text: str) -> tuple[int, ...]:
    ids: set[int] = set()
    for part in text.replace("–", "-").strip("[], ").split(","):
        span = re.fullmatch(r"\s*(\d{1,4})\s*(?:-\s*(\d{1,4})\s*)?", part)
        numbers = range(int(span[1]), int(span[2] or span[1]) + 1) if span else ()
        if not numbers:
            raise ValueError("shard numbers, like 0,1 or 0-3")
        ids.update(numbers)
    return tuple(sorted(ids))
