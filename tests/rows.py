"""A table of cases for one bot, since starting a bot costs more than most cases do."""

import functools
import inspect


def each_row(names, rows):
    """Like `pytest.mark.parametrize`, for a test whose only fixture is `chat`.

    Each row gets a new server with new players, and the same chance.
    """
    names = [name.strip() for name in names.split(",")] if isinstance(names, str) else names
    rows = [(row,) if len(names) == 1 else row for row in rows]
    assert rows

    def decorate(test):
        @functools.wraps(test)
        async def run(chat):
            for row in rows:
                try:
                    await test(chat, **dict(zip(names, row, strict=True)))
                except Exception as error:
                    error.add_note(f"In the row {row!r}")
                    raise
                await chat.move_to_a_new_server()

        run.__signature__ = inspect.signature(run, follow_wrapped=False)
        return run

    return decorate
