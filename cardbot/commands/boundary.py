"""The one place where a failed request becomes a reply and a log line."""

import logging
from collections.abc import Sequence

import discord
from discord import app_commands

from cardbot.chat.channels import REQUEST_ERRORS
from cardbot.chat.controls import Control
from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.errors import CommitUnknownError, RefusalError, StoreUnavailableError
from cardbot.wording import Text, lines, tr

log = logging.getLogger(__name__)


async def report(
    request: Request, error: Exception, note: Text | None = None, controls: Sequence[Control] = ()
) -> None:
    """Tell the player what went wrong, and the host too where it was not the player's doing."""
    while isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, RefusalError):
        text = error.text
    elif isinstance(error, app_commands.TransformerError):
        text = tr(
            "I couldn't read what follows that command. See {help}.", help=request.example("help")
        )
    elif isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        text = tr("That command has changed. Restart Discord to get the new list, and try again.")
    elif isinstance(error, CommitUnknownError):
        text = tr(
            "My database didn't confirm that, so it may have been done. Check before you retry."
        )
    elif isinstance(error, StoreUnavailableError):
        text = tr(
            "I can't reach my database just now, so nothing has changed. Try again in a moment."
        )
    elif isinstance(error, REQUEST_ERRORS):
        log.warning("A request for channel %d failed: %s", request.channel_id, error)
        if isinstance(error, discord.Forbidden | discord.NotFound):
            return  # an apology would be refused too, and refusals count towards a ban
        text = tr(
            "Sorry, Discord didn't take my reply. What you asked for may have been done anyway."
        )
    else:
        log.error("Unexpected error in channel %d", request.channel_id, exc_info=error)
        text = tr("Sorry, something went wrong on my side. Please try again.")
    request.leave_unused("")  # nothing was done with any of the words
    try:
        await request.send(Reply(lines(text, note), controls=controls, private=True))
    except REQUEST_ERRORS as failure:
        log.warning("A request for channel %d failed: %s", request.channel_id, failure)
