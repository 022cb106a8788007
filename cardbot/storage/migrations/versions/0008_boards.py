"""Each deck's board, and how many of its discards came from the latest move."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("decks", sa.Column("board", sa.Text, nullable=False, server_default=""))
    op.add_column("decks", sa.Column("latest", sa.Integer, nullable=False, server_default="0"))
