"""A player can choose a move before their turn, and tables have a new look."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"

_LATELY_SECONDS = 3600


def upgrade() -> None:
    op.add_column("seats", sa.Column("early_move_hand", sa.Integer))
    # Redrawing an idle table would post it anew, so that waits for its next change.
    in_play = sa.text("UPDATE matches SET shown = 0 WHERE finished_at IS NULL AND active_at > :at")
    op.execute(in_play.bindparams(at=time.time() - _LATELY_SECONDS))
