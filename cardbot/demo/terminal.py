"""Playing the demo by typing."""

import asyncio
import os
import re
import sys
import threading
import time
from contextlib import suppress

import discord
import simcord

import cardcore
from cardbot.demo.forms import OpenForm
from cardbot.demo.room import Room
from cardbot.demo.screen import Screen, controls_of, label_of
from cardbot.prompts.questions import NO, YES

_GUIDE = """\
This is the real bot on a simulated Discord. You are {player}, and each line is a chat message.
Try {prefix}deal 5, {prefix}compare AS 2H, {prefix}war, {prefix}blackjack or {prefix}help.

  :yes  :no      press the ✅ or ❌ reaction
  :click LABEL   click a button; so does :LABEL, as in :hit
  :play AS 2H    pick cards in your private hand; so do :discard and :pass
  :give bob      pick who gets cards there, and then :give AS 2H
  :as bob        switch player (write @bob to mention one)
  :quit          leave
"""
_SUIT_LETTERS = str.maketrans("♣♦♥♠", "cdhs", "\ufe0f")


class Terminal:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._screen = Screen(room)
        self._name = "alice"
        self._form: OpenForm | None = None

    @property
    def _player(self) -> simcord.MemberActor:
        return self._room.player(self._name)

    async def play(self) -> None:
        self._guide()
        lines = _read_lines()
        while True:
            print(f"{self._name}> ", end="", flush=True)
            line = await self._next(lines)
            if line is None or line in (":quit", ":q"):
                print()
                return
            if not sys.stdin.isatty():
                print(line)
            try:
                await self._act(line)
            except (simcord.SetupError, simcord.BackendError, cardcore.CardError) as error:
                print(f"That did not work: {error}\n")
            self._screen.show_news(self._name)

    async def _next(self, lines: asyncio.Queue[str | None]) -> str | None:
        """Wait for a line while keeping SimCord's clock, which stands still by itself, moving."""
        while True:
            began = time.perf_counter()
            try:
                async with asyncio.timeout(1):
                    return await lines.get()
            except TimeoutError:
                pass
            finally:
                await self._room.env.advance_time(min(time.perf_counter() - began, 2))

    async def _act(self, line: str) -> None:
        if form := self._form:
            self._form = None
            if not line.startswith(":") and (line or not form.needs_text):
                form.answer(line)
                await self._go_on_with(form)
                return
        word, _, rest = line.partition(" ")
        match word.lower(), rest.strip():
            case (":yes" | ":y" | "✅", ""):
                await self._press(YES)
            case (":no" | ":n" | "❌", ""):
                await self._press(NO)
            case (":click", label):
                if not await self._click(label):
                    print("No message has that button.\n")
            case (":play", "again"):
                await self._act(":click play again")
            case (":play", "") if self._has_button("Play"):
                await self._click("play", whole=True)
            case (":play" | ":discard", "all"):
                await self._act(f":click {line[1:]}")
            case (":play" | ":discard" | ":give" as verb, cards):
                await self._pick(verb[1:], cards)
            case (":pass", cards) if cards:  # alone, it clicks the button at Crazy Eights
                await self._pick("pass", cards)
            case (":as", name) if re.fullmatch(r"@?\w+", name):
                self._name = name.lstrip("@").lower()
            case _ if word.startswith(":"):
                if len(word) < 2 or not await self._click(line[1:]):
                    self._guide()
            case _ if word.startswith("/"):
                print(f"Slash commands need `demo --browser`. Here, use {self._room.prefix}help.\n")
            case ("", _):
                pass
            case _:
                await self._player.send(self._room.channel, line)

    async def _go_on_with(self, form: OpenForm) -> None:
        if form.is_complete:
            await self._player.submit_modal(form.shown, form.answers)
        else:
            self._form = form
            print(f"{form.question()}\n")

    def _guide(self) -> None:
        print(_GUIDE.format(player=self._name, prefix=self._room.prefix))

    def _newest_first(self) -> list[discord.Message]:
        return self._room.channel.history(viewer=self._player)[::-1]

    async def _press(self, emoji: str) -> None:
        room = self._room
        offers = [m for m in self._newest_first() if emoji in room.reactions_by(room.bot_id, m)]
        if not offers:
            print("No message has that reaction.\n")
            return
        message = next((m for m in offers if self._player.mention in m.content), offers[0])
        pressed = emoji in room.reactions_by(self._player.id, message)
        await self._player.set_reaction(message, emoji, reacted=not pressed)

    def _has_button(self, label: str) -> bool:
        return any(label in map(label_of, controls_of(each)) for each in self._newest_first())

    async def _click(self, label: str, *, whole: bool = False) -> bool:
        wanted = label.strip("[]").lower().translate(_SUIT_LETTERS)
        for message in self._newest_first():
            for control in controls_of(message):
                shown = label_of(control).lower().translate(_SUIT_LETTERS)
                named = shown == wanted if whole else shown.startswith(wanted)
                if named and isinstance(control, discord.Button):
                    result = await self._player.click(message, custom_id=control.custom_id)
                    if result.modal:
                        await self._go_on_with(OpenForm(result))
                    return True
        return False

    async def _pick(self, verb: str, text: str) -> None:
        for message in self._newest_first():
            for control in controls_of(message):
                if isinstance(control, discord.SelectMenu) and verb in label_of(control).lower():
                    if control.type is discord.ComponentType.user_select:
                        values = [self._room.player(text.lstrip("@").lower())]
                    else:
                        values = _values_for(control, text)
                    await self._player.select(message, values, custom_id=control.custom_id)
                    return
        print("Open your hand first, with :click My hand\n")


def _values_for(menu: discord.SelectMenu, text: str) -> list[str]:
    if menu.options[0].emoji:  # only the standard deck's cards have one
        cards = cardcore.STANDARD.parse(text)
    else:
        cards = cardcore.Pack.from_texts("hand", [o.label for o in menu.options]).parse(text)
    values: list[str] = []
    for card in cards:
        labels = (card.name, f"{card.name} ({card})")
        offered = [o.value for o in menu.options if o.label in labels and o.value not in values]
        if not offered:
            raise cardcore.NotHeldError
        values.append(offered[0])
    return values


def _read_lines() -> asyncio.Queue[str | None]:
    """Feed standard input into a queue, then `None`, from a thread that cannot delay an exit."""
    lines: asyncio.Queue[str | None] = asyncio.Queue()
    loop = asyncio.get_running_loop()

    def read() -> None:
        # Not through `sys.stdin`, whose lock Python needs in order to shut down.
        typed = os.fdopen(os.dup(sys.stdin.fileno()), encoding="utf-8-sig", errors="replace")
        with typed, suppress(RuntimeError):  # raised once the demo has ended, and its loop with it
            for line in typed:
                loop.call_soon_threadsafe(lines.put_nowait, line.strip())
            loop.call_soon_threadsafe(lines.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    return lines
