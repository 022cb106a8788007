"""Showing, saving, adding to and deleting the lists of players' own cards."""

import json
from collections import Counter

import cardcore
from cardbot.chat.controls import Form, TextBox
from cardbot.chat.replies import Reply, mention
from cardbot.chat.requests import Request
from cardbot.commands.clicks import Clicks
from cardbot.commands.list_options import MAX_NAME, Draft, key_of
from cardbot.errors import RefusalError, StoreUnavailableError
from cardbot.prompts.questions import Close
from cardbot.prompts.service import Prompts
from cardbot.storage import card_lists
from cardbot.storage.card_lists import MAX_LISTS, CardList
from cardbot.storage.prompts import Prompt
from cardbot.storage.store import Store
from cardbot.wording import joined, tr
from cardcore.parsing.lists import split_at_commas
from cogs.deck import list_files, list_views, naming
from cogs.deck.confirmation import Confirmation
from cogs.deck.packs import check_name, find_list, no_such_list, owner_of, shown

_FORM = "card-list"
_TITLES = {"save": tr("Save a list of cards"), "add": tr("Add cards to a list")}
_LONGEST_BOX = 4000
_NONE_LEFT = tr("That would leave no cards, so nothing has changed. `!deck delete` deletes a list.")
_NOTE = tr(
    "One on each line. 3x Potion is three of them. I keep what you write until it is deleted."
)


