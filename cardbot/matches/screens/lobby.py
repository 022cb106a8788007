"""A table that has not been dealt: a lobby, or the wait between two rounds."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle

import cardcore
from cardbot import pictures
from cardbot.chat.replies import Reply, echo, listed, mention, timestamp
from cardbot.matches.buttons import Buttons, Where
from cardbot.matches.decide.deadlines import NEXT_ROUND_SECONDS
from cardbot.matches.decide.lobby import is_filled_by_computers
from cardbot.matches.presenters import Players, Presenter
from cardbot.matches.screens import play
from cardbot.matches.table import GameTable


def lobby(game: Presenter[Any], table: GameTable, pings: Sequence[int]) -> Reply:
    most, opener = cardcore.GAMES[table.game][-1], mention(table.opener)
    lines = [f"**{game.title} table**, {len(table.seats)} of {most} seats", *_seats(table)]
    lines += play.house_rules(game, table)
    if pings:
        lines.append(f"{listed([*map(mention, pings)])}, you're invited. Press **Join**.")
    if table.guild_id is None:
        lines.append("Friends can join a table only in a server.")
    elif table.invited_only:
        lines.append(f"Only invited friends can **Join**, until {opener} presses **Open to all**.")
    else:
        lines.append("Anyone can **Join**.")
    lines += [*_cutters(table), f"{opener} presses **Start** when everyone is in."]
    if is_filled_by_computers(table):
        lines.append("Computers take any seats that are still empty.")
    if len(table.people) > 1:
        lines.append("-# If they do nothing for two minutes, anyone seated can start.")
    lines.append("-# **Cut** mixes your own words into the shuffle.")
    if game.has_hands:
        lines[-1] += " The final receipt shows every card, hands too."
    button = Buttons(table, Where.TABLE)
    buttons = [
        button.main("Join", "join"),
        button.plain("Leave", "leave"),
        *([] if is_filled_by_computers(table) else [button.plain("Add computer", "computer")]),
        button.plain("Cut", "cut"),
        button.make("Start", "start", style=ButtonStyle.success),
        button.plain("Rules", "rules"),
    ]
    if table.invited_only:
        buttons.append(button.plain("Open to all", "open-to-all"))
    if len(table.seats) > 1:
        buttons.append(button.plain("Free a seat…", "seats"))
    return Reply("\n".join([*lines, play.seal(table)]), controls=buttons, pings=pings)


def resealed(table: GameTable) -> Reply:
    """The cutter's own record of the cut that has just been made. It is never edited."""
    before, after = table.seals[-2:]
    lines = [
        f"You cut the cards with {echo(table.cuts[-1].text, cardcore.MAX_CUT)}.",
        f"Seal before: {before}",
        f"Seal after: {after}",
        "The first should be the seal that you saw before you cut. "
        "Copy the second, to compare under **Verify** at the end.",
    ]
    return Reply("\n".join(lines), private=True)


def seat_picker(table: GameTable) -> Reply:
    button = Buttons(table, Where.HAND)
    buttons = [
        button.plain(f"Free seat {number}", "free", f"{seat.user_id or 0}-{number}")
        for number, seat in enumerate(table.seats, 1)
        if seat.user_id != table.opener
    ]
    if not buttons:
        return Reply("Yours is the only seat.")
    players = Players(table.seats)
    lines = [f"Seat {seat + 1}: {players.name(seat)}" for seat in range(len(players))]
    return Reply("\n".join([*lines, "Which seat shall I free?"]), controls=buttons)


def next_round(game: Presenter[Any], table: GameTable) -> Reply:
    """The last round stays on show, for whoever has not seen how it ended."""
    last = table.last_round
    scene = play.scene(game, last, None, last.first_new_move) if last else None
    ready, awaited = (listed([*map(mention, each)]) for each in (table.people, table.invited))
    when = timestamp(table.turn_began + NEXT_ROUND_SECONDS)
    lines = [
        *(scene.lines if scene else ()),
        *play.running_score(table),
        "",
        f"**Next round.** Ready: {ready}",
        f"{awaited}, press **Play again**, or I'll deal without you {when}.",
        *_cutters(table),
        play.seal(table),
    ]
    button = Buttons(table, Where.TABLE)
    buttons = [
        button.main("Play again", "join"),
        button.plain("Sit out", "leave"),
        button.plain("Cut", "cut"),
        button.plain("Verify", "verify-last"),
    ]
    return Reply(play.fitted(lines), pictures.groups(scene.rows) if scene else None, buttons)


def _seats(table: GameTable) -> list[str]:
    players = Players(table.seats)
    return [
        f"{players.heading(n)} has yet to join" if seat.is_invited else players.heading(n)
        for n, seat in enumerate(table.seats)
    ]


def _cutters(table: GameTable) -> list[str]:
    """In the order of their last cuts."""
    latest_first = dict.fromkeys(cut.user_id for cut in reversed(table.cuts))
    names = [mention(user_id) if user_id else "somebody" for user_id in latest_first][:10]
    return [f"Cut by {', then '.join(reversed(names))}."] if names else []
