"""The tables as they are today. Only a migration may change them."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
)

metadata = MetaData()

bookkeeping = Table(
    "bookkeeping",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

prompts = Table(
    "prompts",
    metadata,
    Column("message_id", BigInteger, primary_key=True, autoincrement=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("guild_id", BigInteger),
    Column("user_id", BigInteger, nullable=False),
    Column("asker_id", BigInteger, nullable=False),
    Column("kind", Text, nullable=False),
    Column("state", JSON, nullable=False),
    Column("deadline", Double, nullable=False),
    Column("typed_until", Double, nullable=False),
    Column("reactions", Boolean, nullable=False),
    Column("in_reach", Boolean, nullable=False),
    Column("awaits_next", Boolean, nullable=False, server_default=false()),
)

# Here and below, a `server_id` of 0 stands for DMs and user installs.
records = Table(
    "records",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    *(
        Column(name, Integer, nullable=False)
        for name in ("won", "lost", "tied", "streak", "best_streak")
    ),
    *(Column(f"games_{name}", Integer, nullable=False) for name in ("won", "lost", "tied")),
    Index("records_by_wins", "server_id", "won", "user_id"),
    Index("records_by_user", "user_id"),
)

decks = Table(
    "decks",
    metadata,
    Column("channel_id", BigInteger, primary_key=True, autoincrement=False),
    Column("parent_id", BigInteger, index=True),
    Column("server_id", BigInteger, nullable=False, index=True),
    Column("stock", Text, nullable=False),
    Column("discards", Text, nullable=False),
)

hands = Table(
    "hands",
    metadata,
    Column(
        "channel_id",
        BigInteger,
        ForeignKey(decks.c.channel_id, ondelete="CASCADE"),
        primary_key=True,
    ),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("cards", Text, nullable=False),
)

servers = Table(
    "servers",
    metadata,
    Column("server_id", BigInteger, primary_key=True, autoincrement=False),
    Column("prefix", Text),
    Column("left_at", Double),
    Column("commands_only", Boolean, nullable=False, server_default=false()),
)
