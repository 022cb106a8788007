"""Which version of the schema a database has, and bringing it up to date."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

_MIGRATIONS = Path(__file__).with_name("migrations")


@cache
def known_versions() -> tuple[str, ...]:
    """Return this release's schema versions, newest first."""
    return tuple(script.revision for script in ScriptDirectory(_MIGRATIONS).walk_revisions())


def stored_version(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
