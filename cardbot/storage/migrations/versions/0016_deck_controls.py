"""A deck can be locked, and remembers its round of initiative."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.create_table(
        "deck_controls",
        sa.Column(
            "channel_id",
            sa.BigInteger,
            sa.ForeignKey("decks.channel_id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("locked_by", sa.BigInteger),
        sa.Column("locked_until", sa.Double),
        sa.Column("round", sa.JSON(none_as_null=True)),
    )