class SavedLists:
    def __init__(self, store: Store, prompts: Prompts, clicks: Clicks) -> None:
        self._store, self._prompts = store, prompts
        self._confirmation = Confirmation(
            prompts=prompts,
            kind="change-list",
            key="was",
            on_yes=self._confirmed,
            no_text=tr("The list stays as it is."),
            changed_text=tr(
                "The list has changed since I asked, so I left it alone. Ask me again."
            ),
        )
        clicks.register(_FORM, self._filled_in)
        clicks.register(list_views.SPLIT, self._split)

    async def names(self, request: Request) -> list[str]:
        try:
            return list(await self._store.read(card_lists.sizes, owner_of(request)))
        except StoreUnavailableError:
            return []

    async def show(self, request: Request, name: str) -> None:
        if name:
            await request.send(list_views.one_list(request, await self._get(request, name)))
        else:
            sizes = await self._store.read(card_lists.sizes, owner_of(request))
            await request.send(list_views.all_lists(request, sizes))

    async def delete(self, request: Request, name: str) -> None:
        if not name:
            example = request.example("deck delete loot")
            raise RefusalError(tr("Say which list, like {command}.", command=example))
        old = await self._get(request, name)
        await self._ask(request, old, old.name, [])

    async def write(self, request: Request, verb: str, draft: Draft) -> None:
        if request.typed or draft.file or (draft.name and draft.cards):
            await self._keep(request, verb, draft)
            return
        name, cards = draft.name[:MAX_NAME] or None, draft.cards[:_LONGEST_BOX] or None
        boxes = [
            TextBox(tr("Name"), MAX_NAME, key="name", filled_with=name),
            TextBox(tr("Cards"), _LONGEST_BOX, _NOTE, "cards", cards, many_lines=True),
        ]
        await request.ask(Form(_FORM, verb, _TITLES[verb], boxes))

    async def _filled_in(self, request: Request, argument: str) -> None:
        verb, _, answers = argument.partition(" ")
        boxes = json.loads(answers)
        await self._keep(request, verb, Draft.of(boxes["name"], boxes["cards"]))

    async def _keep(self, request: Request, verb: str, draft: Draft) -> None:
        files = [draft.file] if draft.file else request.attachments
        if not (draft.name and (draft.cards or files)):
            example = request.example(f"deck {verb} loot: Sword, Shield, 3x Potion")
            raise RefusalError(
                tr("Give a name and then the cards, like {command}.", command=example)
            )
        if len(files) > 1:
            raise RefusalError(tr("I read one file at a time, so nothing was saved."))
        if verb == "save":
            check_name(request, draft.name)
        if files:
            is_csv = files[0].filename.lower().endswith((".csv", ".tsv"))
            texts = _read(request, await list_files.text_of(files[0]), is_csv=is_csv)
            request.leave_unused(draft.cards)
        else:
            texts = _read(request, draft.cards)
        await (self._save if verb == "save" else self._add)(request, draft, texts)

    async def _save(self, request: Request, draft: Draft, texts: list[str]) -> None:
        new = CardList(draft.name, request.user_id, texts)
        _, kept = await self._change(request, draft.name, lambda old: old or new)
        if kept is new:
            await request.send(list_views.saved(request, new))
        else:
            await self._ask(request, kept, draft.name, new.texts)

    async def _add(self, request: Request, draft: Draft, texts: list[str]) -> None:
        def extend(old: CardList | None) -> CardList:
            if old is None:
                raise no_such_list(request, draft.name)
            _check_may_change(request, old)
            if len(old.texts) + len(texts) > cardcore.MAX_LIST:
                raise RefusalError(list_views.TOO_MANY)
            return old._replace(texts=old.texts + texts)

        _, kept = await self._change(request, draft.name, extend)
        await request.send(list_views.added(kept, texts))

    async def take_out(self, request: Request, draft: Draft) -> None:
        if not (draft.name and draft.cards):
            example = request.example("deck unlist loot: Sword")
            raise RefusalError(
                tr("Give a name and then the cards, like {command}.", command=example)
            )

        def shorten(old: CardList | None) -> CardList:
            if old is None:
                raise no_such_list(request, draft.name)
            _check_may_change(request, old)
            gone = _copies_named(request, old, draft.cards)
            if not (left := [*(Counter(old.texts) - Counter(gone)).elements()]):
                raise RefusalError(request.with_examples(_NONE_LEFT))
            return old._replace(texts=left)

        old, kept = await self._change(request, draft.name, shorten)
        assert old
        gone = Counter(old.texts) - Counter(kept.texts)
        await request.send(list_views.taken_out(kept, [*gone.elements()]))

    async def _split(self, request: Request, argument: str) -> None:
        seen, _, name = argument.partition(" ")

        def split(old: CardList | None) -> CardList:
            if old is None or old.fingerprint != seen:
                raise RefusalError(tr("The list has changed since then, so I left it alone."))
            _check_may_change(request, old)
            return old._replace(texts=split_at_commas(old.texts) or old.texts)

        _, kept = await self._change(request, name, split)
        await request.replace(request.message_id, list_views.saved(request, kept))

    async def _get(self, request: Request, name: str) -> CardList:
        if found := await find_list(self._store, request, name):
            return found
        raise no_such_list(request, name)

    async def _change(
        self, request: Request, name: str, edit: card_lists.Edit
    ) -> tuple[CardList | None, CardList]:
        try:
            old, kept = await self._store.write(
                card_lists.change, owner_of(request), key_of(name), edit
            )
        except card_lists.FullError:
            raise RefusalError(
                tr(
                    "I keep up to {most} lists here, so nothing was saved. {command} makes room.",
                    most=MAX_LISTS,
                    command=request.example("deck delete"),
                )
            ) from None
        assert kept
        return old, kept

    async def _ask(self, request: Request, old: CardList, name: str, texts: list[str]) -> None:
        _check_may_change(request, old)
        question = list_views.question(old, deleting=not texts)
        state = {"name": name, "texts": texts}
        await self._confirmation.ask(request, question, state, old.fingerprint)

    async def _confirmed(self, request: Request, prompt: Prompt) -> Close:
        name, texts = prompt.state["name"], prompt.state["texts"]
        new = CardList(name, request.user_id, texts) if texts else None

        def replace(old: CardList | None) -> CardList | None:
            self._confirmation.recheck(prompt, old.fingerprint if old else None)
            assert old
            _check_may_change(request, old)
            return new

        owner = owner_of(request)
        await self._prompts.settle(prompt, card_lists.change, owner, key_of(name), replace)
        if new:
            return Close(list_views.saved(request, new))
        news = tr("I deleted {name}. A deck in play keeps its own copy.", name=shown(name))
        return Close(Reply(news))


def _copies_named(request: Request, saved: CardList, text: str) -> list[str]:
    pack, held = cardcore.Pack.from_texts(saved.name, saved.texts), Counter(saved.texts)
    try:
        copies = pack.parse_copies(text, phrases=request.phrases)
    except cardcore.NotACardError as error:
        problem = naming.unreadable(pack, error)
        raise RefusalError(joined(" ", [problem, tr("Nothing has changed.")])) from error
    named = Counter({card.name: count or held[card.name] for card, count in copies.items()})
    if not named:
        raise RefusalError(tr("That names no card."))
    if named - held:
        raise RefusalError(tr("The list hasn't that many of those, so nothing has changed."))
    return list(named.elements())


def _read(request: Request, text: str, *, is_csv: bool = False) -> list[str]:
    try:
        return cardcore.parse_list(text, is_csv=is_csv, phrases=request.phrases)
    except cardcore.ListError as error:
        raise RefusalError(list_views.problem(error)) from error


def _check_may_change(request: Request, saved: CardList) -> None:
    if saved.author_id != request.user_id and not request.manages_messages:
        raise RefusalError(
            tr(
                "{name} was saved by {author}. "
                "Only they, or somebody with Manage Messages, can change it.",
                name=shown(saved.name),
                author=mention(saved.author_id),
            )
        )
