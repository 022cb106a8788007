"""The daily deal, whose tries are matches."""

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"


def upgrade() -> None:
    op.add_column("matches", sa.Column("day", sa.Integer))
    op.create_table(
        "daily_deals",
        sa.Column("server_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("par_moves", sa.Text, nullable=False),
        sa.Column("par", sa.Integer, nullable=False),
    )
    op.create_table(
        "daily_tries",
        sa.Column("server_id", sa.BigInteger, primary_key=True),
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
        sa.Column("match_id", sa.BigInteger, nullable=False),
        sa.Column("score", sa.Integer),
        sa.Column("streak", sa.Integer),
    )
    op.create_table(
        "daily_boards",
        sa.Column("message_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("server_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("user_id", sa.BigInteger, nullable=False),
    )
