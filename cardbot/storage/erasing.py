"""Deleting all that is stored about somebody."""

from sqlalchemy import Connection, delete, or_

from cardbot.storage import decks
from cardbot.storage.schema import prompts, records


def erase_user(connection: Connection, user_id: int) -> None:
    decks.discard_all_of(connection, user_id)
    connection.execute(delete(records).where(records.c.user_id == user_id))
    involved = or_(prompts.c.user_id == user_id, prompts.c.asker_id == user_id)
    connection.execute(delete(prompts).where(involved))
