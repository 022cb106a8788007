import asyncio
from contextvars import Context
from types import SimpleNamespace

import aiohttp
import yarl

from cardbot.pacing.pacer import Pacer, Priority


async def test_replies_go_before_reactions_and_those_before_tidying():
    pacer, trace, order = Pacer(share=1 / 49), aiohttp.TraceConfig(), []
    pacer.watch(trace)
    pacer._held_seconds = 0

    async def request(name, path):
        context = SimpleNamespace()
        await trace.on_request_start[0](None, context, SimpleNamespace(url=yarl.URL(path)))
        order.append(name)
        await trace.on_request_end[0](None, context, None)

    async def tidy():
        async with pacer.reserved(Priority.TIDYING):
            await request("tidying", "/api/v10/channels/1/messages/2")

    async with asyncio.TaskGroup() as group, pacer.reserved(Priority.REPLY):
        group.create_task(tidy())
        group.create_task(
            request("reaction", "/api/v10/channels/1/messages/2/reactions/x/@me"), context=Context()
        )
        group.create_task(request("reply", "/api/v10/channels/1/messages"), context=Context())
        await group.create_task(request("click", "/api/v10/interactions/1/x/callback"))
    assert order == ["click", "reply", "reaction", "tidying"]
