"""A game's leaderboard counts winners from its index alone."""

from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.drop_index("game_records_by_points", "game_records")
    op.create_index(
        "game_records_by_points", "game_records", ["server_id", "game", "points", "user_id", "won"]
    )
