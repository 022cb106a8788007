"""Languages that catch words which no translator would ever see."""

import re

from cardbot.wording import Language

# What is the same in every language: code, mentions, times, links, seals and emoji.
NOT_WORDS = re.compile(r"```.*?```|`[^`]*`|<[^<>\s]+>|https?://\S+|\b[0-9a-f]{64}\b", re.DOTALL)


class WatchedEnglish(Language):
    """Notes each plain string with words in it, which would stay English in any language."""

    def __init__(self):
        self.untranslatable = []

    def word(self, text):
        if isinstance(text, str) and re.search("[a-z]{2}", NOT_WORDS.sub("", text)):
            self.untranslatable.append(text)
        return super().word(text)
