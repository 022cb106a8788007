"""Quicker ways through the paths of SimCord and discord.py that every test of the bot takes."""

import asyncio
import inspect
import pickle
from functools import cache
from types import SimpleNamespace

from discord.ext.commands import core
from simcord import Env, _dpy_internals, _settlement

_IDLE_SECONDS = 0.003


def take_shortcuts(patch):
    """Each name must exist, so a release that moves one fails here."""
    patch.setattr("simcord.env._is_parked", _is_parked)
    patch.setattr("simcord.env._virtualize_recognized_waits", _virtualize_waits)
    for module in ("results", "components", "backend.serializers"):
        patch.setattr(f"simcord.{module}.deepcopy", _copy_payload)
    for module in ("gateway", "http.router"):
        patch.setattr(f"simcord.{module}.copy", SimpleNamespace(deepcopy=_copy_payload))
    # Whenever a task parks rather than ends, SimCord waits this long before it looks again.
    patch.setattr(Env.settle, "__defaults__", (None, _IDLE_SECONDS))
    patch.setitem(Env._settle_internal.__kwdefaults__, "idle", _IDLE_SECONDS)
    patch.setattr(core, "get_signature_parameters", _once_each(core.get_signature_parameters))


def running_loops():
    tasks = filter(_dpy_internals.is_tasks_loop_task, asyncio.all_tasks())
    return [_dpy_internals._tasks_loop_self(task) for task in tasks]


def _once_each(read_parameters):
    """Every new cog copies its commands, and reads their signatures again."""

    @cache
    def read(function):
        return read_parameters(function, inspect.unwrap(function).__globals__)

    return lambda function, _: dict(read(function))


def _copy_payload(payload):
    return pickle.loads(pickle.dumps(payload))


def _is_sleeping_loop(task):
    """The bot has several, and after every event SimCord would search all timers for each."""
    return _dpy_internals.tasks_loop_sleep(task, task._fut_waiter)


def _is_parked(state, task, deadline):
    return _is_sleeping_loop(task) or _settlement._is_parked(state, task, deadline)


def _virtualize_waits(state, tasks):
    """A loop's timer is virtual from the start."""
    others = [task for task in tasks if not _is_sleeping_loop(task)]
    _settlement._virtualize_recognized_waits(state, others)
