"""What a game's cog provides: how its views look. It never sees a match's hidden state."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

import discord

from cardbot.chat.controls import MenuItem
from cardbot.chat.replies import SIGNS, codes, mention
from cardbot.matches.house_rules.book import Chosen, RuleBook
from cardbot.matches.table import MadeBy
from cardbot.pictures import Picture
from cardbot.pictures.seating import Chair, Name, TableLayout
from cardbot.storage.matches import Seat
from cardbot.wording import Text, concat, joined, tr, tr_in, verbatim
from cardbot.wording.cards import card_name
from cardcore import Card, Hint
from cardcore.parsing.phrases import Phrases

View = TypeVar("View")

# By seat.
_COMPUTERS = ("Pip", "Chip", "Dot", "Bit", "Cog", "Bolt", "Zap", "Hex")

_MADE_BY: dict[str, Text] = {
    MadeBy.CLOCK: tr("(Time ran out.)"),
    MadeBy.STAND_IN: tr("(The computer stood in.)"),
}


class Players:
    """What to call each seat, and who has been moving for it."""

    def __init__(
        self,
        seats: Sequence[Seat],
        made_by: str = "",
        names: Mapping[int, str] | None = None,
        *,
        in_words: bool = False,
    ) -> None:
        """`names` are people's, by their IDs. `in_words` is for a reader who wants no codes."""
        self.seats, self._made_by, self._names = seats, made_by, names or {}
        self.in_words = in_words

    def __len__(self) -> int:
        return len(self.seats)

    def name(self, seat: int) -> Text:
        user_id = self.seats[seat].user_id
        return mention(user_id) if user_id else concat("🤖 ", self.in_picture(seat).text)

    def heading(self, seat: int) -> Text:
        """The name at the start of a seat's own line."""
        name = self.name(seat)
        if self.seats[seat].has_left and self.seats[seat].user_id:
            return tr("{player} (left)", player=name)
        return tr("{player} (away)", player=name) if self.seats[seat].is_away else name

    def in_picture(self, seat: int) -> Name:
        if (user_id := self.seats[seat].user_id) is None:
            return Name(verbatim(_COMPUTERS[seat]), is_computer=True)
        name = self._names.get(user_id)
        return Name(verbatim(name) if name else tr("Player {number}", number=seat + 1))

    def chair(self, seat: int, score: Text) -> Chair:
        """A seat in the picture, with what every game shows of it. A game replaces the rest."""
        holder, note = self.seats[seat], None
        if holder.user_id and not holder.is_present:
            note = tr_in("a player has", "left") if holder.has_left else tr("away")
        return Chair(self.in_picture(seat), score, note, is_out=note is not None)

    def cards(self, cards: Sequence[Card | None]) -> Text:
        if not self.in_words:
            return codes(cards)
        return joined(", ", (card_name(card) if card else tr("face down") for card in cards))

    def stand_in(self, move_number: int) -> Text | None:
        """Say who made a move, if that was not the seat's own player."""
        return _MADE_BY.get(self._made_by[move_number : move_number + 1])

    def explained(self, sentence: Text, move_number: int) -> Text:
        """Add `stand_in` to the news of a move."""
        return joined(" ", [sentence, self.stand_in(move_number)])


def latest(news: Sequence[Text], most: int = 8) -> list[Text]:
    """Keep what has happened to a few lines. The first, which is a person's own move, stays."""
    return list(news) if len(news) <= most else [news[0], "…", *news[1 - most :]]


class Glance(NamedTuple):
    """A table as its picture, and the few words that go with that."""

    layout: TableLayout
    news: Sequence[Text] = ()
    """A short line for each thing that has happened, oldest first. The oldest may be left out."""
    results: Sequence[Text] = ()
    """A line for a hand that has ended, which is kept before any of the news."""


class Guide(NamedTuple):
    """How to play, on one screen of a phone: the aim, a turn, the scoring and the game's words."""

    text: Text
    picture: Picture | None = None
    for_no_picture: Text | None = None
    """What the picture shows, in words."""


