"""A match has house rules and may have a finishing time, and a slow turn begins with a ping."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    for column in (
        sa.Column("house_rules", sa.JSON, nullable=False, server_default="{}"),
        sa.Column("options", sa.JSON, nullable=False, server_default="{}"),
        sa.Column("ends_at", sa.Double),
        sa.Column("last_hand", sa.Integer),
        sa.Column("called", sa.Boolean, nullable=False, server_default=sa.false()),
    ):
        op.add_column("matches", column)
    op.add_column("seats", sa.Column("active_at", sa.Double, nullable=False, server_default="0"))
