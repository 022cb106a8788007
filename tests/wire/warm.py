"""Imported by the process that test bots are forked from, to do their slow first steps once."""

import gc
import logging
from contextlib import suppress
from tempfile import TemporaryDirectory

import cardbot.hosting.checkup
import cardbot.hosting.running  # noqa: F401
from cardbot import pictures
from cardbot.storage.opening import open_database

with suppress(ImportError):
    import psycopg  # noqa: F401

pictures.prepare()
logging.disable()
with TemporaryDirectory() as folder:
    open_database(f"sqlite:///{folder}/warm.db").dispose()
logging.disable(logging.NOTSET)
gc.freeze()
