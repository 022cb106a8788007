"""Whether a question still awaits its player's very next message."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    column = sa.Column("awaits_next", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("prompts", column)
    op.execute("UPDATE prompts SET awaits_next = (typed_until > 0)")
