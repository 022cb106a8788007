"""Making a table's lines fit: in a message, or in the few that go with its picture."""

import re
from collections.abc import Sequence

from cardbot.wording import Language, Text, computed

_LONGEST_MESSAGE = 2000
_BRIEF_LINES, _BRIEF_CHARACTERS = 6, 300
_MENTION = re.compile(r"<@\d+>")
_NAME_LENGTH = 10


def fitted(rows: Sequence[Text], first: Sequence[Text] = ()) -> Text:
    """Join lines into one message, without the oldest news if need be. The `first` always stay."""

    def fit(language: Language) -> str:
        worded = [line for row in rows for line in language.word(row).split("\n")]
        while len(text := "\n".join([*map(language.word, first), *worded])) > _LONGEST_MESSAGE:
            del worded[0]
        return text

    return computed(fit)


def brief(
    decision: Sequence[Text], results: Sequence[Text], news: Sequence[Text], notes: Sequence[Text]
) -> Text:
    """Keep what there is room for: the decision, the notes, the results, and the newest news."""

    def fit(language: Language) -> str:
        rows = [language.word(row) for row in (*decision, *results, *news, *notes)]
        first_result, first_note = len(decision), len(rows) - len(notes)
        first_news = first_result + len(results)
        kept = {*range(first_result)}

        def keep(number: int) -> bool:
            text = "\n".join(rows[each] for each in sorted({*kept, number}))
            length = len(_MENTION.sub("@" * _NAME_LENGTH, text))
            if fits := length <= _BRIEF_CHARACTERS and text.count("\n") < _BRIEF_LINES:
                kept.add(number)
            return fits

        for number in (*range(first_note, len(rows)), *range(first_result, first_news)):
            keep(number)
        for number in reversed(range(first_news, first_note)):
            if not keep(number):  # news has no gap in it
                break
        return "\n".join(rows[each] for each in sorted(kept))

    return computed(fit)
