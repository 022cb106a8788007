"""An interaction is acknowledged in time, whatever its reply is waiting for."""

import asyncio
import threading
from contextvars import copy_context

import pytest

from cardbot import pictures
from cardbot.chat.interactions import InteractionRequest
from cardbot.storage import card_lists

pytestmark = pytest.mark.threads

THINKING = 5


def callbacks(chat):
    return [each.json["type"] for each in chat.env.http_requests if each.path.endswith("/callback")]


@pytest.fixture
async def until_deferred(chat, monkeypatch):
    """Makes work on another thread last until the interaction has been deferred."""

    loop, requests, enter = asyncio.get_running_loop(), [], InteractionRequest.__aenter__

    def noted(request):
        requests.append((request, copy_context()))
        return enter(request)

    monkeypatch.setattr(InteractionRequest, "__aenter__", noted)

    def slowed(work):
        def slow(*arguments):
            request, context = requests[-1]  # SimCord holds its timer back, so this stands in
            loop.call_soon_threadsafe(request._start_deferring, context=context)
            for _ in range(500):
                if THINKING in callbacks(chat):
                    break
                threading.Event().wait(0.01)
            return work(*arguments)

        return slow

    return slowed


async def test_while_a_picture_is_drawn(chat, until_deferred, monkeypatch):
    monkeypatch.setattr(pictures, "draw_reading", until_deferred(pictures.draw_reading))
    await chat.alice.slash(chat.channel, "tarot")
    assert callbacks(chat) == [THINKING] and chat.last().attachments


async def test_a_commands_form_is_not_deferred_as_a_press_is(chat, until_deferred, monkeypatch):
    form = await chat.alice.slash(chat.channel, "deck save")
    monkeypatch.setattr(card_lists, "change", until_deferred(card_lists.change))
    await chat.alice.submit_modal(form, {"name": "loot", "cards": "Sword"})
    assert callbacks(chat)[1:] == [THINKING] and "I saved `loot`" in chat.last().content
