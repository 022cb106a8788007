"""What the bot says, apart from how it gets there."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import cardcore
from cardbot.chat.controls import Control
from cardbot.pictures import Picture
from cardcore import Suit, TableCard

SIGNS = {Suit.CLUBS: "♣️", Suit.DIAMONDS: "♦️", Suit.HEARTS: "♥️", Suit.SPADES: "♠️"}
# Inside a code span only a backtick can break out, but notifications show the raw text.
_DEFUSED = str.maketrans(
    "`@:\\",
    "'＠：＼",
    "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069",  # these would turn the line round
)
# What is wrong with a card: said of one by itself, and of one of a numbered pair.
_CARD_PROBLEMS: dict[type[cardcore.NotACardError], tuple[str, str]] = {
    cardcore.NotACardError: ("{card} is not a card.", "Card {number}, {card}, is not a card."),
    cardcore.UnknownRankError: (
        "{card} has no valid rank. Ranks are A, 2-10, J, Q and K.",
        "Card {number}, {card}, has no valid rank. Ranks are A, 2-10, J, Q and K.",
    ),
    cardcore.UnknownSuitError: (
        "{card} has no valid suit. Suits are C, D, H and S.",
        "Card {number}, {card}, has no valid suit. Suits are C, D, H and S.",
    ),
    cardcore.MissingSuitError: (
        "{card} needs a suit, which is C, D, H or S.",
        "Card {number}, {card}, needs a suit, which is C, D, H or S.",
    ),
    cardcore.PluralError: (
        "{card} could be several cards. Name each one, with its suit.",
        "Card {number}, {card}, could be several cards. Name each one, with its suit.",
    ),
    cardcore.OddCharacterError: (
        "{card} has a character I can't read, {character} (U+{code:04X}).",
        "Card {number}, {card}, has a character I can't read, {character} (U+{code:04X}).",
    ),
}


class File(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    """Complete without the picture, which may not be sent."""
    picture: Picture | None = None
    controls: Sequence[Control] = ()
    private: bool = False
    """Ephemeral where Discord allows it, which is in answer to a slash command or a click."""
    pings: Sequence[int] = ()
    """The only users whom this may notify."""
    files: Sequence[File] = ()
    """In place of a picture."""
    nonce: str | None = None

    def once(self, nonce: str) -> Self:
        """For a few minutes, Discord posts only one message with this nonce of 25 characters."""
        return replace(self, nonce=nonce)


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def channel_links(channel_ids: Sequence[int]) -> str:
    return listed([f"<#{channel_id}>" for channel_id in channel_ids])


def timestamp(moment: float, style: str = "R") -> str:
    """Discord words it in each reader's language and time zone: by default, as "in 2 minutes"."""
    return f"<t:{round(moment)}:{style}>"


def counted(count: int, one: str, many: str, **blanks: object) -> str:
    """Choose between two wordings, as `ngettext` does, and fill in `{count}` and other blanks."""
    return (one if count == 1 else many).format(count=f"{count:,}", **blanks)


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def signed(number: int) -> str:
    return f"{number:+,}" if number else "0"


def codes(cards: Sequence[TableCard | None]) -> str:
    """`None` is a card that is face down."""
    return " ".join(str(card or "??") for card in cards)


def echo(text: str, length: int = 20) -> str:
    """Quote what a player typed, clipped, so that it cannot ping, link or format."""
    return literal(cardcore.plain_text(text[:200]), length)


def literal(text: str, length: int) -> str:
    """Like `echo`, but it keeps the joiners and styles that some scripts and emoji need."""
    inert = " ".join(text.translate(_DEFUSED).split())
    clipped = inert if len(inert) <= length else inert[:length] + "…"
    quoted = f"`{clipped or ' '}`"
    # Right-to-left text would pull the figures that follow it out of order, unless it is isolated.
    right_to_left = any(unicodedata.bidirectional(each) in ("R", "AL", "AN") for each in clipped)
    return f"\u2068{quoted}\u2069" if right_to_left else quoted


def card_problem(error: cardcore.NotACardError, number: int | None = None) -> str:
    """Say what is wrong with a would-be card, calling it by its `number` if it has one."""
    blanks: dict[str, object] = {"card": echo(error.text), "number": number}
    if isinstance(error, cardcore.OddCharacterError):
        blanks |= {"character": echo(error.character), "code": ord(error.character)}
    alone, numbered = _CARD_PROBLEMS.get(type(error), _CARD_PROBLEMS[cardcore.NotACardError])
    return (alone if number is None else numbered).format(**blanks)
