"""A prompt's `in_reach` is called `bot_can_edit`."""

from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.alter_column("prompts", "in_reach", new_column_name="bot_can_edit")
