"""Arranging a deal for the bot, and playing one through by pressing buttons."""

from functools import cache
from importlib import import_module
from random import Random

from cardbot.demo.screen import controls_of
from cardbot.matches.presenters import Presenter
from cardcore import GAMES, Match

NO_MOVES = (
    "Hint",
    "Refresh",
    "Play again",
    "Harder",
    "Easier",
    "Verify",
    "My hand",
    "I'm back",
    "Back",
    "Leave",
    "Details",
    "How to play",
    "Check/fold",
)


def arrange(chat, wanted, game="blackjack", seats=1):
    """Seed the bot so that the next match that it opens is one that is `wanted`, and return it."""
    for number in range(100_000):
        if wanted(match := _deal(game, seats, number)):
            chat.bot.rng.seed(number)
            return match
    raise AssertionError("no such deal")


@cache
def _deal(game, seats, number):
    """Every search starts with the same deals, and shuffling a shoe is most of its cost."""
    return Match.start(game, seats, Random(number).randbytes(32))


def every_presenter():
    for game in GAMES:
        import_module(f"cogs.{game}")
    return {presenter.name: presenter() for presenter in Presenter.__subclasses__()}


def everyone_moves(match):
    """Whether each seat at blackjack gets a turn, however the others play."""
    return match.to_move == 0 and all(hand.total < 12 for hand in match.seen_by(None).hands)


async def table_of_two(chat, command="!blackjack", computers=0):
    lobby = await chat.say(f"{command} @bob")
    await chat.click(lobby, "Join", chat.bob)
    for _ in range(computers if "Add computer" in chat.offered(lobby) else 0):  # or Start adds them
        await chat.click(chat.fresh(lobby), "Add computer")
    return await chat.click(lobby, "Start")


async def leave(chat, player=None, words="!quit"):
    """Type that one is leaving, and confirm it."""
    return await chat.click(await chat.say(words, player), "Leave", player)


async def pick_any(chat, message, player, rng):
    """Fill in a message's menu at random."""
    [menu] = [each for each in controls_of(chat.fresh(message)) if hasattr(each, "options")]
    values = [option.value for option in rng.sample(menu.options, menu.max_values)]
    await player.select(chat.fresh(message), values, custom_id=menu.custom_id)


def offering(chat, label, viewer=None):
    """The messages that a player can see which have a button."""
    history = chat.channel.history(viewer=viewer or chat.alice)
    return [message for message in history if label in chat.offered(message)]


def status_of(chat, message):
    """The line of a table that says whose move it is, whatever the game calls that."""
    lines = chat.fresh(message).content.splitlines()
    return [line for line in lines if line[:2] != "-#" and "cards are under" not in line][-1]
