"""What a match's messages say. A private view is the only one that is given a seat's cards."""

from collections.abc import Mapping, Sequence
from typing import Any

from discord import ButtonStyle

import cardcore
from cardbot import pictures
from cardbot.chat.controls import Button
from cardbot.chat.replies import Reply, listed, mention
from cardbot.matches.buttons import CONTROL, Press
from cardbot.matches.presenters import Choice, Players, Presenter
from cardbot.matches.table import GameTable

MOVED_DOWN = Reply("This table has moved down the chat.")

_LONGEST_MESSAGE = 2000
_PLAIN = ButtonStyle.secondary


class Screens:
    def __init__(self, presenters: Mapping[str, Presenter[Any]]) -> None:
        self._presenters = presenters

    def public(
        self, table: GameTable, invited: Sequence[int] = (), chosen_so_far: str = ""
    ) -> Reply:
        """The table's own message. In a DM with the bot, that shows the hand too."""
        game = self._presenters[table.game]
        if table.is_closed_lobby:
            return Reply(f"This {game.title} table closed without starting.")
        if table.match is None:
            return _lobby(game, table, invited)
        in_dm = table.guild_id is None and table.bot_can_post
        seat = table.seat_of(table.people[0]) if in_dm else None
        return _match(game, table, seat, chosen_so_far, is_private=False)

    def private(self, table: GameTable, user_id: int, chosen_so_far: str = "") -> Reply:
        game = self._presenters[table.game]
        return _match(game, table, table.seat_of(user_id), chosen_so_far, is_private=True)

    def gist(self, table: GameTable, user_id: int) -> object:
        """What matters in a private view, so that it is redrawn only when this changes."""
        return len(table.moves) if table.to_move == table.seat_of(user_id) else None

    def reminder(self, table: GameTable) -> Reply:
        assert table.match and table.to_move is not None
        user_id, game = table.seats[table.to_move].user_id or 0, self._presenters[table.game]
        text = (
            f"{mention(user_id)}, it's your move at {game.title}. "
            f"In a minute I'll {' and '.join(table.match.safe_moves)} for you."
        )
        return Reply(text, pings=[user_id])

    def choice(self, table: GameTable, move: str) -> Choice:
        assert table.match
        view, legal = table.match.seen_by(table.to_move), table.match.legal_moves
        choices = self._presenters[table.game].choices(view, legal, "")
        return next(choice for choice in choices if choice.move == move)


def _lobby(game: Presenter[Any], table: GameTable, invited: Sequence[int]) -> Reply:
    players, most = Players(table.seats), cardcore.GAMES[table.game][-1]
    lines = [f"**{game.title} table**, {len(table.seats)} of {most} seats"]
    lines += [players.heading(seat) for seat in range(len(table.seats))]
    if invited:
        lines.append(f"{listed([*map(mention, invited)])}, you're invited. Press **Join**.")
    if table.guild_id is None:
        lines.append("Friends can join a table only in a server.")
    if table.cuts:
        cutters = dict.fromkeys(mention(cut.user_id) for cut in reversed(table.cuts))
        lines.append(f"Cut by {', then '.join(reversed(cutters))}.")
    lines.append(f"{mention(table.people[0])} presses **Start** when everyone is in.")
    shows_all = " The final receipt shows every card, hands too." if game.has_hands else ""
    lines += [f"-# **Cut** mixes your own words into the shuffle.{shows_all}", _seal(table)]

    def button(label: str, action: str, style: ButtonStyle = _PLAIN) -> Button:
        return Button(CONTROL, label, Press(table.id, len(table.seats), False, action), style)

    buttons = [
        button("Join", "join", ButtonStyle.primary),
        button("Leave", "leave"),
        button("Add computer", "computer"),
        button("Cut", "cut"),
        button("Start", "start", ButtonStyle.success),
    ]
    return Reply("\n".join(lines), controls=buttons, pings=invited)


def _match(
    game: Presenter[Any], table: GameTable, seat: int | None, chosen: str, *, is_private: bool
) -> Reply:
    match = table.match
    assert match
    view = match.seen_by(seat)
    scene = game.scene(view, Players(table.seats), table.first_new_move)

    def press(action: str, detail: str = "") -> Press:
        return Press(table.id, len(table.moves), is_private, action, detail)

    buttons: list[Button] = []
    if match.to_move is None:
        buttons += [
            Button(CONTROL, "Play again", press("again")),
            Button(CONTROL, "Verify", press("verify"), _PLAIN),
        ]
    elif seat == match.to_move or not game.has_hands:
        for choice in game.choices(view, match.legal_moves, chosen):
            action = "open" if choice.leads_to_more else "ask" if choice.form_label else "move"
            argument = press(action, choice.move)
            buttons.append(Button(CONTROL, choice.label, argument, choice.style, choice.row))
        if game.has_hints:
            buttons.append(Button(CONTROL, "Hint", press("hint"), _PLAIN))
    elif is_private:
        buttons.append(Button(CONTROL, "Refresh", press("hand"), _PLAIN))
    else:
        buttons.append(Button(CONTROL, "My hand", press("hand")))
    if match.to_move is not None and not is_private and any(each.is_away for each in table.seats):
        buttons.append(Button(CONTROL, "I'm back", press("back"), _PLAIN))
    lines = [*scene.lines, *([] if is_private else [_seal(table)])]
    while len("\n".join(lines)) > _LONGEST_MESSAGE:  # the oldest news comes first
        del lines[0]
    return Reply("\n".join(lines), pictures.groups(scene.rows), buttons, private=is_private)


def _seal(table: GameTable) -> str:
    return f"-# Seal {cardcore.seal_of(table.seed)}"
