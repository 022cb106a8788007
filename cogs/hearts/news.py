"""What has happened at a table of Hearts: the last hand's scores, the pass, and the tricks."""

from collections.abc import Iterator, Sequence

from cardbot.chat.replies import small
from cardbot.matches.presenters import Players
from cardbot.wording import Message, Text, concat, counted, joined, listed, tr
from cardbot.wording.cards import the_card
from cardcore import Card, HeartsPlay, HeartsResult, HeartsTrick, HeartsView

QUEEN = Card.parse("QS")
_TRICKS_TOLD = 3
_TOOK_THE_QUEEN = tr("**{player} took the Queen of Spades!**")
_SHOT_THE_MOON = tr("🌙 **{player} shot the moon!** Everyone else scores 26.")
NO_PASS = tr("Nobody passes in this hand.")


class News:
    def __init__(self, view: HeartsView, players: Players, first_new_move: int) -> None:
        self._view, self._players, self._first_new_move = view, players, first_new_move

    def result_in_brief(self) -> Iterator[Text]:
        """The hand that has just ended, as one line."""
        view, name = self._view, self._players.name
        if not view.results:
            return
        result = view.results[-1]
        if not (view.to_move is None or view.choosing or self._is_new(result.last_trick)):
            return
        if result.moon is not None:
            yield _SHOT_THE_MOON.fill(player=name(result.moon))
            return
        gains = (concat(name(seat), f" +{points}") for seat, points in enumerate(result.points))
        scores = tr(
            "**Hand {number}:** {scores}", number=result.hand_number + 1, scores=joined(", ", gains)
        )
        yield joined(" · ", [scores, self._queen(result.last_trick)])

    def in_brief(self) -> Iterator[Text]:
        """What the picture does not say. It has the cards of the trick that is on the table."""
        view = self._view
        if view.to_move is None:
            return
        yield from self._forced_passes()
        own_pass = next((number for number, seat in view.passes if seat == view.seat), -1)
        if own_pass >= self._first_new_move:
            if not view.received or self._players.stand_in(own_pass):
                yield self._passed()
            if view.received:
                yield self._received()
        if not (view.pass_offset or view.tricks):
            yield NO_PASS
        for trick in view.tricks:
            is_last = trick is view.tricks[-1]
            is_on_the_table = is_last and not view.trick
            if is_on_the_table or self._is_new(trick):
                yield from (
                    self._play(it, trick.plays) for it in trick.plays if self._was_forced(it)
                )
                cards = concat("(", self._players.cards([it.card for it in trick.plays]), ")")
                taken = self._queen(trick) or self._taken(trick, is_last=is_last)
                yield taken if is_on_the_table else joined(" ", [taken, cards])
        for play in view.trick:
            if play is view.trick[0] or play.card == QUEEN or self._was_forced(play):
                yield self._play(play, view.trick)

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
        view = self._view
        yield from self._forced_passes()
        is_new = any(number >= self._first_new_move for number, _ in view.passes)
        if view.passed and (is_new or not view.tricks):
            yield self._passed()
            if view.received:
                yield self._received()

    def tricks(self) -> Iterator[Text]:
        view = self._view
        for age, trick in zip(range(len(view.tricks), 0, -1), view.tricks, strict=True):
            is_new = self._is_new(trick)
            if age == 1 or (is_new and age <= _TRICKS_TOLD):
                yield from self._trick(trick, is_last=age == 1)
            if (is_new or (age == 1 and not view.trick)) and (queen := self._queen(trick)):
                yield queen
        yield from (self._play(play, view.trick) for play in view.trick)

    def _forced_passes(self) -> Iterator[Text]:
        """Those that the clock or a stand-in made. One that a player chose is no news."""
        for number, seat in self._view.passes:
            if number >= self._first_new_move and self._players.stand_in(number):
                told = tr("{player} has passed three cards.", player=self._players.name(seat))
                yield self._players.explained(told, number)

    def _passed(self) -> Text:
        cards, player = _in_words(self._view.passed), self._neighbour(1)
        return tr("You passed {cards} to {player}.", cards=cards, player=player)

    def _received(self) -> Text:
        cards, player = _in_words(self._view.received), self._neighbour(-1)
        return tr("You got **{cards}** from {player}.", cards=cards, player=player)

    def _neighbour(self, way: int) -> Text:
        view = self._view
        assert view.seat is not None
        return self._players.name((view.seat + way * view.pass_offset) % len(self._players))

    def _result(self, result: HeartsResult) -> Iterator[Text]:
        name, trick = self._players.name, result.last_trick
        yield from self._trick(trick, is_last=True)
        if result.moon is not None:
            yield _SHOT_THE_MOON.fill(player=name(result.moon))
        elif queen := self._queen(trick):
            yield queen
        yield tr("**Scores after hand {number}**", number=result.hand_number + 1)
        scores = self._view.scores
        for seat in sorted(range(len(scores)), key=scores.__getitem__):
            yield concat(name(seat), f": **{scores[seat]}** (+{result.points[seat]})")

    def _trick(self, trick: HeartsTrick, *, is_last: bool) -> Iterator[Text]:
        who = self._players
        yield self._taken(trick, is_last=is_last)
        cards = (
            who.explained(concat(who.name(it.seat), " **", who.cards([it.card]), "**"), it.number)
            for it in trick.plays
        )
        yield small(joined(", ", cards))

    def _taken(self, trick: HeartsTrick, *, is_last: bool) -> Text:
        return _taken(trick.points, is_last=is_last).fill(player=self._players.name(trick.winner))

    def _queen(self, trick: HeartsTrick) -> Text | None:
        if all(play.card != QUEEN for play in trick.plays):
            return None
        return _TOOK_THE_QUEEN.fill(player=self._players.name(trick.winner))

    def _play(self, play: HeartsPlay, trick: Sequence[HeartsPlay]) -> Text:
        told = _played(play.card, is_lead=play is trick[0])
        return self._players.explained(told.fill(player=self._players.name(play.seat)), play.number)

    def _was_forced(self, play: HeartsPlay) -> bool:
        """Whether it is news that somebody's card was chosen for them."""
        return play.number >= self._first_new_move and bool(self._players.stand_in(play.number))

    def _is_new(self, trick: HeartsTrick) -> bool:
        return trick.plays[-1].number >= self._first_new_move


def _played(card: Card, *, is_lead: bool) -> Message:
    if card == QUEEN:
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


def _in_words(cards: tuple[Card, ...]) -> Text:
    return listed(map(the_card, cards))
