"""The lobby's Rules form."""

from collections.abc import Mapping

from cardbot.chat.controls import TextBox, TickBox
from cardbot.matches.house_rules.book import Chosen, RuleBook
from cardbot.matches.house_rules.kinds import Rule, Switch
from cardbot.wording import tr
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases

_LONGEST_VALUE = 40


def boxes(book: RuleBook, chosen: Chosen) -> list[TextBox | TickBox]:
    return [_box(book, rule, chosen.get(rule.name)) for rule in book.in_the_form]


def read_boxes(
    book: RuleBook, answers: Mapping[str, str | bool | None], phrases: Phrases = ENGLISH_PHRASES
) -> Chosen:
    """Return all that is chosen. An empty box is the usual. Raises `ArgumentError`."""
    chosen: dict[str, int] = {}
    for rule in book.in_the_form:
        answer = answers.get(rule.name)
        if isinstance(answer, bool):
            if answer != book.limits[rule.name].usual:
                chosen[rule.name] = answer
        elif answer and answer.strip():
            chosen[rule.name] = book.read(rule, answer, phrases)
    return chosen


def _box(book: RuleBook, rule: Rule, value: int | None) -> TextBox | TickBox:
    usual = book.limits[rule.name].usual
    if isinstance(rule, Switch):
        return TickBox(rule.label, rule.name, ticked=bool(usual if value is None else value))
    return TextBox(
        rule.label,
        _LONGEST_VALUE,
        note=book.span(rule),
        key=rule.name,
        filled_with=None if value is None else rule.written(value),
        if_empty=tr("No limit") if usual is None else rule.usually.fill(value=rule.worded(usual)),
    )
