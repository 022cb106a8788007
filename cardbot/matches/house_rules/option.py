"""House rules among a command's arguments."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice, takewhile
from typing import Any, NamedTuple

from cardbot.chat.replies import echo
from cardbot.commands.options import CommandOption, Field, switch_follows
from cardbot.commands.words import Words
from cardbot.errors import ArgumentError
from cardbot.matches.house_rules.book import Chosen, RuleBook
from cardbot.matches.house_rules.kinds import CLOCK, LENGTH, Rule, Switch
from cardbot.wording import Text, tr
from cardcore import is_filler
from cardcore.errors import AmountError
from cardcore.parsing.phrases import Phrases, folded

_LONGEST_PHRASE = 7


class _Phrase(NamedTuple):
    rule: Rule
    value: int
    size: int
    """In words."""


@dataclass(frozen=True)
class HouseRules(CommandOption[Chosen]):
    """Any of a game's rules, in any order."""

    description: Text = field(default_factory=lambda: tr("House rules"), init=False)
    book: RuleBook

    def fields(self, name: str) -> list[Field]:
        return [
            Field(rule.slash_name, rule.slash_type, self.book.summary(rule), suggest=rule.suggest)
            for rule in self.book.rules
        ]

    def keywords(self, phrases: Phrases) -> list[str]:
        return [name for rule in self.book.rules for name in rule.names(phrases)]

    def take(self, words: Words, so_far: Chosen | None) -> Chosen | None:
        plain = takewhile(lambda word: not word.is_mention, words.left)
        ahead, chosen = (
            [folded(word.text) for word in islice(plain, 2 * _LONGEST_PHRASE)],
            so_far or {},
        )
        phrases = words.phrases
        if (phrase := self._first(ahead, phrases)) is None:
            self._refuse_half_a_rule(ahead, phrases)
            return None
        rule, value, size = phrase
        typed = words.take(size)
        if (
            isinstance(rule, Switch)
            and value
            and phrases.meaning("rule_word", words.peek()) == "not"
            and switch_follows(words)
        ):
            typed, value = f"{typed} {words.take()}", False
        if ahead[size - 1].isdigit() and LENGTH.read(" ".join(ahead[size - 1 : size + 1]), phrases):
            raise ArgumentError(self.book.choices(rule))  # as in `double every 10 minutes`
        if chosen.get(rule.name, value) != value:
            raise ArgumentError(
                tr("{words} sets a rule that you had set already. Choose one.", words=echo(typed))
            )
        return {**chosen, rule.name: value}

    def from_slash(self, given: list[Any], phrases: Phrases) -> Chosen:
        pairs = zip(self.book.rules, given, strict=True)
        return {
            r.name: self.book.read(r, str(value), phrases)
            for r, value in pairs
            if value is not None
        }

    def to_slash(self, value: Chosen) -> list[object]:
        return [r.written(value[r.name]) if r.name in value else None for r in self.book.rules]

    def _first(self, ahead: Sequence[str], phrases: Phrases) -> _Phrase | None:
        """Return the longest rule at the front, unless its last word belongs to the next rule."""
        longest = self._longest(ahead, phrases)
        if longest is None:
            return None
        # As in `45m clock 30s`.
        last = longest.size - 1
        shorter, following = (
            self._longest(ahead[:last], phrases),
            self._longest(ahead[last:], phrases),
        )
        if shorter and following and shorter.size == last and shorter.rule != following.rule:
            in_range = all(self.book.allows(each.rule, each.value) for each in (shorter, following))
            return shorter if in_range else longest
        return longest

    def _longest(self, ahead: Sequence[str], phrases: Phrases) -> _Phrase | None:
        for size in range(min(len(ahead), _LONGEST_PHRASE), 0, -1):
            for rule in self.book.rules:
                try:
                    value = rule.heard(" ".join(ahead[:size]), phrases)
                except AmountError as error:
                    raise self.book.unclear(rule) from error
                if value is not None:
                    return _Phrase(rule, value, size)
        return None

    def _refuse_half_a_rule(self, ahead: Sequence[str], phrases: Phrases) -> None:
        """Taking it for a remark would start a game by rules that the player did not want."""
        text = " ".join(ahead) + " "
        for rule in self.book.rules:
            if any(
                text.startswith(f"{name} ") and not is_filler(name, phrases=phrases)
                for name in rule.names(phrases)
            ):
                raise ArgumentError(self.book.choices(rule))
        if seconds := LENGTH.heard(" ".join(ahead[:2]), phrases) or LENGTH.heard(
            "".join(ahead[:1]), phrases
        ):
            clock = f"`clock {CLOCK.written(seconds)}`"
            raise ArgumentError(
                tr("This game has no set length. {example} is the time for a move.", example=clock)
            )
