"""What a prefix may be."""

import re

from cardcore import plain_text

MAX_PREFIX_LENGTH = 10
# Anything that could end a code span, mention somebody, make a link or open the slash menu.
_UNSAFE = re.compile(r"[\s`@\\]|<[#:]|://|^/")


def check_prefix(text: str) -> str:
    """Return `text` as a prefix, or raise a `ValueError` that says what a prefix takes."""
    prefix = plain_text(text)
    if (
        not 0 < len(prefix) <= MAX_PREFIX_LENGTH
        or _UNSAFE.search(prefix)
        or not prefix.isprintable()
    ):
        raise ValueError(
            f"1 to {MAX_PREFIX_LENGTH} characters, with no space, backtick, backslash, "
            "mention, link or leading slash"
        )
    return prefix
