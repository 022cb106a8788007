"""The commands that keep lists of players' own cards."""

import json
from typing import Annotated

from cardbot.chat.controls import Form, TextBox
from cardbot.chat.requests import Request
from cardbot.client import Cardbot
from cardbot.commands.list_options import MAX_NAME, Draft, ListName, NameAndCards
from cardbot.errors import RefusalError
from cogs.deck import list_views
from cogs.deck.group import DeckGroup, subcommand
from cogs.deck.keeping import Keeping

_BLANK = Draft()
_FORM = "card-list"
_TITLES = {"save": "Save a list of cards", "add": "Add cards to a list"}
_LONGEST_BOX = 4000
_NOTE = "One on each line. 3x Potion is three of them. I keep what you write until it is deleted."

Name = Annotated[str, ListName("The list's name", DeckGroup.list_names)]


class OwnCards(DeckGroup):
    def __init__(self, bot: Cardbot) -> None:
        super().__init__(bot)
        self.keeping = Keeping(bot.store, bot.prompts, self.shelf)
        bot.clicks.register(_FORM, self._filled_in)

    @subcommand("save", "keep a list of your own cards", example="loot: Sword, Shield, 3x Potion")
    async def save(
        self, request: Request, draft: Annotated[Draft, NameAndCards("A name, like loot")] = _BLANK
    ) -> None:
        """Put commas between the cards, or each on its own line. Then play with `!deck new loot`.
        The list is this server's, or yours in a DM. It holds up to 500 cards.
        """
        await self._write(request, "save", draft)

    @subcommand("add", "add cards to a list", example="loot: Rope, 2x Torch")
    async def add(
        self,
        request: Request,
        draft: Annotated[Draft, NameAndCards("The list's name", DeckGroup.list_names)] = _BLANK,
    ) -> None:
        """Only its author, or somebody with Manage Messages, can change a list."""
        await self._write(request, "add", draft)

    @subcommand("list", "show the saved lists, or one", example="loot", aliases=["lists"])
    async def show_lists(self, request: Request, name: Name = "") -> None:
        """A list that is too long for a message comes as a file."""
        if name:
            await request.send(list_views.one_list(request, await self.shelf.saved(request, name)))
        else:
            await request.send(list_views.all_lists(request, await self.shelf.sizes(request)))

    @subcommand("delete", "delete a list", example="loot")
    async def delete(self, request: Request, name: Name = "") -> None:
        """It asks first. A deck in play keeps its own copy."""
        if not name:
            raise RefusalError(f"Say which list, like {request.example('deck delete loot')}.")
        await self.keeping.delete(request, name)

    async def _write(self, request: Request, verb: str, draft: Draft) -> None:
        if request.typed or all(draft):
            await self._keep(request, verb, draft)
            return
        name, cards = draft.name[:MAX_NAME] or None, draft.cards[:_LONGEST_BOX] or None
        boxes = [
            TextBox("Name", MAX_NAME, key="name", filled_with=name),
            TextBox("Cards", _LONGEST_BOX, _NOTE, "cards", cards, many_lines=True),
        ]
        await request.ask(Form(_FORM, verb, _TITLES[verb], boxes))

    async def _filled_in(self, request: Request, argument: str) -> None:
        verb, _, answers = argument.partition(" ")
        boxes = json.loads(answers)
        await self._keep(request, verb, Draft.of(boxes["name"], boxes["cards"]))

    async def _keep(self, request: Request, verb: str, draft: Draft) -> None:
        if not all(draft):
            example = request.example(f"deck {verb} loot: Sword, Shield, 3x Potion")
            raise RefusalError(f"Give a name and then the cards, like {example}.")
        await (self.keeping.save if verb == "save" else self.keeping.add)(request, draft)
