"""`cardbot status` and `cardbot health`, which only read, and need no token."""

from cardbot.config.database_urls import describe, parse_url
from cardbot.config.settings import Settings
from cardbot.storage import heartbeats, usage, versions
from cardbot.storage.opening import look_into
from cardbot.storage.shard_locks import any_are_held
from cardbot.version import version

HEALTHY = "running, and connected to Discord"
_CUT_OFF = "running, but it has not lately reached both Discord and its database"


def health(settings: Settings) -> str:
    url = parse_url(settings.database_url)
    with look_into(url) as connection:
        if not any_are_held(url, connection):
            return "not running"
        return HEALTHY if heartbeats.is_recent(connection, settings.shards) else _CUT_OFF


def status(settings: Settings) -> str:
    url, state = parse_url(settings.database_url), health(settings)
    with look_into(url) as connection:
        schema = versions.stored_version(connection)
        lines = [
            f"Bot: {state}",
            f"Version: {version()}",
            f"Database: {describe(url)}, {usage.size_in_bytes(connection) / 1e6:,.1f} MB",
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


def _by_game(counts: dict[str, int]) -> str:
    most_first = sorted(counts, key=lambda game: (-counts[game], game))
    each = ", ".join(f"{game} {counts[game]:,}" for game in most_first)
    return f"{sum(counts.values()):,} ({each})" if counts else "0"
