"""What a table's messages say. A private view is the only one that is given a seat's cards."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardbot.chat.replies import Reply, mention, timestamp
from cardbot.matches.buttons import Buttons, Where
from cardbot.matches.decide import deadlines
from cardbot.matches.presenters import Choice, Players, Presenter
from cardbot.matches.showing.screens import lobby, play
from cardbot.matches.table import GameTable, Stop
from cardbot.wording import Text, joined, lines, listed, tr

MOVED_DOWN = Reply(tr("This table has moved down the chat."))
ANOTHER_HAND_IS_OPEN = Reply(tr("Your hand is now in another message."))


class Screens:
    def __init__(
        self,
        presenters: Mapping[str, Presenter[Any]],
        *,
        reads_messages: bool,
        wants_words: Callable[[int], bool] = lambda _: False,
        names: Callable[[GameTable, bool], Mapping[int, str]] = lambda _table, _is_public: {},
    ) -> None:
        self._presenters, self._reads_messages = presenters, reads_messages
        self._wants_words, self._names = wants_words, names

    def public(self, table: GameTable, pings: Sequence[int] = (), chosen_so_far: str = "") -> Reply:
        """The table's own message. In a DM with the bot, that shows the hand too."""
        game = self._presenters[table.game]
        if table.last_round and table.is_closed_lobby:
            return self.public(table.last_round)
        if table.is_closed_lobby:
            return Reply(tr("This {game} table closed without starting.", game=game.title))
        if table.is_next_round:
            last = table.last_round and self._reader(table.last_round, self._names(table, True))
            return lobby.next_round(game, table, last)
        if table.match is None:
            return lobby.lobby(game, table, pings)
        in_dm = table.guild_id is None and table.bot_can_post
        seat = table.seat_of(table.people[0]) if in_dm else None
        hears = table.bot_can_post and (in_dm or self._reads_messages)
        in_words = in_dm and self._wants_words(table.people[0])
        reader = self._reader(table, self._names(table, True), in_words=in_words)
        reader = reader._replace(seat=seat, chosen=chosen_so_far)
        return play.public(game, table, reader, hears_typing=hears)

    def private(self, table: GameTable, user_id: int, chosen_so_far: str = "") -> Reply:
        seat = table.seat_of(user_id)
        if seat is None or table.seats[seat].has_left:
            return Reply(tr("You have left this game."), private=True)
        names = self._names(table, False)
        reader = self._reader(table, names, seat, in_words=self._wants_words(user_id))
        reader = reader._replace(chosen=chosen_so_far)
        return play.private(self._presenters[table.game], table, reader)

    def details(self, table: GameTable, user_id: int) -> Reply:
        """Anyone may ask. Somebody with no seat gets what an onlooker may know."""
        seat = table.seat_of(user_id)
        seat = None if seat is None or table.seats[seat].has_left else seat
        names = self._names(table, False)
        reader = self._reader(table, names, seat, in_words=self._wants_words(user_id))
        return play.details(self._presenters[table.game], table, reader)

    def guide(self, table: GameTable, user_id: int) -> Reply:
        game = self._presenters[table.game]
        guide = game.guide(game.house_rules.in_force(table))
        text = lines(tr("**How to play {game}**", game=game.title), guide.text)
        picture = None if self._wants_words(user_id) else guide.picture
        return Reply(lines(text, guide.for_no_picture), picture, private=True, brief=text)

    def content_key(self, table: GameTable, user_id: int) -> object:
        """A private view is redrawn when this changes, and so not while its player is choosing."""
        seat = table.seat_of(user_id)
        is_choosing = seat is not None and seat in table.movers and table.seats[seat].is_present
        return (
            (table.turn_step, table.clock.last_hand) if is_choosing else table.display.table_wanted
        )

    def lapsed(self, table: GameTable, user_id: int) -> Reply | None:
        """What a private view must say once it can be redrawn no more, if it could go stale."""
        is_unhurried = table.seat_of(user_id) in table.movers and not deadlines.move_due_at(table)
        if is_unhurried or not table.has_a_seat(user_id):
            return None
        refresh = Buttons(table, Where.HAND).main(tr("Refresh"), "hand")
        return Reply(tr("Press **Refresh** to see your hand as it is now."), controls=[refresh])

    def reminder(self, table: GameTable) -> Reply | None:
        """What calls people to the table: for their move, or because it has ended."""
        if table.finished_at:
            return self._end_notice(table)
        game, people = self._presenters[table.game], deadlines.to_remind(table)
        if table.match is None or not people:
            return None
        names, moves_at = listed(map(mention, people)), deadlines.move_due_at(table)
        call = tr("{players}, it's your move at {game}.", players=names, game=game.title)
        warning = game.warning(table.match.seen_by(None), timestamp(moves_at)) if moves_at else None
        rows: list[Text] = [joined(" ", [call, warning])]
        if table.is_slow and not game.has_hands:  # so that its moves can be made without scrolling
            rows += game.in_full(
                table.match.seen_by(None), Players(table.seats), len(table.moves), over=False
            )
        buttons = play.move_buttons(game, table, None, "", Where.REMINDER)
        return Reply(lines(*rows), controls=buttons, pings=people)

    def seat_picker(self, table: GameTable) -> Reply:
        return replace(lobby.seat_picker(table), private=True)

    def choice(self, table: GameTable, seat: int, move: str) -> Choice:
        assert table.match
        view, legal = table.match.seen_by(seat), table.match.legal_moves_of(seat)
        choices = self._presenters[table.game].choices(view, legal, "")
        return next(choice for choice in choices if choice.move == move)

    def _end_notice(self, table: GameTable) -> Reply | None:
        if not table.people:
            return None
        if table.stopped == Stop.MODERATOR:
            news = tr("{players}, a moderator has ended your game of {game}.")
        else:
            news = tr("{players}, your game of {game} is over.")
        names, title = listed(map(mention, table.people)), self._presenters[table.game].title
        text = lines(news.fill(players=names, game=title), table.link)
        return Reply(text, pings=deadlines.missed_the_end(table))

    def _reader(
        self,
        table: GameTable,
        names: Mapping[int, str],
        seat: int | None = None,
        *,
        in_words: bool = False,
    ) -> play.Reader:
        first_new_move = table.first_new_move if seat is None else table.seats[seat].last_move
        return play.Reader(
            seat, first_new_move, Players(table.seats, table.made_by, names, in_words=in_words)
        )
