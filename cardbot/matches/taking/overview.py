"""Several tables at a glance: a player's own, and those that a moderator can end."""

from collections.abc import Sequence

from discord import ButtonStyle

from cardbot.chat.controls import Button
from cardbot.chat.replies import Reply, mention, timestamp
from cardbot.chat.requests import Request
from cardbot.errors import RefusalError
from cardbot.matches import events
from cardbot.matches.decide import deadlines, lobby, play
from cardbot.matches.showing.display import Display
from cardbot.matches.table import GameTable
from cardbot.matches.tables import Tables
from cardbot.wording import Text, concat, counted, joined, lines, listed, tr

END_CONTROL = "end-table"
# With their links, this many fit in one message.
_LISTED = 10
_NAMED = 2


class Overview:
    def __init__(self, tables: Tables, display: Display) -> None:
        self._tables, self._display = tables, display

    async def open_games(self, user_id: int, channel_id: int) -> set[str]:
        """Return the games at which a player has a seat in a channel, or an invitation."""
        seated_at = await self._tables.of(user_id, channel_id)
        return {each.game for each in seated_at + await self._tables.inviting(user_id, channel_id)}

    async def joinable(self, user_id: int, server_id: int) -> list[GameTable]:
        """Return the lobbies that would seat a player, whether or not they can see them."""
        return [it for it in await self._tables.lobbies(server_id) if lobby.is_open_to(it, user_id)]

    async def list_own(self, request: Request, also: Sequence[Text]) -> None:
        """`also` are lines about whatever else is open in the server."""
        user_id = request.user_id
        tables = await self._tables.in_server(user_id, request.server_id)
        if not tables:
            example = request.example("eights @friend clock 1d")
            text = tr("You have no open table here. {command} starts a slow game.", command=example)
            await request.send(Reply(lines(text, *also), private=True))
            return
        tables.sort(key=lambda table: _urgency(table, user_id))
        rows: list[Text] = [tr("**Tables of {player}**", player=mention(user_id))]
        room = _LISTED - len(also)
        for table in tables[:room]:
            rows += [concat(self._title(table), ": ", table.link), _standing(table, user_id)]
        await request.send(Reply(lines(*rows, _more(tables, room), *also), private=True))

    async def end(self, request: Request) -> None:
        """End the table that was replied to, or the only one, or else ask which."""
        _check_moderator(request)
        tables = await self._tables.in_channel(request.server_id, request.channel_id)
        if not tables:
            raise RefusalError(tr("There is no open table in this channel."))
        if request.replied_to:
            tables = [
                t for t in tables if request.replied_to in (t.message_id, t.display.reminder_id)
            ]
        if not tables:
            raise RefusalError(tr("That message is not an open table, so nothing has changed."))
        if len(tables) > 1:
            await request.send(self._choice(tables))
            return
        await request.send(await self._ended(request, tables[0]))
        await self._display.show(tables[0].id)

    async def end_chosen(self, request: Request, match_id: str) -> None:
        _check_moderator(request)
        news = await self._ended(request, await self._tables.get(int(match_id)))
        await request.remove_controls()
        await request.send(news)
        await self._display.show(int(match_id))

    async def _ended(self, request: Request, table: GameTable) -> Reply:
        request.is_shared = True
        await self._tables.apply(table.id, events.End(request.user_id))
        who, title = mention(request.user_id), self._title(table)
        if table.match is None:
            closed = tr(
                "{player} closed a {game} table before it started. It had {players}.",
                player=who,
                game=title,
                players=listed(map(mention, table.people)),
            )
            others = [each for each in table.people if each != request.user_id]
            return Reply(lines(closed, table.link), pings=others)
        if table.seat_of(request.user_id) is None or table.is_practice:
            counts = tr("It counts for nobody.")
        elif table.match.against_house:
            counts = tr("They had a seat, so their own hands stand and count. No others do.")
        else:
            counts = tr("They had a seat, so it is a loss for them. It counts for nobody else.")
        ended = tr("{player} ended a game of {game}.", player=who, game=title)
        return Reply(joined(" ", [ended, counts]))

    def _choice(self, tables: Sequence[GameTable]) -> Reply:
        rows, buttons = list[Text](), list[Button]()
        for number, table in enumerate(tables[:_LISTED], 1):
            people = listed(map(mention, table.people[:_NAMED]))
            which = tr("{game}, with {players}", game=self._title(table), players=people)
            rows.append(concat(f"**{number}** ", which, ": ", table.link))
            label = tr("End {number}", number=number)
            buttons.append(Button(END_CONTROL, label, table.id, ButtonStyle.danger))
        if more := _more(tables):
            rows += [more, tr("To end one of those, type the command as a reply to it.")]
        return Reply(lines(tr("Which table shall I end?"), *rows), controls=buttons, private=True)

    def _title(self, table: GameTable) -> Text:
        return self._tables.games[table.game].title


def _check_moderator(request: Request) -> None:
    if not request.manages_messages:
        raise RefusalError(
            tr("Ending a table needs the Manage Messages permission. A player can press **Leave**.")
        )


def _waits_for(table: GameTable, user_id: int) -> bool:
    seat = table.seat_of(user_id)
    assert seat is not None
    return seat in table.movers or table.seats[seat].is_invited or table.seats[seat].is_away


def _urgency(table: GameTable, user_id: int) -> tuple[bool, float]:
    return not _waits_for(table, user_id), deadlines.move_due_at(table) or float("inf")


def _standing(table: GameTable, user_id: int) -> Text:
    if user_id in table.invited:
        return tr("**A seat is kept for you.**")
    if table.to_move is None:
        return tr("It has not started yet.")
    if not _waits_for(table, user_id):
        return play.whose_move(table)
    if any(seat.user_id == user_id and seat.is_away for seat in table.seats):
        return tr("**You are marked as away.**")
    if moves_at := deadlines.move_due_at(table):
        return tr("**Your move,** which is due {when}.", when=timestamp(moves_at))
    return tr("**Your move.**")


def _more(tables: Sequence[GameTable], room: int = _LISTED) -> Text | None:
    left_out = len(tables) - room
    return (
        counted(left_out, "There is one more.", "There are {count} more.") if left_out > 0 else None
    )
