"""Turning a command, a press or a typed move into an event."""
