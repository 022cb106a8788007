"""The JSON shapes that Discord sends, cut down to the fields discord.py reads."""

import itertools
import time
from typing import Any

Json = dict[str, Any]

BOT_ID = 900_000_000_000_000_001
ADMIN_ID = 800_000_000_000_000_001  # owns every guild
ALICE, BOB = 700_000_000_000_000_010, 700_000_000_000_000_020
JOINED = "2026-01-01T00:00:00+00:00"

ADD_REACTIONS, VIEW, SEND = 1 << 6, 1 << 10, 1 << 11
MANAGE_MESSAGES, EMBED, ATTACH, HISTORY = 1 << 13, 1 << 14, 1 << 15, 1 << 16
CREATE_THREADS, SEND_IN_THREADS = 1 << 35, 1 << 38
USUAL = ADD_REACTIONS | VIEW | SEND | EMBED | ATTACH | HISTORY | CREATE_THREADS | SEND_IN_THREADS
PUBLIC_THREAD, PRIVATE_THREAD = 11, 12

_counter = itertools.count()


def snowflake() -> int:
    return (int(time.time() * 1000) - 1_420_070_400_000) << 22 | next(_counter) % (1 << 22)


def guild_id(index: int) -> int:
    """Guild `index` lands on shard `index % shard_count` for up to 10 shards."""
    return (2520 * 10**7 + index) << 22


def user(user_id: int, name: str | None = None, bot: bool = False) -> Json:
    return {
        "id": str(user_id),
        "username": f"user{user_id % 100_000}",
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
        "bot": bot or user_id == BOT_ID,
    }


def member(**extra: Any) -> Json:
    return {"roles": [], "joined_at": JOINED, "deaf": False, "mute": False, "flags": 0, **extra}


def application(message_content: bool) -> Json:
    return {
        "id": str(BOT_ID),
        "name": "Cards",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(ADMIN_ID),
        "verify_key": "0",
        "flags": 1 << 19 if message_content else 0,
    }


def install(*scopes: str) -> Json:
    """The Default Install Settings of one integration type."""
    params = {"scopes": ["applications.commands", *scopes], "permissions": "0"}
    return {"oauth2_install_params": params}


def channel(channel_id: int, guild: int | None, denied: int = 0) -> Json:
    if guild is None:
        return {"id": str(channel_id), "type": 1, "recipients": [user(channel_id - 1)]}
    overwrite = {"id": str(BOT_ID), "type": 1, "allow": "0", "deny": str(denied)}
    return {
        "id": str(channel_id),
        "guild_id": str(guild),
        "type": 0,
        "name": "cards",
        "position": 0,
        "permission_overwrites": [overwrite] if denied else [],
    }


def group_dm(channel_id: int) -> Json:
    people = {"owner_id": str(ALICE), "recipients": [user(ALICE), user(BOB)]}
    return {"id": str(channel_id), "type": 3, "name": "friends", "icon": None, **people}


def thread(thread_id: int, guild: int, parent: int) -> Json:
    metadata = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": JOINED}
    return {
        "id": str(thread_id),
        "guild_id": str(guild),
        "parent_id": str(parent),
        "owner_id": str(ALICE),
        "type": PRIVATE_THREAD,
        "name": "side table",
        "message_count": 0,
        "member_count": 2,
        "thread_metadata": metadata,
    }


def guild(guild: int, channels: list[Json], threads: list[Json]) -> Json:
    everyone = {"id": str(guild), "name": "@everyone", "permissions": str(USUAL), "position": 0}
    return {
        "id": str(guild),
        "name": "Card club",
        "owner_id": str(ADMIN_ID),
        "unavailable": False,
        "member_count": 50,
        "roles": [everyone | {"colors": {"primary_color": 0}}],
        "channels": channels,
        "threads": threads,
        "members": [member(user=user(BOT_ID))],
    }


def message(channel_id: int, guild: int | None, author: Json, content: str = "") -> Json:
    place = {"guild_id": str(guild), "member": member()} if guild else {}
    return {
        "id": str(snowflake()),
        "channel_id": str(channel_id),
        "type": 0,
        "author": author,
        "content": content,
        "timestamp": JOINED,
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
        "components": [],
        "flags": 0,
        **place,
    }
