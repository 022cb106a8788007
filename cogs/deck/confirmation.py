"""Asking before something is lost. A yes counts only for the thing as it was when asked about."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from cardbot.chat.replies import Reply
from cardbot.chat.requests import Request
from cardbot.prompts.questions import Ask, Close, YesOrNo
from cardbot.prompts.service import Prompts
from cardbot.storage.prompts import Prompt, State
from cardbot.wording import Phrase


class _ChangedError(Exception):
    pass


@dataclass(kw_only=True)
class Confirmation:
    prompts: Prompts
    kind: str
    key: str
    """Where a stored question keeps its fingerprint. Like `kind`, it must never change."""
    on_yes: Callable[[Request, Prompt], Awaitable[Close]]
    """Calls `recheck` inside the transaction that makes its change."""
    no_text: Phrase
    changed_text: Phrase

    def __post_init__(self) -> None:
        self._question = YesOrNo(
            kind=self.kind,
            command="deck",
            on_yes=self._agreed,
            no_text=lambda _: self.no_text,
            destroys=True,
        )
        self.prompts.register(self._question)

    async def ask(self, request: Request, question: Reply, state: State, fingerprint: str) -> None:
        state = state | {self.key: fingerprint}
        await self.prompts.show(request, Ask(self._question, question, state))

    def recheck(self, prompt: Prompt, fingerprint: str | None) -> None:
        # A question stored before schema 0005 has no fingerprint.
        if prompt.state.get(self.key, fingerprint) != fingerprint:
            raise _ChangedError

    async def _agreed(self, request: Request, prompt: Prompt) -> Close:
        try:
            return await self.on_yes(request, prompt)
        except _ChangedError:
            return Close(then=Reply(self.changed_text, private=True))
