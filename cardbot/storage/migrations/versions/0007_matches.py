"""Matches with their seats and cuts, and players' records at each game."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def _match_id() -> sa.Column[int]:
    match = sa.ForeignKey("matches.id", ondelete="CASCADE")
    return sa.Column("match_id", sa.BigInteger, match, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "matches",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("server_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("guild_id", sa.BigInteger),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("message_id", sa.BigInteger),
        sa.Column("in_reach", sa.Boolean, nullable=False),
        sa.Column("started", sa.Boolean, nullable=False),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("news_from", sa.Integer, nullable=False),
        sa.Column("pinged", sa.Boolean, nullable=False),
        sa.Column("finished_at", sa.Double, index=True),
        sa.Column("next_id", sa.BigInteger),
        sa.Column("revision", sa.Integer, nullable=False),
    )
    op.create_table(
        "seats",
        _match_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger, index=True),
        sa.Column("misses", sa.Integer, nullable=False),
    )
    op.create_table(
        "cuts",
        _match_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.create_table(
        "game_records",
        sa.Column("server_id", sa.BigInteger, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
        *(
            sa.Column(name, sa.Integer, nullable=False)
            for name in ("won", "lost", "tied", "points")
        ),
    )
    columns = ["server_id", "game", "points", "user_id"]
    op.create_index("game_records_by_points", "game_records", columns)
