"""Each month has a count of the matches finished, which outlives them."""

from collections import Counter
from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    table = op.create_table(
        "match_counts",
        sa.Column("month", sa.Integer, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("finished", sa.Integer, nullable=False),
    )
    kept = sa.text("SELECT finished_at, game FROM matches WHERE started AND finished_at > 0")
    counts = Counter(
        (int(f"{datetime.fromtimestamp(finished_at, UTC):%Y%m}"), game)
        for finished_at, game in op.get_bind().execute(kept)
    )
    rows = [{"month": month, "game": game, "finished": n} for (month, game), n in counts.items()]
    op.bulk_insert(table, rows)
