"""Reading cards as people write them: `AS`, `th`, `A♠️`, `ace of spades`, `AS2H`."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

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
from cardcore.parsing.filler import BEFORE_A_CARD_NAME, BETWEEN_CARDS
from cardcore.parsing.text import plain_text, without_courtesies

_SUIT_SYMBOLS = {Suit.CLUBS: "♣♧", Suit.DIAMONDS: "♦♢", Suit.HEARTS: "♥♡❤", Suit.SPADES: "♠♤"}
_SUIT_SIGNS = "".join(_SUIT_SYMBOLS.values())
_RANKS = {"T": Rank.TEN, "DEUCE": Rank.TWO} | {
    spelling: rank for rank in Rank for spelling in (rank.value, rank.name)
}
_SUITS = {
    spelling: suit
    for suit in Suit
    for spelling in (suit.value, suit.name, suit.name.removesuffix("S"), *_SUIT_SYMBOLS[suit])
}
# Cyrillic and Greek capitals. Cyrillic Te is left out: it looks like a ten but means an ace.
_LOOK_ALIKES = str.maketrans("АСНКЅЈЕОРΑΗΚΤΕΟ", "ACHKSJEOPAHKTEO")
# Short words that are one slip away from a card, but far more often chat.
_CHAT = re.compile(
    r"A[FIMNTWY]|JK|KK?|QQ|T[AOVX]|[EMOU]H|[BIUV]S|[IX]D|[GIP]C|"
    r"\S+ OF (?:THEM|THESE|THOSE|US|YOU|IT)"
)
_EMOTICON = re.compile(r"\s*[:;=<]\S{1,2}\s*")


def _any_of(spellings: Iterable[str]) -> str:
    return "(?:" + "|".join(sorted(spellings, key=len, reverse=True)) + ")"


_RANK, _SUIT = _any_of(_RANKS), _any_of(_SUITS)
_LONG_SUIT = _any_of(s for s in _SUITS if len(s) > 1 or not s.isascii())
_CARD_ENDS = rf"(?= |$|\d|{_RANK}{_SUIT}|{_LONG_SUIT})"
# The S of `jacks` is no spade.
_PLURAL = re.compile(_any_of([*(s for s in _RANKS if len(s) > 2), "SIXE", "JOKER"]) + r"S\b")
_RANK_FIRST = re.compile(
    rf"(?!{_PLURAL.pattern})(?P<rank>{_RANK}) ?(?:OF ?)?(?P<suit>{_SUIT}){_CARD_ENDS}"
)
# A suit's letter may lead only a number, or `ha` and `sat` would be cards.
_SUIT_FIRST = re.compile(
    rf"(?P<suit>{_LONG_SUIT}|[CDHS](?=\d)) ?(?P<rank>{_RANK})(?= |$|{_LONG_SUIT}|[CDHS]\d)"
)
_LINK, _ARTICLE = _any_of(BETWEEN_CARDS).upper(), _any_of(BEFORE_A_CARD_NAME).upper()
_FILLER = re.compile(rf"(?: |{_LINK}\b|{_ARTICLE} (?=\w+ OF ))*")
# Cards from a hand are given up for good, so there `J's` is not guessed to be a spade either.
_POSSESSIVE = re.compile(rf"\b({_RANK})['’]S\b", re.IGNORECASE | re.ASCII)
_JOKER = re.compile(r"\b(?:(?:A|BLACK|RED|WHITE) )?JOKER\b")
_ATTEMPT = re.compile(r"(?P<rank>\S+) OF (?P<suit>\S+)|\S+")


def read_first_cards(text: str, limit: int | None) -> tuple[list[tuple[Rank, Suit]], str]:
    """Return the rank and suit of up to `limit` cards at the start of `text`, and the words left.

    Raises `NotACardError` at the first thing before that limit that is not a card.
    """
    words = _words(text)
    faces: list[tuple[Rank, Suit]] = []
    at = _skip_filler(words, 0)
    while at < len(words) and (limit is None or len(faces) < limit):
        card = _RANK_FIRST.match(words, at) or _SUIT_FIRST.match(words, at)
        if card is None:
            raise _diagnose(words[at:], len(faces) + 1)
        faces.append((_RANKS[card["rank"]], _SUITS[card["suit"]]))
        at = _skip_filler(words, card.end())
    return faces, words[at:]


def read_cards(text: str, limit: int | None = None) -> list[tuple[Rank, Suit]]:
    """Like `read_first_cards`, but raises `TooManyCardsError` if any words are left."""
    faces, rest = read_first_cards(text, limit)
    if rest and limit is not None:
        raise TooManyCardsError(limit)
    return faces


def read_cards_and_jokers(text: str) -> Iterator[tuple[Rank, Suit] | None]:
    """Like `read_cards`, with `None` for each joker."""
    count = 0
    text = _POSSESSIVE.sub(lambda word: f"{_RANKS[word[1].upper()].name}S", plain_text(text))
    for number, stretch in enumerate(_JOKER.split(_words(text))):
        try:
            cards = [None] * (number > 0) + read_cards(stretch)
        except NotACardError as error:
            error.position += count + (number > 0)
            raise
        count += len(cards)
        yield from cards


def read_rank(text: str) -> Rank:
    """Return the rank that `text` spells, or raise `UnknownRankError`."""
    if rank := _RANKS.get(_words(text)):
        return rank
    raise UnknownRankError(text)


def read_suit(text: str) -> Suit:
    """Return the suit that `text` spells, or raise `UnknownSuitError`."""
    if suit := _SUITS.get(_words(text)):
        return suit
    raise UnknownSuitError(text)


def resembles_cards(text: str) -> bool:
    """Return whether `text` is cards or a near miss for them (`1S`), rather than other talk."""
    words = _words(text)
    try:
        return bool(read_cards(words))
    except NotACardError as error:
        # The rest must be cards: `5 more minutes` starts like a card, but is talk.
        before, _, after = words.rpartition(error.text)
        slip = _is_slip(error, alone=not before) and not _EMOTICON.fullmatch(text)
        return slip and _only_cards(after)


def _is_slip(error: NotACardError, *, alone: bool) -> bool:
    if isinstance(error, OddCharacterError):
        return error.text[0].isdigit() or error.text[-1] in _SUIT_SIGNS
    if error.text in _SUITS or (isinstance(error, MissingSuitError) and not alone):
        return False
    return type(error) is not NotACardError and not _CHAT.fullmatch(error.text)


def _only_cards(text: str) -> bool:
    try:
        read_cards(text)
    except NotACardError:
        return False
    return True


def _words(text: str) -> str:
    """Return `text` in capitals, with one space wherever it had punctuation or markup."""
    capitals = without_courtesies(text).upper().translate(_LOOK_ALIKES)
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


def _skip_filler(words: str, at: int) -> int:
    filler = _FILLER.match(words, at)
    return filler.end() if filler else at


def _diagnose(words: str, position: int) -> NotACardError:
    """Work out what is wrong with the would-be card at the start of `words`."""
    attempt = _ATTEMPT.match(words)
    assert attempt is not None  # `words` starts with something other than a space
    text = attempt[0]
    if plural := _PLURAL.match(text):
        return PluralError(plural[0], position)
    if text in _RANKS:
        return MissingSuitError(text, position)
    odd = next((c for c in text if not c.isascii() and c not in _SUITS), None)
    if odd and len(text) <= 3:
        return OddCharacterError(text, position, odd)
    if attempt["rank"] in _RANKS or re.fullmatch(r"(?:10|[2-9TJQKA])[A-Z]", text):
        return UnknownSuitError(text, position)
    if attempt["suit"] in _SUITS or re.fullmatch(rf"(?:\d{{1,2}}|[A-Z]){_SUIT}|{_SUIT}", text):
        return UnknownRankError(text, position)
    return NotACardError(text, position)
