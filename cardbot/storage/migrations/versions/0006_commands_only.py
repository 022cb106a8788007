"""Which servers have the commands without the bot user."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    column = sa.Column("commands_only", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("servers", column)
    # Such a server that had set a prefix was taken to have removed the bot. It gets a full term
    # in which to show that it is in use.
    restart = "UPDATE servers SET left_at = :now WHERE left_at < :now AND prefix IS NOT NULL"
    op.execute(sa.text(restart).bindparams(now=time.time()))
