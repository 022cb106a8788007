"""The real bot with its pace lifted, so that it works as fast as the plain bot beside it."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import bot
from cardbot.pacing import pacer

pacer.REQUESTS_PER_SECOND = 1_000_000

if __name__ == "__main__":
    sys.exit(bot.main())
