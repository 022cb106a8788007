"""A deck remembers who dealt, and until when its game is kept from passers-by."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

_DAY = 24 * 60 * 60


def upgrade() -> None:
    op.add_column("deck_controls", sa.Column("dealers", sa.JSON(none_as_null=True)))
    op.add_column(
        "deck_controls", sa.Column("guarded_until", sa.Double, nullable=False, server_default="0")
    )
    # No deck says when it last moved, so any game may be going on now.
    op.execute(
        "INSERT INTO deck_controls (channel_id) "
        "SELECT channel_id FROM hands EXCEPT SELECT channel_id FROM deck_controls"
    )
    guard = sa.text("UPDATE deck_controls SET guarded_until = :until")
    op.execute(guard.bindparams(until=time.time() + _DAY))
