"""The kinds of argument that are cards, or decks of them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import cardcore
from cardbot.chat.replies import card_problem
from cardbot.commands.list_options import key_of
from cardbot.commands.options import (
    CommandOption,
    Count,
    Field,
    Flag,
    LookUp,
    Suggest,
    flag_value,
    read_count,
)
from cardbot.commands.words import Words
from cardbot.errors import ArgumentError
from cardbot.wording import Text, tr
from cardcore import Card
from cardcore.parsing.phrases import Phrases, folded

# Finds a card in a remark. `AS` and `AH` are left out, since they are also ordinary words.
_CARD_CODE = re.compile(r"(?!A[SH])(?:10|[2-9TJQKA])[CDHS♣♦♥♠]")
_LONGEST_CARD = 40
_ONLY_TWO = tr("Compare takes two cards, and nothing after them.")


class Pair(NamedTuple):
    """As much of two cards as could be read."""

    cards: Sequence[Card] = ()
    problem: Text | None = None
    """What was wrong with the card after those."""
    second: Card | None = None
    """A good card that came after a bad one."""


@dataclass(frozen=True)
class TwoCards(CommandOption[Pair]):
    """There may be fewer, or a bad one, for the command to ask about."""

    suggest: Suggest

    def fields(self, name: str) -> list[Field]:
        return [
            Field("first", str, self.description, True, self.suggest),
            Field("second", str, tr("Another card, like 10 of hearts"), True, self.suggest),
        ]

    def take(self, words: Words, so_far: Pair | None) -> Pair | None:
        if so_far is not None or words.left[0].is_mention:
            return None
        pair, rest = split_pair([], words.take_stretch(), words.phrases)
        words.put_back(rest)
        return pair

    def from_slash(self, given: list[Any], phrases: Phrases) -> Pair:
        cards: list[Card] = []
        try:
            for text in given:
                cards.append(Card.parse(text, phrases=phrases))
        except cardcore.NotACardError as error:
            second = None if cards else _card_in(given[1], phrases)
            return Pair(cards, card_problem(error, len(cards) + error.position), second)
        except cardcore.CardError as error:
            raise ArgumentError(_ONLY_TWO) from error
        return Pair(cards)

    def to_slash(self, value: Pair) -> list[object]:
        return list(value.cards)


def split_pair(cards: Sequence[Card], text: str, phrases: Phrases) -> tuple[Pair, str]:
    """Add the cards in `text` to those so far, and return what follows. Raises `ArgumentError`."""
    try:
        more, remark = cardcore.split_cards(text, limit=2 - len(cards), phrases=phrases)
    except cardcore.NotACardError as error:
        return _round_a_bad_card(cards, text, error, phrases), ""
    except cardcore.CardError as error:
        raise ArgumentError(_ONLY_TWO) from error
    if remark and _holds_a_card(remark, phrases):
        raise ArgumentError(_ONLY_TWO)
    return Pair([*cards, *more]), remark


def _round_a_bad_card(
    cards: Sequence[Card], text: str, error: cardcore.NotACardError, phrases: Phrases
) -> Pair:
    """Keep the good card on either side of it."""
    problem = card_problem(error, len(cards) + error.position)
    if cards:
        return Pair(cards, problem)
    if error.position == 1:
        return Pair((), problem, _card_in(" ".join(text.split()[1:]), phrases))
    starts = (_card_in(text[:end], phrases) for end in range(min(len(text), _LONGEST_CARD), 0, -1))
    first = next((card for card in starts if card is not None), None)
    return Pair([] if first is None else [first], problem)


def _card_in(text: str, phrases: Phrases) -> Card | None:
    try:
        return Card.parse(text, phrases=phrases)
    except cardcore.CardError:
        return None


def _holds_a_card(remark: str, phrases: Phrases) -> bool:
    return cardcore.resembles_cards(remark, phrases=phrases) or any(
        map(_CARD_CODE.fullmatch, remark.split())
    )


class HeldCards(NamedTuple):
    text: str = ""
    """As it was typed, since only the channel's deck knows how to read it."""
    everything: bool = False


@dataclass(frozen=True)
class Cards(CommandOption[HeldCards]):
    """Any number of cards from a hand, or `all` of it."""

    takes_first = True

    def fields(self, name: str) -> list[Field]:
        return [Field(name, str, self.description)]

    def take(self, words: Words, so_far: HeldCards | None) -> HeldCards | None:
        return (
            self.from_slash([words.take_all_but_mentions()], words.phrases)
            if so_far is None
            else None
        )

    def from_slash(self, given: list[Any], phrases: Phrases) -> HeldCards:
        text = cardcore.without_courtesies(given[0], phrases=phrases).lower()
        # A lone `a` is filler, but here it may be an ace.
        said = [
            w
            for w in re.findall(r"\w+|[^\0-~]", text)
            if w == "a" or not cardcore.is_filler(w, phrases=phrases)
        ]
        has_emoji = re.search(r"[^\w\0-~]|<a?:", given[0])
        everything = bool(phrases.meaning("whole hand", " ".join(said)))
        return HeldCards(given[0] if said or has_emoji else "", everything)

    def to_slash(self, value: HeldCards) -> list[object]:
        return [value.text.strip() or None]


