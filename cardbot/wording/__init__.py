"""What players read. It is kept as messages and blanks until its reader's language is known.

    tr("Only {player} can answer that.", player=mention(user_id))
    counted(len(cards), "{count} card left", "{count} cards left")

Write each message out in the call, since that is how it is found for translators.
"""

from cardbot.wording.language import ENGLISH, Language, Phrase, Text
from cardbot.wording.phrases import (
    Message,
    computed,
    concat,
    counted,
    joined,
    lines,
    listed,
    number,
    ordinal,
    percent,
    tr,
    tr_in,
    verbatim,
)

__all__ = [
    "ENGLISH",
    "Language",
    "Message",
    "Phrase",
    "Text",
    "computed",
    "concat",
    "counted",
    "joined",
    "lines",
    "listed",
    "number",
    "ordinal",
    "percent",
    "tr",
    "tr_in",
    "verbatim",
]
