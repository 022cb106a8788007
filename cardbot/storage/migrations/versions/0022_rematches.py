"""A lobby remembers that Play again opened it."""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.add_column(
        "matches", sa.Column("is_rematch", sa.Boolean, nullable=False, server_default=sa.false())
    )
