"""Imported by the process that test bots are forked from, to do their slow first steps once."""

import gc
import logging
from contextlib import suppress
from functools import cache
from tempfile import TemporaryDirectory

import cardbot.hosting.checkup
import cardbot.hosting.running  # noqa: F401
from cardbot import pictures
from cardbot.storage.opening import open_database
from cardbot.wording import catalogs
from cardbot.wording.languages import LOCALES

with suppress(ImportError):
    import psycopg  # noqa: F401

pictures.prepare()
# Every new bot translates its slash commands.
catalogs.read_catalog = cache(catalogs.read_catalog)
for path in LOCALES.glob("*.po"):
    catalogs.read_catalog(path)
logging.disable()
with TemporaryDirectory() as folder:
    open_database(f"sqlite:///{folder}/warm.db").dispose()
logging.disable(logging.NOTSET)
gc.freeze()
