"""A server can keep the bot to some channels, and each month has its own records."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("servers", sa.Column("channels", sa.JSON(none_as_null=True)))
    op.create_table(
        "monthly_records",
        sa.Column("month", sa.Integer, primary_key=True),
        sa.Column("server_id", sa.BigInteger, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
        *(sa.Column(n, sa.Integer, nullable=False) for n in ("won", "lost", "tied", "points")),
    )
    op.create_index(
        "monthly_records_by_points",
        "monthly_records",
        ["server_id", "month", "game", "points", "user_id", "won"],
    )
