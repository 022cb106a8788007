"""A match stores its deadline, what its messages show, and whose results have been counted."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.alter_column("matches", "in_reach", new_column_name="bot_can_post")
    op.alter_column("matches", "news_from", new_column_name="first_new_move")
    op.add_column("matches", sa.Column("due_at", sa.Double))
    op.create_index("ix_matches_due_at", "matches", ["due_at"])
    for name in ("turn_began", "active_at"):
        op.add_column("matches", sa.Column(name, sa.Double, nullable=False, server_default="0"))
    for name in ("changed", "shown", "reminder", "reminder_shown"):
        op.add_column("matches", sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    for table, name in (("matches", "reminds_next"), ("seats", "counted")):
        op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))

    # An open table's turn began at time 0, and has all been an outage, so it starts afresh.
    # Nobody knows what its message shows, so that is drawn again.
    op.execute("UPDATE matches SET due_at = 0, changed = revision WHERE finished_at IS NULL")
    op.execute("UPDATE matches SET changed = revision, shown = revision WHERE finished_at > 0")
    op.execute(
        "UPDATE seats SET counted = true"
        " WHERE match_id IN (SELECT id FROM matches WHERE finished_at > 0)"
    )
