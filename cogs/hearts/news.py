"""What has happened at a table of Hearts: the last hand's scores, the pass, and the tricks."""

from collections.abc import Iterator

from cardbot.chat.replies import small
from cardbot.matches.presenters import Players
from cardbot.wording import Message, Text, concat, counted, joined, listed, tr
from cardbot.wording.cards import the_card
from cardcore import Card, HeartsResult, HeartsTrick, HeartsView

_QUEEN = Card.parse("QS")
_TRICKS_TOLD = 3
_TOOK_THE_QUEEN = tr("**{player} took the Queen of Spades!**")


class News:
    def __init__(self, view: HeartsView, players: Players, first_new_move: int) -> None:
        self._view, self._players, self._first_new_move = view, players, first_new_move

    def score_sheet(self) -> Iterator[Text]:
        """It stays up until the next hand's first trick is over, and after that if it is news."""
        view = self._view
        if not view.results:
            return
        result = view.results[-1]
        is_last = result.hand_number == view.hand_number
        if is_last or not view.tricks or self._is_new(result.last_trick):
            yield from (concat("> ", line) for line in self._result(result))
            yield ""

    def passing(self) -> Iterator[Text]:
        view, name = self._view, self._players.name
        passes = [(number, seat) for number, seat in view.passes if number >= self._first_new_move]
        for number, seat in passes:  # a pass that a player chose is no news
            if stand_in := self._players.stand_in(number):
                yield joined(
                    " ", [tr("{player} has passed three cards.", player=name(seat)), stand_in]
                )
        if view.seat is None or not view.passed or (view.tricks and not passes):
            return
        to, giver = ((view.seat + way * view.pass_offset) % len(self._players) for way in (1, -1))
        yield tr("You passed {cards} to {player}.", cards=_in_words(view.passed), player=name(to))
        if view.received:
            yield tr(
                "You got **{cards}** from {player}.",
                cards=_in_words(view.received),
                player=name(giver),
            )

    def tricks(self) -> Iterator[Text]:
        view, name = self._view, self._players.name
        for trick in view.tricks[-_TRICKS_TOLD:-1]:
            if self._is_new(trick):
                yield from self._trick(trick, is_last=False)
        if view.tricks:
            yield from self._trick(view.tricks[-1], is_last=True)
        for trick in view.tricks:
            if _holds_the_queen(trick):
                yield _TOOK_THE_QUEEN.fill(player=name(trick.winner))
        for place, play in enumerate(view.trick):
            told = _played(play.card, is_lead=not place).fill(player=name(play.seat))
            yield self._players.explained(told, play.number)

    def _result(self, result: HeartsResult) -> Iterator[Text]:
        name, trick = self._players.name, result.last_trick
        yield from self._trick(trick, is_last=True)
        if result.moon is not None:
            yield tr(
                "🌙 **{player} shot the moon!** Everyone else scores 26.", player=name(result.moon)
            )
        elif _holds_the_queen(trick):
            yield _TOOK_THE_QUEEN.fill(player=name(trick.winner))
        yield tr("**Scores after hand {number}**", number=result.hand_number + 1)
        scores = self._view.scores
        for seat in sorted(range(len(scores)), key=scores.__getitem__):
            yield concat(name(seat), f": **{scores[seat]}** (+{result.points[seat]})")

    def _trick(self, trick: HeartsTrick, *, is_last: bool) -> Iterator[Text]:
        name, explained = self._players.name, self._players.explained
        yield _taken(trick.points, is_last=is_last).fill(player=name(trick.winner))
        cards = (
            explained(concat(name(it.seat), f" **{it.card}**"), it.number) for it in trick.plays
        )
        yield small(joined(", ", cards))

    def _is_new(self, trick: HeartsTrick) -> bool:
        return trick.plays[-1].number >= self._first_new_move


def _played(card: Card, *, is_lead: bool) -> Message:
    if card == _QUEEN:
        sentence = tr("{player} leads {card}!") if is_lead else tr("{player} plays {card}!")
    else:
        sentence = tr("{player} leads {card}.") if is_lead else tr("{player} plays {card}.")
    return sentence.fill(card=the_card(card, bold=True))


def _taken(points: int, *, is_last: bool) -> Message:
    if not points:
        return tr("{player} took the last trick.") if is_last else tr("{player} took a trick.")
    if is_last:
        return counted(
            points,
            "{player} took the last trick and {count} point.",
            "{player} took the last trick and {count} points.",
        )
    return counted(
        points,
        "{player} took a trick and {count} point.",
        "{player} took a trick and {count} points.",
    )


def _holds_the_queen(trick: HeartsTrick) -> bool:
    return any(play.card == _QUEEN for play in trick.plays)


def _in_words(cards: tuple[Card, ...]) -> Text:
    return listed(map(the_card, cards))