@dataclass(frozen=True)
class CountFrom(Count):
    """A number of cards, which may say where from, as in `2 off the top of the deck`.

    The pile alone, as in `the deck`, is left unread, because it means all of it.
    """

    pile: str = "stock"
    """The one place that they can come from, as the table of phrases calls it."""

    def take(self, words: Words, so_far: int | None) -> int | None:
        if (count := super().take(words, so_far)) is not None:
            return count
        meaning = words.phrases.meaning
        if so_far is None and meaning("before a pile", words.peek()) != "from":
            return None
        start = 0
        while meaning("before a pile", words.peek(start)):
            start += 1
        end = start
        while meaning("pile", words.peek(end)) == self.pile:
            end += 1
        if end == start or not (start or words.peek() == "discards"):  # as in `2 discards`
            return None
        words.take(end)
        return 1 if so_far is None else so_far


class NewDeck(NamedTuple):
    decks: int = 1
    jokers: bool = False
    pack: str = ""
    """The name of a pack or a list, as it was written."""


_JOKERS = Flag(tr("Add two jokers to each"), ("jokers",))
_MOST_WORDS_IN_A_NAME = 16


@dataclass(frozen=True)
class Decks(CommandOption[NewDeck]):
    """How many decks, of what, and whether with jokers, in any order."""

    look_up: LookUp | None = None

    def fields(self, name: str) -> list[Field]:
        pack = Field("pack", str, tr("Tarot, majors or a saved list"), look_up=self.look_up)
        return [Field("decks", int, self.description), *_JOKERS.fields("jokers"), pack]

    def take(self, words: Words, so_far: NewDeck | None) -> NewDeck | None:
        decks, jokers, joker_count, previous, pack = None, False, 2, "", ""
        joker_words, meaning = _JOKERS.keywords(words.phrases), words.phrases.meaning
        while so_far is None and (word := words.peek()):
            if (wanted := _JOKERS.take(words, None)) is not None:
                jokers = wanted
            elif not pack and (name := _take_name(words)):
                pack = name
            elif word == "nojokers" or (decks and flag_value(words) is not None):
                jokers = bool(flag_value(words))
                words.take()
            elif meaning("before jokers", word) or meaning("more than filler", word) == "deck":
                words.take()
            elif not cardcore.resembles_count(word, phrases=words.phrases):
                break
            # In `with 2 jokers` the number counts jokers. In a bare `2 jokers` it counts decks.
            elif folded(words.peek(1)) in joker_words and (
                decks or meaning("before jokers", previous)
            ):
                joker_count = read_count(words.take(), words.phrases)
            elif decks is None:
                decks = read_count(words.take(), words.phrases)
            else:
                break
            previous = word
        decks = 1 if decks is None else decks
        if joker_count not in (2, 2 * decks):
            raise ArgumentError(tr("Each deck has two jokers, or none."))
        return NewDeck(decks, jokers, pack) if previous else None

    def from_slash(self, given: list[Any], phrases: Phrases) -> NewDeck:
        return NewDeck(1 if given[0] is None else given[0], bool(given[1]), given[2] or "")

    def to_slash(self, value: NewDeck) -> list[object]:
        return [value.decks, value.jokers or None, value.pack or None]


def _take_name(words: Words) -> str:
    """Take the words that name a pack, if some come next."""
    count = 0
    while count < _MOST_WORDS_IN_A_NAME and not _ends_a_name(words, count):
        count += 1
    first = next((words.peek(at) for at in range(count) if not words.is_filler(at)), None)
    if first is None or cardcore.resembles_count(first, phrases=words.phrases):
        return ""
    name = words.peek_stretch(count).strip()
    if not key_of(name) or words.phrases.meaning("flag value", key_of(name)):
        return ""
    words.take(count)
    return name


def _ends_a_name(words: Words, at: int) -> bool:
    word, after = folded(words.peek(at)), folded(words.peek(at + 1))
    joker_words = _JOKERS.keywords(words.phrases)
    return (
        word[:1] in ("", "@")
        or word in (*joker_words, "nojokers")
        or (flag_value(words, at) is False and after in joker_words)
        or (word == "decks" and after.isdecimal())
    )
