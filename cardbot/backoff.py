"""How long to wait before trying again."""

LONGEST_WAIT_SECONDS = 120


def wait_after(failures: int) -> int:
    """Return the seconds to wait after one or more failures in a row. Each doubles the wait."""
    return min(2 ** (failures - 1), LONGEST_WAIT_SECONDS)
