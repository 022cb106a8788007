"""`cardbot status` and `cardbot health`, which only read, and need no token."""

from sqlalchemy import URL, Connection, func, select

from cardbot.config.database_urls import describe, parse_url, sqlite_file
from cardbot.config.settings import Settings
from cardbot.config.sharding import Shards
from cardbot.storage import heartbeats, usage, versions
from cardbot.storage.opening import look_into
from cardbot.storage.shard_locks import any_are_held
from cardbot.version import version

HEALTHY = "running, and connected to Discord"
_CUT_OFF = "running, but it has not lately reached both Discord and its database"


def health(settings: Settings) -> str:
    url = parse_url(settings.database_url)
    with look_into(url) as connection:
        return _health(url, connection, settings.shards)


def status(settings: Settings) -> str:
    url = parse_url(settings.database_url)
    with look_into(url) as connection:
        schema = versions.stored_version(connection)
        lines = [
            f"Bot: {_health(url, connection, settings.shards)}",
            f"Version: {version()}",
            f"Database: {describe(url)}, {_size(url, connection) / 1e6:,.1f} MB",
        ]
        if schema != versions.known_versions()[0]:
            lines.append(f"Schema: {schema}. The counts come once the bot has migrated it")
        else:
            used = usage.read(connection)
            lines += [
                f"Schema: {schema}",
                f"Servers that have played: {used.servers:,}",
                f"Open tables: {_by_game(used.open_tables)}",
                f"Matches finished this month: {_by_game(used.finished_this_month)}",
            ]
    return "\n".join(lines)


def _health(url: URL, connection: Connection, shards: Shards) -> str:
    if not any_are_held(url, connection):
        return "not running"
    return HEALTHY if heartbeats.is_recent(connection, shards) else _CUT_OFF


def _size(url: URL, connection: Connection) -> int:
    if sqlite_file(url):
        pages = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return connection.exec_driver_sql(pages).scalar_one()
    return connection.execute(select(func.pg_database_size(func.current_database()))).scalar_one()


def _by_game(counts: dict[str, int]) -> str:
    most_first = sorted(counts, key=lambda game: (-counts[game], game))
    each = ", ".join(f"{game} {counts[game]:,}" for game in most_first)
    return f"{sum(counts.values()):,} ({each})" if counts else "0"
