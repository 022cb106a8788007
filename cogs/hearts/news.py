"""What has happened at a table of Hearts: the last hand's scores, the pass, and the tricks."""

from collections.abc import Iterator

from cardbot.chat.replies import counted, listed
from cardbot.matches.presenters import Players
from cardcore import Card, HeartsResult, HeartsTrick, HeartsView

_QUEEN = Card.parse("QS")
_TRICKS_TOLD = 3


class News:
    def __init__(self, view: HeartsView, players: Players, first_new_move: int) -> None:
        self._view, self._players, self._first_new_move = view, players, first_new_move

    def score_sheet(self) -> Iterator[str]:
        """It stays up until the next hand's first trick is over, and after that if it is news."""
        view = self._view
        if not view.results:
            return
        result = view.results[-1]
        is_last = result.hand_number == view.hand_number
        if is_last or not view.tricks or self._is_new(result.last_trick):
            yield from (f"> {line}" for line in self._result(result))
            yield ""

    def passing(self) -> Iterator[str]:
        view, name = self._view, self._players.name
        passes = [(number, seat) for number, seat in view.passes if number >= self._first_new_move]
        for number, seat in passes:  # a pass that a player chose is no news
            plain = f"{name(seat)} has passed three cards."
            if (told := self._players.explained(plain, number)) != plain:
                yield told
        if view.seat is None or not view.passed or (view.tricks and not passes):
            return
        to, giver = ((view.seat + way * view.pass_offset) % len(self._players) for way in (1, -1))
        yield f"You passed {_in_words(view.passed)} to {name(to)}."
        if view.received:
            yield f"You got **{_in_words(view.received)}** from {name(giver)}."

    def tricks(self) -> Iterator[str]:
        view, name = self._view, self._players.name
        for trick in view.tricks[-_TRICKS_TOLD:-1]:
            if self._is_new(trick):
                yield from self._trick(trick, is_last=False)
        if view.tricks:
            yield from self._trick(view.tricks[-1], is_last=True)
        for trick in view.tricks:
            if _holds_the_queen(trick):
                yield f"**{name(trick.winner)} took the Queen of Spades!**"
        for place, play in enumerate(view.trick):
            card = f"**{play.card.name}**" + ("!" if play.card == _QUEEN else ".")
            sentence = "{player} plays the {card}" if place else "{player} leads the {card}"
            told = sentence.format(player=name(play.seat), card=card)
            yield self._players.explained(told, play.number)

    def _result(self, result: HeartsResult) -> Iterator[str]:
        name, trick = self._players.name, result.last_trick
        yield from self._trick(trick, is_last=True)
        if result.moon is not None:
            yield f"🌙 **{name(result.moon)} shot the moon!** Everyone else scores 26."
        elif _holds_the_queen(trick):
            yield f"**{name(trick.winner)} took the Queen of Spades!**"
        yield f"**Scores after hand {result.hand_number + 1}**"
        scores = self._view.scores
        for seat in sorted(range(len(scores)), key=scores.__getitem__):
            yield f"{name(seat)}: **{scores[seat]}** (+{result.points[seat]})"

    def _trick(self, trick: HeartsTrick, *, is_last: bool) -> Iterator[str]:
        if is_last:
            clean = "{player} took the last trick."
            one, many = (
                "{player} took the last trick and 1 point.",
                "{player} took the last trick and {count} points.",
            )
        else:
            clean = "{player} took a trick."
            one, many = (
                "{player} took a trick and 1 point.",
                "{player} took a trick and {count} points.",
            )
        name, explained = self._players.name, self._players.explained
        yield counted(trick.points, one, many if trick.points else clean, player=name(trick.winner))
        cards = (explained(f"{name(it.seat)} **{it.card}**", it.number) for it in trick.plays)
        yield f"-# {', '.join(cards)}"

    def _is_new(self, trick: HeartsTrick) -> bool:
        return trick.plays[-1].number >= self._first_new_move


def _holds_the_queen(trick: HeartsTrick) -> bool:
    return any(play.card == _QUEEN for play in trick.plays)


def _in_words(cards: tuple[Card, ...]) -> str:
    return listed([f"the {card.name}" for card in cards])
