"""What a match's messages say. A private view is the only one that is given a seat's cards."""

from collections.abc import Sequence

from discord import ButtonStyle

import cardcore
from cardbot import pictures
from cardbot.chat.controls import Button
from cardbot.chat.replies import Reply, listed, mention
from cardbot.matches.presenters import Players
from cardbot.matches.presses import CONTROL, Press
from cardbot.matches.tables import Table

_LONGEST_MESSAGE = 2000
_PLAIN = ButtonStyle.secondary


def public(table: Table) -> Reply:
    """The table's own message. In a DM with the bot, that shows the hand too."""
    stored = table.stored
    if table.match is None:
        return lobby(table)
    in_dm = stored.guild_id is None and stored.in_reach
    return _match(table, stored.seat_of(stored.people[0]) if in_dm else None, in_hand=False)


def private(table: Table, seat: int, opened: str = "", *, in_hand: bool = True) -> Reply:
    return _match(table, seat, opened, in_hand=in_hand)


def lobby(table: Table, invited: Sequence[int] = ()) -> Reply:
    stored, players = table.stored, Players(table.stored.seats)
    most = cardcore.GAMES[stored.game][-1]
    lines = [f"**{table.game.title} table**, {len(stored.seats)} of {most} seats"]
    lines += [players.heading(seat) for seat in range(len(stored.seats))]
    if invited:
        lines.append(f"{listed([*map(mention, invited)])}, you're invited. Press **Join**.")
    if stored.guild_id is None:
        lines.append("Friends can join a table only in a server.")
    if stored.cuts:
        cutters = dict.fromkeys(mention(cut.user_id) for cut in reversed(stored.cuts))
        lines.append(f"Cut by {', then '.join(reversed(cutters))}.")
    lines.append(f"{mention(stored.people[0])} presses **Start** when everyone is in.")
    shows_all = " The final receipt shows every card, hands too." if table.game.has_hands else ""
    lines += [f"-# **Cut** mixes your own words into the shuffle.{shows_all}", _seal(table)]

    def button(label: str, action: str, style: ButtonStyle = _PLAIN) -> Button:
        return Button(CONTROL, label, Press(stored.id, len(stored.seats), False, action), style)

    buttons = [
        button("Join", "join", ButtonStyle.primary),
        button("Leave", "leave"),
        button("Add computer", "computer"),
        button("Cut", "cut"),
        button("Start", "start", ButtonStyle.success),
    ]
    return Reply("\n".join(lines), controls=buttons, pings=invited)


def _match(table: Table, seat: int | None, opened: str = "", *, in_hand: bool) -> Reply:
    game, stored, match = table.game, table.stored, table.match
    assert match
    view = match.seen_by(seat)
    scene = game.scene(view, Players(stored.seats), stored.news_from)

    def press(action: str, detail: str = "") -> Press:
        return Press(stored.id, len(stored.moves), in_hand, action, detail)

    buttons: list[Button] = []
    if match.to_move is None:
        buttons += [
            Button(CONTROL, "Play again", press("again")),
            Button(CONTROL, "Verify", press("verify"), _PLAIN),
        ]
    elif seat == match.to_move or not game.has_hands:
        for choice in game.choices(view, match.legal_moves, opened):
            action = "open" if choice.leads_to_more else "ask" if choice.form_label else "move"
            argument = press(action, choice.move)
            buttons.append(Button(CONTROL, choice.label, argument, choice.style, choice.row))
        if game.has_hints:
            buttons.append(Button(CONTROL, "Hint", press("hint"), _PLAIN))
    elif in_hand:
        buttons.append(Button(CONTROL, "Refresh", press("hand"), _PLAIN))
    else:
        buttons.append(Button(CONTROL, "My hand", press("hand")))
    if match.to_move is not None and not in_hand and any(each.is_away for each in stored.seats):
        buttons.append(Button(CONTROL, "I'm back", press("back"), _PLAIN))
    lines = [*scene.lines, *([] if in_hand else [_seal(table)])]
    while len("\n".join(lines)) > _LONGEST_MESSAGE:  # the oldest news comes first
        del lines[0]
    return Reply("\n".join(lines), pictures.groups(scene.rows), buttons, private=in_hand)


def _seal(table: Table) -> str:
    return f"-# Seal {cardcore.seal_of(table.stored.seed)}"
