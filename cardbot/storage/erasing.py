"""Deleting all that is stored about a player or a server."""

from sqlalchemy import Connection, delete, or_

from cardbot.storage import card_lists, deck_controls, decks, matches, schema, scrubbing
from cardbot.storage.schema import prompts

_RECORDS = (schema.records, schema.game_records, schema.monthly_records)


def erase_user(connection: Connection, user_id: int) -> list[matches.StoredMatch]:
    """Return the unfinished matches that this has changed or deleted, as they were."""
    # Prompts and matches first: that waits for any being settled, whose records then go too.
    involved = or_(prompts.c.user_id == user_id, prompts.c.asker_id == user_id)
    connection.execute(delete(prompts).where(involved))
    unfinished = matches.unfinished_of(connection, user_id)
    matches.erase_player(connection, user_id)
    decks.discard_all_of(connection, user_id)
    deck_controls.erase_user(connection, user_id)
    card_lists.erase_author(connection, user_id)
    for table in _RECORDS:
        connection.execute(delete(table).where(table.c.user_id == user_id))
    scrubbing.mark_due(connection)
    return unfinished


def erase_server(connection: Connection, server_id: int) -> None:
    connection.execute(delete(prompts).where(prompts.c.guild_id == server_id))
    for table in (schema.matches, *_RECORDS, schema.decks, schema.card_lists, schema.servers):
        connection.execute(delete(table).where(table.c.server_id == server_id))
    scrubbing.mark_due(connection)
