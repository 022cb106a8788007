"""Each channel's shared deck, and the hands dealt from it."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "decks",
        sa.Column("channel_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("parent_id", sa.BigInteger, index=True),
        sa.Column("server_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("stock", sa.Text, nullable=False),
        sa.Column("discards", sa.Text, nullable=False),
    )
    op.create_table(
        "hands",
        sa.Column(
            "channel_id",
            sa.BigInteger,
            sa.ForeignKey("decks.channel_id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
        sa.Column("cards", sa.Text, nullable=False),
    )
