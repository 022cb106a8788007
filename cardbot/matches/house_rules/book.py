"""A game's house rules: what may be chosen, and what a choice comes to."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

import cardcore
from cardbot.errors import ArgumentError, RefusalError
from cardbot.matches.house_rules.kinds import CLOCK, LENGTH, LEVEL, Rule, Switch
from cardbot.matches.table import USUAL_MOVE_SECONDS, GameTable
from cardbot.wording import Text, joined, tr
from cardcore.errors import AmountError
from cardcore.parsing.durations import DAY, HOUR, MINUTE
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases, folded

Chosen = Mapping[str, int]
"""Values by the name of their rule."""
AS_USUAL: Chosen = MappingProxyType({})


class Limits(NamedTuple):
    usual: int | None
    lowest: int
    highest: int


# These rules are the table's. All others are options of the game, whose limits `cardcore` has.
_OF_THE_TABLE = {
    CLOCK.name: Limits(USUAL_MOVE_SECONDS, 30, 3 * DAY),
    LENGTH.name: Limits(None, 5 * MINUTE, 12 * HOUR),
    LEVEL.name: Limits(cardcore.LEVELS.index("medium"), 0, len(cardcore.LEVELS) - 1),
}


class RuleBook:
    def __init__(
        self,
        game: str,
        *rules: Rule,
        defaults: Callable[[Chosen], Chosen] = lambda _: AS_USUAL,
        has_levels: bool = True,
    ) -> None:
        """A form holds five rules, and the clock is one. The level has a button instead.

        `defaults` is given all the rules, and picks better values for any that were not chosen.
        """
        self.game, self.has_levels, self._defaults = game, has_levels, defaults
        self.in_the_form = (*rules, CLOCK)
        self.rules = (*self.in_the_form, LEVEL) if has_levels else self.in_the_form
        self.limits = _OF_THE_TABLE | {
            option.name: Limits(option.default, option.least, option.most)
            for option in cardcore.options_of(game)
        }
        self.usual = {n: each.usual for n, each in self.limits.items() if each.usual is not None}

    def allows(self, rule: Rule, value: int) -> bool:
        return self.limits[rule.name].lowest <= value <= self.limits[rule.name].highest

    def read(self, rule: Rule, text: str, phrases: Phrases = ENGLISH_PHRASES) -> int:
        """Read a slash option or a form's box, in which people may repeat the rule's name."""
        plain = folded(cardcore.plain_text(text[:200]))
        try:
            value = rule.read(plain, phrases)
            value = rule.heard(plain, phrases) if value is None else value
        except AmountError as error:
            raise self.unclear(rule) from error
        if value is None:
            raise ArgumentError(self.choices(rule))
        return value

    def unclear(self, rule: Rule) -> ArgumentError:
        why = tr("That number is unclear, as its punctuation can be read in two ways.")
        return ArgumentError(joined(" ", [why, self.choices(rule)]))

    def options(self, chosen: Chosen) -> Chosen:
        """Return the options for the game's rules. Raises `RefusalError` if they won't do."""
        for rule in self.rules:
            if rule.name in chosen and not self.allows(rule, chosen[rule.name]):
                raise RefusalError(self.choices(rule))
        rules = self.usual | dict(chosen)
        if LENGTH.name in rules and rules[CLOCK.name] >= rules[LENGTH.name]:
            raise RefusalError(
                tr("The time for a move must be shorter than the length of the game.")
            )
        wanted = {**self._defaults(rules), **chosen}
        options = {n: v for n, v in wanted.items() if n not in _OF_THE_TABLE}
        try:
            return dict(cardcore.check_options(self.game, options))
        except cardcore.MatchSetupError as error:
            raise RefusalError(_objection(error)) from error

    def to_store(self, chosen: Chosen) -> Chosen:
        """A new table names its level, since one that names none is from when all played hard."""
        return {LEVEL.name: self.usual[LEVEL.name], **chosen} if self.has_levels else {**chosen}

    def would_change(self, table: GameTable, chosen: Chosen) -> bool:
        in_force = self.in_force(table)
        return any(in_force.get(name) != value for name, value in chosen.items())

    def differences(self, table: GameTable) -> list[Text]:
        """Say what is not as usual."""
        in_force, alone = self.in_force(table), table.started and len(table.people) == 1
        return [
            tr("no clock when you play alone") if alone and rule is CLOCK else rule.described(value)
            for rule in self.in_the_form
            if (value := in_force.get(rule.name)) is not None
            and value != self.limits[rule.name].usual
        ]

    def span(self, rule: Rule) -> Text:
        return tr("From {lowest} to {highest}", **self._ends(rule))

    def summary(self, rule: Rule) -> Text:
        if isinstance(rule, Switch):
            return rule.label
        return tr("{rule}. From {lowest} to {highest}", rule=rule.label, **self._ends(rule))

    def choices(self, rule: Rule) -> Text:
        return tr(
            "**{rule}:** From {lowest} to {highest}, as in {example}.",
            rule=rule.label,
            example=f"`{rule.typed}`",
            **self._ends(rule),
        )

    def _ends(self, rule: Rule) -> dict[str, Text]:
        _, lowest, highest = self.limits[rule.name]
        return {"lowest": rule.worded(lowest), "highest": rule.worded(highest)}

    def in_force(self, table: GameTable) -> Chosen:
        return {**self.usual, **table.options, **table.house_rules, **LEVEL.chosen(table.level)}


def _objection(error: cardcore.MatchSetupError) -> Text:
    """Say why rules that are each within their limits cannot go together."""
    if isinstance(error, cardcore.ShortStackError):
        return tr(
            "A stack is at least ten big blinds, so blinds of {small}/{big} "
            "need {least} to {most} chips.",
            small=error.blinds[0],
            big=error.blinds[1],
            least=error.least,
            most=error.most,
        )
    if isinstance(error, cardcore.StackingError):
        return tr("Without actions a 2 is an ordinary card, so choose stacking or no actions.")
    return tr("Those house rules can't go together.")
