"""A button that stands for a typed command, and runs it for whoever presses it."""

from discord import ButtonStyle

from cardbot.chat.controls import Button
from cardbot.chat.requests import Request
from cardbot.commands.declaring import Known
from cardbot.commands.words import Person, TypedArguments
from cardbot.wording import Text, tr

CONTROL = "run"


def shortcut(
    label: Text, name: str, arguments: str = "", style: ButtonStyle = ButtonStyle.secondary
) -> Button:
    return Button(CONTROL, label, f"{name} {arguments}".strip(), style)


PLAY_A_GAME = shortcut(tr("Play a game"), "games", style=ButtonStyle.success)


async def run(known: Known, request: Request, text: str) -> None:
    """`text` is our own, and starts with a command's name."""
    name, _, arguments = text.partition(" ")
    command = known[name]
    if request.wrong_channel_notice and not (
        command.everywhere or await command.makes_an_exception(request.user_id, request.channel_id)
    ):
        request.need_allowed_channel()
    asker = Person(request.user_id, "")
    typed = TypedArguments(arguments, asker, {}, {}, arguments, request.language.phrases)
    await command.run(request, lambda signature: signature.read(typed))
