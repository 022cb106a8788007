"""A server can choose its language."""

import sqlalchemy as sa
from alembic import op

revision = "0025"
down_revision = "0024"


def upgrade() -> None:
    op.add_column("servers", sa.Column("language", sa.Text))
