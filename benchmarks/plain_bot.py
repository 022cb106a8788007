"""The baseline: the three commands in the usual discord.py way, text only, nothing stored."""

import os
import random

import discord
from discord.ext import commands

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
DECK = [rank + suit for suit in "CDHS" for rank in RANKS]

intents = discord.Intents.default()
intents.message_content = True
bot = commands.Bot("!", intents=intents)


@bot.event
async def on_ready() -> None:
    print("Ready", flush=True)


@bot.command()
async def compare(ctx: commands.Context, first: str, second: str) -> None:
    one, two = (("HSCD".index(card[1]), "A23456789TJQK".index(card[0])) for card in (first, second))
    await ctx.send(
        "Card 1 is greater than Card 2" if one > two else "Card 2 is greater than Card 1"
    )


@bot.command()
async def deal(ctx: commands.Context, count: int) -> None:
    while True:
        hand = " ".join(DECK[i] for i in sorted(random.sample(range(52), count)))
        prompt = await ctx.send(f"{hand}\nWould you like to deal another hand?")
        await prompt.add_reaction("✅")
        await prompt.add_reaction("❌")

        def answered(
            reaction: discord.Reaction, user: discord.User, prompt: discord.Message = prompt
        ) -> bool:
            return reaction.message.id == prompt.id and user == ctx.author

        try:
            reaction, _ = await bot.wait_for("reaction_add", check=answered, timeout=600)
        except TimeoutError:
            return
        if reaction.emoji != "✅":
            return


@bot.command()
async def war(ctx: commands.Context) -> None:
    yours, mine = random.sample(DECK, 2)
    lead = RANKS.index(yours[:-1]) - RANKS.index(mine[:-1])
    outcome = "You WON!" if lead > 0 else "You LOST." if lead else "The game was a TIE."
    await ctx.send(f"A single round of War...\nHuman: {yours}\nComputer: {mine}\n{outcome}")


bot.run(os.environ["DISCORD_TOKEN"])
