"""Players can keep lists of their own cards."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.create_table(
        "card_lists",
        sa.Column("server_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("author_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("texts", sa.JSON, nullable=False),
    )
