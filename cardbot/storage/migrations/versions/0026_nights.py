"""Card nights, and the numbers of their tables."""

import sqlalchemy as sa
from alembic import op

revision = "0026"
down_revision = "0025"


def upgrade() -> None:
    op.add_column("matches", sa.Column("number", sa.Integer))
    counts = "rounds", "length", "round", "scored", "called", "revision", "changed", "shown"
    op.create_table(
        "nights",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("server_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("message_id", sa.BigInteger),
        *(sa.Column(n, sa.Text, nullable=False) for n in ("game", "seed", "phase")),
        *(sa.Column(n, sa.JSON, nullable=False) for n in ("house_rules", "table_sizes", "threads")),
        *(sa.Column(n, sa.Integer, nullable=False) for n in counts),
        sa.Column("since", sa.Double, nullable=False),
        *(sa.Column(n, sa.Double) for n in ("starts_at", "ends_at", "finished_at")),
        sa.Column("due_at", sa.Double, index=True),
        sa.Column("stopped", sa.Text),
    )
    night = sa.ForeignKey("nights.id", ondelete="CASCADE")
    op.create_table(
        "night_players",
        sa.Column("night_id", sa.BigInteger, night, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False, index=True),
        *(sa.Column(n, sa.Boolean, nullable=False) for n in ("is_opener", "is_in", "is_back")),
        *(sa.Column(n, sa.Integer, nullable=False) for n in ("played", "points", "tables_won")),
        *(sa.Column(n, sa.Integer) for n in ("table_number", "seat")),
    )
