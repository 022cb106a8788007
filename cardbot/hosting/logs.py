"""Logging to standard error, with the token kept out."""

import logging

import discord

from cardbot.config.settings import Settings


class _Formatter(logging.Formatter):
    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        return line.replace(self._token, "[token]") if self._token else line


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(settings.discord_token))
    level = logging.getLevelNamesMapping()[settings.log_level]
    # Libraries stay above DEBUG, at which discord.py logs every message that it sees or sends.
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    logging.getLogger("discord").setLevel(max(level, logging.INFO))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot has no voice
    for package in ("cardbot", "cogs"):
        logging.getLogger(package).setLevel(level)
