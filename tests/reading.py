"""Reading figures out of the bot's replies."""

import re


def rounds_in(stats):
    return sum(map(int, re.search(r"Won (\d+), lost (\d+), tied (\d+)", stats).groups()))
