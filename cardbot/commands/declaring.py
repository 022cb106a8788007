"""Declaring a command, once. Its typed form, slash form, help and examples all come from that.

    @command("deal", tr("a sorted hand"), help=tr("`!deal 5` deals five."), example="5")
    async def deal(self, request: Request, count: Annotated[int, Count(tr("How many"))] = 1): ...

These are discord.py's own commands, so cogs collect them, and names and aliases are its business.
"""

from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from typing import Any, Required, TypedDict, Unpack, cast, get_type_hints

from discord.ext import commands

from cardbot.chat.requests import Request
from cardbot.commands.arguments import Remarks, Signature, SpareWordsError, Understood
from cardbot.errors import ArgumentError, BadCountError, RefusalError
from cardbot.wording import Text, concat, lines, tr

Callback = Callable[..., Coroutine[Any, Any, None]]
Check = Callable[[Any, int, int], Awaitable[bool]]
Known = Mapping[str, "Command"]
"""Commands, by each of their names and aliases."""
Suggester = Callable[[Request, "Command", Sequence[str]], Awaitable[Text | None]]
"""Says where words belong that a command could not use."""


class Declaration(TypedDict, total=False):
    help: Required[Text]
    """What `!help` says of it. A `!command` in backticks is rewritten for whoever reads it."""
    example: str
    """Arguments that show it at its best."""
    aliases: Sequence[str]
    remarks: Remarks
    """What it does about words after its arguments. By default it refuses them."""
    skipped: Sequence[str]
    """Words that only repeat what it does, beyond the usual filler."""
    never_skipped: Sequence[str]
    """Words that ask for something else, so that it refuses them even as filler or in a remark."""
    private: bool
    """Whether its slash form usually answers in private. No public message is then tied to it."""
    everywhere: bool
    """Whether it works even outside the channels that a server keeps the bot to."""
    also_for: Check
    """The cog's method that says if it works outside them all the same, for a user in a channel."""
    advice: Text
    """What to do about arguments that cannot be read, if there is more to say than the example."""
    hint: Text
    """What to add when it names words that it did not use, unless they belong somewhere."""
    on_bad_count: Callback
    """The cog's method that asks for a count again, in place of a refusal."""


class Command(commands.Command[Any, ..., Any]):
    def __init__(self, callback: Callback, /, **declared: Any) -> None:
        self.explanation: Text = declared.pop("help")  # discord.py's own must be a string
        super().__init__(callback, **declared)
        self.summary: Text = declared["summary"]
        self.usage = declared.get("example", "")
        self.private: bool = declared.get("private", False)
        self.everywhere: bool = declared.get("everywhere", False)
        self._also_for: Check | None = declared.get("also_for")
        self._advice: Text | None = declared.get("advice")
        self._hint: Text | None = declared.get("hint")
        self._on_bad_count: Callback | None = declared.get("on_bad_count")
        hints = get_type_hints(callback, include_extras=True)
        options = {name: hints[name].__metadata__[0] for name in self.params}
        labels = {field.name for name, each in options.items() for field in each.fields(name)}
        self.arguments = Signature(
            options,
            labels={*labels, declared.get("bare", ""), *declared.get("skipped", ())},
            remarks=declared.get("remarks", Remarks.REFUSED),
            never_skipped=declared.get("never_skipped", ()),
            has_subcommands="bare" in declared,
        )

    async def makes_an_exception(self, user_id: int, channel_id: int) -> bool:
        """Whether it works for somebody in a channel that the bot is otherwise kept from."""
        return bool(self._also_for and await self._also_for(self.cog, user_id, channel_id))

    async def run(
        self,
        request: Request,
        read: Callable[[Signature], Understood],
        suggest: Suggester | None = None,
    ) -> None:
        try:
            arguments, unused = read(self.arguments)
        except ArgumentError as error:
            await self._refuse(request, error, suggest)
            return
        if unused:
            suggestion = await suggest(request, self, unused.split()) if suggest else None
            hint = request.with_examples(self._hint) if self._hint else None
            request.leave_unused(unused, suggestion or hint)
        await cast("Callback", self.callback)(self.cog, request, **arguments)

    async def _refuse(
        self, request: Request, error: ArgumentError, suggest: Suggester | None
    ) -> None:
        suggestion, bad_count = None, isinstance(error, BadCountError)
        if isinstance(error, SpareWordsError):
            suggestion = await suggest(request, self, error.words) if suggest else None
            bad_count = error.lacks_count and not suggestion
        if bad_count and self._on_bad_count:
            await self._on_bad_count(self.cog, request)
            return
        if self._advice:
            advice = request.with_examples(self._advice)
        else:
            advice = tr("Try {example}.", example=request.example(example_of(self)))
        raise RefusalError(lines(error.text, suggestion, advice)) from error


class CommandGroup(Command, commands.Group[Any, ..., Any]):
    """A command with subcommands. Discord cannot run a group, so its own slash form is `bare`."""

    def __init__(self, callback: Callback, /, **declared: Any) -> None:
        super().__init__(callback, **declared | {"case_insensitive": True})
        self.bare: str = declared["bare"]

    def subcommand(
        self, name: str, summary: Text, **declared: Unpack[Declaration]
    ) -> Callable[[Callback], Command]:
        def declare(callback: Callback) -> Command:
            member = Command(callback, name=name, summary=summary, parent=self, **declared)
            self.add_command(member)
            return member

        return declare


def command(
    name: str, summary: Text, **declared: Unpack[Declaration]
) -> Callable[[Callback], Command]:
    return lambda callback: Command(callback, name=name, summary=summary, **declared)


def group(
    name: str, summary: Text, *, bare: str, **declared: Unpack[Declaration]
) -> Callable[[Callback], CommandGroup]:
    return lambda callback: CommandGroup(
        callback, name=name, summary=summary, bare=bare, **declared
    )


def example_of(command: Command) -> str:
    return f"{command.qualified_name} {command.usage or ''}".strip()


def summary_of(request: Request, command: Command) -> Text:
    """Return a command's line in a list of them."""
    return concat(request.example(example_of(command)), " – ", command.summary)


def commands_in(owner: commands.AutoShardedBot | Command) -> Known:
    """Return a live view of the bot's commands, or of a group's. Other commands have none."""
    return cast("Known", owner.all_commands) if isinstance(owner, commands.GroupMixin) else {}


def members_of(command: Command) -> list[Command]:
    """Return a group's subcommands, each once, in the order in which they were written."""
    return list(dict.fromkeys(commands_in(command).values()))
