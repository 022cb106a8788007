"""Seats can be kept for a friend or given up, a match can be stopped, and rounds keep a score."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def upgrade() -> None:
    for column in (
        _flag("is_opener"),
        _flag("is_invited"),
        _flag("has_left"),
        sa.Column("last_move", sa.Integer, nullable=False, server_default="0"),
    ):
        op.add_column("seats", column)
    for column in (
        _flag("invited_only"),
        sa.Column("opener_active_at", sa.Double, nullable=False, server_default="0"),
        sa.Column("made_by", sa.Text, nullable=False, server_default=""),
        sa.Column("stopped", sa.Text),
        sa.Column("reminder_id", sa.BigInteger),
        sa.Column("previous_id", sa.BigInteger),
    ):
        op.add_column("matches", column)
    match = sa.ForeignKey("matches.id", ondelete="CASCADE")
    op.create_table(
        "tallies",
        sa.Column("match_id", sa.BigInteger, match, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("points", sa.Integer, nullable=False),
    )
