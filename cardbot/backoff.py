"""How long to wait before trying again."""

LONGEST_WAIT_SECONDS = 120


def wait_after(failures: int, *, first: int = 1, longest: int = LONGEST_WAIT_SECONDS) -> int:
    """Return the seconds to wait after one or more failures in a row. Each doubles the wait."""
    return min(first * 2 ** (failures - 1), longest)
