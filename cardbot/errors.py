"""Failures that are somebody's to mend, and so get a sentence instead of a traceback."""

from cardbot.wording import ENGLISH, Text


class SetupError(Exception):
    """The host must change something. The message gives the cause and the cure."""


class RivalError(SetupError):
    """Another copy of the bot is running on the same database and shard."""


class RefusalError(Exception):
    """A player asked for something impossible. `text` is the reply that they get."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    def __str__(self) -> str:
        return ENGLISH.word(self.text)


class ArgumentError(RefusalError):
    """What follows a command cannot be read. The reply adds that command's advice."""


class BadCountError(ArgumentError):
    """What stands where a command takes a count is not one."""


class UnfinishedMoveError(RefusalError):
    """A typed move lacks its end, which its player may type next."""


class StaleError(RefusalError):
    """What was pressed or filled in is out of date, so sending it again would not help."""


class BusyError(Exception):
    """The bot is flooded or stopping, and has not acted on a request."""


class TooLateError(Exception):
    """An interaction can no longer be answered, so it has not been acted on."""


class StoreUnavailableError(Exception):
    """The database is locked, full or out of reach, and the transaction did not happen."""


class CommitUnknownError(StoreUnavailableError):
    """The database went quiet during the commit itself, so the change may have been made."""
