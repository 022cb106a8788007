"""Everything the rules can refuse. Each error carries its facts as attributes."""


class CardError(ValueError):
    """The root of every refusal of a text, a count, a move or a record."""

    def __reduce__(self) -> tuple[object, ...]:
        # By default a copy is made by passing the message to `__init__`, which takes facts instead.
        return _restore, (type(self), self.args), self.__dict__


def _restore(kind: type[CardError], args: tuple[object, ...]) -> CardError:
    return kind.__new__(kind, *args)


class NotACardError(CardError):
    """`text` is not a card. `position` says which card of several it was, counting from 1."""

    _problem = "is not a card"

    def __init__(self, text: str, position: int = 1) -> None:
        super().__init__(f"{text!r} {self._problem}")
        self.text = text
        self.position = position


class UnknownRankError(NotACardError):
    """The suit is fine but the rank is not, as in `1S`."""

    _problem = "has no valid rank"


class UnknownSuitError(NotACardError):
    """The rank is fine but the suit is not, as in `AX`."""

    _problem = "has no valid suit"


class MissingSuitError(NotACardError):
    """A rank stands alone, as in `10`."""

    _problem = "has no suit"


class PluralError(NotACardError):
    """A word such as `jacks` could be any number of cards."""

    _problem = "names no one card"


class OddCharacterError(NotACardError):
    """`character` belongs to no way of writing a card, though it may look as if it does."""

    _problem = "holds a character that no card has"

    def __init__(self, text: str, position: int, character: str) -> None:
        super().__init__(text, position)
        self.character = character


class AmbiguousCardError(NotACardError):
    """The text could be any of the cards whose names are in `choices`."""

    def __init__(self, text: str, choices: tuple[str, ...]) -> None:
        super().__init__(text)
        self.choices = choices


class TooManyCardsError(CardError):
    """The text goes on after the `limit` cards that were wanted."""

    def __init__(self, limit: int) -> None:
        super().__init__(f"expected at most {limit} card(s)")
        self.limit = limit


class CountError(CardError):
    """A count is not a whole number from 1 to `limit`."""

    def __init__(self, limit: int) -> None:
        super().__init__(f"the count must be a whole number from 1 to {limit}")
        self.limit = limit


class AmountError(CardError):
    """`text` is no amount. `reason` is `no number`, `not whole`, `unclear` or `too long`."""

    def __init__(self, reason: str, text: str) -> None:
        super().__init__(f"that is not an amount: {reason}")
        self.reason = reason
        self.text = text


class NightError(CardError):
    """A card night cannot be as asked.

    `reason` is `game`, `rounds`, `length`, `start`, `time zone` or `twice`.
    """

    def __init__(self, reason: str) -> None:
        super().__init__(f"a night cannot be set up so: {reason}")
        self.reason = reason


class RecordError(CardError):
    """A record has more wins than rounds, or fewer than none."""


class NotEnoughCardsError(CardError):
    """A move needs `wanted` cards, but the stock has only `left`, with `discarded` beside it."""

    def __init__(self, wanted: int, left: int, discarded: int) -> None:
        super().__init__(f"wanted {wanted} cards with {left} left")
        self.wanted = wanted
        self.left = left
        self.discarded = discarded


class HandLimitError(CardError):
    """A deal would leave `player` with more than `limit` cards."""

    def __init__(self, player: int, limit: int) -> None:
        super().__init__(f"a hand holds at most {limit} cards")
        self.player = player
        self.limit = limit


class NotFaceUpError(CardError):
    """Only the top `face_up` discards can be taken: the next is face down, or there is none."""

    def __init__(self, face_up: int) -> None:
        super().__init__(f"only the top {face_up} discards are face up")
        self.face_up = face_up


class NotHeldError(CardError):
    """The player does not hold all of those cards. Saying which would reveal the others."""

    def __init__(self) -> None:
        super().__init__("the player does not hold all of those cards")


class RemovalError(CardError):
    """Cards cannot be removed. `reason` is `absent`, `too few`, `in play` or `everything`."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"those cards cannot be removed: {reason}")
        self.reason = reason


class ListError(CardError):
    """A text is no list of cards.

    `reason` is `empty`, `too many`, `too long`, `no copies`, `bad count`, `unclear columns`,
    `bad csv`, `bad json` or `no names`. `text` is the part that is at fault, if one is.
    """

    def __init__(self, reason: str, text: str = "") -> None:
        super().__init__(f"that is not a list of cards: {reason}")
        self.reason = reason
        self.text = text


class MatchSetupError(CardError):
    """No match has that game, version, number of seats, seed or options."""


class ShortStackError(MatchSetupError):
    """Hold'em's `blinds`, the small and the big, need a stack of `least` to `most` chips."""

    def __init__(self, blinds: tuple[int, int], least: int, most: int) -> None:
        super().__init__(
            f"A stack is at least ten big blinds, so blinds of {blinds[0]:,}/{blinds[1]:,} "
            f"need {least:,} to {most:,} chips."
        )
        self.blinds = blinds
        self.least = least
        self.most = most


class StackingError(MatchSetupError):
    """Crazy Eights has `stacking` only with `actions`."""

    def __init__(self) -> None:
        super().__init__(
            "Without actions a 2 is an ordinary card, so choose stacking or no actions."
        )


class CutError(CardError):
    """A text cannot be a cut, or there are too many cuts."""


class IllegalMoveError(CardError):
    """The move cannot be made now. The message does not repeat it, as it may name a hidden card."""


class UnfinishedError(CardError):
    """What was asked for would show hidden cards while they still matter."""

    def __init__(self) -> None:
        super().__init__("The match is not over, so its cards are still secret.")


class ReceiptError(CardError):
    """A text is not the receipt of a legal, finished match."""
