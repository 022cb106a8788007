"""Players' records at War."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    counters = (
        "won",
        "lost",
        "tied",
        "streak",
        "best_streak",
        "games_won",
        "games_lost",
        "games_tied",
    )
    op.create_table(
        "records",
        sa.Column("server_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        *(sa.Column(name, sa.Integer, nullable=False) for name in counters),
    )
    op.create_index("records_by_wins", "records", ["server_id", "won", "user_id"])
    op.create_index("records_by_user", "records", ["user_id"])
