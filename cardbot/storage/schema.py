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
    Column("bot_can_edit", Boolean, nullable=False),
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
    Column("board", Text, nullable=False, server_default=""),
    Column("latest", Integer, nullable=False, server_default="0"),
    Column("pack", Text, nullable=False, server_default="standard"),
    # The deck's own copy of a list of cards, if it is made of one.
    Column("texts", JSON(none_as_null=True)),
    Column("removed", Text, nullable=False, server_default=""),
    Column("played_by", Text, nullable=False, server_default=""),
)

# A deck has a row here only while there is something to put in it.
deck_controls = Table(
    "deck_controls",
    metadata,
    Column(
        "channel_id",
        BigInteger,
        ForeignKey(decks.c.channel_id, ondelete="CASCADE"),
        primary_key=True,
    ),
    Column("locked_by", BigInteger),
    Column("locked_until", Double),
    Column("round", JSON(none_as_null=True)),
    Column("dealers", JSON(none_as_null=True)),
    Column("guarded_until", Double, nullable=False, server_default="0"),
    Column("last_deal", JSON(none_as_null=True)),
    Column("last_step", JSON(none_as_null=True)),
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
    Column("laid", Text, nullable=False, server_default=""),
)

card_lists = Table(
    "card_lists",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),  # 0 for a server's list
    Column("key", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("author_id", BigInteger, nullable=False, index=True),
    Column("texts", JSON, nullable=False),
)

servers = Table(
    "servers",
    metadata,
    Column("server_id", BigInteger, primary_key=True, autoincrement=False),
    Column("prefix", Text),
    Column("left_at", Double),
    Column("commands_only", Boolean, nullable=False, server_default=false()),
    Column("channels", JSON(none_as_null=True)),
    Column("language", Text),
)

# A person has a row here only while one of these differs from its default.
personal_settings = Table(
    "personal_settings",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("words", Boolean, nullable=False, server_default=false()),
    Column("language", Text),
)

matches = Table(
    "matches",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("game", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("seed", Text, nullable=False),
    Column("server_id", BigInteger, nullable=False, index=True),
    Column("guild_id", BigInteger),
    Column("channel_id", BigInteger, nullable=False),
    Column("message_id", BigInteger),
    Column("bot_can_post", Boolean, nullable=False),
    Column("started", Boolean, nullable=False),
    Column("moves", Text, nullable=False),
    Column("first_new_move", Integer, nullable=False),
    Column("pinged", Boolean, nullable=False),
    Column("finished_at", Double, index=True),
    Column("next_id", BigInteger),
    Column("revision", Integer, nullable=False),
    Column("due_at", Double, index=True),
    *(
        Column(name, Double, nullable=False, server_default="0")
        for name in ("turn_began", "active_at", "opener_active_at")
    ),
    *(
        Column(name, Integer, nullable=False, server_default="0")
        for name in ("changed", "shown", "reminder", "reminder_shown")
    ),
    Column("reminds_next", Boolean, nullable=False, server_default=false()),
    Column("invited_only", Boolean, nullable=False, server_default=false()),
    Column("made_by", Text, nullable=False, server_default=""),
    Column("stopped", Text),
    Column("reminder_id", BigInteger),
    Column("previous_id", BigInteger),
    Column("house_rules", JSON, nullable=False, server_default="{}"),
    Column("options", JSON, nullable=False, server_default="{}"),
    Column("ends_at", Double),
    Column("last_hand", Integer),
    Column("called", Boolean, nullable=False, server_default=false()),
    Column("is_rematch", Boolean, nullable=False, server_default=false()),
    Column("day", Integer),
    Column("number", Integer),
)

seats = Table(
    "seats",
    metadata,
    Column("match_id", BigInteger, ForeignKey(matches.c.id, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("user_id", BigInteger, index=True),
    Column("misses", Integer, nullable=False),
    *(
        Column(name, Boolean, nullable=False, server_default=false())
        for name in ("counted", "is_opener", "is_invited", "has_left")
    ),
    Column("last_move", Integer, nullable=False, server_default="0"),
    Column("active_at", Double, nullable=False, server_default="0"),
    Column("early_move_hand", Integer),
)

tallies = Table(
    "tallies",
    metadata,
    Column("match_id", BigInteger, ForeignKey(matches.c.id, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("points", Integer, nullable=False),
)

cuts = Table(
    "cuts",
    metadata,
    Column("match_id", BigInteger, ForeignKey(matches.c.id, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("text", Text, nullable=False),
)

nights = Table(
    "nights",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("server_id", BigInteger, nullable=False, index=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("guild_id", BigInteger, nullable=False),
    Column("message_id", BigInteger),
    *(Column(name, Text, nullable=False) for name in ("game", "seed", "phase")),
    *(Column(name, JSON, nullable=False) for name in ("house_rules", "table_sizes", "threads")),
    *(
        Column(name, Integer, nullable=False)
        for name in (
            "rounds",
            "length",
            "round",
            "scored",
            "called",
            "revision",
            "changed",
            "shown",
        )
    ),
    Column("since", Double, nullable=False),
    *(Column(name, Double) for name in ("starts_at", "ends_at", "finished_at")),
    Column("due_at", Double, index=True),
    Column("stopped", Text),
)

night_players = Table(
    "night_players",
    metadata,
    Column("night_id", BigInteger, ForeignKey(nights.c.id, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("user_id", BigInteger, nullable=False, index=True),
    *(Column(name, Boolean, nullable=False) for name in ("is_opener", "is_in", "is_back")),
    *(Column(name, Integer, nullable=False) for name in ("played", "points", "tables_won")),
    *(Column(name, Integer) for name in ("table_number", "seat")),
    Column("ended_it", Boolean, nullable=False, server_default=false()),
)

game_records = Table(
    "game_records",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    *(Column(name, Integer, nullable=False) for name in ("won", "lost", "tied", "points")),
    # With `won` here, counting the winners ahead of a player reads none of their rows.
    Index("game_records_by_points", "server_id", "game", "points", "user_id", "won"),
)

monthly_records = Table(
    "monthly_records",
    metadata,
    Column("month", Integer, primary_key=True),  # first, so that old months are found at once
    Column("server_id", BigInteger, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    *(Column(name, Integer, nullable=False) for name in ("won", "lost", "tied", "points")),
    Index("monthly_records_by_points", "server_id", "month", "game", "points", "user_id", "won"),
)

match_counts = Table(
    "match_counts",
    metadata,
    Column("month", Integer, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("finished", Integer, nullable=False),
)

# Days count from 1970, by UTC. A server's deal and its boards have a `user_id` of 0.
daily_deals = Table(
    "daily_deals",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("day", Integer, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("seed", Text, nullable=False),
    Column("par_moves", Text, nullable=False),
    Column("par", Integer, nullable=False),
)

# A row does not go with its match, so that no loss of a match can give a second try.
daily_tries = Table(
    "daily_tries",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("match_id", BigInteger, nullable=False),
    Column("score", Integer),  # this and the streak are null until it is finished
    Column("streak", Integer),
)

daily_boards = Table(
    "daily_boards",
    metadata,
    Column("message_id", BigInteger, primary_key=True, autoincrement=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("server_id", BigInteger, nullable=False, index=True),
    Column("user_id", BigInteger, nullable=False),
)
