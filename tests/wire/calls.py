"""The record of one request from the bot, and its refusal."""

import json
import time
from dataclasses import dataclass, field
from typing import Any

from aiohttp import web

from tests.wire.payloads import Json


class RefusedError(Exception):
    def __init__(self, status: int, code: int) -> None:
        self.status, self.code = status, code


@dataclass
class Call:
    """One REST request from the bot. `message` is a snapshot of what it created or edited."""

    kind: str
    path: str
    body: Any
    files: list[bytes]
    at: float = field(default_factory=time.perf_counter)
    status: int = 200
    message: Json | None = None
    notified: list[int] = field(default_factory=list)

    @property
    def text(self) -> str:
        return self.message["content"] if self.message else ""


def kind_of(method: str, parts: list[str]) -> str:
    if "reactions" in parts:
        return "react" if method == "PUT" else "unreact"
    if parts[0] == "interactions":
        return "callback"
    if parts[-1] == "commands" and method == "PUT":
        return "sync"
    if parts[0] == "channels" and parts[2:] in ([], ["threads"]) and method != "GET":
        return "thread"
    if parts[0] in ("channels", "webhooks") and parts[-1] != "typing":
        return {"POST": "create", "PATCH": "edit", "GET": "fetch", "DELETE": "delete"}[method]
    return "other"


async def read_body(request: web.Request) -> tuple[Any, list[bytes]]:
    if request.content_type != "multipart/form-data":
        return (await request.json() if request.can_read_body else {}), []
    body, files = {}, []
    async for part in await request.multipart():
        if part.name == "payload_json":
            body = json.loads(await part.read())
        else:
            files.append(bytes(await part.read()))
    return body, files
