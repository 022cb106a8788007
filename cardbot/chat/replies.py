"""What the bot says, apart from how it gets there."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import cardcore
from cardbot.chat.controls import Control
from cardbot.pictures import Picture
from cardbot.wording import Message, Phrase, Text, concat, listed, number, tr
from cardcore import Suit, TableCard
from cardcore.parsing.names import with_emoji_named

SIGNS = {Suit.CLUBS: "♣️", Suit.DIAMONDS: "♦️", Suit.HEARTS: "♥️", Suit.SPADES: "♠️"}
# Inside a code span only a backtick can break out, but notifications show the raw text.
_DEFUSED = str.maketrans(
    "`@\\",
    "'＠＼",
    "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069",  # these would turn the line round
)
# What is wrong with a card: said of one by itself, and of one of a numbered pair.
_CARD_PROBLEMS: dict[type[cardcore.NotACardError], tuple[Message, Message]] = {
    cardcore.NotACardError: (
        tr("{card} is not a card."),
        tr("Card {number}, {card}, is not a card."),
    ),
    cardcore.UnknownRankError: (
        tr("{card} has no valid rank. Ranks are A, 2-10, J, Q and K."),
        tr("Card {number}, {card}, has no valid rank. Ranks are A, 2-10, J, Q and K."),
    ),
    cardcore.UnknownSuitError: (
        tr("{card} has no valid suit. Suits are C, D, H and S."),
        tr("Card {number}, {card}, has no valid suit. Suits are C, D, H and S."),
    ),
    cardcore.MissingSuitError: (
        tr("{card} needs a suit, which is C, D, H or S."),
        tr("Card {number}, {card}, needs a suit, which is C, D, H or S."),
    ),
    cardcore.PluralError: (
        tr("{card} could be several cards. Name each one, with its suit."),
        tr("Card {number}, {card}, could be several cards. Name each one, with its suit."),
    ),
    cardcore.OddCharacterError: (
        tr("{card} has a character I can't read, {character} ({code})."),
        tr("Card {number}, {card}, has a character I can't read, {character} ({code})."),
    ),
}


class File(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Reply:
    text: Text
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
    brief: Text | None = None
    """Goes in place of `text` when the picture does go with it."""

    def once(self, nonce: str) -> Self:
        """For a few minutes, Discord posts only one message with this nonce of 25 characters."""
        return replace(self, nonce=nonce)


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def channel_links(channel_ids: Sequence[int]) -> Phrase:
    return listed(f"<#{channel_id}>" for channel_id in channel_ids)


def timestamp(moment: float, style: str = "R") -> str:
    """Discord words it in each reader's language and time zone: by default, as "in 2 minutes"."""
    return f"<t:{round(moment)}:{style}>"


def small(line: Text) -> Phrase:
    """Discord's small print."""
    return concat("-# ", line)


def signed(points: int) -> Phrase:
    return concat("+" if points > 0 else "", number(points))


def codes(cards: Sequence[TableCard | None]) -> str:
    """`None` is a card that is face down."""
    return " ".join(str(card or "??") for card in cards)


def echo(text: str, length: int = 20) -> str:
    """Quote what a player typed, clipped, so that it cannot ping, link or format."""
    return literal(cardcore.plain_text(text[:200]), length)


def literal(text: str, length: int) -> str:
    """Like `echo`, but it keeps the joiners and styles that some scripts and emoji need."""
    inert = " ".join(with_emoji_named(text).translate(_DEFUSED).split()).replace("://", "：//")
    clipped = inert if len(inert) <= length else inert[:length] + "…"
    quoted = f"`{clipped or ' '}`"
    # Right-to-left text would pull the figures that follow it out of order, unless it is isolated.
    right_to_left = any(unicodedata.bidirectional(each) in ("R", "AL", "AN") for each in clipped)
    return f"\u2068{quoted}\u2069" if right_to_left else quoted


def card_problem(error: cardcore.NotACardError, position: int | None = None) -> Message:
    """Say what is wrong with a would-be card, calling it by its `position` if it has one."""
    alone, numbered = _CARD_PROBLEMS.get(type(error), _CARD_PROBLEMS[cardcore.NotACardError])
    problem = alone if position is None else numbered.fill(number=position)
    if isinstance(error, cardcore.OddCharacterError):
        code = f"U+{ord(error.character):04X}"
        problem = problem.fill(character=echo(error.character), code=code)
    return problem.fill(card=echo(error.text))
