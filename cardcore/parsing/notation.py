"""Reading cards as people write them: `AS`, `th`, `A♠️`, `ace of spades`, `AS2H`."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from cardcore.errors import (
    MissingSuitError,
    NotACardError,
    OddCharacterError,
    PluralError,
    TooManyCardsError,
    UnknownRankError,
    UnknownSuitError,
)
from cardcore.faces import Rank, Suit
from cardcore.parsing.phrases import ENGLISH_PHRASES, Phrases, any_of, folded
from cardcore.parsing.text import plain_text, without_courtesies

_SUIT_SIGNS = {
    sign: suit
    for suit, signs in zip(Suit, ("♣♧", "♦♢", "♥♡❤", "♠♤"), strict=True)
    for sign in signs
}
# Cyrillic and Greek capitals. Cyrillic Te is left out: it looks like a ten but means an ace.
_LOOK_ALIKES = str.maketrans("АСНКЅЈЕОРΑΗΚΤΕΟ", "ACHKSJEOPAHKTEO")
_EMOTICON = re.compile(r"\s*[:;=<]\S{1,2}\s*")


class _Notation:
    """The patterns of one table of phrases. They match text as `words` writes it."""

    def __init__(self, phrases: Phrases) -> None:
        def said(group: str, meaning: str | None = None) -> list[str]:
            return [_capitals(phrase) for phrase in phrases.of(group, meaning)]

        self._phrases = phrases
        groups = ("rank", "rank_plural", "suit", "card_word")
        self._vocabulary = {word for g in groups for phrase in said(g) for word in phrase.split()}
        self._vocabulary |= {suit + rank for suit in said("suit") for rank in said("rank")}
        self.ranks = {"T": Rank.TEN} | {
            s: r for r in Rank for s in (r.value, *said("rank", r.value))
        }
        self.suits = _SUIT_SIGNS | {s: u for u in Suit for s in (u.value, *said("suit", u.value))}
        self.chat, self.pronouns = said("not_a_card", "chat"), said("not_a_card", "pronoun")
        rank, suit, of = any_of(self.ranks), any_of(self.suits), any_of(said("card_word", "of"))
        long_suit = any_of(s for s in self.suits if len(s) > 1 or not s.isascii())
        # The S of `jacks` is no spade.
        self.plural = re.compile(any_of(said("rank_plural")) + r"\b")
        self.rank_first = re.compile(
            rf"(?!{self.plural.pattern})(?P<rank>{rank}) ?(?:{of} ?)?(?P<suit>{suit})"
            rf"(?= |$|\d|{rank}{suit}|{long_suit})"
        )
        # A suit's letter may lead only a number, or `ha` and `sat` would be cards.
        self.suit_first = re.compile(
            rf"(?P<suit>{long_suit}|[CDHS](?=\d)) ?(?P<rank>{rank})(?= |$|{long_suit}|[CDHS]\d)"
        )
        link, article = (any_of(said("card_word", each)) for each in ("between", "article"))
        self.filler = re.compile(rf"(?: |{link}\b|{article} (?=\w+ {of} ))*")
        self.joker = re.compile(rf"\b{any_of(said('card_word', 'joker'))}\b")
        self.possessive = re.compile(rf"\b({rank})['’]S\b", re.IGNORECASE | re.ASCII)
        self.attempt = re.compile(rf"(?P<rank>\S+) {of} (?P<suit>\S+)|\S+")
        self.bad_rank = re.compile(rf"(?:\d{{1,2}}|[A-Z])?{suit}")

    def words(self, text: str) -> str:
        """Return `text` in capitals. A word that is about cards also loses its accents."""
        return self.unaccented(_capitals(without_courtesies(text, phrases=self._phrases)))

    def unaccented(self, words: str) -> str:
        return " ".join(
            bare if not w.isascii() and (bare := _capitals(folded(w))) in self._vocabulary else w
            for w in words.split()
        )

    def skip_filler(self, words: str, at: int) -> int:
        filler = self.filler.match(words, at)
        return filler.end() if filler else at


_notation = cache(_Notation)


def read_first_cards(
    text: str, limit: int | None, phrases: Phrases = ENGLISH_PHRASES
) -> tuple[list[tuple[Rank, Suit]], str]:
    """Return the rank and suit of up to `limit` cards at the start of `text`, and the words left.

    Raises `NotACardError` at the first thing before that limit that is not a card.
    """
    notation = _notation(phrases)
    words = notation.words(text)
    faces: list[tuple[Rank, Suit]] = []
    at = notation.skip_filler(words, 0)
    while at < len(words) and (limit is None or len(faces) < limit):
        card = notation.rank_first.match(words, at) or notation.suit_first.match(words, at)
        if card is None:
            raise _diagnose(words[at:], len(faces) + 1, notation)
        faces.append((notation.ranks[card["rank"]], notation.suits[card["suit"]]))
        at = notation.skip_filler(words, card.end())
    return faces, words[at:]


def read_cards(
    text: str, limit: int | None = None, phrases: Phrases = ENGLISH_PHRASES
) -> list[tuple[Rank, Suit]]:
    """Like `read_first_cards`, but raises `TooManyCardsError` if any words are left."""
    faces, rest = read_first_cards(text, limit, phrases)
    if rest and limit is not None:
        raise TooManyCardsError(limit)
    return faces


def read_cards_and_jokers(
    text: str, phrases: Phrases = ENGLISH_PHRASES
) -> Iterator[tuple[Rank, Suit] | None]:
    """Like `read_cards`, with `None` for each joker."""
    count, notation = 0, _notation(phrases)
    # Cards from a hand are given up for good, so there `J's` is not guessed to be a spade either.
    text = notation.possessive.sub(
        lambda word: phrases.of("rank_plural", notation.ranks[word[1].upper()].value)[0],
        plain_text(text),
    )
    for number, stretch in enumerate(notation.joker.split(notation.words(text))):
        try:
            cards = [None] * (number > 0) + read_cards(stretch, None, phrases)
        except NotACardError as error:
            error.position += count + (number > 0)
            raise
        count += len(cards)
        yield from cards


def plainly_a_card(text: str, phrases: Phrases = ENGLISH_PHRASES) -> tuple[Rank, Suit] | None:
    """Return the card that `text` is, unless it is more like chat, as `ah?` and `d6` are."""
    notation = _notation(phrases)
    words = notation.unaccented(re.sub(r"(?<=\w\w)[-'’](?=\w\w)", " ", plain_text(text).upper()))
    if re.match(r"[CDHS] ?\d", words):  # a die
        return None
    card = notation.suit_first.fullmatch(words)
    is_compound = card and len(card["rank"]) > 2  # `Pikdame`, but not `pika`
    if words.isalpha() and len(words) > 2 and not is_compound:  # `tend`
        return None
    card = notation.rank_first.fullmatch(words) or card
    return (notation.ranks[card["rank"]], notation.suits[card["suit"]]) if card else None


def read_rank(text: str, phrases: Phrases = ENGLISH_PHRASES) -> Rank:
    """Return the rank that `text` spells, or raise `UnknownRankError`."""
    notation = _notation(phrases)
    if rank := notation.ranks.get(notation.words(text)):
        return rank
    raise UnknownRankError(text)


def read_suit(text: str, phrases: Phrases = ENGLISH_PHRASES) -> Suit:
    """Return the suit that `text` spells, or raise `UnknownSuitError`."""
    notation = _notation(phrases)
    if suit := notation.suits.get(notation.words(text)):
        return suit
    raise UnknownSuitError(text)


def resembles_cards(text: str, *, phrases: Phrases = ENGLISH_PHRASES) -> bool:
    """Return whether `text` is cards or a near miss for them (`1S`), rather than other talk."""
    notation = _notation(phrases)
    words = notation.words(text)
    try:
        return bool(read_cards(words, None, phrases))
    except NotACardError as error:
        # The rest must be cards: `5 more minutes` starts like a card, but is talk.
        before, _, after = words.rpartition(error.text)
        slip = _is_slip(error, notation, alone=not before) and not _EMOTICON.fullmatch(text)
        return slip and _only_cards(after, phrases)


def _is_slip(error: NotACardError, notation: _Notation, *, alone: bool) -> bool:
    if isinstance(error, OddCharacterError):
        return error.text[0].isdigit() or error.text[-1] in _SUIT_SIGNS
    if error.text in notation.suits or (isinstance(error, MissingSuitError) and not alone):
        return False
    is_chat = error.text.split()[-1] in (*notation.chat, *notation.pronouns)
    return type(error) is not NotACardError and not is_chat


def _only_cards(text: str, phrases: Phrases) -> bool:
    try:
        read_cards(text, None, phrases)
    except NotACardError:
        return False
    return True


def _capitals(text: str) -> str:
    """Return `text` in capitals, with one space wherever it had punctuation or markup."""
    capitals = text.upper().translate(_LOOK_ALIKES)
    spelled = capitals.translate({ord(character): _spell(character) for character in set(capitals)})
    return " ".join(spelled.split())


def _spell(character: str) -> str:
    if character.isalnum() or character == "@":
        return character
    if character.isascii() or unicodedata.category(character)[0] in "PZC":
        return " "
    name = unicodedata.name(character, "")
    if name.startswith("PLAYING CARD "):
        return name.removeprefix("PLAYING CARD") + " "
    return character


def _diagnose(words: str, position: int, notation: _Notation) -> NotACardError:
    """Work out what is wrong with the would-be card at the start of `words`."""
    attempt = notation.attempt.match(words)
    assert attempt is not None  # `words` starts with something other than a space
    text = attempt[0]
    if plural := notation.plural.match(text):
        return PluralError(plural[0], position)
    if text in notation.ranks:
        return MissingSuitError(text, position)
    odd = next((c for c in text if not c.isascii() and c not in notation.suits), None)
    if odd and len(text) <= 3:
        return OddCharacterError(text, position, odd)
    if attempt["rank"] in notation.ranks or re.fullmatch(r"(?:10|[2-9TJQKA])[A-Z]", text):
        return UnknownSuitError(text, position)
    if attempt["suit"] in notation.suits or notation.bad_rank.fullmatch(text):
        return UnknownRankError(text, position)
    return NotACardError(text, position)
