"""Saving, adding to and deleting a list, for those who may, after asking if cards would be lost."""

import cardcore
from cardbot.chat.replies import Reply, mention
from cardbot.chat.requests import Request
from cardbot.commands.list_options import Draft, key_of
from cardbot.errors import RefusalError
from cardbot.prompts.questions import Ask, Close, YesOrNo
from cardbot.prompts.service import Prompts
from cardbot.storage import card_lists
from cardbot.storage.card_lists import MAX_LISTS, CardList
from cardbot.storage.prompts import Prompt
from cardbot.storage.store import Store
from cogs.deck import list_views
from cogs.deck.shelf import Shelf, check_name, no_such_list, owner_of, shown


class _UnconfirmedError(Exception):
    """Nobody has agreed to lose the list as it is now."""


class Keeping:
    """Its prompts' state is a list's `name`, its fingerprint as `was`, and any new `texts`."""

    def __init__(self, store: Store, prompts: Prompts, shelf: Shelf) -> None:
        self._store, self._prompts, self._shelf = store, prompts, shelf
        self._confirmation = YesOrNo(
            kind="change-list",
            on_yes=self._confirmed,
            no_text=lambda _: "The list stays as it is.",
            destroys=True,
        )
        prompts.register(self._confirmation)

    async def save(self, request: Request, draft: Draft) -> None:
        check_name(request, draft.name)
        new = CardList(draft.name, request.user_id, _read(draft.cards))
        kept = await self._change(request, draft.name, lambda old: old or new)
        if kept is new:
            await request.send(list_views.saved(request, new))
        else:
            await self._ask(request, kept, draft.name, new.texts)

    async def add(self, request: Request, draft: Draft) -> None:
        texts = _read(draft.cards)

        def extend(old: CardList | None) -> CardList:
            if old is None:
                raise no_such_list(request, draft.name)
            _check_may_change(request, old)
            if len(old.texts) + len(texts) > cardcore.MAX_LIST:
                raise RefusalError(list_views.TOO_MANY)
            return old._replace(texts=old.texts + texts)

        await request.send(list_views.added(await self._change(request, draft.name, extend), texts))

    async def delete(self, request: Request, name: str) -> None:
        old = await self._shelf.saved(request, name)
        await self._ask(request, old, old.name, [])

    async def _change(self, request: Request, name: str, edit: card_lists.Edit) -> CardList:
        try:
            kept = await self._store.write(card_lists.change, owner_of(request), key_of(name), edit)
        except card_lists.FullError:
            raise RefusalError(
                f"I keep up to {MAX_LISTS} lists here, so nothing was saved. "
                f"{request.example('deck delete')} makes room."
            ) from None
        assert kept
        return kept

    async def _ask(self, request: Request, old: CardList, name: str, texts: list[str]) -> None:
        _check_may_change(request, old)
        question = list_views.question(old, deleting=not texts)
        state = {"name": name, "was": old.fingerprint, "texts": texts}
        await self._prompts.show(request, Ask(self._confirmation, question, state))

    async def _confirmed(self, request: Request, prompt: Prompt) -> Close:
        name, texts = prompt.state["name"], prompt.state["texts"]
        new = CardList(name, request.user_id, texts) if texts else None

        def replace(old: CardList | None) -> CardList | None:
            if old is None or old.fingerprint != prompt.state["was"]:
                raise _UnconfirmedError
            _check_may_change(request, old)
            return new

        try:
            await self._prompts.settle(
                prompt, card_lists.change, owner_of(request), key_of(name), replace
            )
        except _UnconfirmedError:
            changed = "The list has changed since I asked, so I left it alone. Ask me again."
            return Close(then=Reply(changed, private=True))
        if new:
            return Close(list_views.saved(request, new))
        return Close(Reply(f"I deleted {shown(name)}. A deck in play keeps its own copy."))


def _read(text: str) -> list[str]:
    try:
        return cardcore.parse_list(text)
    except cardcore.ListError as error:
        raise RefusalError(list_views.problem(error)) from error


def _check_may_change(request: Request, saved: CardList) -> None:
    if saved.author_id != request.user_id and not request.manages_messages:
        raise RefusalError(
            f"{shown(saved.name)} was saved by {mention(saved.author_id)}. "
            "Only they, or somebody with Manage Messages, can change it."
        )
