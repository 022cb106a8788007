"""Quicker ways through SimCord's two busiest paths, which were over a third of a test."""

import pickle
from types import SimpleNamespace

from simcord import _dpy_internals, _settlement


def take_shortcuts(patch):
    """Each name must exist, so a release of SimCord that moves one fails here."""
    patch.setattr("simcord.env._is_parked", _is_parked)
    patch.setattr("simcord.env._virtualize_recognized_waits", _virtualize_waits)
    for module in ("results", "components", "backend.serializers"):
        patch.setattr(f"simcord.{module}.deepcopy", _copy_payload)
    for module in ("gateway", "http.router"):
        patch.setattr(f"simcord.{module}.copy", SimpleNamespace(deepcopy=_copy_payload))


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
