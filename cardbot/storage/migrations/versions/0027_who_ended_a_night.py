"""A night remembers which of its players ended it."""

import sqlalchemy as sa
from alembic import op

revision = "0027"
down_revision = "0026"


def upgrade() -> None:
    op.add_column(
        "night_players",
        sa.Column("ended_it", sa.Boolean, nullable=False, server_default=sa.false()),
    )
