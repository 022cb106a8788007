"""Verify: a finished match's receipt, for whoever asks."""

from cardbot.chat.replies import File, Reply
from cardbot.chat.requests import Request
from cardbot.errors import RefusalError
from cardbot.matches.screens.play import seal
from cardbot.matches.table import GameTable

_WHAT_IT_PROVES = (
    "This receipt's seed gives the seal that the table showed from the start, so if its cuts are "
    "the ones that you saw made, the cards were not changed during play. "
    "Anyone can replay it, card for card, with `cardbot verify`."
)
_LONGEST_INLINE = 1700


def receipt(request: Request, table: GameTable) -> Reply:
    assert table.match
    text = table.match.receipt()
    if request.can_attach:
        name = f"{table.game}-{table.match.seal[:8]}.json"
        file = File(name, text.encode())
        return Reply(f"{_WHAT_IT_PROVES}\n{seal(table)}", private=True, file=file)
    inert = text.replace("`", "\\u0060")  # the same JSON, but no cut can end the code block
    if len(inert) > _LONGEST_INLINE:
        raise RefusalError("This receipt is a file, and here I lack the Attach Files permission.")
    return Reply(f"{_WHAT_IT_PROVES}\n```json\n{inert}\n```", private=True)
