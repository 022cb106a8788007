"""A deck can be of any pack, cards can be removed from it, and a player can lay some down."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("decks", sa.Column("pack", sa.Text, nullable=False, server_default="standard"))
    op.add_column("decks", sa.Column("texts", sa.JSON(none_as_null=True)))
    op.add_column("decks", sa.Column("removed", sa.Text, nullable=False, server_default=""))
    op.add_column("hands", sa.Column("laid", sa.Text, nullable=False, server_default=""))
