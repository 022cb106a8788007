"""Open prompts, and the bot's own bookkeeping."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "bookkeeping",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "prompts",
        sa.Column("message_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("guild_id", sa.BigInteger),
        sa.Column("user_id", sa.BigInteger, nullable=False),
        sa.Column("asker_id", sa.BigInteger, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("state", sa.JSON, nullable=False),
        sa.Column("deadline", sa.Double, nullable=False),
        sa.Column("typed_until", sa.Double, nullable=False),
        sa.Column("reactions", sa.Boolean, nullable=False),
        sa.Column("in_reach", sa.Boolean, nullable=False),
    )
