"""Deleting all that is stored about a player or a server."""

from sqlalchemy import Connection, delete, or_, select

from cardbot.storage import (
    card_lists,
    daily,
    deck_erasure,
    matches,
    nights,
    personal,
    schema,
    scrubbing,
)
from cardbot.storage.schema import cuts, prompts
from cardbot.storage.user_ids import column_holds_id

_RECORDS = (schema.records, schema.game_records, schema.monthly_records, *daily.TABLES)


def erase_user(connection: Connection, user_id: int) -> list[matches.StoredMatch]:
    """Return the unfinished matches that this has changed or deleted, as they were."""
    # Prompts and games first: that waits for any being settled, whose records then go too.
    involved = or_(prompts.c.user_id == user_id, prompts.c.asker_id == user_id)
    connection.execute(delete(prompts).where(involved | column_holds_id(prompts.c.state, user_id)))
    nights.erase_player(connection, user_id)
    unfinished = {match.id: match for match in matches.unfinished_of(connection, user_id)}
    unfinished |= {match.id: match for match in _drop_matches_cut_with_id(connection, user_id)}
    matches.erase_player(connection, user_id)
    deck_erasure.erase_user(connection, user_id)
    card_lists.erase_user(connection, user_id)
    personal.erase_user(connection, user_id)
    for table in _RECORDS:
        connection.execute(delete(table).where(table.c.user_id == user_id))
    scrubbing.mark_due(connection)
    return list(unfinished.values())


def erase_server(connection: Connection, server_id: int) -> None:
    connection.execute(delete(prompts).where(prompts.c.guild_id == server_id))
    for table in (
        schema.matches,
        schema.nights,
        *_RECORDS,
        schema.decks,
        schema.card_lists,
        schema.servers,
    ):
        connection.execute(delete(table).where(table.c.server_id == server_id))
    scrubbing.mark_due(connection)


def _drop_matches_cut_with_id(connection: Connection, user_id: int) -> list[matches.StoredMatch]:
    """Return those that were unfinished.

    Only schema 0017 and earlier took such a cut. It cannot be edited: its words decide every card.
    """
    query = select(cuts.c.match_id).where(column_holds_id(cuts.c.text, user_id)).distinct()
    unfinished: list[matches.StoredMatch] = []
    for match_id in sorted(connection.scalars(query)):
        if (match := matches.get(connection, match_id)) and match.finished_at is None:
            unfinished.append(match)
        matches.drop(connection, match_id)
    return unfinished
