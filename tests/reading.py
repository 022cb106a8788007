"""Reading figures out of the bot's replies."""

import re

from cardbot.chat.controls import view_of
from cardbot.wording import ENGLISH


def rounds_in(stats):
    return sum(map(int, re.search(r"Won (\d+), lost (\d+), tied (\d+)", stats).groups()))


def all_words(reply):
    """A reply's text, alt text, labels and IDs."""
    view = view_of(reply.controls, ENGLISH) if reply.controls else None
    alt_text = ENGLISH.word(reply.picture.alt_text) if reply.picture else ""
    return f"{ENGLISH.word(reply.text)} {alt_text} {view and view.to_components()}"
