"""A deck remembers its last change, its last deal, and who played its top discards."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.add_column("decks", sa.Column("played_by", sa.Text, nullable=False, server_default=""))
    op.add_column("deck_controls", sa.Column("last_deal", sa.JSON(none_as_null=True)))
    op.add_column("deck_controls", sa.Column("last_step", sa.JSON(none_as_null=True)))
