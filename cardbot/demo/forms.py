"""Filling in a form at a terminal, one line to a box."""

from typing import Any

import discord
import simcord

from cardcore.parsing.phrases import ENGLISH_PHRASES


class OpenForm:
    def __init__(self, shown: simcord.InteractionResult) -> None:
        assert shown.modal
        self.shown, self.answers = shown, dict[str, str | bool]()
        self._labels: list[dict[str, Any]] = shown.modal["components"]

    @property
    def is_complete(self) -> bool:
        return len(self.answers) == len(self._labels)

    @property
    def needs_text(self) -> bool:
        return self._box.get("required", False)

    def question(self) -> str:
        label = self._labels[len(self.answers)]["label"]
        if self.needs_text:
            return f"{label}. Type it now."
        if self._is_tick_box:
            return f"{label}. Type yes or no, or press Enter to leave it."
        return f"{label}. Type it now, or press Enter to leave it."

    def answer(self, line: str) -> None:
        box = self._box
        if self._is_tick_box:
            ticked = ENGLISH_PHRASES.meaning("flag value", line) == "on"
            answer = ticked if line else box.get("default", False)
        else:
            answer = line or box.get("value", "")
        self.answers[box["custom_id"]] = answer

    @property
    def _box(self) -> dict[str, Any]:
        return self._labels[len(self.answers)]["component"]

    @property
    def _is_tick_box(self) -> bool:
        return self._box["type"] == discord.ComponentType.checkbox.value
