"""A table that has not been dealt: a lobby, or the wait between two rounds."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from discord import ButtonStyle

import cardcore
from cardbot.chat.controls import Button
from cardbot.chat.replies import Reply, echo, mention, timestamp
from cardbot.matches.buttons import Buttons, Where
from cardbot.matches.decide.deadlines import NEXT_ROUND_SECONDS
from cardbot.matches.decide.lobby import deals_by_itself, has_no_room, is_filled_by_computers
from cardbot.matches.house_rules.kinds import LEVEL
from cardbot.matches.presenters import Players, Presenter
from cardbot.matches.showing.screens import play
from cardbot.matches.table import GameTable
from cardbot.storage.matches import COMPUTER
from cardbot.wording import Text, joined, lines, listed, tr


def heading(game: Presenter[Any], table: GameTable) -> Text:
    return tr(
        "**{game} table**, {taken} of {most} seats",
        game=game.title,
        taken=len(table.seats),
        most=cardcore.GAMES[table.game][-1],
    )


def lobby(game: Presenter[Any], table: GameTable, pings: Sequence[int]) -> Reply:
    shows_hands = [tr("The final receipt shows every hand.")] if game.has_hands else []
    text = lines(
        heading(game, table),
        *_seats(table),
        *play.house_rules(game, table),
        _how_to_join(table, pings),
        _how_it_starts(table),
        joined(" · ", [play.seal(table), *_cutters(table), *shows_hands]),
    )
    button = Buttons(table, Where.TABLE)
    buttons = [
        button.make(tr("Start"), "start", style=ButtonStyle.success),
        button.main(tr("New table"), "another")
        if has_no_room(table)
        else button.main(tr("Join"), "join"),
        button.plain(tr("Leave"), "leave"),
        *([] if is_filled_by_computers(table) else [button.plain(tr("Add computer"), "computer")]),
        *_level(game, table, button),
        button.plain(tr("Rules"), "rules"),
        button.plain(tr("Cut"), "cut"),
        *play.how_to_play(table, button),
    ]
    if table.invited_only:
        buttons.append(button.plain(tr("Open to all"), "open-to-all"))
    if len(table.seats) > 1:
        buttons.append(button.plain(tr("Free a seat…"), "seats"))
    return Reply(text, controls=buttons, pings=pings)


def _level(game: Presenter[Any], table: GameTable, button: Buttons) -> list[Button]:
    """It shows the level, and a press moves on to the next. A menu would take a whole row."""
    if not (game.house_rules.has_levels and _will_have_computers(table)):
        return []
    number = cardcore.LEVELS.index(table.level)
    following = cardcore.LEVELS[(number + 1) % len(cardcore.LEVELS)]
    return [button.plain(LEVEL.described(number), "level", following)]


def _will_have_computers(table: GameTable) -> bool:
    return COMPUTER in table.seats or (is_filled_by_computers(table) and not has_no_room(table))


def _how_to_join(table: GameTable, pings: Sequence[int]) -> Text:
    if pings:
        return tr("{players}, you're invited. Press **Join**.", players=listed(map(mention, pings)))
    if table.guild_id is None:
        return tr("Friends can join a table only in a server.")
    if has_no_room(table):
        return tr("This table is full. **New table** opens another.")
    if table.invited_only:
        return tr("Only invited friends can **Join**.")
    return tr("Anyone can **Join**.")


def _how_it_starts(table: GameTable) -> Text:
    if deals_by_itself(table):
        start = tr("I deal once everyone is in, or when {opener} presses **Start**.")
    else:
        start = tr("{opener} presses **Start** when everyone is in.")
    fills = is_filled_by_computers(table) and not has_no_room(table)
    computers = tr("Computers take any empty seats.") if fills else None
    practice = play.PRACTICE if table.level == "easy" and _will_have_computers(table) else None
    return joined(" ", [start.fill(opener=mention(table.opener)), computers, practice])


def seat_freed(game: Presenter[Any], table: GameTable, user_id: int) -> Reply:
    text = tr(
        "{player}, {opener} has freed your seat at {game}, so you are no longer at that table.",
        player=mention(user_id),
        opener=mention(table.opener),
        game=game.title,
    )
    return Reply(lines(text, table.link), pings=[user_id])


def resealed(table: GameTable) -> Reply:
    """The cutter's own record of the cut that has just been made. It is never edited."""
    before, after = table.seals[-2:]
    text = tr(
        "You cut the cards with {words}.\nSeal before: {before}\nSeal after: {after}\n"
        "The first should be the seal that you saw before you cut. "
        "Copy the second, to compare under **Verify** at the end.",
        words=echo(table.cuts[-1].text, cardcore.MAX_CUT),
        before=before,
        after=after,
    )
    return Reply(text, private=True)


def seat_picker(table: GameTable) -> Reply:
    button = Buttons(table, Where.HAND)
    buttons = [
        button.plain(
            tr("Free seat {number}", number=number), "free", f"{seat.user_id or 0}-{number}"
        )
        for number, seat in enumerate(table.seats, 1)
        if seat.user_id != table.opener
    ]
    if not buttons:
        return Reply(tr("Yours is the only seat."))
    players = Players(table.seats)
    rows = [
        tr("Seat {number}: {player}", number=seat + 1, player=players.name(seat))
        for seat in range(len(players))
    ]
    return Reply(lines(*rows, tr("Which seat shall I free?")), controls=buttons)


def next_round(game: Presenter[Any], table: GameTable, who: play.Reader | None) -> Reply:
    """The last round stays on show, for whoever has not seen how it ended."""
    ready, awaited = (listed([*map(mention, each)]) for each in (table.people, table.invited))
    when = timestamp(table.clock.turn_began + NEXT_ROUND_SECONDS)
    decision = [
        tr("**Next round.** Ready: {players}", players=ready),
        tr(
            "{players}, press **Play again**, or I'll deal without you {when}.",
            players=awaited,
            when=when,
        ),
    ]
    notes = [play.seal(table), *_cutters(table), *play.running_score(table)]
    last = table.last_round
    shown = (
        play.screen(game, last, who, decision, notes)
        if last and who
        else Reply(lines(*decision, *notes))
    )
    button = Buttons(table, Where.TABLE)
    buttons = [
        button.main(tr("Play again"), "join"),
        button.plain(tr("Sit out"), "leave"),
        button.plain(tr("Cut"), "cut"),
        button.plain(tr("Verify"), "verify-last"),
    ]
    return replace(shown, controls=buttons)


def _seats(table: GameTable) -> list[Text]:
    players = Players(table.seats)
    return [
        tr("{player} has yet to join", player=players.heading(n))
        if seat.is_invited
        else players.heading(n)
        for n, seat in enumerate(table.seats)
    ]


def _cutters(table: GameTable) -> list[Text]:
    """In the order of their last cuts."""
    latest_first = dict.fromkeys(cut.user_id for cut in reversed(table.cuts))
    names: Sequence[Text] = [
        mention(user_id) if user_id else tr("somebody") for user_id in latest_first
    ][:10]
    if not names:
        return []
    in_order = reduce(
        lambda later, first: tr("{first}, then {later}", first=first, later=later), names
    )
    return [tr("Cut by {players}.", players=in_order)]