class Choice(NamedTuple):
    """A button, or a menu, for the player to move."""

    label: Text
    move: str
    """The move, or just its start if more is to be given."""
    style: discord.ButtonStyle = discord.ButtonStyle.primary
    row: int | None = None
    leads_to_more: bool = False
    """Whether it leads to more choices, which `Presenter.choices` gives for this `move`."""
    form: tuple[Text, Text] | None = None
    """A form's title and label. Its answer follows `move`, and is read as a typed move."""
    picks: int = 0
    """Makes it a menu, from whose `options` so many are picked. Their values follow `move`."""
    options: Sequence[MenuItem] = ()
    label_in_words: Text | None = None
    """For a reader who wants no codes, if `label` has one."""


def card_choice(card: Card) -> Choice:
    """The button that plays a card. Its label is short, so that five fit across a phone."""
    return Choice(f"{SIGNS[card.suit]} {card}", f"play {card}", label_in_words=card_name(card))


class Presenter(ABC, Generic[View]):
    name: str
    """As `cardcore` has it, and as its command is named."""
    title: Text
    house_rules: RuleBook
    has_hands = True
    """Whether players hold cards that others may not see, and so move from a private view."""
    has_public_moves = False
    """Whether its moves give no card away, so that they go on the table too."""
    has_points = False
    """Whether its records are of net points. If not, a win is a point."""
    last_hand: Text = tr("**This is the last hand.**")
    """What its table says once the finishing time has come."""
    typing_tip: Text
    """A sentence with examples of typed moves, for the first table."""
    has_typed_cards = False
    """If so, a card that is also an everyday word counts only when it is said to the bot."""

    @abstractmethod
    def guide(self, rules: Chosen) -> Guide:
        """Teach the game, as it is played under these house rules."""

    @abstractmethod
    def glance(self, view: View, players: Players, first_new_move: int, *, over: bool) -> Glance:
        """Show a seat's view, or an onlooker's. Moves from number `first_new_move` on are news.

        A match can be `over` in the middle of a turn. Who has won is not for a game to say.
        """

    @abstractmethod
    def in_full(
        self, view: View, players: Players, first_new_move: int, *, over: bool
    ) -> Sequence[Text]:
        """Like `glance`, as lines that are complete without a picture."""

    def details(
        self, view: View, players: Players, first_new_move: int, *, over: bool
    ) -> Sequence[Text]:
        """Like `in_full`, with the whole of the last hand or trick."""
        return self.in_full(view, players, first_new_move, over=over)

    def details_layout(self, view: View, players: Players) -> TableLayout | None:
        """A picture to go with `details`, of something that the table's own has moved on from."""
        return None

    @abstractmethod
    def status(self, view: View, players: Players, chosen_so_far: str) -> Text:
        """Return the decision, in one short line: what the viewer must do, or who is to move."""

    @abstractmethod
    def score(self, view: View, seat: int) -> Text:
        """Return what a seat's place at the end goes by, such as its chips."""

    @abstractmethod
    def choices(self, view: View, legal: Sequence[str], chosen_so_far: str) -> list[Choice]:
        """Return the mover's buttons. `chosen_so_far` is the start of a move, or is empty."""

    @abstractmethod
    def advice(self, hint: Hint, view: View) -> Text:
        """Return a hint's move and its reason, as one sentence."""

    def early_move(self, view: View) -> Text | None:
        """Name the clock's safe move, if the viewer may choose it while waiting for their turn."""
        return None

    def plays_itself(self, view: View) -> bool:
        """Whether the mover has just one move, and would rather not be asked for it."""
        return False

    @abstractmethod
    def warning(self, view: View, when: str) -> Text:
        """Say in public what the clock will do for the mover, `when` their time runs out."""

    @abstractmethod
    def sounds_like_a_move(self, text: str, phrases: Phrases, *, to_the_bot: bool) -> bool:
        """Whether a whole message could be a move. It is asked of all chat round a table."""

    @abstractmethod
    def read_move(self, view: View, legal: Sequence[str], text: str, phrases: Phrases) -> str:
        """Return the move that the mover's `text` means, or raise `RefusalError`.

        The refusal may be public, so it must not depend on any card that only they can see.
        """
