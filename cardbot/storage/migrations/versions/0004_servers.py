"""Each server's prefix, and when the bot was removed from it."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "servers",
        sa.Column("server_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("prefix", sa.Text),
        sa.Column("left_at", sa.Double),
    )
    op.execute(
        "INSERT INTO servers (server_id) "
        "SELECT server_id FROM records WHERE server_id <> 0 "
        "UNION SELECT server_id FROM decks WHERE server_id <> 0"
    )
