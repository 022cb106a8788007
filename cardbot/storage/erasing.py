"""Deleting all that is stored about a player or a server."""

from sqlalchemy import Connection, delete, or_

from cardbot.storage import decks, schema, scrubbing
from cardbot.storage.schema import prompts, records


def erase_user(connection: Connection, user_id: int) -> None:
    # Prompts first: that waits for an answer that is being settled, whose records then go too.
    involved = or_(prompts.c.user_id == user_id, prompts.c.asker_id == user_id)
    connection.execute(delete(prompts).where(involved))
    decks.discard_all_of(connection, user_id)
    connection.execute(delete(records).where(records.c.user_id == user_id))
    scrubbing.mark_due(connection)


def erase_server(connection: Connection, server_id: int) -> None:
    connection.execute(delete(prompts).where(prompts.c.guild_id == server_id))
    for table in (records, schema.decks, schema.servers):
        connection.execute(delete(table).where(table.c.server_id == server_id))
    scrubbing.mark_due(connection)
