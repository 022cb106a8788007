"""Opening the database at start: create it, migrate it, or say why it cannot be used."""

import logging
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from cardbot.errors import SetupError
from cardbot.storage import versions
from cardbot.storage.engines import make_engine, transaction
from cardbot.storage.urls import describe, parse_url

log = logging.getLogger(__name__)


def open_database(text: str) -> Engine:
    url = parse_url(text)
    engine = make_engine(url)
    try:
        Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
        with transaction(engine, write=True) as connection:
            versions.migrate(connection)
    except (OSError, DBAPIError) as error:
        engine.dispose()
        raise SetupError(
            f"Cannot open the database {describe(url)}: {getattr(error, 'orig', error)}. "
            "Point DATABASE_URL at a file that the bot may write."
        ) from None
    return engine
