"""The typed and slash forms of the deck's commands. Each pair ends in one `Dealer` method."""

from discord import Interaction, User, app_commands
from discord.ext import commands

from cardbot.client import Cardbot, Context
from cogs.deck.dealer import Dealer

_WHICH_CARDS = "Which cards; leave out to pick them by tapping"


class Deck(commands.Cog):
    slash = app_commands.Group(name="deck", description="This channel's shared deck")

    def __init__(self, bot: Cardbot) -> None:
        self.bot = bot
        self.dealer = Dealer(bot)

    @commands.group(
        "deck",
        brief="this channel's shared deck, with private hands",
        invoke_without_command=True,
        case_insensitive=True,
    )
    async def typed(self, ctx: Context, *, text: str = "") -> None:
        """It remembers what has been drawn, and never reshuffles by itself."""
        await self.bot.serve(ctx, self.dealer.show, text)

    @slash.command(name="show", description="See the cards left, the discards and who holds cards")
    async def slash_show(self, interaction: Interaction) -> None:
        await self.bot.serve(interaction, self.dealer.show)

    @typed.command("draw", usage="3", brief="turn cards up for all to see")
    async def typed_draw(self, ctx: Context, *, text: str = "") -> None:
        """Up to 52 at a time, or one if you give no number. They go to the discards."""
        await self.bot.serve(ctx, self.dealer.draw, text)

    @slash.command(name="draw", description="Turn cards up for all to see")
    @app_commands.describe(count="How many; one if left out")
    async def slash_draw(self, interaction: Interaction, count: int = 1) -> None:
        await self.bot.serve(interaction, self.dealer.draw, str(count))

    @typed.command("deal", usage="5 me @friend", brief="deal private hands")
    async def typed_deal(self, ctx: Context, *, text: str = "") -> None:
        """Deals to each player named, or to you if you name nobody. A hand holds up to 25 cards."""
        await self.bot.serve(ctx, self.dealer.deal_from_text, text, ctx.message.mentions)

    @slash.command(
        name="deal", description="Deal private hands to the players named, or to yourself"
    )
    @app_commands.describe(
        count="How many cards each", **{f"player{n}": "Somebody to deal to" for n in range(1, 7)}
    )
    async def slash_deal(
        self,
        interaction: Interaction,
        count: int,
        player1: User | None = None,
        player2: User | None = None,
        player3: User | None = None,
        player4: User | None = None,
        player5: User | None = None,
        player6: User | None = None,
    ) -> None:
        named = [user for user in (player1, player2, player3, player4, player5, player6) if user]
        await self.bot.serve(interaction, self.dealer.deal, str(count), named)

    @typed.command("hand", brief="see your hand, and tap cards to play them")
    async def typed_hand(self, ctx: Context) -> None:
        """Gives you a button that shows your hand to you alone."""
        await self.bot.serve(ctx, self.dealer.hand)

    @slash.command(name="hand", description="See your hand, privately")
    async def slash_hand(self, interaction: Interaction) -> None:
        await self.bot.serve(interaction, self.dealer.hand)

    @typed.command("play", usage="AS", brief="show cards from your hand")
    async def typed_play(self, ctx: Context, *, text: str = "") -> None:
        """They go to the discards, face up."""
        await self.bot.serve(ctx, self.dealer.give_up, text, face_up=True)

    @slash.command(name="play", description="Show cards from your hand, and discard them")
    @app_commands.describe(cards=_WHICH_CARDS)
    async def slash_play(self, interaction: Interaction, cards: str = "") -> None:
        await self.bot.serve(interaction, self.dealer.give_up, cards, face_up=True)

    @typed.command("discard", usage="2C", brief="the same, face down")
    async def typed_discard(self, ctx: Context, *, text: str = "") -> None:
        """Everyone can read what you type, so for a secret discard tap cards in `!deck hand`."""
        await self.bot.serve(ctx, self.dealer.give_up, text, face_up=False)

    @slash.command(name="discard", description="Discard cards from your hand, face down")
    @app_commands.describe(cards=_WHICH_CARDS)
    async def slash_discard(self, interaction: Interaction, cards: str = "") -> None:
        await self.bot.serve(interaction, self.dealer.give_up, cards, face_up=False)

    @typed.command("shuffle", brief="shuffle the discards back in")
    async def typed_shuffle(self, ctx: Context) -> None:
        """Hands stay as they are."""
        await self.bot.serve(ctx, self.dealer.shuffle)

    @slash.command(name="shuffle", description="Shuffle the discards back in; hands stay")
    async def slash_shuffle(self, interaction: Interaction) -> None:
        await self.bot.serve(interaction, self.dealer.shuffle)

    @typed.command("new", usage="2 jokers", brief="start again, with 1 to 8 decks")
    async def typed_new(self, ctx: Context, *, text: str = "") -> None:
        """One deck and no jokers unless you say so. It asks first if anyone holds cards."""
        await self.bot.serve(ctx, self.dealer.new_from_text, text)

    @slash.command(name="new", description="Start again with fresh cards")
    @app_commands.describe(decks="How many decks, from 1 to 8", jokers="Add two jokers to each")
    async def slash_new(
        self, interaction: Interaction, decks: int = 1, jokers: bool = False
    ) -> None:
        await self.bot.serve(interaction, self.dealer.new, decks, jokers)
