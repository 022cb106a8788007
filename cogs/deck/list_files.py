"""Getting the text of a list that comes as an attached file."""

import asyncio

import discord

from cardbot.chat.channels import REQUEST_ERRORS
from cardbot.chat.replies import literal
from cardbot.errors import RefusalError
from cardbot.wording import tr

_MAX_KB = 100
_SECONDS_TO_FETCH = 10
_NOT_TEXT = tr(
    "{file} is not UTF-8 text, so nothing was saved. "
    "Send a text, CSV or JSON file. In a spreadsheet, save as CSV UTF-8."
)


async def text_of(file: discord.Attachment) -> str:
    name = literal(file.filename, 40)
    if file.size > _MAX_KB * 1024:
        raise RefusalError(
            tr("{file} is over {most} KB, so nothing was saved.", file=name, most=_MAX_KB)
        )
    try:
        async with asyncio.timeout(_SECONDS_TO_FETCH):
            text = (await file.read()).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise RefusalError(_NOT_TEXT.fill(file=name)) from error
    except (*REQUEST_ERRORS, TimeoutError) as error:
        raise RefusalError(
            tr("I couldn't get {file} from Discord, so nothing was saved. Try again.", file=name)
        ) from error
    if "\0" in text:
        raise RefusalError(_NOT_TEXT.fill(file=name))
    return text
