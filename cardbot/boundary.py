"""The one place where a failed turn becomes a reply and a log line."""

import logging

import discord

from cardbot.errors import RefusalError, StoreUnavailableError, UnconfirmedError
from cardbot.replies import Reply
from cardbot.turns import REQUEST_ERRORS, Turn

log = logging.getLogger(__name__)


async def report(turn: Turn, error: Exception) -> None:
    """Tell the player what went wrong, and the host too where it was not the player's doing."""
    if isinstance(error, RefusalError):
        text = str(error)
    elif isinstance(error, UnconfirmedError):
        text = "My database didn't confirm that, so it may have been done. Check before you retry."
    elif isinstance(error, StoreUnavailableError):
        text = "I can't reach my database just now, so nothing has changed. Try again in a moment."
    elif isinstance(error, REQUEST_ERRORS):
        log.warning("A request for channel %d failed: %s", turn.channel_id, error)
        if isinstance(error, discord.Forbidden | discord.NotFound):
            return  # an apology would be refused too, and refusals count towards a ban
        text = "Sorry, Discord didn't take my reply. What you asked for may have been done anyway."
    else:
        log.error("Unexpected error in channel %d", turn.channel_id, exc_info=error)
        text = "Sorry, something went wrong on my side. Please try again."
    try:
        await turn.send(Reply(text, private=True))
    except REQUEST_ERRORS as failure:
        log.warning("A request for channel %d failed: %s", turn.channel_id, failure)
