"""Which version of the schema a database has, and bringing it up to date.

Alembic takes 10 MB and half a second to import, so only a migration does that.
"""

from functools import cache
from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, PrimaryKeyConstraint, String, Table, inspect

from cardbot.storage.schema import metadata

_MIGRATIONS = Path(__file__).with_name("migrations")
_ALEMBIC_VERSION = Table(
    "alembic_version",
    MetaData(),
    Column("version_num", String(32), nullable=False),
    PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)


@cache
def known_versions() -> tuple[str, ...]:
    """Return this release's schema versions, newest first. Each starts its migration's name."""
    scripts = (_MIGRATIONS / "versions").glob("[0-9]*.py")
    return tuple(sorted((script.name.partition("_")[0] for script in scripts), reverse=True))


def stored_version(connection: Connection) -> str | None:
    if not inspect(connection).has_table(_ALEMBIC_VERSION.name):
        return None
    return connection.scalars(_ALEMBIC_VERSION.select()).first()


def create(connection: Connection) -> None:
    """Make the newest schema at one go, in a database that has no version."""
    metadata.create_all(connection, checkfirst=False)
    _ALEMBIC_VERSION.create(connection, checkfirst=True)
    connection.execute(_ALEMBIC_VERSION.insert().values(version_num=known_versions()[0]))


def migrate(connection: Connection) -> None:
    if stored_version(connection) == known_versions()[0]:
        return
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
