"""A person has settings of their own, which hold in every server."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.create_table(
        "personal_settings",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("words", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("language", sa.Text),
    )
