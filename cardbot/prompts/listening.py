"""Which question a typed answer would be for, when it is not a Discord reply."""

from cardbot.clock import now
from cardbot.storage.prompts import Prompt

TYPED_SECONDS = 120


class Listening:
    def __init__(self) -> None:
        self._shown: dict[tuple[int, int], list[Prompt]] = {}  # by channel and user, newest last
        self._destructive: dict[int, Prompt] = {}  # by user, until they do anything at all

    def add(self, prompt: Prompt, *, destroys: bool) -> None:
        """Note that a prompt has been shown, for the first time or again."""
        self.remove(prompt)
        for key in _keys(prompt):
            self._shown.setdefault(key, []).append(prompt)
        if destroys and prompt.awaits_next:
            self._destructive[prompt.user_id] = prompt

    def remove(self, prompt: Prompt) -> None:
        for key in _keys(prompt):
            if others := [other for other in self._shown.pop(key, ()) if other is not prompt]:
                self._shown[key] = others
        if self._destructive.get(prompt.user_id) is prompt:
            del self._destructive[prompt.user_id]

    def concerns(self, channel_id: int, user_id: int) -> bool:
        return (channel_id, user_id) in self._shown or user_id in self._destructive

    def newest_first(self, channel_id: int, user_id: int) -> list[Prompt]:
        return self._shown.get((channel_id, user_id), [])[::-1]

    def still_counts(self, prompt: Prompt, *, destroys: bool) -> bool:
        in_time = now() < prompt.typed_until
        if destroys:
            return in_time and self._destructive.get(prompt.user_id) is prompt
        return in_time or prompt.awaits_next

    def moved_on(self, user_id: int, typed_in: int | None) -> list[Prompt]:
        """Note that a player did something, perhaps typing in a channel. Return what changed."""
        shown = self._shown.get((typed_in, user_id), []) if typed_in else []
        passed = [prompt for prompt in shown if prompt.awaits_next]
        if destructive := self._destructive.pop(user_id, None):
            passed.append(destructive)
        for prompt in passed:
            prompt.awaits_next = False
        return passed


def _keys(prompt: Prompt) -> set[tuple[int, int]]:
    """Whoever put a question to somebody else may withdraw it."""
    return {(prompt.channel_id, prompt.user_id), (prompt.channel_id, prompt.asker_id)}
