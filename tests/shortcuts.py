"""Quicker ways through the paths of SimCord and discord.py that every test of the bot takes."""

import asyncio
import copy
import pickle
from collections import namedtuple
from dataclasses import fields
from functools import cache
from types import SimpleNamespace

from discord.ext import tasks
from simcord import Env, _dpy_internals, _runtime, _settlement

from cardbot import client
from cardbot.commands import slash
from cardbot.commands.declaring import Command, CommandGroup, members_of
from tests.effort import effort

_IDLE_SECONDS = effort(0.001, 0.003)
_LOOP_CODE = tasks.Loop._loop.__code__


def take_shortcuts(patch):
    """Each name must exist, so a release that moves one fails here."""
    _settle_quickly(patch)
    _declare_commands_once(patch)
    patch.setattr(client, "pictures", SimpleNamespace(prepare=cache(client.pictures.prepare)))


def do_without_threads(patch):
    """Run at once what the bot would hand to a thread. It still yields to other tasks there."""

    def run_now(_executor, work):
        done = asyncio.get_running_loop().create_future()
        try:
            done.set_result(work())
        except Exception as error:
            done.set_exception(error)
        return done

    async def to_thread(work, /, *arguments, **named):
        await asyncio.sleep(0)
        return work(*arguments, **named)

    loop = SimpleNamespace(run_in_executor=run_now)
    without_threads = SimpleNamespace(**vars(asyncio) | {"get_running_loop": lambda: loop})
    patch.setattr("cardbot.storage.store.asyncio", without_threads)
    patch.setattr(asyncio, "to_thread", to_thread)


def do_without_syncing(patch):
    """SimCord then reads the slash commands from the bot, when a test first uses one."""

    async def already_synced(*_, **__):
        return True

    patch.setattr("cardbot.hosting.syncing.sync_if_changed", already_synced)
    patch.setitem(Env.__init__.__kwdefaults__, "strict_sync", False)


def running_loops():
    loop_tasks = filter(_dpy_internals.is_tasks_loop_task, asyncio.all_tasks())
    return [_dpy_internals._tasks_loop_self(task) for task in loop_tasks]


def _settle_quickly(patch):
    patch.setattr("simcord.env._is_parked", _is_parked)
    patch.setattr("simcord.env._virtualize_recognized_waits", _virtualize_waits)
    for module in ("results", "components", "backend.serializers"):
        patch.setattr(f"simcord.{module}.deepcopy", _copy_payload)
    for module in ("gateway", "http.router"):
        patch.setattr(f"simcord.{module}.copy", SimpleNamespace(deepcopy=_copy_payload))
    # Whenever a task parks rather than ends, SimCord waits this long before it looks again.
    patch.setattr(Env.settle, "__defaults__", (None, _IDLE_SECONDS))
    patch.setitem(Env._settle_internal.__kwdefaults__, "idle", _IDLE_SECONDS)
    # The bot has no `wait_for`, and SimCord would search every task's stack for one.
    patch.setattr(_dpy_internals, "is_wait_for_listener", lambda *_: False)
    patch.setattr(_runtime._CallbackRecord, "__eq__", object.__eq__)
    state = namedtuple("State", [field.name for field in fields(_settlement._SettlementState)])
    patch.setattr("simcord.env._SettlementState", state)  # made anew for each task at each look


def _declare_commands_once(patch):
    """Every bot has the same commands, and reading their signatures would be most of its start."""
    patch.setattr(Command, "copy", lambda command: copy.copy(command))
    patch.setattr(CommandGroup, "copy", _copy_group)
    patch.setattr(slash, "_single", _one_twin_each(slash._single))
    patch.setattr(client, "refuse_unsupported", _once_per_class(client.refuse_unsupported))
    patch.setattr("discord.app_commands.tree.AppCommand", dict)  # nobody reads what `sync` returns


def _copy_group(group):
    copied = copy.copy(group)
    copied.all_commands = type(group.all_commands)()
    for member in members_of(group):
        copied.add_command(member.copy())
    return copied


class _Newest:
    """Stands for a part of whichever bot was built last."""

    def __getattr__(self, name):
        return getattr(self.part, name)


def _one_twin_each(make_twin):
    made = {}

    def twin_of(command, name, dispatcher):
        key = command.callback, name
        twin, its_command, its_dispatcher = made.get(key) or (None, _Newest(), _Newest())
        its_command.part, its_dispatcher.part = command, dispatcher
        twin = twin or make_twin(its_command, name, its_dispatcher)
        made[key] = twin, its_command, its_dispatcher
        return copy.copy(twin)

    return twin_of


def _once_per_class(check):
    passed = set()

    def check_once(cog):
        if type(cog) not in passed:
            check(cog)
            passed.add(type(cog))

    return check_once


def _copy_payload(payload):
    return pickle.loads(pickle.dumps(payload))


def _is_sleeping_loop(task):
    """The bot has several, and after every event SimCord would search all timers for each."""
    coroutine, waiter = task.get_coro(), task._fut_waiter
    if getattr(coroutine, "cr_code", None) is not _LOOP_CODE or waiter is None or waiter.done():
        return False
    sleep = coroutine.cr_frame.f_locals["self"]._handle
    return sleep is not None and sleep.future is waiter


def _is_parked(state, task, deadline):
    return _is_sleeping_loop(task) or _settlement._is_parked(state, task, deadline)


def _virtualize_waits(state, pending):
    """A loop's timer is virtual from the start."""
    others = [task for task in pending if not _is_sleeping_loop(task)]
    _settlement._virtualize_recognized_waits(state, others)
