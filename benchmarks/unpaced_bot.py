"""The real bot with its pace lifted, so that it works as fast as the plain bot beside it."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))


def main() -> int:
    # The bot's workers import this file too, and must not load the bot with it.
    import bot
    from cardbot.pacing import pacer

    pacer.REQUESTS_PER_SECOND = 1_000_000
    return bot.main()


if __name__ == "__main__":
    sys.exit(main())
